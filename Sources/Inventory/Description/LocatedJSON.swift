import Files

/// A JSON5 value that remembers its line, which `JSONDecoder` does not.
struct LocatedJSON {
    enum Content {
        case null
        case bool(Bool)
        /// As written, so that a version such as 2.10 keeps its last digit.
        case number(String)
        case string(String)
        case array([LocatedJSON])
        case object([Member])
    }

    struct Member {
        let key: String
        let location: Location
        let value: LocatedJSON
    }

    let content: Content
    let location: Location

    static func parse(_ text: String, file: Path) throws(Problem) -> LocatedJSON {
        var parser = JSON5Parser(text: text, file: file)
        return try parser.document()
    }

    func string(_ name: String) throws(Problem) -> String {
        switch content {
        case .string(let text), .number(let text): text
        default: throw mismatch(name, needs: "text in quotes")
        }
    }

    func bool(_ name: String) throws(Problem) -> Bool {
        guard case .bool(let value) = content else { throw mismatch(name, needs: "true or false") }
        return value
    }

    func array(_ name: String) throws(Problem) -> [LocatedJSON] {
        guard case .array(let items) = content else { throw mismatch(name, needs: "a list in [ ]") }
        return items
    }

    /// The members whose value is not null.
    func members(_ name: String) throws(Problem) -> [Member] {
        guard case .object(let members) = content else { throw mismatch(name, needs: "an object in { }") }
        return members.filter { if case .null = $0.value.content { false } else { true } }
    }

    private func mismatch(_ name: String, needs type: String) -> Problem {
        Problem("\(name) must be \(type).", at: location)
    }
}
