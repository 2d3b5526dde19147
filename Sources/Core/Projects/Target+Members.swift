import IconGalleryDiagnostics
import IconGalleryText

/// A file, bundle or folder reference that a target builds or copies.
package struct Member: Hashable, Sendable {
    /// As it is spelled on disk, if it is there.
    package var path: Path
    package var exists: Bool = true
    /// The folder of the app's bundle that a Copy Files phase puts it in; empty for the top.
    package var destination: String = ""
}

extension Target {
    /// What the target's phases list and what its synchronized folders hold, before any setting leaves files out.
    package func members(for sdk: SDK) -> [Member] {
        (listedMembers(for: sdk) + graph.synchronizedFolders.flatMap { members(of: $0, for: sdk) }).uniqued()
    }

    /// Those of `members` that an archive with these settings holds.
    package func archived(_ members: [Member], with settings: BuildSettings) throws(Problem) -> [Member] {
        func globs(_ setting: String) throws(Problem) -> [Glob] {
            try settings.value(of: setting).list.map { Glob(($0.hasPrefix("/") ? $0 : "*/" + $0).caseless) }
        }
        let (excluded, included) = (try globs("EXCLUDED_SOURCE_FILE_NAMES"), try globs("INCLUDED_SOURCE_FILE_NAMES"))
        let previewOnly = try settings.value(of: "DEVELOPMENT_ASSET_PATHS").list
            .map { files.find(sourceRoot / $0) ?? sourceRoot / $0 }.filter { $0 != sourceRoot }
        return members.filter { member in
            func matches(_ glob: Glob) -> Bool { glob.matches(member.path.string.caseless) }
            return !previewOnly.contains(where: member.path.isInside)
                && (!excluded.contains(where: matches) || included.contains(where: matches))
        }
    }

    private func listedMembers(for sdk: SDK) -> [Member] {
        graph.objects("buildPhases", of: object).flatMap { phase -> [Member] in
            guard let destination = Self.destination(of: phase) else { return [] }
            let entries = graph.objects("files", of: phase).filter { entry in
                Self.allows(sdk, entry.strings("platformFilters") + [entry["platformFilter"]].compactMap { $0 })
            }
            // A variant group stands for one file in each language.
            let references = entries.compactMap { graph[$0["fileRef"]] }.flatMap {
                $0.isa == "PBXVariantGroup" ? graph.objects("children", of: $0) : [$0]
            }
            return references.compactMap(graph.path(of:)).map { path in
                let found = files.find(path)
                return Member(path: found ?? path, exists: found != nil, destination: destination)
            }
        }
    }

    /// An exception removes a file from a target that owns the folder, and adds it to one that does not.
    private func members(of group: ObjectGraph.Object, for sdk: SDK) -> [Member] {
        let isOwner = object.strings("fileSystemSynchronizedGroups").contains(group.id)
        let sets = graph.objects("exceptions", of: group)
        let targetSets = sets.filter { $0["target"] == object.id }
        let phaseSets = sets.filter { $0["buildPhase"].map(object.strings("buildPhases").contains) ?? false }
        guard isOwner || !(targetSets + phaseSets).isEmpty, let folder = graph.path(of: group).flatMap(files.find)
        else { return [] }

        func paths(_ names: [String]) -> Set<Path> { Set(names.compactMap { files.find(folder / $0) }) }
        let exceptions = paths(targetSets.flatMap { $0.strings("membershipExceptions") })
        let added = paths(phaseSets.flatMap { $0.strings("membershipExceptions") })
        let filters = targetSets.flatMap { $0.fields["platformFiltersByRelativePath"]?.dictionary ?? [:] }
        let otherPlatforms = paths(filters.filter { !Self.allows(sdk, $0.value.strings) }.map(\.key))
        let references = paths(group.strings("explicitFolders"))

        return files.items(under: folder).compactMap { item in
            func enclosing(in set: Set<Path>) -> Path? { set.isEmpty ? nil : item.ancestry.first(where: set.contains) }
            let isMember = (enclosing(in: exceptions) == nil) == isOwner || enclosing(in: added) != nil
            return isMember && enclosing(in: otherPlatforms) == nil
                ? Member(path: enclosing(in: references) ?? item) : nil
        }
    }

    /// Nil for a phase that neither compiles files nor puts them among the app's resources.
    private static func destination(of phase: ObjectGraph.Object) -> String? {
        switch phase.isa {
        case "PBXResourcesBuildPhase", "PBXSourcesBuildPhase":
            return ""
        case "PBXCopyFilesBuildPhase":
            let folder = phase["dstSubfolderSpec"] ?? phase["dstSubfolder"] ?? ""
            return ["1", "7", "Wrapper", "Resources"].contains(folder) ? phase["dstPath"] ?? "" : nil
        default:
            return nil
        }
    }

    private static func allows(_ sdk: SDK, _ filters: [String]) -> Bool {
        filters.isEmpty || filters.contains(sdk.filterName)
    }
}
