import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let composerGroups = Rule(
        id: "composer-groups", severity: .warning,
        summary: "A .icon has more than four visible groups.",
        explanation: """
            The system draws at most four, and the asset compiler refuses more. Merge groups in Icon Composer, or hide \
            one. Hidden groups do not count.
            """
    ) { context in
        context.shippedDocuments.compactMap { icon, document in
            let groups = document.visibleGroups
            let message = "\(icon.name.quoted) has \(groups.count) visible groups, and an icon may have four."
            return groups.dropFirst(4).first.map {
                Violation(icon.name, at: $0, "\(message) Merge or hide some in Icon Composer.")
            }
        }
    }
}
