import IconGalleryText

/// The text of `--help`.
enum Help {
    static var overview: String {
        """
        \(Tool.name) turns an iOS app's repository into a gallery of its app icons.

        Usage: \(Tool.name) COMMAND [flags]

        \(section("Commands", Command.all.map { ($0.name, $0.summary) }))

        Run `\(Tool.name) COMMAND --help` for a command's flags, and `\(Tool.name) --version` for the version.
        Exit status: 0 done, 1 found something wrong, 2 could not do the job.

        """
    }

    static func usage(of command: Command) -> String {
        let flags = command.allFlags == [.help] ? [] : ["[flags]"]
        return ([Tool.name, command.name] + command.operands.map(\.usage) + flags).joined(separator: " ")
    }

    static func text(for command: Command) -> String {
        let parts = [
            command.summary + ".",
            "Usage: " + usage(of: command),
            section("Arguments", command.operands.map { ($0.name, $0.help) }),
            section("Flags", (command.flags + [.help]).map { ($0.usage, $0.help) }),
            section("Choosing the app", command.readsApp ? Flag.app.map { ($0.usage, $0.help) } : []),
            section("Examples", command.examples.map { ("\(Tool.name) \($0)", "") }),
        ]
        return parts.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private static func section(_ title: String, _ rows: [(String, String)]) -> String {
        rows.isEmpty ? "" : (["\(title):"] + TextTable.lines(rows.map { ["", $0, $1] })).joined(separator: "\n")
    }
}
