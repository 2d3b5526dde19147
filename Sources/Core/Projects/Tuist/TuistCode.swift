import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySwiftConstants
import IconGalleryText

/// The tokens of a manifest or a helper, for faults that evaluating it would pass over.
struct TuistCode {
    private let file: Path
    private let tokens: [Token]

    /// Throws if a bracket or a quote has no partner, since Tuist then generates nothing.
    init(file: Path, files: FileTree) throws(Problem) {
        self.file = file
        tokens = try Token.all(in: try files.text(at: file), file: file)
        let signs: Set<String> = ["(", ")", "[", "]", "{", "}", "\""]
        let strays = tokens.filter { $0.kind == .other && signs.contains($0.text) }
        // What encloses the fault is left open too, so the innermost is the best lead.
        if let stray = strays.first(where: { $0.text == "\"" }) ?? strays.last {
            throw Problem("This `\(stray.text)` has no partner. Check the syntax.", in: file, line: stray.line)
        }
    }

    /// The first place where a function changes a variable from outside it, which the evaluator does not follow.
    var sideEffect: Gap? {
        // Each open function: where its body ends, and the variables that were there before it.
        var functions: [(end: Int, outer: Set<String>)] = []
        var variables = Set<String>()
        var awaitsBody = false
        var index = 0
        while index + 1 < tokens.count {
            let token = tokens[index]
            if let last = functions.last, index > last.end {
                variables = functions.removeLast().outer
                continue
            }
            let next = tokens[index + 1]
            if token.spells("func") {
                awaitsBody = true
            } else if awaitsBody, token.spells("{"), let end = token.partner {
                functions.append((end, variables))
                awaitsBody = false
            } else if token.spells("var") || token.spells("let") {
                if token.text == "var" { variables.insert(next.text) }
                if !functions.isEmpty { functions[functions.count - 1].outer.remove(next.text) }
            } else if token.isName, functions.last?.outer.contains(token.text) == true, isChanged(at: index) {
                let value = "it is changed by a function that does not declare it"
                let message = "The variable `\(token.text)` is unknown, because \(value). \(Gap.tuistRemedy)"
                return Gap(.shipping, message, at: Location(file, line: token.line))
            }
            index += 1
        }
        return nil
    }

    private func isChanged(at index: Int) -> Bool {
        if index > 0, tokens[index - 1].spells(".") { return false }
        let end = tokens[index + 1].spells("[") ? tokens[index + 1].partner ?? index : index
        let after = tokens[(end + 1)...].prefix(2).map(\.text)
        let methods = ["append", "insert", "merge", "updateValue", "remove", "removeAll", "removeValue"]
        return ["=", "+="].contains(after.first) || (after.first == "." && methods.contains(after.last ?? ""))
    }
}
