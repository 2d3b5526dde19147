import IconGallery
import IconGalleryDiagnostics
import IconGalleryText

/// The command-line tool.
package enum Tool {
    static let name: String = "icon-gallery"
    static let version: String = "1.1.0"

    /// - Parameter arguments: Without the program's name.
    package static func run(_ arguments: [String], in console: Console) -> ExitStatus {
        do {
            return try dispatch(arguments, in: console)
        } catch {
            console.report(Problem(error), as: .error)
            return .failed
        }
    }

    private static func dispatch(_ arguments: [String], in console: Console) throws -> ExitStatus {
        let helpFlags = [Flag.help.name, "-h"]
        guard let first = arguments.first else {
            for line in Help.overview.lines.dropLast() { console.say(String(line)) }
            return .failed
        }
        let rest = Array(arguments.dropFirst())
        if first == "--version" {
            try console.print("\(name) \(version)\n")
        } else if first == "help" || helpFlags.contains(first) {
            try console.print(try rest.first.map { Help.text(for: try command(named: $0)) } ?? Help.overview)
        } else if rest.prefix(while: { $0 != "--" }).contains(where: helpFlags.contains) {
            try console.print(Help.text(for: try command(named: first)))
        } else {
            let command = try command(named: first)
            return try command.run(Invocation(command, arguments: rest, console: console))
        }
        return .done
    }

    private static func command(named name: String) throws(Problem) -> Command {
        guard let command = Command.all.first(where: { $0.name == name }) else {
            throw Problem("There is no command \(name.quoted). \(Command.all.map(\.name).advice(forUnknown: name))")
        }
        return command
    }
}
