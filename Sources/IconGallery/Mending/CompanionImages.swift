import IconGalleryEdits
import IconGalleryIconModel
import IconGalleryText

/// Images that are named after most of the alternates, as those are that a picker's view asks for.
struct CompanionImages {
    /// What stands around an icon's stem in the name of its image.
    private struct Pattern: Hashable {
        var prefix: Substring
        var suffix: Substring
        var isLowercase: Bool

        func name(for stem: String) -> String { prefix + (isLowercase ? stem.lowercased() : stem) + suffix }
    }

    /// So many alternates are searched for patterns, which all the others then vote on.
    private static let sampleCount: Int = 3

    /// The names that the new icon's images would have, each with an example.
    let wanted: [(name: String, example: String)]

    init(for name: String, in inventory: IconInventory) {
        let names = inventory.icons.filter { $0.isShipped && !$0.isPrimary && $0.name != name }.map(\.name)
        let affixes = CommonAffixes(of: names, and: name)
        let stems = names.map(affixes.stem)
        let images = inventory.resources.imageNames
        let patterns: [Pattern] = stems.prefix(Self.sampleCount).flatMap { stem in
            [false, true].flatMap { isLowercase in
                let part = isLowercase ? stem.lowercased() : stem
                return images.filter { $0.containsBytes(of: part) }.sorted().compactMap { image in
                    image.firstRange(of: part).map {
                        Pattern(
                            prefix: image[..<$0.lowerBound], suffix: image[$0.upperBound...], isLowercase: isLowercase)
                    }
                }
            }
        }
        wanted = patterns.uniqued().compactMap { pattern in
            let present = stems.map(pattern.name).filter(images.contains)
            guard present.count * 2 > stems.count, let example = present.first else { return nil }
            return (pattern.name(for: affixes.stem(of: name)), example)
        }.uniqued(by: \.example).filter { !images.contains($0.name) }
    }
}
