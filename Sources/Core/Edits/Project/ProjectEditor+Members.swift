import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

extension ProjectEditor {
    /// Makes new files and bundles resources of the target, unless a folder or a pattern takes them in already.
    package func addMembers(_ paths: [Path]) throws(Problem) -> [Edit] {
        let resources = inventory.resources
        let missing = paths.uniqued().filter { resources.memberships[$0] == nil && !resources.wouldInclude($0) }
        guard !missing.isEmpty, let settings = inventory.settings else { return [] }
        guard inventory.app.kind != .tuist else { return [try addResources(missing, at: settings.location)] }
        guard let place = settings.targetPlace else { throw Self.computed(at: settings.location) }
        let (target, editor) = try value(at: place)
        switch place.syntax {
        case .pbxproj:
            return try ObjectList(editor: editor, target: target).add(missing, beside: neighbours(of: missing))
        case .xcproj:
            return try addNodes(missing, to: target, in: editor)
        default:
            return try addSources(missing, to: target, in: editor)
        }
    }

    /// For each new file, a member in its folder with an entry of its own, so that both are listed together.
    private func neighbours(of paths: [Path]) -> [Path: Located<Path>] {
        var last: [[String]: Located<Path>] = [:]
        for (path, membership) in inventory.resources.memberships.sorted(by: { $0.key < $1.key })
        where !membership.isByPattern {
            last[[path.parent.string]] = Located(path, at: membership.location)
            last[[path.parent.string, path.extension]] = Located(path, at: membership.location)
        }
        var result: [Path: Located<Path>] = [:]
        for path in paths { result[path] = last[[path.parent.string, path.extension]] ?? last[[path.parent.string]] }
        return result
    }

    /// In a Tuist manifest, the array of `resources` that gives the target its catalogs or icons.
    private func addResources(_ paths: [Path], at target: Location) throws(Problem) -> Edit {
        guard let manifest = inventory.app.project else { throw Self.computed(at: target) }
        let source = try SwiftSource(at: manifest, files: files)
        let places = inventory.resources.memberships.values.map(\.location)
        let lines = Set(places.filter { $0.file == manifest }.compactMap(\.line))
        let arrays = source.tokens.indices.compactMap { open -> Range<Int>? in
            guard source.spells("resources", at: open - 2),
                source.spells(":", at: open - 1) || source.spells("(", at: open - 1),
                source.spells("[", at: open),
                let close = source.tokens[open].partner,
                (source.tokens[open].line...source.tokens[close].line).contains(where: lines.contains)
            else { return nil }
            return source.bytes(of: open..<close + 1)
        }
        guard arrays.count == 1 else { throw Problem("Its resources are not one array in the manifest.", at: target) }
        let items = paths.map { Quoting.swift($0.relative(to: manifest.parent)) }
        return source.text.prepend({ _ in items.joined(separator: ", ") }, inside: arrays[0])
    }

    private func addNodes(_ paths: [Path], to target: Document, in editor: DocumentEditor) throws(Problem) -> [Edit] {
        let folder = editor.source.file.parent.parent
        guard let name = target["name"]?.text, !name.contains("/"), let top = editor.root["files"] else {
            throw Problem("The target cannot be named in a file's entry.", at: target.location)
        }
        let membership = Document.new(items: [.new(name + "/resources")])
        var additions: [(list: Document, position: Int?, entry: Document.Entry)] = []
        let neighbours = neighbours(of: paths)
        for path in paths {
            let neighbour = neighbours[path]
            func isNeighbour(_ node: Document) -> Bool {
                node.location == neighbour?.location
                    && node["path"]?.text.map { Path($0).name } == neighbour?.value.name
            }
            let list = top.first { $0.items?.contains(where: isNeighbour) == true }
            let index = list?.items?.firstIndex(where: isNeighbour)
            let sibling = index.flatMap { list?.items?[$0]["path"]?.text }
            let text = sibling.map { $0.replacingLastComponent(with: path.name) } ?? path.relative(to: folder)
            let node = Document.new(members: [("path", .new(text)), ("target-membership", membership)])
            additions.append((list ?? top, index.map { $0 + 1 }, (nil, node)))
        }
        var edits: [Edit] = []
        for first in additions.uniqued(by: \.list.range) {
            let entries = additions.filter { $0.list.range == first.list.range }.map(\.entry)
            edits += try editor.add(entries, to: first.list, at: first.position)
        }
        return edits
    }

    private func addSources(_ paths: [Path], to target: Document, in editor: DocumentEditor) throws(Problem) -> [Edit] {
        let file = editor.source.file
        // Whether an included file's paths start from its own folder is for its includer to say.
        guard file.parent == inventory.app.project?.parent else {
            throw Problem("The target is in an included file.", at: target.location)
        }
        let names = paths.map { Document.new($0.relative(to: file.parent)) }
        if let only = target["sources"], let text = only.text, let range = only.range {
            let list = Notation(language: .yaml, isInline: true).text(of: .new(items: [.new(text)] + names), indent: "")
            return [editor.source.replace(range, with: list)]
        }
        let areMaps = target["sources"]?.items?.last?.members != nil
        let items = areMaps ? names.map { Document.new(members: [("path", $0)]) } : names
        return try editor.add(.new(items: items), under: ["sources"], in: target)
    }
}

extension String {
    /// The path of a file beside the one that this names.
    func replacingLastComponent(with name: String) -> String {
        lastIndex(of: "/").map { self[...$0] + name } ?? name
    }
}
