import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// The objects of a `project.pbxproj`. A resource takes four entries there: a file reference, its place in a group, a
/// build file, and that one's place in the target's Resources phase.
struct ObjectList {
    private struct NewObject {
        let id: String
        let comment: String
        let isa: String
        /// As written, after `isa`.
        let fields: [(key: String, text: String)]

        var mention: String { "\(id) /* \(comment) */" }
    }

    private let editor: DocumentEditor
    private let list: Document
    private let objects: [String: Document]
    private let project: Document
    private let phaseFiles: Document
    /// The ids of the files that the phase's build files stand for, by each build file's line.
    private var resources: [Location: [String]] = [:]
    /// The children of the plain group that holds each id.
    private var groups: [String: Document] = [:]

    init(editor: DocumentEditor, target: Document) throws(Problem) {
        let objects = editor.root["objects"]?.fields ?? [:]
        let phases = (target["buildPhases"]?.strings ?? []).compactMap { objects[$0] }
        guard let list = editor.root["objects"], let project = editor.root["rootObject"]?.text.flatMap({ objects[$0] }),
            let files = phases.first(where: { $0["isa"]?.text == "PBXResourcesBuildPhase" })?["files"]
        else {
            throw Problem("The target has no Copy Bundle Resources phase with a list of files.", at: target.location)
        }
        self.editor = editor
        self.list = list
        self.objects = objects
        self.project = project
        phaseFiles = files
        for buildFile in files.strings.compactMap({ objects[$0] }) {
            resources[buildFile.location, default: []] += [buildFile["fileRef"]?.text].compactMap { $0 }
        }
        for member in list.members ?? [] where member.value["isa"]?.text == "PBXGroup" {
            let children = member.value["children"]
            for id in children?.strings ?? [] where groups[id] == nil { groups[id] = children }
        }
    }

    /// - Parameter neighbours: A member in each new file's folder, at the line of its build file.
    func add(_ paths: [Path], beside neighbours: [Path: Located<Path>]) throws(Problem) -> [Edit] {
        var taken = Set(objects.keys)
        var references: [(object: NewObject, group: Document)] = []
        var buildFiles: [NewObject] = []
        for path in paths {
            let (group, written, tree) = try place(for: path, beside: neighbours[path])
            let label = path.name.replacing("*/", with: "")
            let type = path.extension == "icon" ? "folder.iconcomposer.icon" : "image.png"
            let name = written == path.name ? [] : [("name", path.name)]
            let fields = [("lastKnownFileType", type)] + name + [("path", written), ("sourceTree", tree)]
            let reference = NewObject(
                id: Self.identifier(for: written, among: &taken), comment: label, isa: "PBXFileReference",
                fields: fields.map { ($0, Quoting.pbxproj($1)) })
            references.append((reference, group))
            buildFiles.append(
                NewObject(
                    id: Self.identifier(for: written, among: &taken), comment: label + " in Resources",
                    isa: "PBXBuildFile", fields: [("fileRef", reference.mention)]))
        }
        var edits = try editor.add(buildFiles.map { (nil, .verbatim($0.mention)) }, to: phaseFiles)
        let byGroup = Dictionary(grouping: references, by: \.group.range)
        for group in references.map(\.group).uniqued(by: \.range) {
            let children = byGroup[group.range, default: []]
            edits += try editor.add(children.map { (nil, .verbatim($0.object.mention)) }, to: group)
        }
        return edits + insertions(of: buildFiles) + insertions(of: references.map(\.object))
    }

    /// The children of the group that gets a file, and how its reference names it.
    private func place(for path: Path, beside neighbour: Located<Path>?) throws(Problem)
        -> (children: Document, path: String, sourceTree: String)
    {
        for id in neighbour.flatMap({ resources[$0.location] }) ?? [] {
            guard let written = objects[id]?["path"]?.text, Path(written).name == neighbour?.value.name,
                let children = groups[id]
            else { continue }
            let tree = objects[id]?["sourceTree"]?.text ?? "<group>"
            return (children, written.replacingLastComponent(with: path.name), tree)
        }
        guard let children = project["mainGroup"]?.text.flatMap({ objects[$0]?["children"] }) else {
            throw Problem("The project has no main group.", at: project.location)
        }
        let root = editor.source.file.parent.parent / (project["projectDirPath"]?.text ?? "")
        return (children, path.relative(to: root), "SOURCE_ROOT")
    }

    /// Xcode keeps each kind of object in a section of its own, in the order of their ids.
    /// - Parameter new: Objects of one kind.
    private func insertions(of new: [NewObject]) -> [Edit] {
        let source = editor.source
        let members = list.members ?? []
        var rest = members.filter { $0.value["isa"]?.text == new.first?.isa }[...]
        let last = rest.last ?? members.last
        let end = source.end(from: last?.value.range?.upperBound ?? 0, while: ByteSet(allBut: ";")) + 1
        return new.sorted { $0.id < $1.id }.map { object in
            let fields = ([("isa", object.isa)] + object.fields).map { "\($0) = \($1); " }.joined()
            let text = "\(object.mention) = {\(fields)};"
            rest = rest.drop { $0.key < object.id }
            guard let next = rest.first?.range?.lowerBound else {
                return source.insert("\n" + source.indent(at: last?.range?.lowerBound ?? 0) + text, at: end)
            }
            return source.insert(text + "\n" + source.indent(at: next), at: next)
        }
    }

    /// 24 hexadecimal digits that follow from the name, so that a dry run shows what the real one writes.
    private static func identifier(for name: String, among taken: inout Set<String>) -> String {
        var state: UInt64 = 0xCBF2_9CE4_8422_2325
        while true {
            let parts = (0..<3).map { _ in
                // FNV-1a.
                for byte in name.utf8 { state = (state ^ UInt64(byte)) &* 0x100_0000_01B3 }
                return String(format: "%08X", UInt32(state >> 32))
            }
            if taken.insert(parts.joined()).inserted { return parts.joined() }
        }
    }
}
