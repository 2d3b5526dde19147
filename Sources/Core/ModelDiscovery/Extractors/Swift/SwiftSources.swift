import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySwiftConstants
import IconGalleryText

/// The app's Swift files, and the few among them that could hold its model.
struct SwiftSources {
    private typealias Scanned = (source: Source, setsIcon: Bool)

    /// Each costs a parse. There is room for more where the app may keep each icon in a file of its own.
    private static let candidateLimit: Int = 48
    private static let toolModules: Set<String> = ["XCTest", "Testing", "PackageDescription", "ProjectDescription"]

    let program: Program
    /// The files that change the icon.
    let pickers: [Path]
    /// In path order.
    let candidates: [Path]
    /// The promising files that the limit left out.
    let unsearched: [Source]
    /// Why files of the target could not be scanned at all.
    let problems: [Problem]

    init(_ request: ModelRequest, names: KnownNames) {
        let results = Self.scan(request, terms: names.searchTerms)
        let all = results.compactMap { try? $0.get() }.filter { scanned in
            scanned.source.path == request.pin?.file
                || !scanned.source.digest.imports.contains(where: Self.toolModules.contains)
        }
        problems = results.compactMap { if case .failure(let problem) = $0 { problem } else { nil } }
        let conditions = BuildConditions(system: request.platform.rawValue, flags: request.swiftFlags)
        program = Program(sources: all.map(\.source), conditions: conditions)
        var reach = Reach(request: request, program: program)
        pickers = all.filter { $0.setsIcon && reach.includes($0.source) }.map(\.source.path)

        let namedByPickers = Set(pickers.flatMap(program.typeNames))
        let scored = all.compactMap { source, setsIcon -> (source: Source, score: Int)? in
            let score = (setsIcon ? 1000 : 0) + Self.promise(of: source, names: names, namedByPickers: namedByPickers)
            return score > 0 && reach.includes(source) ? (source, score) : nil
        }
        let ranked = scored.sorted { ($1.score, $0.source.path) < ($0.score, $1.source.path) }.map(\.source)
        let rest = ranked.dropFirst(Self.candidateLimit)
        let single = rest.filter { $0.digest.terms.count == 1 && $0.digest.types.contains(where: \.mentionsIcons) }
        let searched = (ranked.prefix(Self.candidateLimit) + single.prefix(names.icons.count)).map(\.path)
        let paths = Set(searched + [request.pin?.file].compactMap { $0 })
        candidates = paths.sorted()
        unsearched = rest.filter { !paths.contains($0.path) }
    }

    /// The files that may call one of the app's functions. A name such as `apply` means it only in its own file, or in
    /// one about icons.
    func files(calling function: Member) -> [Path] {
        let own = function.origin.location.file
        let isTelling = function.name.mentionsIcons || function.name.identifierWords.contains("logo")
        return candidates.filter { file in
            guard let source = program.source(at: file), source.contains(function.name + "(") else { return false }
            return file == own || isTelling || file.stem.mentionsIcons || source.speaksOfAppIcons
        }
    }

    private static func scan(_ request: ModelRequest, terms: SourceDigest.Terms) -> [Result<Scanned, Problem>] {
        let pinned = request.pin.map { [$0.file] } ?? []
        let outside = (request.members ?? []).filter { !$0.isInside(request.files.root) }.sorted()
        let paths = (request.items + outside + pinned).filter {
            $0.string.utf8.last == UInt8(ascii: "t") && $0.extension == "swift"
        }
        let results: [Result<Scanned, Problem>?] = paths.uniqued().concurrentMap { path in
            let isInTarget = request.members?.contains(path) ?? true || pinned.contains(path)
            do throws(Problem) {
                let source = try Source(reading: path, from: request.files, isInTarget: isInTarget, terms: terms)
                return .success((source, source.contains(SetterRoutes.setter)))
            } catch {
                // A file that the build generates is not there yet, and another target's cannot hold the model.
                return isInTarget && path.kind != nil ? .failure(error) : nil
            }
        }
        return results.compactMap { $0 }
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
        let types = ownTypes
        let imports = ownImports
        let iconTypes = source.digest.types.filter(\.mentionsIcons)
        let folders = source.path.parent.ancestry.filter { $0.isInside(request.files.root) }
        // A module is named after its folder, with `_` for what an identifier cannot hold.
        let modules = folders.filter { $0 != request.files.root }.map { $0.name.identifier(with: "_") }
        if modules.contains(where: imports.contains) { return true }
        // A namesake of the target's own type is another target's version of it.
        if !iconTypes.isEmpty, iconTypes.allSatisfy(types.contains) { return false }
        if folders.contains(where: { ($0 / "Package.swift").kind == .file && source.path.isInside($0 / "Sources") }) {
            return true
        }
        let sources = own
        return source.contains("public ") && iconTypes.contains { name in sources.contains { $0.contains(name) } }
    }
}
