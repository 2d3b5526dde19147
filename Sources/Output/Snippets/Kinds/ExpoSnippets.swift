import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

/// The entry of an Expo config's `plugins` that makes the alternates, in the shape of the plugin in use.
struct ExpoSnippets: Sendable {
    private static let usualPlugin: String = "expo-alternate-app-icons"

    private let icons: IntendedIcons
    private let declared: DeclaredIcons?
    private let entries: [String: (position: Int, icon: DeclaredIcon)]
    /// The folder that the config's paths start from.
    private let folder: Path

    init(_ icons: IntendedIcons) {
        let app = icons.inventory.app
        self.icons = icons
        declared = app.declared
        entries = Dictionary((app.declared?.icons ?? []).enumerated().map { ($1.name, ($0, $1)) }) { $1 }
        folder = (app.kind == .expo ? app.project?.parent : nil) ?? icons.inventory.folder
    }

    private var shape: IconPlugin.Shape { declared?.plugin?.shape ?? .namedList }

    func draft(for icon: Icon?) -> Draft {
        if let icon, icons.isPrimary(icon) {
            let value = icon.artwork.flatMap { $0.storage == .composer ? text(of: $0.path) : image(of: icon) }
            return Draft(
                data: ["isPrimary": true, "image": TemplateValue(value)], placement: placement(of: [icon]),
                skippedIcons: value == nil ? [icon.name] : [])
        }
        // Where a list of paths names the icons by their positions, the order counts.
        let wanted = icon.map { [$0] } ?? icons.alternates.sorted { position(of: $0) < position(of: $1) }
        let images: [String?] = wanted.map { image(of: $0) }
        let last = images.lastIndex { $0 != nil }
        let list: [TemplateValue] = wanted.indices.compactMap { index -> TemplateValue? in
            guard let image = images[index] else { return nil }
            return [
                "key": .string(json(key(of: wanted[index]))), "image": .string(image), "isLast": .bool(index == last),
            ]
        }
        var field: String?
        if case .keyed(let name) = shape { field = json(name) }
        let data: TemplateValue = [
            "isWhole": .bool(icon == nil), "plugin": .string(json(declared?.plugin?.name ?? Self.usualPlugin)),
            "isNamed": .bool(shape == .namedList), "isPaths": .bool(shape == .pathList), "field": TemplateValue(field),
            "entries": .list(list), "hasEntries": .bool(!list.isEmpty),
        ]
        let skipped = zip(wanted, images).filter { $0.1 == nil }.map(\.0.name)
        return Draft(
            data: data, placement: placement(of: wanted),
            skippedIcons: skipped + (icon == nil ? icons.namesWithoutArtwork : []))
    }

    private func json(_ text: String) -> String { Quoting.yaml(text) }

    private func position(of icon: Icon) -> Int { entries[icon.name]?.position ?? .max }

    private func key(of icon: Icon) -> String {
        entries[icon.name]?.icon.key ?? String(icon.name.trimmingPrefix(declared?.plugin?.prefix ?? ""))
    }

    /// A path, or an object with one for each appearance. Nil where the artwork has no flat image.
    private func image(of icon: Icon) -> String? {
        var paths = entries[icon.name]?.icon.images.mapValues(\.value) ?? [:]
        if paths.isEmpty, let artwork = icon.artwork, artwork.composition == nil {
            for appearance in Appearance.allCases { paths[appearance] = artwork.source(for: appearance) }
            // The usual plugin takes all three or one.
            if paths.count < Appearance.allCases.count { paths = paths.filter { $0.key == .light } }
        }
        if paths.isEmpty { return entries[icon.name]?.icon.bundle.map { text(of: $0.value) } }
        if paths.count == 1, let light = paths[.light] { return text(of: light) }
        let members = Appearance.allCases.compactMap { appearance in
            paths[appearance].map { "\(json(appearance.rawValue)): \(text(of: $0))" }
        }
        return "{ \(members.joined(separator: ", ")) }"
    }

    private func text(of path: Path) -> String {
        let relative = path.relative(to: folder)
        return json(relative.hasPrefix("../") ? relative : "./" + relative)
    }

    private func placement(of described: [Icon]) -> Placement {
        guard let declared else {
            guard icons.inventory.settings != nil else { return Placement(action: .addToConfig) }
            let advice = SettingAdvice(for: .alternates, in: icons.inventory)
            return Placement(action: .otherFormat, location: advice.location, instead: SnippetKind(advice))
        }
        let known = described.compactMap { entries[$0.name]?.icon }
        guard known.count == described.count, declared.plugin != nil || !known.isEmpty else {
            return Placement(action: .addToConfig, location: declared.plugin?.location ?? declared.location)
        }
        let own = known.count == 1 ? known.first?.location : nil
        return Placement(action: .alreadySet, location: own ?? declared.plugin?.location)
    }
}
