import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryText
import IconGalleryYAML

/// An XcodeGen spec with what it includes merged in: the includes in order, each file once, the including file last.
struct Spec {
    /// A target or a scheme.
    struct Entry {
        let name: String
        /// As it is written, without its templates.
        let own: Document
        var fields: Document
    }

    let folder: Path
    private(set) var root: Document
    /// The includes that were not read, each with the words that complete "unknown, because …".
    private(set) var unread: [Located<String>] = []
    /// The folder that each file's paths start from.
    private var bases: [Path: Path] = [:]
    private var openFiles: [Path] = []

    init(file: Path, files: FileTree) throws(Problem) {
        folder = file.parent
        root = Document(.null, at: Location(file))
        root = try load(file, base: folder, files: files)
    }

    var allFiles: [Path] { bases.keys.sorted() }

    /// The path that a string names.
    func path(_ value: Document) -> Path? {
        value.scalar.map { Path($0, relativeTo: bases[value.location.file] ?? folder) }
    }

    /// The members of `section`, each merged onto its templates.
    /// - Parameter variable: What the templates call the entry's name.
    func entries(of section: String, templates: String, variable: String) throws(Problem) -> [Entry] {
        let library = root[templates]?.fields ?? [:]
        guard let map = root[section], !map.isNull else { return [] }
        return try map.object(section.quoted).map { member throws(Problem) in
            _ = try member.value.object(member.key.quoted)
            var entry = Entry(name: member.key, own: member.value, fields: member.value)
            let used = Self.templates(of: member.value, in: library)
            guard !used.isEmpty else { return entry }
            let blank = Document(.object([]), at: member.location)
            let merged = (used + [member.value]).reduce(blank) { $1.merged(onto: $0) }.filling([variable: member.key])
            entry.fields = merged.filling(merged["templateAttributes"]?.fields?.compactMapValues(\.scalar) ?? [:])
            return entry
        }
    }

    /// Each template after those that it uses. XcodeGen passes over one that is unknown or already used.
    private static func templates(of entry: Document, in library: [String: Document]) -> [Document] {
        var ordered: [Document] = []
        var seen = Set<String>()
        var pending: [(name: String, isReady: Bool)] = entry.strings(for: "templates").reversed().map { ($0, false) }
        while let (name, isReady) = pending.popLast() {
            guard let template = library[name] else { continue }
            if isReady {
                ordered.append(template)
            } else if seen.insert(name).inserted {
                pending.append((name, true))
                pending += template.strings(for: "templates").reversed().map { ($0, false) }
            }
        }
        return ordered
    }

    private mutating func load(_ file: Path, base: Path, files: FileTree) throws(Problem) -> Document {
        let text = try files.text(at: file)
        let own =
            file.extension == "json" ? try Document(json5: text, file: file) : try Document(yaml: text, file: file)
        var included = Document(.object([]), at: own.location)
        bases[file] = base
        if own.isNull { return included }
        guard own.members != nil else {
            throw Problem("An XcodeGen spec must be a map of keys such as name and targets.", at: own.location)
        }
        openFiles.append(file)
        defer { openFiles.removeLast() }
        for include in own.list("include") {
            guard let next = try self.file(for: include, from: base, files: files) else { continue }
            let isRelative = include["relativePaths"]?.truth ?? true
            included = try load(next, base: isRelative ? next.parent : base, files: files).merged(onto: included)
        }
        return own.merged(onto: included)
    }

    /// Nil for an include that is switched off, was read before or cannot be found.
    private mutating func file(for include: Document, from base: Path, files: FileTree) throws(Problem) -> Path? {
        guard let name = include.scalar ?? include.string(for: "path") else {
            throw Problem("An include must be a path, or a map with a path.", at: include.location)
        }
        if name.contains("${") || include.string(for: "enable")?.contains("${") == true {
            unread.append(
                Located("the include \(name.quoted) depends on an environment variable", at: include.location))
            return nil
        }
        guard include["enable"]?.truth ?? true else { return nil }
        let candidates = [base, folder].compactMap { files.find($0 / name) }
        guard let file = candidates.first(where: { $0.kind == .file }) else {
            unread.append(Located("the include \(name.quoted) is not on disk", at: include.location))
            return nil
        }
        guard !openFiles.contains(file) else {
            throw Problem("This include is circular: \(file.name) leads back here. Remove it.", at: include.location)
        }
        guard openFiles.count < Self.depthLimit else {
            let message = "Includes nest past the limit of \(Self.depthLimit) levels. Include less."
            throw Problem(message, at: include.location, isPastLimit: true)
        }
        return bases[file] == nil ? file : nil
    }

    /// Of includes, and of setting groups.
    static let depthLimit: Int = 32
}
