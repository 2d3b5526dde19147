import Foundation
import IconGalleryText

extension String {
    /// An icon's name as a title: `AppIcon-darkMint2` gives "Dark Mint 2".
    var readable: String {
        let all = nameWords
        var words = all[...]
        for filler in [["app", "icon"], ["appicon"], ["icon"]] {
            if words.prefix(filler.count).map(\.caseless) == filler { words = words.dropFirst(filler.count) }
            if words.suffix(filler.count).map(\.caseless) == filler { words = words.dropLast(filler.count) }
        }
        // A bare number is no title, and neither is the rest of "App Icon & Top Shelf Image".
        if words.joined().allSatisfy(\.isNumber) || words.first == "&" { words = all[...] }
        let capitalized = words.map {
            $0.contains(where: \.isUppercase) ? $0 : $0.prefix(1).uppercased() + $0.dropFirst()
        }
        return capitalized.joined(separator: " ").nonEmpty ?? self
    }

    /// Orders "Icon2" before "Icon10".
    static func naturally(_ left: String, _ right: String) -> Bool {
        let order = left.compare(right, options: [.numeric, .caseInsensitive])
        return order == .orderedSame ? left < right : order == .orderedAscending
    }

    /// Splits at punctuation, digits and camel humps, but keeps "iOS", "N64" and "3D" whole.
    private var nameWords: [String] {
        split { "-_./ ".contains($0) }.flatMap { part -> [String] in
            var words = [""]
            for (index, character) in zip(part.indices, part) {
                let (word, next) = (words[words.count - 1], part[index...].dropFirst().first)
                let isHump = character.isUppercase && (word.last?.isLowercase == true || next?.isLowercase == true)
                let isNumber = character.isNumber && word.last?.isLetter == true
                let isLongEnough =
                    word.count > 1 || (isHump && next?.isLowercase == true && word.last?.isNumber == true)
                if isHump || isNumber, isLongEnough { words.append("") }
                words[words.count - 1].append(character)
            }
            return words
        }
    }
}
