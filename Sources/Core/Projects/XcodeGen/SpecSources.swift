import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryText

/// The `sources` of an XcodeGen target, which list its resources too.
struct SpecSources {
    let spec: Spec
    let files: FileTree

    func add(_ sources: [Document], to target: inout Target) throws(Problem) {
        for source in sources {
            let name = source["path"] ?? source
            guard let text = name.scalar, let path = spec.path(name) else {
                throw Problem("A source must be a path, or a map with a path.", at: source.location)
            }
            guard let destination = Self.destination(of: source["buildPhase"]) else { continue }
            guard !text.contains("${") else {
                let message = "The source \(text.quoted) depends on an environment variable, so it was not read."
                target.gaps.append(Gap(.shipping, "\(message) Name its catalogs with --catalog.", at: name.location))
                target.hasAllMembers = false
                continue
            }
            let filters = source.strings(for: "destinationFilters")
            for var member in members(of: source, at: files.find(path) ?? path, location: name.location) {
                member.destination = destination
                if !filters.isEmpty {
                    member.platforms = filters.map { SpecPlatform(rawValue: $0)?.sdk.filterName ?? $0 }
                }
                target.members.append(member)
            }
        }
    }

    /// The Info.plist that XcodeGen takes where nothing names one.
    func firstInfoPlist(among sources: [Document]) -> Path? {
        for path in sources.compactMap({ spec.path($0["path"] ?? $0) }).compactMap(files.find) {
            let items = path.kind == .folder ? files.items(under: path) : [path]
            let plists = items.filter { $0.name == "Info.plist" }
            if let nearest = plists.min(by: { $0.components.count < $1.components.count }) { return nearest }
        }
        return nil
    }

    private func members(of source: Document, at path: Path, location: Location) -> [Member] {
        let type = source.string(for: "type") ?? spec.root["options"]?.string(for: "defaultSourceDirectoryType")
        if type == "folder" || type == "file" || path.isWrapper || path.kind == .file {
            return [Member(item: path, at: location)]
        }
        func patterns(_ key: String) -> [PathPattern] {
            source.strings(for: key).filter { !$0.isEmpty }.map { PathPattern($0, in: path) }
        }
        let includes = patterns("includes")
        let excludes = patterns("excludes")
        // A folder that is named after a platform is then for that platform alone.
        let inferred = source["inferDestinationFiltersByPath"]?.truth == true ? SpecPlatform.allCases : []
        let folders = inferred.map { PathPattern("**/\($0.rawValue)", in: path) }
        var whole = Member(
            matching: includes.isEmpty ? [PathPattern(exactly: path)] : includes, excluding: excludes + folders,
            at: location)
        whole.opaqueFolders = patterns("explicitFolders")
        let parts = zip(inferred, folders).map { platform, folder -> Member in
            var member = Member(matching: [folder], excluding: excludes, at: location)
            member.platforms = [platform.sdk.filterName]
            return member
        }
        return [whole] + parts
    }

    /// Nil for a phase that neither compiles files nor puts them among the app's resources.
    private static func destination(of phase: Document?) -> String? {
        guard let phase, !phase.isNull else { return "" }
        guard let copy = phase["copyFiles"] else { return ["sources", "resources"].contains(phase.text) ? "" : nil }
        return ["resources", "wrapper"].contains(copy.string(for: "destination"))
            ? copy.string(for: "subpath") ?? "" : nil
    }
}
