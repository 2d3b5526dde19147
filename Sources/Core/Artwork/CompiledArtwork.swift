import IconGalleryConcurrency
import IconGalleryFileSystem
import IconGalleryIconModel

/// The catalog and `.icon` artwork that the app's platform can use, one for each name.
package struct CompiledArtwork {
    package private(set) var icons: [String: Icon] = [:]
    /// A plain name by the same name with its namespace, since either spelling may be in use.
    package private(set) var plainNames: [String: String] = [:]

    /// - Parameter named: Names that the project uses, whose artwork is kept even if it is for another platform.
    package init(sources: [ArtworkSource], platform: Platform?, named: Set<String>, files: FileTree) {
        let reader = ArtworkReader(files: files, platform: platform)
        // The icons of these two platforms are stacks.
        let sources = sources.filter { $0.kind != .icon || (platform != .tvOS && platform != .visionOS) }
        let spellings = Dictionary(grouping: sources, by: \.name).mapValues { Set($0.map(\.qualifiedName)) }
        let artworks = sources.concurrentMap { reader.read($0) }
        let groups = Dictionary(grouping: zip(sources, artworks)) { source, _ in
            named.contains(source.qualifiedName) || spellings[source.name]?.count != 1
                ? source.qualifiedName : source.name
        }
        let crowds = Dictionary(grouping: sources, by: \.container).mapValues(\.count)
        for (name, group) in groups {
            // Without a project, the app's catalog is told from an extension's by holding more icons.
            let ranked = group.map { source, artwork in
                let rank = (
                    artwork.platform == platform ?? .iOS ? 0 : 1, source.kind == .icon ? 0 : 1,
                    artwork.images.isEmpty ? 1 : 0, -(crowds[source.container] ?? 0)
                )
                return (source: source, artwork: artwork, rank: rank)
            }.sorted { $0.rank < $1.rank }
            guard let best = ranked.first, platform == nil || best.artwork.platform == platform || named.contains(name)
            else { continue }

            let rivals = ranked.dropFirst().filter {
                $0.artwork.platform == best.artwork.platform
                    && (platform != nil || $0.source.container == best.source.container)
            }
            var icon = Icon(name: name, artwork: best.artwork)
            icon.artwork?.name = name
            icon.replacedArtwork = rivals.map(\.artwork)
            icons[name] = icon
            if best.source.qualifiedName != name { plainNames[best.source.qualifiedName] = name }
        }
    }
}
