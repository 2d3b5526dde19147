import Foundation

/// An `.xcstrings` file: `{"sourceLanguage": …, "strings": {key: {"localizations": {language: {"stringUnit": …}}}}}`.
/// One runs to megabytes and a model needs a few keys, so the entries are only located, and decoded on demand.
struct StringCatalog {
    private(set) var sourceLanguage: String = "en"
    private(set) var languages: [String] = []
    private var bytes: [UInt8] = []
    private var entries: [String: Range<Int>] = [:]

    private struct Entry: Decodable {
        var localizations: [String: Localization]?
    }

    private struct Localization: Decodable {
        struct Unit: Decodable {
            var value: String
        }

        struct Variations: Decodable {
            var device: [String: Variant]?
        }

        struct Variant: Decodable {
            var stringUnit: Unit?
        }

        var stringUnit: Unit?
        var variations: Variations?

        var text: String? {
            (stringUnit ?? (variations?.device?["iphone"] ?? variations?.device?["other"])?.stringUnit)?.value
        }
    }

    init() {}

    init?(json: String) {
        bytes = Array(json.utf8)
        var (index, depth, entryStart) = (0, 0, 0)
        var (lastString, section, key) = (0..<0, "", "")
        var languageCodes: Set<ArraySlice<UInt8>> = []
        while index < bytes.count {
            let byte = bytes[index]
            index += 1
            if byte <= .space { continue }
            if byte == .quote {
                let start = index
                while index < bytes.count, bytes[index] != .quote { index += bytes[index] == .backslash ? 2 : 1 }
                guard index < bytes.count else { return nil }
                if depth == 1, text(in: lastString) == "sourceLanguage" { sourceLanguage = text(in: start..<index) }
                lastString = start..<index
                index += 1
            } else if byte == 0x7B {
                depth += 1
                if depth == 2 { section = text(in: lastString) }
                if depth == 3 { (key, entryStart) = (text(in: lastString), index - 1) }
                // Only a regional code, such as pt-BR, has to be discovered.
                if depth == 5, lastString.count > 3 { languageCodes.insert(bytes[lastString]) }
            } else if byte == 0x7D {
                if depth == 3, section == "strings" { entries[key] = entryStart..<index }
                depth -= 1
            } else if byte == 0x3C {
                // The `<` of a merge conflict.
                return nil
            }
        }
        guard depth == 0, !section.isEmpty else { return nil }
        languages = languageCodes.map { String(decoding: $0, as: UTF8.self) }.sorted()
    }

    var keys: [String] { Array(entries.keys) }

    /// By language; nil if the catalog lacks the key.
    func texts(for key: String) -> [String: String]? {
        guard let range = entries[key] else { return nil }
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        let entry = try? decoder.decode(Entry.self, from: Data(bytes[range]))
        return entry?.localizations?.compactMapValues(\.text).filter { !$0.value.isEmpty } ?? [:]
    }

    private func text(in range: Range<Int>) -> String {
        let raw = String(decoding: bytes[range], as: UTF8.self)
        guard bytes[range].contains(.backslash) else { return raw }
        return (try? JSONDecoder().decode(String.self, from: Data("\"\(raw)\"".utf8))) ?? raw
    }
}
