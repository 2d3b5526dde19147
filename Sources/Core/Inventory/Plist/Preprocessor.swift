import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// As much of the C preprocessor as an Info.plist uses: conditions, macros without parameters, and headers that
/// define them. Every line stays where it is.
struct Preprocessor {
    /// Why the output may not be what a build makes.
    struct Doubt {
        /// It completes "unknown, because …".
        let reason: Located<String>
        /// Whether text that we never saw may land in the plist, rather than only macros.
        var mayAddKeys: Bool = false
    }

    /// One `#if` that is still open.
    private struct Branching {
        var isActive: Bool
        /// Whether no later branch can be taken.
        var isDecided: Bool
    }

    private static let depthLimit: Int = 32
    /// Macros that each use the next twice would otherwise fill the memory.
    private static let replacementLimit: Int = 100_000

    private(set) var doubts: [Doubt] = []
    private var macros: [String: String] = ["__APPLE__": "1"]
    private var includedFiles: Set<Path> = []
    private var depth: Int = 0
    private var replacements: Int = 0
    private let folder: Path
    private let files: FileTree

    /// - Parameter definitions: Each `NAME` or `NAME=value`.
    init(definitions: [String], searching folder: Path, files: FileTree) {
        self.folder = folder
        self.files = files
        for definition in definitions {
            let name = definition.prefix { $0 != "=" }
            macros[String(name)] = name.count == definition.count ? "1" : String(definition.dropFirst(name.count + 1))
        }
    }

    /// Reads a header. Returns what it puts in the plist, on one line.
    @discardableResult
    mutating func include(_ name: String, at location: Location, mayAddKeys: Bool = false) throws(Problem) -> String {
        let candidates = [location.file.parent, folder].compactMap { files.find($0 / name) }
        guard let file = candidates.first(where: { $0.kind == .file }), depth < Self.depthLimit else {
            let reason = Located("the header \(Path(name).name) was not found", at: location)
            doubts.append(Doubt(reason: reason, mayAddKeys: mayAddKeys))
            return ""
        }
        guard includedFiles.insert(file).inserted else { return "" }
        depth += 1
        defer { depth -= 1 }
        return try process(files.text(at: file), of: file).lines.joined(separator: " ")
    }

    mutating func process(_ text: String, of file: Path) throws(Problem) -> String {
        var output: [String] = []
        var open: [Branching] = []
        for (index, line) in Self.logicalLines(of: text).enumerated() {
            let location = Location(file, line: index + 1)
            let code = line.drop(while: \.isWhitespace)
            if code.hasPrefix("#"), let result = try run(code.dropFirst().trimmed, open: &open, at: location) {
                output.append(result)
            } else {
                output.append(open.last?.isActive == false ? "" : try replacingMacros(in: line, at: location))
            }
        }
        if !open.isEmpty { doubt("an #if has no #endif", at: Location(file, line: output.count)) }
        return output.joined(separator: "\n")
    }

    /// Returns what stands in the directive's place; nil if it is none, but text that starts with `#`.
    private mutating func run(_ directive: String, open: inout [Branching], at location: Location) throws(Problem)
        -> String?
    {
        let keyword = directive.prefix(while: \.isLetter)
        let argument = directive.dropFirst(keyword.count).trimmed
        let name = String(argument.prefix(while: \.isInIdentifier))
        let isActive = open.last?.isActive ?? true
        switch keyword {
        case "if", "ifdef", "ifndef":
            let test = keyword == "if" ? argument : "\(keyword == "ifndef" ? "!" : "")defined \(name)"
            let isTaken = isActive ? try holds(test, at: location) : false
            open.append(Branching(isActive: isTaken, isDecided: isTaken || !isActive))
        case "elif", "else", "endif":
            guard let last = open.popLast() else {
                doubt("this #\(keyword) has no #if", at: location)
                return ""
            }
            guard keyword != "endif" else { return "" }
            let isTaken = last.isDecided ? false : try holds(keyword == "else" ? "1" : argument, at: location)
            open.append(Branching(isActive: isTaken, isDecided: isTaken || last.isDecided))
        case "define" where isActive:
            let body = argument.dropFirst(name.count)
            if body.hasPrefix("(") { doubt("the macro \(name) has parameters", at: location) }
            macros[name] = body.trimmed
        case "undef" where isActive:
            macros[name] = nil
        case "include" where isActive, "import" where isActive:
            let header = argument.trimmingCharacters(in: ["\"", "<", ">"])
            return try include(header, at: location, mayAddKeys: !argument.hasPrefix("<"))
        case "define", "undef", "include", "import", "pragma", "warning", "error", "line":
            break
        default:
            return nil
        }
        return ""
    }

    private mutating func holds(_ test: String, at location: Location) throws(Problem) -> Bool {
        var words: [String] = []
        var isAskedFor = false
        for word in test.preprocessorTokens {
            guard word.first?.isInIdentifier == true else {
                words.append(word)
                continue
            }
            // The compiler defines these itself.
            if macros[word] == nil, ["__", "TARGET_"].contains(where: word.hasPrefix) {
                doubt("only the compiler knows \(word)", at: location)
            }
            if isAskedFor {
                words.append(macros[word] == nil ? "0" : "1")
            } else if word != "defined" {
                words.append(try replacingMacros(in: word, at: location))
            }
            isAskedFor = word == "defined"
        }
        let value = PreprocessorCondition.value(of: words.joined(separator: " ").preprocessorTokens)
        if value == nil { doubt("this condition cannot be evaluated", at: location) }
        return value ?? 0 != 0
    }

    /// Text in double quotes stays as it is, and a macro is not replaced within itself.
    private mutating func replacingMacros(in line: String, within outer: [String] = [], at location: Location)
        throws(Problem) -> String
    {
        var result = ""
        var rest = line[...]
        var isInQuotes = false
        while let first = rest.first {
            let word = String(first.isInIdentifier ? rest.prefix(while: \.isInIdentifier) : rest.prefix(1))
            rest = rest.dropFirst(word.count)
            if first == "\"" { isInQuotes.toggle() }
            guard !isInQuotes, let body = macros[word], !outer.contains(word) else {
                result += word
                continue
            }
            replacements += 1 + body.utf8.count / 100
            guard outer.count < Self.depthLimit, replacements <= Self.replacementLimit else {
                let limits = "\(Self.depthLimit) levels or \(Self.replacementLimit) replacements"
                throw Problem("Macros go past the limit of \(limits). Simplify them.", at: location, isPastLimit: true)
            }
            result += try replacingMacros(in: body, within: outer + [word], at: location)
        }
        return result
    }

    private mutating func doubt(_ reason: String, at location: Location) {
        doubts.append(Doubt(reason: Located(reason, at: location)))
    }

    /// The lines without C's comments. One that a backslash continues takes the next one's text, and leaves it empty.
    private static func logicalLines(of text: String) -> [String] {
        var lines: [String] = []
        var continued: Int?
        var isInComment = false
        for line in text.lines {
            let pieces = ((isInComment ? "/*" : "") + line).split(separator: "/*", omittingEmptySubsequences: false)
            var code = String(pieces.first ?? "")
            isInComment = false
            // Within an element, these marks are more likely a part of an address or a type.
            if !code.contains("<") || code.trimmed.hasSuffix(">") && !code.trimmed.hasSuffix("<string>") {
                for piece in pieces.dropFirst() {
                    let end = piece.firstRange(of: "*/")
                    code += end.map { " " + piece[$0.upperBound...] } ?? ""
                    isInComment = end == nil
                }
            } else {
                code = String(line)
            }
            let start = code.drop(while: \.isWhitespace)
            if start.hasPrefix("//") || start.hasPrefix("#"), let comment = code.firstRange(of: "//") {
                if !code[..<comment.lowerBound].hasSuffix(":") { code.removeSubrange(comment.lowerBound...) }
            }
            let continues = code.hasSuffix("\\")
            lines.append("")
            lines[continued ?? lines.count - 1] += code.dropLast(continues ? 1 : 0)
            continued = continues ? continued ?? lines.count - 1 : nil
        }
        return lines
    }
}
