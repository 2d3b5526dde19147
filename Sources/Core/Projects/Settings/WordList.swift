/// A list setting splits on white space only, so a comma stays in its word. Quotes and `\` protect a space.
enum WordList {
    /// Follows the quotes and backslashes of a list, one scalar at a time.
    struct Quoting {
        enum Role {
            case letter, separator, punctuation
        }

        private var quote: Unicode.Scalar?
        private var isEscaped: Bool = false

        var isInQuotes: Bool { quote != nil }

        mutating func role(of scalar: Unicode.Scalar) -> Role {
            if isEscaped {
                isEscaped = false
                return .letter
            }
            if scalar == "\\" {
                isEscaped = true
            } else if scalar == quote {
                quote = nil
            } else if quote == nil, scalar == "\"" || scalar == "'" {
                quote = scalar
            } else {
                return quote == nil && scalar.isASCII && scalar.properties.isWhitespace ? .separator : .letter
            }
            return .punctuation
        }
    }

    static func split(_ text: String) -> [String] {
        var words: [String] = [""]
        var quoting = Quoting()
        for scalar in text.unicodeScalars {
            switch quoting.role(of: scalar) {
            case .letter: words[words.count - 1].unicodeScalars.append(scalar)
            case .separator: words.append("")
            case .punctuation: continue
            }
        }
        return words.filter { !$0.isEmpty }
    }

    /// The text as a part of one word, in quotes or not.
    static func escaping(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            var quoting = Quoting()
            if quoting.role(of: scalar) != .letter { result += "\\" }
            result.unicodeScalars.append(scalar)
        }
        return result
    }
}
