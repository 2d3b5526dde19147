import IconGallerySwiftConstants
import IconGalleryText

/// The names that a model's strings are compared with.
struct KnownNames: Sendable {
    let icons: Set<String>
    let images: Set<String>
    /// `AppIcon` where there is no project to say.
    let primary: String
    private let byCaseless: [String: String]
    private let alternateLetters: String

    init(_ request: ModelRequest) {
        icons = request.iconNames
        images = request.imageNames
        primary = request.primaryName ?? "AppIcon"
        byCaseless = Dictionary(icons.map { ($0.caseless, $0) }, uniquingKeysWith: min)
        alternateLetters = icons.subtracting([primary]).map(\.symbolic).joined(separator: " ")
    }

    /// The icon that a name means, if need be in another letter case.
    func icon(named name: String) -> String? { icons.contains(name) ? name : byCaseless[name.caseless] }

    /// In a list longer than this, most keys cannot name an icon. A record may be met twice.
    var longestModel: Int { 4 * icons.count + 64 }

    func isAlternate(_ name: String) -> Bool { icon(named: name).map { $0 != primary } ?? false }

    /// Whether code could make an alternate's name of a text, by a prefix, a suffix or another letter case.
    func isPartOfAlternate(_ text: String) -> Bool {
        guard text.utf8.count < 100, !isAlternate(text) else { return isAlternate(text) }
        let letters = text.symbolic
        return letters.count > 2 && alternateLetters.containsBytes(of: letters) && !text.distinctiveWords.isEmpty
    }

    /// The keys that are most likely typos for an alternate which is not among `named`.
    func slips(among keys: [String], besides named: Set<String>) -> [String] {
        // With more than a few of either, the trouble is no typo.
        guard keys.count <= 16, icons.count <= named.count + 64 else { return [] }
        let unnamed = icons.subtracting(named).subtracting([primary])
        return keys.filter { $0.count > 3 && !unnamed.nearest(to: $0).isEmpty }
    }

    /// The image that Xcode generates a symbol for. It drops a final "Image".
    func image(withSymbol symbol: String) -> String? {
        let wanted = [symbol.symbolic, symbol.symbolic + "image"]
        return images.filter { wanted.contains($0.symbolic) }.min()
    }

    /// The icons' names, and the starts of them that code could complete with an interpolation.
    var searchTerms: SourceDigest.Terms {
        let starts = icons.flatMap { name in
            zip(name.indices, name.indices.dropFirst()).compactMap { previous, next -> String? in
                let isBoundary = !name[previous].isLetter || !name[next].isLowercase
                return isBoundary && name[..<next].utf8.count > 3 ? String(name[..<next]) : nil
            }
        }
        return SourceDigest.Terms(whole: Array(icons), starts: starts)
    }
}
