import IconGalleryDiagnostics

/// What the `#` lines of Objective-C have said so far.
struct Preprocessor {
    /// As an iOS release build has them.
    private static let flags: [String: Bool] = [
        "0": false, "1": true, "DEBUG": false, "TARGET_OS_IOS": true, "TARGET_OS_IPHONE": true, "TARGET_OS_OSX": false,
        "TARGET_OS_MACCATALYST": false, "TARGET_OS_TV": false, "TARGET_OS_WATCH": false, "TARGET_OS_VISION": false,
        "TARGET_OS_SIMULATOR": false, "TARGET_IPHONE_SIMULATOR": false, "__OBJC__": true,
    ]

    /// The text after each `#define`.
    var macros: [Range<Int>] = []
    var imports: [String] = []

    /// Nil unless the condition is one known flag, or its opposite.
    static func holds(_ condition: ArraySlice<UInt8>) -> Bool? {
        let code = condition.prefix { $0 != UInt8(ascii: "/") }
        let words = code.split { !$0.isWordPart }.map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "defined" }
        guard words.count == 1, let flag = flags[words[0]] else { return nil }
        return flag != code.contains(UInt8(ascii: "!"))
    }
}

extension Lexer {
    func scanDirective() throws(Problem) {
        let start = position
        let (name, rest) = directive()
        switch name {
        case "define": preprocessor.macros.append(rest)
        case "import", "include":
            let pieces = bytes[rest].split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            if pieces.count > 2 { preprocessor.imports.append(String(decoding: pieces[1], as: UTF8.self)) }
        case "if", "ifdef", "ifndef":
            enterBranch(Preprocessor.holds(bytes[rest]).map { $0 != (name == "ifndef") }, start)
        case "else", "elif": _ = skipBranch(toEnd: true)
        default: break
        }
    }

    /// An undecided condition leaves its part of a literal unknown. Among statements it mostly guards the version of
    /// the system, and the first branch is read.
    private func enterBranch(_ condition: Bool?, _ start: Int) {
        var holds = condition
        while holds == false {
            let (name, rest) = skipBranch(toEnd: false)
            holds = name == "elif" ? Preprocessor.holds(bytes[rest]) : true
        }
        guard holds == nil, let open = opened.last, tokens[open].text.hasPrefix("@") else { return }
        _ = skipBranch(toEnd: true)
        emit(.symbol, ",", from: start)
        emit(.symbol, "...", from: start)
        emit(.opaque, "", from: start)
        emit(.symbol, ",")
    }

    /// Gives the directive that ends the branch.
    private func skipBranch(toEnd: Bool) -> (name: String, rest: Range<Int>) {
        var depth = 0
        while position < limit {
            skip { $0 <= 32 }
            guard current == "#" else {
                skip { !$0.isLineEnd }
                continue
            }
            let found = directive()
            if depth == 0, found.name == "endif" || (!toEnd && found.name.hasPrefix("el")) { return found }
            depth += found.name.hasPrefix("if") ? 1 : found.name == "endif" ? -1 : 0
        }
        return ("endif", position..<position)
    }

    private func directive() -> (name: String, rest: Range<Int>) {
        position += 1
        skip { $0 == 32 || $0 == 9 }
        let nameStart = position
        skip { $0.isWordPart }
        let restStart = position
        skip { !$0.isLineEnd }
        while position < limit, bytes[position - 1] == UInt8(ascii: "\\") {
            position += isAt("\r\n") ? 2 : 1
            skip { !$0.isLineEnd }
        }
        return (script.text(nameStart..<restStart), restStart..<position)
    }

    /// Adds each macro as the bracket "#" around its name, parameters and body.
    func appendMacros() {
        for macro in preprocessor.macros {
            let count = tokens.count
            position = macro.lowerBound
            limit = macro.upperBound
            emit(.open, "#")
            do {
                try scanToLimit()
                tokens[count].partner = tokens.count
                emit(.close, "")
            } catch {
                // A macro need not be a whole expression. Its uses are then unknown.
                tokens.removeSubrange(count...)
                opened = []
            }
        }
    }
}
