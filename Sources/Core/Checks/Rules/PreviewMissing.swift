import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let previewMissing = Rule(
        id: "preview-missing", severity: .warning,
        summary: "The model names a preview that is no image set or loose file.",
        explanation: """
            The picker shows a blank. Since iOS 18, `UIImage(named:)` returns nil for an app icon, so each icon \
            needs an image set of its own. `icon-gallery export --previews` writes the missing ones. So does `check \
            --fix`.
            """
    ) { context in
        let names = context.inventory.resources.imageNames
        let miscased = Set(context.brokenNames.map(\.icon))
        guard context.inventory.resources.isComplete else { return [] }
        let spellings = Dictionary(names.map { ($0.caseless, $0) }, uniquingKeysWith: min)
        return context.inventory.icons.compactMap { icon in
            guard icon.isOffered == true, icon.artwork != nil,
                case .known(let preview, let origin) = icon.entry?.preview,
                !preview.isEmpty, !names.contains(preview)
            else { return nil }
            let spelling = spellings[preview.caseless]
            guard spelling == nil || !miscased.contains(icon.name) else { return nil }
            let state =
                context.icon(preview) == nil
                ? "is no image set" : "is an app icon, which iOS 18 does not load as an image"
            let remedy =
                spelling.map { "Change it to \($0.quoted)." } ?? "`icon-gallery export --previews` writes an image set."
            let message =
                "The preview of \(icon.name.quoted), \(preview.quoted), \(state), so the picker shows a blank."
            return Violation(icon.name, at: origin.location, "\(message) \(remedy)")
        }
    }
}
