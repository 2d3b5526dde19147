import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// An app's `.strings` files and string catalogs. A file is read when a key is first looked up in its table.
package final class StringTables {
    private struct Table {
        var path: Path
        /// Nil for a catalog, which holds every language.
        var language: String?
        var isInTarget: Bool
    }

    /// Why tables were skipped.
    package private(set) var problems: [Problem] = []

    private let files: FileTree?
    private let locale: String?
    private let developmentLanguage: String?
    private var tables: [String: [Table]] = [:]
    private var plainTables: [Path: [String: String]] = [:]
    private var catalogs: [Path: StringCatalog] = [:]
    private var searches: [[String]: (tables: [Table], languages: [String])] = [:]
    private var symbols: [String: [String: [String]]] = [:]

    static let defaultTable: String = "Localizable"

    /// - Parameter members: The target's files; nil takes all for the target's.
    package init(
        files: FileTree? = nil, items: [Path] = [], members: Set<Path>? = nil, locale: String? = nil,
        developmentLanguage: String? = nil
    ) {
        self.files = files
        self.locale = locale.map(Self.normalized)
        self.developmentLanguage = developmentLanguage.map(Self.normalized)
        for path in items {
            let kind = path.extension
            guard kind == "xcstrings" || (kind == "strings" && path.parent.extension != "bundle") else { continue }
            let folder = path.parent.extension == "lproj" ? Self.normalized(path.parent.stem) : "base"
            let table = Table(
                path: path, language: kind == "strings" ? folder : nil, isInTarget: members?.contains(path) ?? true)
            tables[path.stem, default: []].append(table)
        }
    }

    func hasTable(_ name: String) -> Bool { tables[name] != nil }

    /// The default table first.
    var tableNames: [String] {
        ([Self.defaultTable] + tables.keys.sorted()).uniqued().filter { hasTable($0) && $0 != "InfoPlist" }
    }

    /// In the language asked for, else the development language; nil where the key or a default value would show.
    func text(for key: String, table name: String, near caller: Source?) -> String? {
        let (candidates, wanted) = search(for: name, near: caller)
        for language in wanted {
            for table in candidates where table.language == nil || table.language == language {
                guard table.language == nil else {
                    if let text = plainTable(at: table.path)[key] { return text }
                    continue
                }
                let catalog = catalog(at: table.path)
                guard let texts = catalog.texts(for: key) else { continue }
                if let text = texts.filter({ Self.normalized($0.key) == language }).values.min() { return text }
                if language == Self.normalized(catalog.sourceLanguage) { return nil }
            }
        }
        return nil
    }

    /// The one key that a generated accessor such as `appIconDark` stands for.
    func key(forSymbol symbol: String, table name: String) -> String? {
        if symbols[name] == nil {
            let (candidates, wanted) = search(for: name, near: nil)
            let keys: [String] = candidates.flatMap { table -> [String] in
                guard let language = table.language else { return catalog(at: table.path).keys }
                return wanted.contains(language) ? Array(plainTable(at: table.path).keys) : []
            }
            symbols[name] = Dictionary(grouping: Set(keys), by: \.symbolic)
        }
        let matches = symbols[name]?[symbol.symbolic] ?? []
        return matches.count == 1 ? matches[0] : nil
    }

    /// The tables and languages to try, in order.
    private func search(for name: String, near caller: Source?) -> (tables: [Table], languages: [String]) {
        let query = [name, caller?.path.string ?? ""]
        if let known = searches[query] { return known }
        let candidates = nearestFirst(name, to: caller)
        let search = (candidates, languages(among: candidates))
        searches[query] = search
        return search
    }

    private func nearestFirst(_ name: String, to caller: Source?) -> [Table] {
        guard let caller, let all = tables[name], all.count > 1 else { return tables[name] ?? [] }
        let ranked = all.enumerated().map { position, table in
            (table.isInTarget == caller.isInTarget ? 0 : 1, -table.path.closeness(to: caller.path), position)
        }
        return ranked.sorted { $0 < $1 }.map { all[$0.2] }
    }

    /// `de-AT` tries `de` next, and `pt` takes `pt-BR` where there is no `pt`.
    private func languages(among candidates: [Table]) -> [String] {
        let catalogs = candidates.filter { $0.language == nil }.map { catalog(at: $0.path) }
        let sources = catalogs.map { Self.normalized($0.sourceLanguage) }
        let development = developmentLanguage ?? sources.first ?? "en"
        let present = candidates.compactMap(\.language) + catalogs.flatMap(\.languages).map(Self.normalized)
        let wanted = [locale, development].compactMap { $0 }.flatMap { code -> [String] in
            let parts = code.split(separator: "-")
            let broader = parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
            return broader + present.filter { $0.hasPrefix(code + "-") }.sorted()
        }
        return (wanted + ["base"] + sources).uniqued()
    }

    private static func normalized(_ code: String) -> String {
        let lowered = code.lowercased().replacingOccurrences(of: "_", with: "-")
        // Old projects name their languages in full.
        return ["english": "en", "french": "fr", "german": "de", "japanese": "ja"][lowered] ?? lowered
    }

    private func plainTable(at path: Path) -> [String: String] {
        if let known = plainTables[path] { return known }
        let table: [String: String]? = read(path) { text in
            let list = try? PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
            return list as? [String: String] ?? (text.containsBytes(of: "=") ? nil : [:])
        }
        plainTables[path] = table ?? [:]
        return table ?? [:]
    }

    private func catalog(at path: Path) -> StringCatalog {
        if let known = catalogs[path] { return known }
        let catalog = read(path, with: StringCatalog.init(json:)) ?? StringCatalog()
        catalogs[path] = catalog
        return catalog
    }

    private func read<Content>(_ path: Path, with parse: (String) -> Content?) -> Content? {
        do throws(Problem) {
            guard let text = try files?.text(at: path) else { return nil }
            if let content = parse(text) { return content }
            throw Problem.leftByGit(in: Data(text.utf8), of: path)
                ?? Problem("This string table does not parse, so its texts are unknown. Check its syntax.", in: path)
        } catch {
            problems.append(Problem(error.message, at: error.location))
            return nil
        }
    }

    /// Whether a key's absence from this table says that the app has no text for it.
    func isReadable(_ name: String) -> Bool {
        tables[name]?.contains { table in problems.contains { $0.location?.file == table.path } } == false
    }
}

extension String {
    /// What is left of a key in the name that a generator gives it.
    package var symbolic: String { lowercased().filter { $0.isLetter || $0.isNumber } }
}
