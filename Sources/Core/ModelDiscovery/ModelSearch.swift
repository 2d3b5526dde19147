import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What the search for the model came to.
package struct ModelSearch: Sendable {
    package var model: AppModel?
    /// What was weighed as the model and lost.
    package var rejected: [RejectedModel] = []
    /// Files and records that could not be read.
    var unread: [Gap] = []
    /// A call that sets an icon which no model accounts for.
    var unexplainedCall: Location?

    /// What could not be read about these icons, less what the description file has supplied since.
    package func gaps(for icons: [Icon]) -> [Gap] {
        let shipped = icons.filter(\.isShipped)
        let untitled = shipped.filter { $0.describedTitle == nil }
        var gaps = unread
        // Where no alternate ships, whatever the code offers may be missing.
        let isUnexplained =
            untitled.contains { !$0.isPrimary && $0.entry == nil } || (model == nil && shipped.allSatisfy(\.isPrimary))
        if let unexplainedCall, isUnexplained {
            let message =
                "This code sets an icon, but the list that it chooses from could not be read, so titles, tiers and "
                + "offered names are unknown. Name the list with --enum FILE[:Type], or give the titles in icon-gallery.json."
            gaps.append(Gap(.model, message, at: unexplainedCall))
        }
        gaps += Self.gaps(in: untitled, about: "title") { $0.title }
        return gaps + Self.gaps(in: shipped.filter { $0.describedTier == nil }, about: "tier") { $0.tier }
    }

    /// One for each declaration that gives unknown values.
    private static func gaps<Value>(in icons: [Icon], about field: String, reading: (ModelEntry) -> Reading<Value>)
        -> [Gap]
    {
        let unknown = icons.compactMap { icon -> (name: String, reason: String, origin: Located<String>)? in
            guard case .unknown(let reason, let origin)? = icon.entry.map(reading) else { return nil }
            return (icon.name, reason, origin)
        }
        let byOrigin = Dictionary(grouping: unknown, by: \.origin)
        return unknown.uniqued(by: \.origin).map { first in
            let names = byOrigin[first.origin, default: []].map(\.name.quoted).inWords(atMost: 3)
            let message = "The \(field) of \(names) is unknown, because \(first.reason). Give it in icon-gallery.json."
            return Gap(.model, message, at: first.origin.location)
        }
    }
}
