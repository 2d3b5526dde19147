import Foundation
import IconGalleryDiagnostics
import IconGalleryInventory
import IconGalleryModelDiscovery

extension AppIcons {
    /// What to read. Whatever is left open comes from the app's `icon-gallery.json`, or else is found.
    public struct Options: Sendable {
        /// The description file, in place of `icon-gallery.json` in the app's folder.
        public var descriptionFile: URL?
        /// The Xcode project or manifest.
        public var project: URL?
        public var target: String?
        public var configuration: String?
        /// The asset catalogs to read instead of the target's.
        public var catalogs: [URL] = []
        /// Folders of drafts to show beside the app's icons.
        public var candidates: [URL] = []
        /// The file that holds the app's list of icons.
        public var modelFile: URL?
        /// The type in ``modelFile``, where it has several.
        public var modelType: String?
        /// The language of titles and pages, such as `ja` or `zh-Hans`.
        public var locale: String?

        public init() {}
    }

    /// Reads an app.
    /// - Parameter location: The app's folder, or an `.xcodeproj` or `.xcassets` in it.
    public init(contentsOf location: URL, options: Options = Options()) throws(Message) {
        self = try Message.catching { try AppSource(at: Path(location), options: ReadOptions(options)).read() }
    }

    /// The name that the Home Screen shows.
    public var appName: String { inventory.app.name }

    /// The primary icon, then the others in the app's own order.
    public var icons: [Icon] { inventory.icons.map(Icon.init) }

    /// What could not be read. ``check()`` adds what could not be drawn.
    public var gaps: [Gap] { inventory.gaps.map(Gap.init) }

    /// Slips that did not stop the reading, such as an unknown key in the description file.
    public var warnings: [Message] { reading.warnings.map(Message.init) }
}

extension ReadOptions {
    fileprivate init(_ options: AppIcons.Options) throws(Problem) {
        self.init()
        config = try options.descriptionFile.map(Path.init(_:))
        project = try options.project.map(Path.init(_:))
        target = options.target
        configuration = options.configuration
        catalogs = try options.catalogs.map(Path.init(_:))
        candidates = try options.candidates.map(Path.init(_:))
        model = try options.modelFile.map(Path.init(_:)).map { ModelPin(file: $0, typeName: options.modelType) }
        locale = options.locale
    }
}

extension Path {
    init(_ url: URL) throws(Problem) {
        guard url.isFileURL else { throw Problem("\(url.absoluteString) is not a file URL.") }
        self.init(url.absoluteURL.path(percentEncoded: false))
    }
}
