import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryPropertyLists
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
    private let members: Set<Path>?
    private let locale: String?
    private let developmentLanguage: String?
    private var tables: [String: [Table]] = [:]
    private var plainTables: [Path: [String: String]] = [:]
    private var catalogs: [Path: StringCatalog] = [:]
    private var searches: [[String]: (tables: [Table], languages: [String])] = [:]
    private var symbols: [String: [String: [String]]] = [:]

    package static let defaultTable: String = "Localizable"

    private static let baseLanguage: String = "Base"

    /// - Parameter members: The target's files; nil takes all for the target's.
    package init(
        files: FileTree? = nil, items: [Path] = [], members: Set<Path>? = nil, locale: String? = nil,
        developmentLanguage: String? = nil
    ) {
        self.files = files
        self.members = members
        self.locale = locale
        self.developmentLanguage = developmentLanguage
        for path in items {
            let kind = path.extension
            guard kind == "xcstrings" || (kind == "strings" && path.parent.extension != "bundle") else { continue }
            let folder = path.parent.extension == "lproj" ? path.parent.stem : Self.baseLanguage
            let table = Table(
                path: path, language: kind == "strings" ? folder : nil, isInTarget: members?.contains(path) ?? true)
            tables[path.stem, default: []].append(table)
        }
    }

    func hasTable(_ name: String) -> Bool { tables[name] != nil }

    /// The default table first.
    package var tableNames: [String] {
        ([Self.defaultTable] + tables.keys.sorted()).uniqued().filter { hasTable($0) && $0 != "InfoPlist" }
    }

    /// In the language asked for, else the development language; nil where the key or a default value would show.
    package func text(for key: String, table name: String = defaultTable, near caller: Path?) -> String? {
        let (candidates, wanted) = search(for: name, near: caller)
        for language in wanted {
            for table in candidates where table.language == nil || table.language == language {
                guard table.language == nil else {
                    if let text = plainTable(at: table.path)[key] { return text }
                    continue
                }
                let catalog = catalog(at: table.path)
                guard let texts = noting({ () throws(Problem) in try catalog.texts(for: key) }) else { continue }
                if let text = texts[language] { return text }
                if language == catalog.sourceLanguage { return nil }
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
    private func search(for name: String, near caller: Path?) -> (tables: [Table], languages: [String]) {
        let query = [name, caller?.string ?? ""]
        if let known = searches[query] { return known }
        let candidates = nearestFirst(name, to: caller)
        let search = (candidates, languages(among: candidates))
        searches[query] = search
        return search
    }

    private func nearestFirst(_ name: String, to caller: Path?) -> [Table] {
        guard let caller, let all = tables[name], all.count > 1 else { return tables[name] ?? [] }
        let isInTarget = members?.contains(caller) ?? true
        let ranked = all.enumerated().map { position, table in
            (table.isInTarget == isInTarget ? 0 : 1, -table.path.closeness(to: caller), position)
        }
        return ranked.sorted { $0 < $1 }.map { all[$0.2] }
    }

    /// The codes that the tables use for the language asked for, then for the development language.
    private func languages(among candidates: [Table]) -> [String] {
        let catalogs = candidates.filter { $0.language == nil }.map { catalog(at: $0.path) }
        let sources = catalogs.map(\.sourceLanguage)
        let present = (candidates.compactMap(\.language) + catalogs.flatMap(\.languages) + sources).uniqued()
        let wanted = [locale, developmentLanguage ?? sources.first ?? "en", Self.baseLanguage].compactMap { $0 }
        return (wanted.flatMap { Language($0).matches(in: present) } + sources).uniqued()
    }

    private func plainTable(at path: Path) -> [String: String] {
        if let known = plainTables[path] { return known }
        let document = noting { () throws(Problem) in try files?.propertyList(at: path) }
        let table = document?.fields?.compactMapValues(\.text) ?? [:]
        plainTables[path] = table
        return table
    }

    private func catalog(at path: Path) -> StringCatalog {
        if let known = catalogs[path] { return known }
        let read = noting { () throws(Problem) -> StringCatalog? in
            guard let text = try files?.text(at: path) else { return nil }
            return try StringCatalog(json: text, file: path)
        }
        let catalog = read ?? StringCatalog(file: path)
        catalogs[path] = catalog
        return catalog
    }

    private func noting<Content>(_ read: () throws(Problem) -> Content?) -> Content? {
        do {
            return try read()
        } catch {
            if !problems.contains(where: { $0.location?.file == error.location?.file }) { problems.append(error) }
            return nil
        }
    }

    /// Whether a key's absence from this table says that the app has no text for it.
    func isReadable(_ name: String) -> Bool {
        tables[name]?.contains { table in problems.contains { $0.location?.file == table.path } } == false
    }
}
