import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryPropertyLists

/// The objects of a `project.pbxproj`: a flat dictionary by id, in which objects refer to each other by id.
/// A file's path is relative to its `sourceTree`, usually the group that lists it.
struct ObjectGraph {
    struct Object {
        let id: String
        let fields: Document

        var isa: String { self["isa"] ?? "" }

        subscript(key: String) -> String? { fields.string(for: key) }

        func strings(_ key: String) -> [String] { fields.strings(for: key) }
    }

    let root: Object
    /// The folder that `SRCROOT` names.
    let sourceRoot: Path
    private let objects: [String: Document]
    private var paths: [String: Path] = [:]
    /// Every folder whose files belong to targets without being listed.
    private(set) var synchronizedFolders: [Object] = []

    init(file: Path, files: FileTree) throws(Problem) {
        let document: Document
        do throws(Problem) {
            document = try files.propertyList(at: file)
        } catch {
            // Xcode also opens the same objects as JSON, which some generators write.
            guard let json = try? Document(json5: files.text(at: file), file: file) else { throw error }
            document = json
        }
        objects = Dictionary((document["objects"]?.members ?? []).lazy.map { ($0.key, $0.value) }) { $1 }
        guard let id = document.string(for: "rootObject"), let fields = objects[id], fields.members != nil else {
            let remedy = "Open the project in Xcode, or restore it from version control."
            throw Problem("The project has no root object. \(remedy)", in: file)
        }
        root = Object(id: id, fields: fields)
        sourceRoot = file.parent.parent / (root["projectDirPath"] ?? "")
        locateFiles()
    }

    subscript(id: String?) -> Object? {
        guard let id, let fields = objects[id] else { return nil }
        return Object(id: id, fields: fields)
    }

    /// A reference to no object is left by a bad merge, and Xcode drops it too.
    func objects(_ key: String, of object: Object?) -> [Object] { object?.strings(key).compactMap { self[$0] } ?? [] }

    /// Nil for what lies in the SDK or the build folder.
    func path(of object: Object) -> Path? { paths[object.id] ?? path(of: object, in: nil) }

    private mutating func locateFiles() {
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
            case "SOURCE_ROOT", "PROJECT_DIR", "SRCROOT": sourceRoot
            case "<absolute>": .root
            default: nil
            }
        guard let base, let relative = object["path"] else { return base }
        return base.string.utf8.count < PATH_MAX ? base / relative : nil
    }
}
