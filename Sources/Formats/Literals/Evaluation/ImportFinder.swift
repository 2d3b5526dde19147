import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryText

/// Finds the app's own files that an import names. Packages are out of its reach.
struct ImportFinder {
    private struct Outline {
        var words: Set<String> = []
        /// What an importer of this file sees as well.
        var passedOn: [Path] = []
    }

    /// As Metro tries them for iOS.
    private static let endings: [String] = [".ios", ".native", ""].flatMap { platform in
        [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".json"].map { platform + $0 }
    }

    private(set) var loaded: [Module] = []
    private let files: FileTree
    private let sourcesByName: [String: [Path]]
    private var aliases: [Path: [(pattern: String, target: Path)]] = [:]
    private var outlines: [Path: Outline] = [:]
    /// For each file, the files in its reach by each name that they may declare.
    private var reaches: [Path: [String: [Path]]] = [:]

    init(files: FileTree, sources: [Path]) {
        self.files = files
        sourcesByName = Dictionary(grouping: sources, by: \.name)
    }

    mutating func add(_ module: Module) {
        loaded.insert(module, at: loaded.firstIndex { module.script.path < $0.script.path } ?? loaded.count)
    }

    mutating func files(named name: String, from importer: Path, dialect: Dialect) -> [Path] {
        let beside = importer.parent / name
        switch dialect {
        case .objectiveC:
            // A header's constants get their values in the file of the same name.
            return [beside.name, beside.stem + ".m", beside.stem + ".mm"].flatMap { sourcesByName[$0] ?? [] }
        case .dart where name.hasPrefix("package:"):
            let ending = "/lib/" + name.drop { $0 != "/" }.dropFirst()
            let package = name.dropFirst("package:".count).prefix { $0 != "/" }
            return (sourcesByName[beside.name] ?? []).filter { path in
                guard path.string.hasSuffix(ending) else { return false }
                let folder = Path(String(path.string.dropLast(ending.count)))
                return importer.isInside(folder) || folder.name == package
            }
        case .dart: return files.find(beside).map { [$0] } ?? []
        case .javaScript:
            let bases = name.hasPrefix(".") ? [beside] : aliased(name, from: importer.parent)
            return bases.lazy.compactMap(script).first.map { [$0] } ?? []
        }
    }

    private func script(at base: Path) -> Path? {
        let stems =
            [base.string, (base / "index").string] + (base.extension == "js" ? [(base.parent / base.stem).string] : [])
        let candidates = [base] + stems.flatMap { stem in Self.endings.map { Path(stem + $0) } }
        return candidates.first { (Dialect(of: $0) == .javaScript || $0.extension == "json") && $0.kind == .file }
    }

    /// By the `paths` and `baseUrl` of the nearest tsconfig.json.
    private mutating func aliased(_ name: String, from folder: Path) -> [Path] {
        let folders = folder.ancestry.filter { $0.isInside(files.root) }
        let configs = folders.flatMap { [$0 / "tsconfig.json", $0 / "jsconfig.json"] }
        guard let config = configs.first(where: { $0.kind == .file }) else { return [] }
        if aliases[config] == nil {
            // Without its aliases an import is unknown, which is reported where that matters.
            let options = (try? Document(json5: files.text(at: config), file: config))?["compilerOptions"]
            let base = config.parent / (options?["baseUrl"]?.text ?? ".")
            let paths = (options?["paths"]?.members ?? []).flatMap { member in
                member.value.strings.map { (pattern: member.key, target: base / $0) }
            }
            aliases[config] = paths + (options?["baseUrl"] == nil ? [] : [(pattern: "*", target: base / "*")])
        }
        return (aliases[config] ?? []).compactMap { pattern, target in
            guard pattern.hasSuffix("*") else { return pattern == name ? target : nil }
            let rest = String(name.dropFirst(pattern.count - 1))
            return name.hasPrefix(pattern.dropLast())
                ? Path(target.string.replacingOccurrences(of: "*", with: rest)) : nil
        }
    }

    // MARK: Dart and Objective-C

    /// The files that may declare a name, told without parsing them.
    mutating func files(declaring name: String, for module: Module) -> [Path] {
        let script = module.script
        if reaches[script.path] == nil {
            var reach = module.imports.flatMap { files(named: $0, from: script.path, dialect: script.dialect) }
            if script.dialect == .objectiveC {
                reach += sourcesByName.filter { $0.key.hasSuffix(".pch") }.flatMap(\.value).sorted()
            }
            var seen = Set(reach + [script.path])
            var index = 0
            while index < reach.count {
                reach += outline(of: reach[index], script.dialect).passedOn.filter { seen.insert($0).inserted }
                index += 1
            }
            var byWord: [String: [Path]] = [:]
            for path in reach {
                for word in outlines[path]?.words ?? [] { byWord[word, default: []].append(path) }
            }
            reaches[script.path] = byWord
        }
        return reaches[script.path]?[name] ?? []
    }

    private mutating func outline(of path: Path, _ dialect: Dialect) -> Outline {
        if let known = outlines[path] { return known }
        var outline = Outline()
        // The names of a file that cannot be read stay unknown.
        if let script = try? Script(files.text(at: path), at: path, dialect: dialect) {
            let isHeader = dialect == .objectiveC && !path.extension.hasPrefix("m")
            let lines = script.marginLines
            let words = isHeader ? script.bytes.split { !$0.isWordPart } : lines.flatMap { $0.split { !$0.isWordPart } }
            outline.words = Set(words.map { String(decoding: $0, as: UTF8.self) })
            let isPart = lines.contains { $0.starts(with: "part ".utf8) }
            let keywords = isHeader ? ["#import"] : ["export ", "part "] + (isPart ? ["import "] : [])
            for line in lines where keywords.contains(where: { line.starts(with: $0.utf8) }) {
                guard let name = line.split(whereSeparator: "'\"".utf8.contains).dropFirst().first else { continue }
                outline.passedOn += files(named: String(decoding: name, as: UTF8.self), from: path, dialect: dialect)
            }
        }
        outlines[path] = outline
        return outline
    }
}
