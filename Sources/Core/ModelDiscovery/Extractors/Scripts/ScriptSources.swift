import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryLiterals
import IconGalleryText

/// The app's Objective-C, Dart, TypeScript and JavaScript files, scanned but not parsed.
struct ScriptSources {
    struct File: Sendable {
        let path: Path
        let dialect: Dialect
        /// Empty unless it mentions icons at all. In another encoding, as far as it is ASCII.
        let text: String

        /// Rather than of the icons in toolbars and lists.
        var speaksOfAppIcons: Bool {
            ["AppIcon", "appIcon", "APP_ICON", "app_icon", "lternateIcon", "AltIcon", "auncherIcon"].contains(
                where: text.containsBytes)
        }
    }

    /// Code that is not part of the iOS app, or is a built copy of it.
    private static let foreignFolders: Set<String> = [
        "android", "macos", "windows", "linux", "public", "www", "test", "tests", "__tests__", "__mocks__", "e2e",
        "integration_test", "storybook",
    ]
    private static let foreignEndings: Set<String> = [
        "test", "spec", "stories", "d", "min", "android", "web", "config",
    ]

    /// Every file that the app's code may import.
    let paths: [Path]
    /// Those that mention icons, in the languages in which some code may set one.
    private(set) var files: [File] = []
    /// Why files could not be scanned at all.
    private(set) var problems: [Problem] = []
    /// The JSON, ARB and script files that may hold the app's texts.
    let textFiles: [Path]

    init(_ request: ModelRequest) {
        var verdicts: [Path: Bool] = [:]
        func isOwn(_ folder: Path) -> Bool {
            guard folder != request.files.root, folder.isInside(request.files.root) else { return true }
            if let known = verdicts[folder] { return known }
            let verdict = isOwn(folder.parent) && !Self.isForeign(folder, request)
            verdicts[folder] = verdict
            return verdict
        }
        let pinned = [request.pin?.file].compactMap { $0 }.filter { Dialect(of: $0) != nil }
        let own = request.items.filter { path in
            guard let dialect = Dialect(of: path) else { return ["json", "arb"].contains(path.extension) }
            return dialect == .objectiveC || !Self.foreignEndings.contains(Path(path.stem).extension)
        }.filter { isOwn($0.parent) }
        textFiles = own.filter { Dialect(of: $0) ?? .javaScript == .javaScript }
        paths = (own.filter { Dialect(of: $0) != nil } + pinned).uniqued()
        // Where iOS has no alternates, code for several systems sets the icons of another.
        let compiled = paths.filter { path in
            let counts =
                Dialect(of: path) == .objectiveC
                ? request.members?.contains(path) != false : request.iconNames.count > 1
            return counts || pinned.contains(path)
        }
        let results: [Result<File, Problem>] = compiled.concurrentMap { path in
            Result { () throws(Problem) in try Self.scan(path, in: request.files, isPinned: pinned.contains(path)) }
        }
        for result in results {
            switch result {
            case .success(let file): if !file.text.isEmpty { files.append(file) }
            case .failure(let problem): problems.append(problem)
            }
        }
    }

    private static func isForeign(_ folder: Path, _ request: ModelRequest) -> Bool {
        if foreignFolders.contains(folder.name.caseless) { return true }
        let names = Set(request.files.entries(of: folder).map(\.path.name))
        guard names.contains("ios"), !names.isDisjoint(with: ["package.json", "pubspec.yaml"]) else { return false }
        // Another app of the repository. A native module of this one has no project.
        let hasProject = request.files.entries(of: folder / "ios").contains { $0.path.extension == "xcodeproj" }
        return hasProject && request.members?.contains { $0.isInside(folder) } == false
    }

    private static func scan(_ path: Path, in files: FileTree, isPinned: Bool) throws(Problem) -> File {
        let dialect = Dialect(of: path) ?? .javaScript
        var text: String
        do {
            text = try files.text(at: path)
        } catch {
            // The parser names the cause, should the file turn out to matter.
            text = String(decoding: try files.data(at: path).filter { $0 != 0 }, as: UTF8.self)
        }
        text.makeContiguousUTF8()
        let mentionsIcons = ["Icon", "icon", "ICON"].contains(where: text.containsBytes)
        let isBundle =
            path.extension.hasSuffix("js") && text.utf8.count > 50_000
            && text.utf8.prefix(50_000).count { $0 == UInt8(ascii: "\n") } < 100
        return File(path: path, dialect: dialect, text: isPinned || (mentionsIcons && !isBundle) ? text : "")
    }

    /// The files that look like the model or its picker, the likeliest first.
    func promising(in dialects: Set<Dialect>, names: KnownNames) -> [Path] {
        let alternates = Set(names.icons.filter(names.isAlternate).map(\.caseless))
        let scored = files.filter { dialects.contains($0.dialect) }.concurrentMap { file -> (Int, Path) in
            let isNamed = file.path.stem.mentionsIcons || file.path.parent.name.mentionsIcons
            let isExplicit = file.speaksOfAppIcons
            let count = Self.quotedTexts(in: file.text).intersection(alternates).count
            // Icons are often named like colours, which any file may mention a few of.
            let spellsMost = count > 1 && count * 2 >= alternates.count
            let counts = spellsMost || isExplicit || isNamed
            return ((counts ? 2 * count : 0) + (isNamed && isExplicit ? 3 : 0), file.path)
        }
        return scored.filter { $0.0 > 0 }.sorted { ($1.0, $0.1) < ($0.0, $1.1) }.map(\.1)
    }

    /// What stands between any two quotes, in lower case.
    private static func quotedTexts(in text: String) -> Set<String> {
        let pieces = text.utf8.split { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") || $0 == UInt8(ascii: "`") }
        return Set(pieces.filter { $0.count < 100 }.map { String(Substring($0)).caseless })
    }
}
