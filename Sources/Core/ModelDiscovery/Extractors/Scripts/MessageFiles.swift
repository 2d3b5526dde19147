import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryLiterals
import IconGalleryText

/// The texts of a Flutter or JavaScript app: ARB, JSON and script files that are named after a language, as
/// `app_en.arb` is, or lie in a folder that is, as `en/settings.json` does. Each is read when a key is first looked up.
final class MessageFiles {
    private static let folderWords: Set<String> = [
        "locale", "lang", "language", "translation", "message", "intl", "string",
    ]

    /// Why files were skipped.
    private(set) var problems: [Problem] = []

    private let request: ModelRequest
    private let paths: [Path]
    private var documents: [Path: Document?] = [:]
    /// Reading a script takes an evaluator whose budget and suppositions are its own.
    private lazy var evaluator: Evaluator = Evaluator(files: request.files)

    /// The files of each language to try, in order.
    private lazy var languages: [[Path]] = {
        var byCode: [String: [Path]] = [:]
        for path in paths {
            for code in codes(of: path) { byCode[code, default: []].append(path) }
        }
        let wanted = [request.locale, request.developmentLanguage, "en"].compactMap { $0 }
        return wanted.flatMap { Language($0).matches(in: byCode.keys) }.uniqued().compactMap { byCode[$0] }
    }()

    init(_ request: ModelRequest, paths: [Path]) {
        self.request = request
        self.paths = paths
    }

    /// Whether the app has any.
    var exist: Bool { !languages.isEmpty }

    /// Nil if no file has the key, or several disagree.
    /// - Parameter namespaces: The names of the files that the code prefers, or the starts of its keys.
    func text(for key: String, namespaces: [String] = []) -> String? {
        for files in languages {
            let named = files.filter { namespaces.contains($0.stem) }
            let keys = namespaces.map { "\($0).\(key)" } + [key]
            for (files, key) in [(named, key)] + keys.map({ (files, $0) }) {
                let texts = Set(files.compactMap { document(at: $0).flatMap { Self.text(for: key[...], in: $0) } })
                if !texts.isEmpty { return texts.count == 1 ? texts.first : nil }
            }
        }
        return nil
    }

    /// The parts of a path that may be a language.
    private func codes(of path: Path) -> [String] {
        let stem = String(path.name.prefix { $0 != "." })
        let words = path.relative(to: request.files.root).identifierWords
        let isAboutText = words.contains { Self.folderWords.contains($0) || ($0.count > 3 && $0.soundsLocalizing) }
        guard isAboutText || path.extension == "arb" else { return path.extension == "json" ? [stem] : [] }
        let endings = stem.indices.filter { stem[$0] == "_" || stem[$0] == "-" }.map { String(stem[$0...].dropFirst()) }
        // A region is no language, though `fr_CA` ends like Catalan.
        return [stem, path.parent.name] + endings.filter { $0.first?.isLowercase == true }
    }

    /// A key's dots may part nested objects, or be part of a name.
    private static func text(for key: Substring, in document: Document) -> String? {
        if let found = document[String(key)] { return (found.text ?? found["message"]?.text)?.nonEmpty }
        for dot in key.indices where key[dot] == "." {
            guard let inner = document[String(key[..<dot])] else { continue }
            if let text = text(for: key[dot...].dropFirst(), in: inner) { return text }
        }
        return nil
    }

    private func document(at path: Path) -> Document? {
        if let known = documents[path] { return known }
        var document: Document?
        do throws(Problem) {
            if Dialect(of: path) == nil {
                document = try Document(json5: request.files.text(at: path), file: path)
            } else {
                evaluator.renewBudget()
                document = evaluator.document(evaluator.defaultExport(of: try evaluator.module(at: path)))
            }
        } catch {
            problems.append(error)
        }
        let messages = document?["translation"] ?? document
        documents[path] = .some(messages)
        return messages
    }
}
