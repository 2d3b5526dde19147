import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

/// What goes into the app, before any artwork is opened.
struct AppContents {
    var app: App
    /// Nil without a project, and where the icons are declared outright.
    var settings: IconSettings?
    var primaryName: String?
    var sources: [ArtworkSource] = []
    var catalogs: [Path] = []
    var looseFiles = LooseFiles()
    var plist = InfoPlist()
    var plistPrimary: InfoPlist.Alternate?
    /// The members of `CFBundleAlternateIcons` as they are written, for keys of the app's own.
    var plistIcons: [Document.Member] = []
    var targetFiles: TargetFiles?
    var developmentLanguage: String?
    /// The conditions that hold in `#if`.
    var swiftFlags: Set<String> = []
    /// False when a catalog of the target was not read.
    var hasAllResources: Bool = true
    var gaps: [Gap] = []

    var hasProject: Bool { app.kind != nil }

    /// A rough count that needs no `Contents.json`, to choose among targets.
    var shippedCount: Int {
        let named = Set([primaryName].compactMap { $0 } + (settings?.listedNames ?? []).map(\.value))
        let compiled = sources.map(\.name).filter { settings?.includesAll != false || named.contains($0) }
        let declared = (app.declared?.icons ?? []).map(\.name)
        return Set(compiled + plist.alternates.map(\.name) + declared).count
    }

    /// Takes the artwork of these catalogs and `.icon` bundles.
    mutating func add(bundles: [Path], index: CatalogIndex) {
        catalogs += bundles.filter { $0.extension == "xcassets" }
        sources += bundles.flatMap(index.artwork(in:))
        gaps += bundles.flatMap { index.listing(of: $0).gaps }
    }

    mutating func adopt(_ reader: InfoPlistReader) {
        plist = reader.plist
        plistPrimary = reader.primary
        plistIcons = reader.entries
        gaps += reader.gaps
    }

    /// Notes what keeps us from knowing which icons ship.
    mutating func addGap(_ message: String, at location: Location) {
        gaps.append(Gap(.shipping, message, at: location))
    }
}

extension AppContents {
    /// An app without a project: everything in its folder counts, or what `--catalog` names.
    /// - Parameter causes: Why the manifests that there are gave no app.
    init(folderItems items: [Path], causes: [Gap], options: ReadOptions, catalogs index: CatalogIndex, files: FileTree)
        throws
    {
        self.init(app: App(name: files.root.name))
        gaps = causes
        let message = "No project was read, so every icon found counts as shipped."
        addGap("\(message) Name the folder that holds the app's project, or use --project.", at: Location(files.root))
        add(bundles: options.catalogs.isEmpty ? items : try index.bundles(named: options.catalogs), index: index)
        looseFiles = LooseFiles(anyOf: items)

        let plists = items.filter { $0.name.caseless.hasSuffix("info.plist") }
        let readers = try plists.map { file in
            var reader = InfoPlistReader(file: file, isForTV: true, settings: nil)
            try reader.read { () throws(Problem) in try files.propertyList(at: file) }
            return reader
        }
        let declaring = readers.filter { $0.plist.iconsLocation != nil }
        if let reader = declaring.max(by: { $0.plist.alternates.count < $1.plist.alternates.count }) {
            adopt(reader)
            app.name = reader.displayName.flatMap { $0.contains("$") ? nil : $0 } ?? app.name
        } else {
            gaps += readers.flatMap(\.gaps)
            plist.isKnown = causes.isEmpty
        }
    }
}
