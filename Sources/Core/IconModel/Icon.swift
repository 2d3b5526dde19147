import IconGalleryDiagnostics

/// One app icon: its artwork, whether it ships, and what the app says about it.
package struct Icon: Sendable {
    package var name: String
    /// Nil for a name that is listed or offered with nothing behind it.
    package var artwork: Artwork?
    /// Other artwork of the same name and platform, which loses to `artwork`.
    package var replacedArtwork: [Artwork] = []
    package var isPrimary: Bool = false
    package var isShipped: Bool = true
    /// The project names it with a slip, in another letter case or with a comma attached.
    package var isMisnamed: Bool = false
    /// Nil without a model, or where the model could not be read in full.
    package var isOffered: Bool?
    package var isHidden: Bool = false
    /// A draft that is not in the app yet.
    package var isCandidate: Bool = false
    /// The size of its artwork's files together.
    package var byteCount: Int = 0
    package var devices: [Device] = []

    package var title: String
    package var titleSource: TitleSource = .name
    package var description: String?
    package var tier: String?
    package var isPaid: Bool?
    package var group: String?
    package var author: String?
    package var tags: [String] = []
    package var since: String?

    /// The model's record for this icon.
    package var entry: ModelEntry?
    /// Where the description file set the title and the tier.
    package var describedTitle: Location?
    package var describedTier: Location?
    package var ignoredRules: Set<String> = []

    package init(name: String, artwork: Artwork? = nil) {
        self.name = name
        self.artwork = artwork
        title = name
    }

    /// Whether snippets include it: it ships or was meant to, or the model offers it and it has artwork.
    package var isIntended: Bool { isShipped || isMisnamed || (isOffered == true && artwork != nil) }
}

package enum TitleSource: String, Sendable {
    case descriptionFile = "description-file"
    case swift, code, data, name
}

package enum Appearance: String, CaseIterable, Codable, Sendable {
    case light, dark, tinted
}
