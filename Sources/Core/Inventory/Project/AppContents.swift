import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// What goes into the app, before any artwork is opened.
struct AppContents {
    var app: App
    /// Nil without a project.
    var settings: IconSettings?
    var primaryName: String?
    var sources: [ArtworkSource] = []
    var catalogs: [Path] = []
    var looseFiles = LooseFiles()
    var plist = InfoPlist()
    var plistPrimary: InfoPlist.Alternate?
    var members: Set<Path>?
    var developmentLanguage: String?
    /// The conditions that hold in `#if`.
    var swiftFlags: Set<String> = []
    /// False when a catalog of the target was not read.
    var hasAllResources: Bool = true

    /// A rough count that needs no `Contents.json`, to choose among targets.
    var shippedCount: Int {
        let named = Set([primaryName].compactMap { $0 } + (settings?.listedNames ?? []).map(\.value))
        let compiled = sources.map(\.name).filter { settings?.includesAll != false || named.contains($0) }
        return Set(compiled + plist.alternates.map(\.name)).count
    }

    /// Takes the artwork of these catalogs and `.icon` bundles.
    mutating func add(bundles: [Path], index: CatalogIndex) {
        catalogs += bundles.filter { $0.extension == "xcassets" }
        sources += bundles.flatMap(index.artwork(in:))
    }

    mutating func adopt(_ reader: InfoPlistReader) {
        (plist, plistPrimary) = (reader.plist, reader.primary)
    }
}

extension AppContents {
    /// An app without a project: everything in its folder counts, or what `--catalog` names.
    init(folderItems items: [Path], options: ReadOptions, catalogs index: CatalogIndex, files: FileTree) throws {
        self.init(app: App(name: files.root.name))
        add(bundles: options.catalogs.isEmpty ? items : try index.bundles(named: options.catalogs), index: index)
        looseFiles = LooseFiles(anyOf: items)

        let plists = items.filter { $0.name.caseless.hasSuffix("info.plist") }
        let readers = try plists.map { try InfoPlistReader(file: $0, files: files, isForTV: true) { $0 } }
        let declaring = readers.filter { $0.plist.iconsLocation != nil }
        if let reader = declaring.max(by: { $0.plist.alternates.count < $1.plist.alternates.count }) {
            adopt(reader)
            app.name = reader.displayName.flatMap { $0.contains("$") ? nil : $0 } ?? app.name
        } else {
            let manifests = items.filter(\.isProjectManifest).compactMap { try? files.text(at: $0) }
            plist.isKnown = !manifests.contains { $0.contains("CFBundleAlternateIcons") }
        }
    }
}

extension Path {
    /// Whether XcodeGen or Tuist generates a project from this file.
    var isProjectManifest: Bool { ["project.yml", "project.yaml", "project.swift"].contains(name.caseless) }
}
