import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryText

/// Reads a `project.xcproj`, the JSON5 format of Xcode 27.
///
/// Each file names the phases that it belongs to, and one dictionary holds the settings of all configurations, with
/// conditions in its keys. Keys that have their default value are left out.
struct XCProject {
    /// A build phase that compiles files or puts them among the app's resources.
    private struct Phase {
        let target: Int
        let destination: String
    }

    private(set) var project: Project
    private let files: FileTree
    private let nodes: FileNodes
    /// By each way to refer to one: `[id]`, `[target, kind]` and `[target, kind, name]`.
    private var phases: [[String]: Phase] = [:]
    private var positions: [String: Int] = [:]

    init(file: Path, files: FileTree) throws(Problem) {
        let root = try Document(json5: files.text(at: file), file: file)
        guard let tree = root["files"] else {
            let remedy = "Open the project in Xcode, or restore it from version control."
            throw Problem("The project has no \"files\". \(remedy)", in: file)
        }
        self.files = files
        project = Project(kind: .xcode, path: file.parent, name: file.parent.stem, sourceRoot: file.parent.parent)
        nodes = FileNodes(try tree.array("\"files\""), sourceRoot: file.parent.parent)
        project.developmentLanguage = root["localizations"]?.string(for: "development")
        project.lastUpgrade = root.string(for: "last-upgrade").flatMap { Int($0.prefix(while: \.isNumber)) }
        project.gaps = root.list("required-capabilities").map { capability in
            let name = (capability.scalar ?? "").quoted
            let message = "The project needs the capability \(name), which this tool does not know. Look for an update."
            return Gap(.shipping, message, at: capability.location)
        }
        let shared = try levels(of: root, listedAs: "configurations")
        for fields in try root["targets"]?.array("\"targets\"") ?? []
        where fields.string(for: "kind") ?? "native" == "native" {
            try addTarget(fields, over: shared, defaultName: root.string(for: "default-configuration"))
        }
        for node in nodes.all {
            if node.kind == "folder" { addFolder(node) } else { addFile(node) }
        }
    }

    /// The project's or a target's settings, and the xcconfig that lies under them in each configuration.
    private struct Levels {
        var names: [String] = []
        var xcconfigs: [String: SettingLayer] = [:]
        var settings: SettingLayer?

        func layers(for name: String) -> [SettingLayer] { [xcconfigs[name], settings].compactMap { $0 } }
    }

    private func levels(of owner: Document, listedAs key: String) throws(Problem) -> Levels {
        var levels = Levels()
        for entry in owner.list(key) {
            guard let name = entry.scalar ?? entry.string(for: "name") else { continue }
            levels.names.append(name)
            guard let reference = entry["file"], !reference.isNull else { continue }
            levels.xcconfigs[name] =
                nodes.path(of: reference).map { .xcconfig($0, at: reference.location) }
                ?? .unknown(reason: "this xcconfig is not among the project's files", at: reference.location)
        }
        if let settings = owner["build-settings"], !settings.isNull {
            _ = try settings.object("\"build-settings\"")
            levels.settings = SettingLayer(settings, syntax: .xcproj)
        }
        return levels
    }

    private mutating func addTarget(_ fields: Document, over shared: Levels, defaultName: String?) throws(Problem) {
        guard let name = fields.string(for: "name") else {
            throw Problem("This target has no \"name\". Give it one.", at: fields.location)
        }
        let type = fields.string(for: "product-type") ?? fields.string(for: "full-product-type") ?? ""
        var target = Target(name: name, product: Target.Product(type: type), at: fields.location)
        target.place = SettingPlace(.xcproj, at: fields.location, range: fields.range)
        target.isWatchApp = type.contains("watchapp")
        target.defaultConfiguration = defaultName

        let own = try levels(of: fields, listedAs: "specialized-configurations")
        let home = fields["build-settings"].map { SettingPlace(.xcproj, at: $0.location, range: $0.range) }
        let names = (shared.names + own.names).uniqued()
        target.configurations = (names.isEmpty ? [defaultName ?? "Release"] : names).map {
            Configuration(name: $0, layers: shared.layers(for: $0) + own.layers(for: $0), home: home)
        }

        let position = project.targets.count
        // A file may name these phases even where the target leaves them out.
        for kind in ["resources", "compile-sources"] {
            phases[[name, kind]] = Phase(target: position, destination: "")
        }
        for phase in fields.list("build-phases") {
            let kind = phase.text ?? phase.string(for: "kind") ?? ""
            if kind == "script" {
                let lines = phase.strings(for: "script") + phase.strings(for: "output-paths")
                target.scripts.append(Located(lines.joined(separator: "\n"), at: (phase["script"] ?? phase).location))
            }
            guard let destination = Self.destination(of: phase, kind: kind) else { continue }
            let found = Phase(target: position, destination: destination)
            phases[[name, kind] + phase.strings(for: "name")] = found
            phases[[name, kind]] = phases[[name, kind]] ?? found
            if let id = phase.string(for: "id") { phases[[id]] = found }
        }
        positions[name] = position
        project.targets.append(target)
    }

    private mutating func addFile(_ node: FileNodes.Node) {
        for entry in node.fields.list("target-membership") {
            guard let phase = phase(entry["build-phase"] ?? entry) else { continue }
            guard let path = node.path else {
                project.targets[phase.target].noteUnplaced(node.fields.string(for: "path") ?? "", at: entry.location)
                continue
            }
            for file in node.kind == "variant-group" ? node.variants : [path] {
                var member = Member(item: file, at: node.fields.location)
                member.destination = phase.destination
                member.platforms = entry.strings(for: "platforms")
                project.targets[phase.target].members.append(member)
            }
        }
    }

    private mutating func addFolder(_ node: FileNodes.Node) {
        guard let path = node.path else { return }
        let blank = SynchronizedFolder(
            path: path, location: node.fields.location, isOwned: false,
            opaque: node.fields.strings(for: "opaque-folders"))
        var folders: [Int: SynchronizedFolder] = [:]
        for position in node.fields.strings(for: "target-membership").compactMap({ positions[$0] }) {
            folders[position, default: blank].isOwned = true
        }
        for set in node.fields.list("membership-exceptions") {
            let own = set.string(for: "target").flatMap { positions[$0] }.map { Phase(target: $0, destination: "") }
            guard let place = own ?? set["build-phase"].flatMap(phase) else { continue }
            var folder = folders[place.target] ?? blank
            if own != nil { folder.removed += set.strings(for: "exclusions") }
            folder.added += set.strings(for: "inclusions").map { ($0, place.destination) }
            for filter in set["platforms"]?.members ?? [] {
                folder.platforms[filter.key] = filter.value.listed.compactMap(\.scalar)
            }
            folders[place.target] = folder
        }
        for (position, folder) in folders { project.targets[position].members += folder.members(files: files) }
    }

    private func phase(_ reference: Document) -> Phase? {
        phases[FileNodes.id(in: reference).map { [$0] } ?? FileNodes.names(in: reference)]
    }

    private static func destination(of phase: Document, kind: String) -> String? {
        if kind == "resources" || kind == "compile-sources" { return "" }
        let base = phase.string(for: "bundle-base-path") ?? ""
        let isResource = kind == "copy" && ["root", "contents-directory", "resources-directory"].contains(base)
        return isResource ? phase.string(for: "relative-path") ?? "" : nil
    }
}
