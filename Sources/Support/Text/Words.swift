import Foundation

extension String {
    package enum WordStyle: Sendable {
        /// Letters and digits alone: `AppIcon-HDRBlue2` gives App, Icon, HDR and Blue2.
        case identifier
        /// For people: numbers stand apart, while "iOS", "N64", "3D" and signs such as "&" stay as they are.
        case title
    }

    /// The words of a name, parted at punctuation and where the letter case changes.
    package func words(_ style: WordStyle = .identifier) -> [String] {
        let isASCII = utf8.allSatisfy { $0 < 0x80 }
        let characters = Array(isASCII ? self : precomposedStringWithCanonicalMapping)
        var words: [String] = []
        var word: [Character] = []
        for (index, character) in characters.enumerated() {
            let belongs = style.keeps(character)
            let isBeforeLowercase = index + 1 < characters.count && characters[index + 1].isLowercase
            if !word.isEmpty, !belongs || style.parts(word, from: character, isBeforeLowercase: isBeforeLowercase) {
                words.append(String(word))
                word = []
            }
            if belongs { word.append(character) }
        }
        return word.isEmpty ? words : words + [String(word)]
    }
}

extension String.WordStyle {
    fileprivate func keeps(_ character: Character) -> Bool {
        guard self == .identifier else { return !"-_./ ".contains(character) }
        // By scalars, since a keycap or an emoji may start with a digit or count as a letter.
        return character.unicodeScalars.enumerated().allSatisfy { position, scalar in
            switch scalar.properties.generalCategory {
            case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber:
                scalar.properties.isIDContinue
            case .nonspacingMark, .spacingMark: position > 0
            default: false
            }
        }
    }

    fileprivate func parts(_ word: [Character], from character: Character, isBeforeLowercase: Bool) -> Bool {
        guard let last = word.last else { return false }
        guard self == .title else { return character.isUppercase && (!last.isUppercase || isBeforeLowercase) }
        if character.isUppercase, isBeforeLowercase, last.isNumber { return true }
        let isHump = character.isUppercase && (last.isLowercase || isBeforeLowercase)
        return word.count > 1 && (isHump || (character.isNumber && last.isLetter))
    }
}
