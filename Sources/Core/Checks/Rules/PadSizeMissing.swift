import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let padSizeMissing = Rule(
        id: "ipad-size-missing", severity: .warning,
        summary: "A loose iPad alternate lacks its 152 or 167 px image.",
        explanation: """
            App Store Connect warns with ITMS-90892 after every upload, and the icon is scaled on iPad. Add both \
            sizes, and name them in the entry under `CFBundleIcons~ipad`.
            """
    ) { context in
        guard context.inventory.app.devices.contains(.ipad) else { return [] }
        return context.looseEntries.filter { $0.isForPad && !$0.files.contains(where: \.matches.isEmpty) }.compactMap {
            entry in
            let sizes = entry.files.flatMap(\.matches).map { context.pictures.facts[$0.path]?.size }
            let missing = [152, 167].filter { !sizes.contains(PixelSize(side: $0)) }
            guard !missing.isEmpty, !sizes.contains(nil) else { return nil }
            let message =
                "\(entry.name.quoted) has no \(missing.map { "\($0)" }.inWords(joinedBy: "or")) px image for iPad,"
            let remedy =
                "`icon-gallery export` writes the files, and `icon-gallery snippet plist-legacy` their entries."
            return Violation(
                entry.name, at: entry.location, "\(message) so App Store Connect warns with ITMS-90892. \(remedy)")
        }
    }
}
