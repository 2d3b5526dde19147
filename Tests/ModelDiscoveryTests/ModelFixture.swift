import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport

@testable import IconGalleryModelDiscovery

/// An app with the icons AppIcon, Reef and Dune, and whatever files a test gives it.
struct ModelFixture {
    let sandbox: Sandbox
    var request: ModelRequest

    /// Files under `App` are the target's.
    init(_ files: [String: String], icons: Set<String> = ["AppIcon", "Reef", "Dune"]) throws {
        sandbox = try Sandbox(files)
        let tree = sandbox.files
        let target = sandbox.root / "App"
        let items = tree.items(under: tree.root)
        request = ModelRequest(files: tree, items: items, iconNames: icons, imageNames: [])
        request.members = Set(items.filter { $0.isInside(target) })
        request.primaryName = "AppIcon"
        request.developmentLanguage = "en"
    }

    init(swift source: String, icons: Set<String> = ["AppIcon", "Reef", "Dune"]) throws {
        try self.init(["App/Settings.swift": source], icons: icons)
    }

    func read() throws -> AppModel? { try ModelReader(request).read().model }

    /// The gaps once the icons are joined to the model, each as `file:line message`.
    func gaps() throws -> [String] {
        let search = try ModelReader(request).read()
        let icons = request.iconNames.sorted().map { name in
            var icon = Icon(name: name)
            icon.isPrimary = name == "AppIcon"
            icon.entry = search.model?.entries.first { $0.name ?? "AppIcon" == name }
            return icon
        }
        return search.gaps(for: icons).map { "\($0.location.text(relativeTo: sandbox.root)) \($0.message)" }
    }

    func paidNames() throws -> [String?] { try entries().filter { $0.tier.value?.isPaid == true }.map(\.name) }

    func entries() throws -> [ModelEntry] { try read()?.entries ?? [] }

    /// By name, with the primary as "AppIcon".
    func titles() throws -> [String: String] {
        Dictionary(try entries().compactMap { entry in entry.title.value.map { (entry.name ?? "AppIcon", $0) } }) { $1 }
    }

    func offeredNames() throws -> [String?] { try entries().filter(\.isOffered).map(\.name) }

    static let expectedTitles: [String: String] = ["AppIcon": "Classic", "Reef": "Coral reef", "Dune": "Sand dune"]

    /// An enum of the three icons with further members.
    static func appIcon(_ members: String = "", cases: String = "") -> String {
        """
        enum AppIcon: String, CaseIterable {
            case main = "AppIcon"
            case reef = "Reef", dune = "Dune"
            \(cases)
            \(members)
        }

        """
    }

    /// A property with one value for each of the three icons.
    static func property(_ declaration: String, _ main: String, _ reef: String, _ dune: String) -> String {
        "var \(declaration) { switch self { case .main: \(main); case .reef: \(reef); default: \(dune) } }\n"
    }

    static let title: String = property("title: String", #""Classic""#, #""Coral reef""#, #""Sand dune""#)
}
