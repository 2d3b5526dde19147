import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryPropertyLists

/// The objects of a `project.pbxproj`: a flat dictionary by id, in which objects refer to each other by id.
/// A file's path is relative to its `sourceTree`, usually the group that lists it.
final class ObjectGraph {
    struct Object {
        let id: String
        let fields: [String: PropertyList]

        var isa: String { self["isa"] ?? "" }

        subscript(key: String) -> String? { fields[key]?.string }

        func strings(_ key: String) -> [String] { fields[key]?.strings ?? [] }
    }

    let file: Path
    let root: Object
    /// The folder that `SRCROOT` names.
    let sourceRoot: Path
    let lines: SettingLines
    private let objects: [String: PropertyList]
    private var paths: [String: Path] = [:]
    /// Every folder whose files belong to targets without being listed.
    private(set) var synchronizedFolders: [Object] = []

    init(project: Path, files: FileTree) throws(Problem) {
        file = files.find(project / "project.pbxproj") ?? project / "project.pbxproj"
        let text = try files.text(at: file)
        let remedy = "Open the project in Xcode, or restore it from version control."
        let document = try PropertyList(data: Data(text.utf8), of: file, remedy: remedy)
        objects = document["objects"]?.dictionary ?? [:]
        guard let id = document["rootObject"]?.string, let fields = objects[id]?.dictionary else {
            throw Problem("The project has no root object. \(remedy)", in: file)
        }
        root = Object(id: id, fields: fields)
        sourceRoot = project.parent / (root["projectDirPath"] ?? "")
        lines = SettingLines(text: text)
        locateFiles()
    }

    subscript(id: String?) -> Object? {
        guard let id, let fields = objects[id]?.dictionary else { return nil }
        return Object(id: id, fields: fields)
    }

    func objects(_ key: String, of object: Object?) -> [Object] { object?.strings(key).compactMap { self[$0] } ?? [] }

    /// Nil for what lies in the SDK or the build folder.
    func path(of object: Object) -> Path? { paths[object.id] ?? path(of: object, in: nil) }

    private func locateFiles() {
        var pending: [(object: Object, folder: Path?)] = self[root["mainGroup"]].map { [($0, sourceRoot)] } ?? []
        var seen = Set<String>()
        while let (object, folder) = pending.popLast() {
            guard seen.insert(object.id).inserted else { continue }
            let path = path(of: object, in: folder)
            paths[object.id] = path
            if object.isa == "PBXFileSystemSynchronizedRootGroup" { synchronizedFolders.append(object) }
            pending += objects("children", of: object).reversed().map { ($0, path) }
        }
    }

    private func path(of object: Object, in group: Path?) -> Path? {
        let base: Path? =
            switch object["sourceTree"] ?? "<group>" {
            case "<group>": group
            case "SOURCE_ROOT", "PROJECT_DIR": sourceRoot
            case "<absolute>": .root
            default: nil
            }
        guard let base, let relative = object["path"] else { return base }
        return base.string.utf8.count < PATH_MAX ? base / relative : nil
    }
}
