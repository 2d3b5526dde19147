import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySwiftConstants
import IconGalleryText

/// The app's Swift files, and the few among them that could hold its model.
struct ModelSources {
    static let setter: String = "setAlternateIconName"
    /// More than this many files that look promising are never needed, and each costs a parse.
    private static let candidateLimit: Int = 48
    private static let toolModules: Set<String> = ["XCTest", "Testing", "PackageDescription", "ProjectDescription"]

    let program: Program
    /// The files that change the icon.
    let pickers: [Path]
    /// In path order.
    let candidates: [Path]

    init(_ request: ModelRequest, names: KnownNames, warnings: inout [Problem]) throws {
        let all = try Self.scan(request, terms: names.searchTerms, warnings: &warnings)
        let conditions = BuildConditions(system: request.platform.rawValue, flags: request.swiftFlags)
        program = Program(sources: all.map(\.source), conditions: conditions)
        var reach = Reach(request: request, program: program)
        pickers = all.filter { $0.setsIcon && reach.includes($0.source) }.prefix(Self.candidateLimit).map(\.source.path)

        let namedByPickers = Set(pickers.flatMap(program.typeNames))
        let scored = all.compactMap { source, setsIcon -> (path: Path, score: Int)? in
            let score = (setsIcon ? 1000 : 0) + Self.promise(of: source, names: names, namedByPickers: namedByPickers)
            return score > 0 && reach.includes(source) ? (source.path, score) : nil
        }
        let best = scored.sorted { ($1.score, $0.path) < ($0.score, $1.path) }.prefix(Self.candidateLimit)
        candidates = (best.map(\.path) + [request.pin?.file].compactMap { $0 }).uniqued().sorted()
    }

    private static func scan(_ request: ModelRequest, terms: SourceDigest.Terms, warnings: inout [Problem]) throws
        -> [(source: Source, setsIcon: Bool)]
    {
        let pinned = request.pin.map(\.file).flatMap { $0.extension == "swift" ? [$0] : nil } ?? []
        let outside = (request.members ?? []).filter { !$0.isInside(request.files.root) }.sorted()
        let paths = (request.items + outside + pinned).filter {
            $0.string.utf8.last == UInt8(ascii: "t") && $0.extension == "swift"
        }
        let results: [Result<(source: Source, setsIcon: Bool), Problem>] = try paths.uniqued().concurrentMap { path in
            Result { () throws(Problem) in
                let isInTarget = request.members?.contains(path) ?? true
                let text = try request.files.text(at: path)
                let source = Source(text, at: path, isInTarget: isInTarget || pinned.contains(path), terms: terms)
                return (source, source.contains(setter))
            }
        }
        return results.compactMap { result in
            if case .failure(let problem) = result, problem.isPastLimit {
                warnings.append(Problem("This file is skipped. \(problem.message)", at: problem.location))
            }
            guard let scanned = try? result.get() else { return nil }
            let isTool = scanned.source.digest.imports.contains(where: toolModules.contains)
            return isTool && !pinned.contains(scanned.source.path) ? nil : scanned
        }
    }

    /// Above 0, the file is worth parsing.
    private static func promise(of source: Source, names: KnownNames, namedByPickers: Set<String>) -> Int {
        let digest = source.digest
        let isNamedForIcons = ([source.path.stem] + digest.types).contains { $0.containsBytes(of: "Icon") }
        let terms = digest.terms.filter { $0 != names.primary.caseless }
        let isNamed = digest.enums.contains(where: namedByPickers.contains)
        guard isNamedForIcons || isNamed || !terms.isEmpty else { return 0 }
        let isExplicit = source.speaksOfAppIcons
        // Icons are often named like colours, which any file may mention a few of.
        let spellsMost = terms.count * 2 >= names.icons.count - 1
        let spellsStart = terms.contains { $0.hasSuffix("\\") }
        var score = spellsMost || spellsStart || isExplicit || isNamedForIcons ? 2 * terms.count : 0
        // A large file that spells few names is generated: strings, symbols or assets.
        guard spellsMost || spellsStart || source.byteCount < 50_000 else { return 0 }
        if isNamed { score += isNamedForIcons ? 20 : 2 }
        if digest.enums.contains(where: { $0.containsBytes(of: "Icon") }) { score += 2 }
        if isNamedForIcons, isExplicit { score += 10 }
        return score
    }
}

extension Source {
    /// Rather than of the icons in toolbars and lists.
    var speaksOfAppIcons: Bool { ["AppIcon", "appIcon", "lternateIcon", "AltIcon"].contains(where: contains) }
}

/// Tells code that the app links, in a package or a framework, from another target's.
private struct Reach {
    let request: ModelRequest
    let program: Program
    private lazy var own: [Source] = program.sources.filter(\.isInTarget)
    private lazy var ownTypes: Set<String> = Set(own.flatMap(\.digest.types))
    private lazy var ownImports: Set<String> = Set(own.flatMap(\.digest.imports))

    init(request: ModelRequest, program: Program) {
        self.request = request
        self.program = program
    }

    mutating func includes(_ source: Source) -> Bool {
        guard !source.isInTarget else { return true }
        let (types, imports) = (ownTypes, ownImports)
        let iconTypes = source.digest.types.filter(\.mentionsIcons)
        let folders = source.path.parent.ancestry.filter { $0.isInside(request.files.root) }
        if folders.contains(where: { imports.contains($0.name) && $0 != request.files.root }) { return true }
        // A namesake of the target's own type is another target's version of it.
        if !iconTypes.isEmpty, iconTypes.allSatisfy(types.contains) { return false }
        if folders.contains(where: { ($0 / "Package.swift").kind == .file && source.path.isInside($0 / "Sources") }) {
            return true
        }
        let sources = own
        return source.contains("public ") && iconTypes.contains { name in sources.contains { $0.contains(name) } }
    }
}
