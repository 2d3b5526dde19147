import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryProjects

extension Resources {
    init(contents: AppContents, items: [Path], catalogs index: CatalogIndex) {
        self.init()
        catalogs = contents.catalogs
        isComplete = contents.hasAllResources
        if let members = contents.targetFiles {
            let kinds = LooseFiles.extensions + ["xcassets", "icon"]
            let artwork = members.all.filter { kinds.contains($0.path.extension) }
            memberships = Dictionary(artwork.map { ($0.path, $0.membership) }) { first, _ in first }
            wouldInclude = { members.wouldInclude($0) }
        }
        imageSets = Dictionary(catalogs.flatMap { index.listing(of: $0).imageSets }) { first, _ in first }

        // A preview may come from a package or a framework, so any image in the repository will do.
        let listings = (items + catalogs).map(index.listing(of:))
        imageNames = Set(listings.flatMap(\.imageSets).map(\.name)).union(contents.looseFiles.baseNames)
        for path in items where (LooseFiles.extensions + ["pdf", "svg", "heic", "webp"]).contains(path.extension) {
            imageNames.formUnion([path.name, path.stem, LooseFiles.Name(path.name).base])
        }

        let own = Set(contents.sources.map(\.path))
        let others = items.flatMap(index.artwork(in:)).map(\.path).filter { !own.contains($0) }
        let outside = others + listings.flatMap(\.ignoredBundles)
        artworkOutsideTarget = Dictionary(outside.map { ($0.stem, $0) }) { first, _ in first }
    }
}
