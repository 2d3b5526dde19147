import IconGalleryDiagnostics
import IconGalleryText

/// An app's Swift files. Each is parsed only when a name that it may declare is looked up.
package final class Program {
    package let sources: [Source]
    /// Why files were skipped.
    package private(set) var problems: [Problem] = []

    private let conditions: BuildConditions
    private var positions: [Path: Int] = [:]
    private var outlines: [Int: Outline?] = [:]
    private var declaringFiles: [String: [Int]] = [:]
    private var extendingFiles: [String: [Int]] = [:]
    private var filesWithGlobal: [String: [Int]] = [:]
    private var externals: [String: Declaration] = [:]
    private var knownTypes: [TypeQuery: Declaration?] = [:]
    private var knownFunctions: [String: Bool] = [:]
    private var knownMembers: [MemberQuery: [Member]] = [:]

    private struct TypeQuery: Hashable {
        var path: [String]
        var file: ObjectIdentifier
        var surroundings: [String]
    }

    private struct MemberQuery: Hashable {
        var name: String?
        var type: ObjectIdentifier
    }

    package init(sources: [Source], conditions: BuildConditions = .init()) {
        self.sources = sources
        self.conditions = conditions
        for (position, source) in sources.enumerated() {
            positions[source.path] = position
            for name in source.digest.types.uniqued() { declaringFiles[name, default: []].append(position) }
            for name in source.digest.extendedTypes.uniqued() { extendingFiles[name, default: []].append(position) }
            for name in source.digest.globals.uniqued() { filesWithGlobal[name, default: []].append(position) }
        }
    }

    package func source(at path: Path) -> Source? { positions[path].map { sources[$0] } }

    /// The types that a file declares, in order.
    package func types(in file: Path) -> [Declaration] {
        outline(of: file)?.declarations.filter { $0.isEnum || $0.isInstantiable } ?? []
    }

    /// The bytes of the string literal that a value was written as.
    package func range(ofStringAt origin: Origin) -> Range<Int>? {
        outline(of: origin.location.file)?.source.range(openedAt: origin.token, by: "\"")
    }

    /// The bytes of the array or dictionary literal that starts with a value.
    package func range(ofCollectionStartingAt origin: Origin) -> Range<Int>? {
        outline(of: origin.location.file)?.source.range(openedAt: origin.token - 1, by: "[")
    }

    func outline(of file: Path) -> Outline? { positions[file].flatMap(outline(at:)) }

    private func outline(at position: Int) -> Outline? {
        if let known = outlines[position] { return known }
        var outline: Outline?
        do throws(Problem) {
            let source = sources[position]
            if let defect = source.defect { throw defect }
            outline = Parser.outline(of: try SourceFile(source.text, at: source.path, conditions: conditions))
        } catch {
            problems.append(error)
        }
        outlines[position] = .some(outline)
        return outline
    }

    private func isInTarget(_ file: SourceFile) -> Bool { source(at: file.path)?.isInTarget ?? false }

    /// Several targets may declare one name; the code at `context` means the nearest.
    private func nearestFirst(_ files: [Int]?, to context: Context) -> [Int] {
        let isInTarget = isInTarget(context.source)
        let ranked = (files ?? []).map { position in
            let source = sources[position]
            return (source.isInTarget == isInTarget ? 0 : 1, -source.path.closeness(to: context.source.path), position)
        }
        return ranked.sorted { $0 < $1 }.map(\.2)
    }

    // MARK: Types

    func type(_ name: TypeName?, from context: Context) -> Declaration? {
        guard case .named(let path) = name?.unwrapped else { return nil }
        return type(path, from: context)
    }

    func type(_ path: [String], from context: Context) -> Declaration? {
        guard let name = path.last, declaringFiles[name] != nil else { return nil }
        let query = TypeQuery(path: path, file: ObjectIdentifier(context.source), surroundings: context.path)
        if let known = knownTypes[query] { return known }
        // An alias of itself finds this.
        knownTypes[query] = .some(nil)
        var paths = (0...context.path.count).reversed().map { Array(context.path.prefix($0)) + path }
        if path.count > 1, declaringFiles[path[0]] == nil { paths.append(Array(path.dropFirst())) }
        var found: Declaration?
        for qualified in paths where found == nil { found = type(qualified: qualified, from: context) }
        for _ in 0..<Limits.nesting {
            guard let alias = found, alias.kind == .alias, case .named(let target) = alias.inherited.first else {
                break
            }
            let sibling = alias.context.path.dropLast() + target
            found = type(qualified: Array(sibling), from: alias.context) ?? type(qualified: target, from: alias.context)
        }
        knownTypes[query] = .some(found)
        return found
    }

    func type(qualified path: [String], from context: Context) -> Declaration? {
        guard let name = path.last, let outermost = path.first else { return nil }
        for position in nearestFirst(declaringFiles[name], to: context) {
            let digest = sources[position].digest
            let mayNest = path.suffix(2).allSatisfy { digest.types.contains($0) || digest.extendedTypes.contains($0) }
            guard mayNest, sources[position].contains(outermost), let outline = outline(at: position) else { continue }
            let match = outline.declarations.first {
                $0.kind != .extensionBlock && $0.context.path == path
                    && (!$0.isPrivate || outline.source === context.source)
            }
            if let match { return match }
        }
        return nil
    }

    /// Stands for a type that the repository only extends.
    func external(_ name: String, from context: Context) -> Declaration {
        let type =
            externals[name] ?? Declaration(.external, context: Context(source: context.source, path: [name]), at: 0)
        externals[name] = type
        return type
    }

    // MARK: Members

    /// Whether some file declares a type or a function of this name.
    func declares(_ name: String) -> Bool {
        if name.first?.isUppercase == true { return declaringFiles[name] != nil }
        if let known = knownFunctions[name] { return known }
        let isDeclared = sources.contains { $0.contains("func \(name)(") }
        knownFunctions[name] = isDeclared
        return isDeclared
    }

    /// The declaration and its extensions, leaving out files that cannot hold `needle`.
    func blocks(of type: Declaration, containing needle: String? = nil) -> [Declaration] {
        let files = (extendingFiles[type.name] ?? []).filter { needle.map(sources[$0].contains) ?? true }
        let extensions = nearestFirst(files, to: type.context).compactMap(outline(at:)).flatMap(\.declarations).filter {
            // The name of another module's type may be written after that of the module.
            $0.kind == .extensionBlock
                && (type.kind == .external ? $0.name == type.name : $0.context.path == type.context.path)
        }
        guard type.kind != .external else { return extensions }
        // Code outside the target cannot extend the target's type: it belongs to another target's namesake.
        let visible = extensions.filter { isInTarget($0.context.source) || !isInTarget(type.context.source) }
        return [type] + visible.filter { self.type(qualified: $0.context.path, from: $0.context) === type }
    }

    /// The type, then its superclasses and protocols, nearest first.
    func lineage(of type: Declaration) -> [Declaration] {
        var lineage = [type]
        var next = 0
        while next < lineage.count, lineage.count < Limits.nesting {
            let current = lineage[next]
            next += 1
            for block in current.kind == .external ? [] : blocks(of: current, containing: current.name + ":") {
                // An enum's first inherited type may be that of its raw values.
                let hasRawValues = block.hasTextRawValues || block.hasIntegerRawValues
                for name in block.inherited.dropFirst(hasRawValues ? 1 : 0) + (hasRawValues ? [.rawRepresentable] : [])
                {
                    let parent =
                        self.type(name, from: block.context) ?? external(name.lastName ?? "", from: block.context)
                    if !lineage.contains(where: { $0 === parent }) { lineage.append(parent) }
                }
            }
        }
        return lineage
    }

    /// The members of that name, own ones first. With no name, all that the repository's types declare.
    func members(named name: String?, of type: Declaration) -> [Member] {
        let query = MemberQuery(name: name, type: ObjectIdentifier(type))
        if let known = knownMembers[query] { return known }
        var found = name.flatMap { type.membersByName[$0] }?.filter(\.isProperty) ?? []
        if found.isEmpty {
            let owners = lineage(of: type).filter { name != nil || $0.kind != .external }
            found = owners.flatMap { blocks(of: $0, containing: name) }.flatMap { block in
                name.map { block.membersByName[$0] ?? [] } ?? block.members
            }
        } else {
            found = name.flatMap { type.membersByName[$0] } ?? []
        }
        knownMembers[query] = found
        return found
    }

    func globals(named name: String, from context: Context) -> [Member] {
        let own = outline(of: context.source.path)?.globals.filter { $0.name == name } ?? []
        guard own.isEmpty else { return own }
        for position in nearestFirst(filesWithGlobal[name], to: context) {
            let found = outline(at: position)?.globals.filter { $0.name == name } ?? []
            if !found.isEmpty { return found }
        }
        return []
    }
}

extension TypeName {
    fileprivate static var rawRepresentable: TypeName { .named(["RawRepresentable"]) }
}
