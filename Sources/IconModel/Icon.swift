/// One app icon: its artwork, whether it ships, and what the app says about it.
public struct Icon: Sendable {
    public var name: String
    /// Nil for a name that is listed or offered with nothing behind it.
    public var artwork: Artwork?
    /// Other artwork of the same name and platform, which loses to `artwork`.
    public var replacedArtwork: [Artwork] = []
    public var isPrimary: Bool = false
    public var isShipped: Bool = true
    /// The project names it with a slip, in another letter case or with a comma attached.
    public var isMisnamed: Bool = false
    /// Nil without a model, or where the model could not be read in full.
    public var isOffered: Bool?
    public var isHidden: Bool = false
    public var devices: [Device] = []

    public var title: String
    public var titleSource: TitleSource = .name
    public var description: String?
    public var tier: String?
    public var isPaid: Bool?
    public var group: String?
    public var author: String?
    public var tags: [String] = []
    public var since: String?

    /// The model's record for this icon.
    public var entry: ModelEntry?
    /// Where the description file set the title and the tier.
    public var describedTitle: Location?
    public var describedTier: Location?
    public var ignoredRules: Set<String> = []

    public init(name: String, artwork: Artwork? = nil) {
        self.name = name
        self.artwork = artwork
        title = name
    }

    /// Whether snippets include it: it ships or was meant to, or the model offers it and it has artwork.
    public var isIntended: Bool { isShipped || isMisnamed || (isOffered == true && artwork != nil) }
}

public enum TitleSource: String, Sendable {
    case descriptionFile = "description-file"
    case swift, data, name
}

public enum Appearance: String, CaseIterable, Codable, Sendable {
    case light, dark, tinted
}
