/// A list setting splits on white space only, so a comma stays in its word. Quotes and `\` protect a space.
enum WordList {
    static func split(_ text: String) -> [String] {
        var words: [String] = []
        var word = ""
        var quote: Unicode.Scalar?
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "\\", let escaped = rest.popFirst() {
                word.unicodeScalars.append(escaped)
            } else if scalar == quote {
                quote = nil
            } else if quote == nil, scalar == "\"" || scalar == "'" {
                quote = scalar
            } else if quote == nil, scalar.isASCII, scalar.properties.isWhitespace {
                words.append(word)
                word = ""
            } else {
                word.unicodeScalars.append(scalar)
            }
        }
        return (words + [word]).filter { !$0.isEmpty }
    }
}
