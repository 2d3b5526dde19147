/// A language code such as `de-AT`, `zh_Hans` or `English`, whatever its spelling.
package struct Language: Hashable, Sendable {
    /// Old projects name their languages in full.
    private static let fullNames: [String: String] = [
        "english": "en", "french": "fr", "german": "de", "japanese": "ja", "spanish": "es", "italian": "it",
        "dutch": "nl",
    ]

    private let base: String
    private let script: String?
    private let region: String?

    package init(_ code: String) {
        let parts: [String] = code.caseless.split { $0 == "-" || $0 == "_" }.map(String.init)
        base = parts.first.map { Self.fullNames[$0] ?? $0 } ?? ""
        script = parts.dropFirst().first { $0.count == 4 }
        region = parts.dropFirst().first { $0.count != 4 }
    }

    /// Those of `codes` that serve this language, the closest first: `de-AT` finds `de`, `pt` finds `pt-BR`, and
    /// `zh-CN` finds `zh-Hans` but never `zh-Hant`.
    package func matches(in codes: some Sequence<String>) -> [String] {
        let ranked: [(distance: Int, code: String)] = codes.uniqued().compactMap { code in
            distance(to: Language(code)).map { ($0, code) }
        }
        return ranked.sorted { $0 < $1 }.map(\.code)
    }

    /// Chinese is told apart by its script, which a region implies.
    private var likelyScript: String? {
        guard script == nil, base == "zh" else { return script }
        return ["tw", "hk", "mo"].contains(region) ? "hant" : "hans"
    }

    private func distance(to other: Language) -> Int? {
        guard base == other.base else { return nil }
        if self == other { return 0 }
        let isSameScript = likelyScript == other.likelyScript
        let isBroadest = other.script == nil && other.region == nil
        guard isSameScript || isBroadest || likelyScript == nil || other.likelyScript == nil else { return nil }
        let regionDistance = region == other.region ? 1 : other.region == nil ? 2 : 3
        return regionDistance + (isSameScript ? 0 : 3)
    }
}
