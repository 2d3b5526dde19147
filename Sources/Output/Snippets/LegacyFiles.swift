import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// The loose PNGs that `plist-legacy` names and `export` writes.
package struct LegacyFiles: Sendable {
    package struct File: Sendable {
        /// What `CFBundleIconFiles` calls it.
        package let baseName: String
        let scale: Int
        package let isForPad: Bool
        /// In pixels.
        package let side: Int

        package var name: String { "\(baseName)@\(scale)x\(isForPad ? "~ipad" : "").png" }
    }

    /// Both iPad sizes are `@2x~ipad`, so the larger needs a base name of its own.
    private static let largePadSuffix: String = "-83.5"

    private let facts: [Path: ImageFacts]
    private var baseNames: [String: String] = [:]

    package init(_ icons: IntendedIcons, facts: [Path: ImageFacts] = [:]) {
        self.facts = facts
        var names = UniqueNames()
        for icon in icons.alternates + icons.inventory.icons where baseNames[icon.name] == nil && !icons.isPrimary(icon)
        {
            baseNames[icon.name] = names.take(
                icon.name.asFileName, separator: "-", suffixes: ["", Self.largePadSuffix])
        }
    }

    /// None for the primary, and for an icon that has neither a readable PNG nor a `.icon`.
    package func files(of icon: Icon) -> [File] {
        guard let base = baseNames[icon.name], let artwork = icon.artwork, hasPicture(artwork) else { return [] }
        return Self.files(withBase: base)
    }

    package static func files(withBase base: String) -> [File] {
        [
            File(baseName: base, scale: 2, isForPad: false, side: 120),
            File(baseName: base, scale: 3, isForPad: false, side: 180),
            File(baseName: base, scale: 2, isForPad: true, side: 152),
            File(baseName: base + Self.largePadSuffix, scale: 2, isForPad: true, side: 167),
        ]
    }

    private func hasPicture(_ artwork: Artwork) -> Bool {
        switch artwork.composition {
        case .composer(let document): !document.scenes.isEmpty
        case .stack: false
        case nil:
            artwork.candidates(for: .light).map(\.path).contains { path in
                facts[path].map { $0.format == .png && $0.error == nil } ?? (path.extension == "png")
            }
        }
    }
}

extension String {
    /// A visible file in one folder, without the marks that iOS reads as a scale or a device and Xcode as a variable.
    /// It is cut short enough for any ending to fit.
    var asFileName: String {
        var name = replacingScalars { $0.isControl || "/\\:@~$".unicodeScalars.contains($0) ? "-" : nil }
        while name.utf8.count > 220 { name.unicodeScalars.removeLast() }
        return name.isEmpty || name.utf8.first == UInt8(ascii: ".") ? "Icon" + name : name
    }
}
