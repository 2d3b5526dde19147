import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Reads a `project.pbxproj`.
struct PBXProject {
    private typealias Object = ObjectGraph.Object

    private let file: Path
    private let files: FileTree
    private let graph: ObjectGraph

    init(file: Path, files: FileTree) throws(Problem) {
        self.file = file
        self.files = files
        graph = try ObjectGraph(file: file, files: files)
    }

    var project: Project {
        var project = Project(kind: .xcode, path: file.parent, name: file.parent.stem, sourceRoot: graph.sourceRoot)
        let shared = configurations(of: graph.root)
        let natives = graph.objects("targets", of: graph.root).filter { $0.isa == "PBXNativeTarget" }
        project.targets = natives.map { target($0, over: shared) }
        project.developmentLanguage = graph.root["developmentRegion"]
        let upgrade = graph.root.fields["attributes"]?.string(for: "LastUpgradeCheck")
        project.lastUpgrade = upgrade.flatMap { Int($0) }.map { $0 / 100 }
        return project
    }

    private func target(_ object: Object, over shared: [Configuration]) -> Target {
        let type = object["productType"] ?? ""
        var target = Target(name: object["name"] ?? "", product: Target.Product(type: type), at: object.fields.location)
        target.place = SettingPlace(.pbxproj, at: object.fields.location, range: object.fields.range)
        target.isWatchApp = type.contains("watchapp")
        target.defaultConfiguration = graph[graph.root["buildConfigurationList"]]?["defaultConfigurationName"]

        let own = configurations(of: object)
        let levels = Dictionary(grouping: shared + own, by: \.name)
        let homes = Dictionary(own.map { ($0.name, $0.home) }) { first, _ in first }
        target.configurations = (own + shared).map(\.name).uniqued().map { name in
            Configuration(name: name, layers: (levels[name] ?? []).flatMap(\.layers), home: homes[name] ?? nil)
        }

        let phases = graph.objects("buildPhases", of: object)
        for phase in phases { addMembers(of: phase, to: &target) }
        target.members += graph.synchronizedFolders.flatMap { members(of: $0, in: object, phases: phases) }
        // A static library's code is part of the app, and an aggregate target's scripts run for it.
        let needed = graph.objects("dependencies", of: object).compactMap { graph[$0["target"]] }
        func allPhases(of owners: [Object]) -> [Object] { owners.flatMap { graph.objects("buildPhases", of: $0) } }
        let libraries = needed.filter { $0["productType"] == "com.apple.product-type.library.static" }
        for phase in allPhases(of: libraries) where phase.isa == "PBXSourcesBuildPhase" {
            addMembers(of: phase, to: &target)
        }
        let steps = phases + allPhases(of: needed.filter { $0.isa == "PBXAggregateTarget" })
        target.scripts = steps.filter { $0.isa == "PBXShellScriptBuildPhase" }.map { phase in
            let lines = phase.strings("shellScript") + phase.strings("outputPaths")
            return Located(lines.joined(separator: "\n"), at: (phase.fields["shellScript"] ?? phase.fields).location)
        }
        return target
    }

    /// One level of settings, with its xcconfig, for each configuration.
    private func configurations(of owner: Object) -> [Configuration] {
        let all = graph.objects("buildConfigurations", of: graph[owner["buildConfigurationList"]])
        return all.uniqued { $0["name"] }.compactMap { object in
            guard let name = object["name"] else { return nil }
            var configuration = Configuration(name: name)
            if let path = xcconfig(of: object) { configuration.layers = [.xcconfig(path, at: object.fields.location)] }
            if let settings = object.fields["buildSettings"] {
                configuration.layers.append(SettingLayer(settings, syntax: .pbxproj))
                configuration.home = SettingPlace(.pbxproj, at: settings.location, range: settings.range)
            }
            return configuration
        }
    }

    private func xcconfig(of configuration: Object) -> Path? {
        if let reference = graph[configuration["baseConfigurationReference"]] { return graph.path(of: reference) }
        guard let anchor = graph[configuration["baseConfigurationReferenceAnchor"]].flatMap(graph.path(of:)),
            let relative = configuration["baseConfigurationReferenceRelativePath"]
        else { return nil }
        return anchor / relative
    }

    private func addMembers(of phase: Object, to target: inout Target) {
        guard let destination = Self.destination(of: phase) else { return }
        for entry in graph.objects("files", of: phase) {
            guard let reference = graph[entry["fileRef"]] else { continue }
            // A variant group stands for one file in each language.
            for file in reference.isa == "PBXVariantGroup" ? graph.objects("children", of: reference) : [reference] {
                guard let path = graph.path(of: file) else {
                    target.noteUnplaced(file["path"] ?? "", at: file.fields.location)
                    continue
                }
                var member = Member(item: path, at: entry.fields.location)
                member.destination = destination
                member.platforms = entry.strings("platformFilters") + entry.strings("platformFilter")
                target.members.append(member)
            }
        }
    }

    /// An exception removes a file from a target that owns the folder, and adds it to one that does not.
    private func members(of group: Object, in target: Object, phases: [Object]) -> [Member] {
        guard let path = graph.path(of: group) else { return [] }
        var folder = SynchronizedFolder(
            path: path, location: group.fields.location,
            isOwned: target.strings("fileSystemSynchronizedGroups").contains(group.id),
            opaque: group.strings("explicitFolders"))
        for set in graph.objects("exceptions", of: group) {
            let phase = phases.first { $0.id == set["buildPhase"] }
            guard let destination = set["target"] == target.id ? "" : phase.flatMap(Self.destination) else { continue }
            let names = set.strings("membershipExceptions")
            if folder.isOwned, phase == nil {
                folder.removed += names
            } else {
                folder.added += names.map { ($0, destination) }
            }
            for filter in set.fields["platformFiltersByRelativePath"]?.members ?? [] {
                folder.platforms[filter.key] = filter.value.listed.compactMap(\.scalar)
            }
        }
        return folder.members(files: files)
    }

    /// Nil for a phase that neither compiles files nor puts them among the app's resources.
    private static func destination(of phase: Object) -> String? {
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
}

extension Target {
    /// Notes a member whose folder only a build knows, if it may hold icons.
    mutating func noteUnplaced(_ name: String, at location: Location) {
        let path = Path(name)
        guard ["xcassets", "icon"].contains(path.extension) else { return }
        let message = "\(path.name) lies in a folder that only a build knows, so its icons are not listed."
        gaps.append(Gap(.shipping, "\(message) Name it with --catalog.", at: location))
        hasAllMembers = false
    }
}
