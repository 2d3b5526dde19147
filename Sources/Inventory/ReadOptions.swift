import Files
import IconModel

/// What the user chose by flags. The description file fills in what they leave open.
public struct ReadOptions: Sendable {
    public var config: Path?
    public var project: Path?
    public var target: String?
    public var configuration: String?
    public var catalogs: [Path] = []
    public var model: ModelPin?
    public var locale: String?
    /// For the old side of a comparison, which may be from before the app had any.
    public var allowsNoIcons: Bool = false

    public init() {}

    func completed(by other: ReadOptions) -> ReadOptions {
        var result = self
        result.project = project ?? other.project
        result.target = target ?? other.target
        result.configuration = configuration ?? other.configuration
        result.catalogs = catalogs.isEmpty ? other.catalogs : catalogs
        result.model = model ?? other.model
        result.locale = (locale ?? other.locale)?.replacing("_", with: "-")
        return result
    }
}

/// A model that the user named.
public struct ModelPin: Sendable {
    public var file: Path
    public var typeName: String?
}

extension ModelPin {
    /// Reads `FILE` or `FILE:Type`.
    public init(_ text: String, relativeTo folder: Path) {
        let suffix = text.lastIndex(of: ":").map { text[$0...].dropFirst() }
        let isType = suffix?.contains("/") == false && (folder / text).kind == nil
        typeName = isType ? suffix?.nonEmpty : nil
        file = folder / String(text.dropLast(isType ? (suffix?.count ?? 0) + 1 : 0))
    }
}

/// An inventory, with what its reader has to tell the user.
public struct AppReading: Sendable {
    public var inventory: IconInventory
    public var warnings: [Problem]
    /// Sentences that say which project, target and configuration were chosen, and how to choose otherwise.
    public var choices: [String]
    /// The theme that the description file names.
    public var theme: Path?
}
