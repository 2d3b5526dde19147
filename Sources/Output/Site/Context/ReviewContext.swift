import IconGalleryIconModel
import IconGalleryMustache

/// The template data of the review page.
struct ReviewContext {
    let old: PicturedInventory
    let new: PicturedInventory

    /// What needs a reviewer's eye most comes first.
    private static let order: [IconChange.Kind] = [.artwork, .added, .removed, .renamed, .metadata]

    func page(changes: [IconChange], baseName: String, findings: [Finding]) -> Fields {
        let sections: [Fields] = Self.order.compactMap { kind in
            let own = changes.filter { $0.kind == kind }
            guard !own.isEmpty else { return nil }
            return [
                "kind": .init(kind.rawValue),
                "kindWords": .words("change", kind.rawValue),
                "redrawn": .bool(kind == .artwork),
                "count": .count(own.count),
                "changes": .objects(own.map { fields(of: $0) }),
            ]
        }
        return new.siteFields(isPublic: false).adding([
            "base": .init(baseName),
            "count": .count(changes.count),
            "sections": .objects(sections),
            "findings": findings.summary(in: new.inventory) { _ in ["page": .null] },
        ])
    }

    private func fields(of change: IconChange) -> Fields {
        let before: Fields? = change.old.map { old.fields(of: $0) }
        let after: Fields? = change.new.map { new.fields(of: $0) }
        let pairs: [Fields] = change.appearances.map { appearance in
            [
                "appearance": .init(appearance.rawValue),
                "appearanceWords": .words("appearance", appearance.rawValue),
                "before": .fields(change.old.flatMap { old.pictureFields(of: $0, in: appearance) }),
                "after": .fields(change.new.flatMap { new.pictureFields(of: $0, in: appearance) }),
            ]
        }
        var values = change.fields
        if change.kind == .renamed, !values.contains(where: { $0.name == "name" }) {
            values.insert(IconChange.Field(name: "name", old: change.old?.name, new: change.name), at: 0)
        }
        let rows: [TemplateValue] = values.map {
            .object(["field": .init($0.name), "before": .init($0.old), "after": .init($0.new)])
        }
        let looks: [Fields]? = change.new.map { new.lookFields(of: $0) } ?? change.old.map { old.lookFields(of: $0) }
        return [
            "icon": .fields(after ?? before),
            "looks": .objects(looks ?? []),
            "old": .fields(before),
            "pairs": .objects(pairs),
            "fields": .items(rows),
        ]
    }
}
