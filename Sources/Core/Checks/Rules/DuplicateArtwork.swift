import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let duplicateArtwork = Rule(
        id: "duplicate-artwork", severity: .warning,
        summary: "A shipped icon has the same pixels as an earlier one.",
        explanation: """
            Often a copied set whose image was never replaced. If it is meant to stand for the primary, pass nil \
            to `setAlternateIconName` instead. Icons that differ in any appearance are not reported.
            """
    ) { context in
        var firstIcons: [[String?]: Icon] = [:]
        return context.shippedAndCandidates.compactMap { icon, _ in
            guard let light = context.pictures[icon, .light] else { return nil }
            let digests = Appearance.allCases.map { context.pictures[icon, $0]?.digest }
            guard let earlier = firstIcons[digests] else {
                firstIcons[digests] = icon
                return nil
            }
            // Two entries that share their files on purpose cost nothing.
            guard context.pictures[earlier, .light]?.source != light.source else { return nil }
            let remedy =
                earlier.isPrimary ? "Replace its artwork, or pass nil to choose the primary." : "Replace or remove one."
            let message =
                "\(icon.name.quoted) looks exactly like \(earlier.name.quoted), so switching between them shows no change."
            return Violation(icon.name, at: Location(light.source), "\(message) \(remedy)")
        }
    }
}
