import IconGalleryDiagnostics
import IconGalleryText

/// A command line, parsed and validated against its command.
struct Invocation: Sendable {
    let console: Console
    private(set) var operands: [String] = []
    private var givenValues: [String: [String]] = [:]

    init(_ command: Command, arguments: [String], console: Console) throws(Problem) {
        self.console = console
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            } else if argument.hasPrefix("-"), argument != "-" {
                try readFlag(argument, of: command, rest: &rest)
            } else {
                operands.append(argument)
            }
        }
        try validateOperands(of: command)
    }

    func has(_ flag: Flag) -> Bool { givenValues[flag.name] != nil }

    /// The last value given.
    subscript(flag: Flag) -> String? { givenValues[flag.name]?.last }

    /// Every value given, in order.
    func values(_ flag: Flag) -> [String] { givenValues[flag.name] ?? [] }

    func number(_ flag: Flag) -> Int? { self[flag].flatMap { Int($0) } }

    func path(_ flag: Flag) -> Path? { paths(flag).last }

    func paths(_ flag: Flag) -> [Path] { values(flag).map(resolve) }

    /// The operand at `index` as a path; the working directory if it was left out.
    func pathOperand(_ index: Int) -> Path { resolve(operands.indices.contains(index) ? operands[index] : ".") }

    func resolve(_ text: String) -> Path { Path(text, relativeTo: console.workingDirectory) }

    private mutating func readFlag(_ text: String, of command: Command, rest: inout ArraySlice<String>) throws(Problem)
    {
        let name = String(text.prefix { $0 != "=" })
        let attached = name == text ? nil : String(text.dropFirst(name.count + 1))
        guard let flag = command.allFlags.first(where: { $0.name == name }) else {
            let advice = command.allFlags.map(\.name).advice(forUnknown: name)
            throw Problem("\(command.name) has no flag \(name). \(advice)")
        }
        guard let argument = flag.argument else {
            guard attached == nil else { throw Problem("\(name) takes no value.") }
            givenValues[name] = []
            return
        }
        guard let value = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()) else {
            throw Problem("\(name) needs a value: \(flag.usage).")
        }
        try argument.validate(value, for: name)
        givenValues[name, default: []].append(value)
    }

    private func validateOperands(of command: Command) throws(Problem) {
        var rest = operands[...]
        for operand in command.operands {
            let given = rest.prefix(operand.count == .many ? rest.count : 1)
            guard !given.isEmpty || operand.count == .optional else {
                throw Problem(
                    "\(command.name) needs \(operand.name). \(operand.help). Usage: \(Help.usage(of: command))")
            }
            for value in given { try operand.argument.validate(value, for: operand.name) }
            rest = rest.dropFirst(given.count)
        }
        if let extra = rest.first {
            throw Problem("\(command.name) does not take \(extra.quoted). Usage: \(Help.usage(of: command))")
        }
    }
}
