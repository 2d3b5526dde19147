extension Command {
    static let completions = Command(
        name: "completions", summary: "Print a completion script for a shell",
        operands: [Operand(name: "SHELL", argument: .choice(["bash", "zsh", "fish"]), help: "bash, zsh or fish")],
        readsApp: false, examples: ["completions zsh > ~/.zfunc/_icon-gallery"]
    ) { invocation in
        let scripts = ["bash": Completions.bash, "zsh": Completions.zsh, "fish": Completions.fish]
        try invocation.console.print(lines: invocation.operands.flatMap { scripts[$0] ?? [] })
        return .done
    }
}

private enum Completions {
    static var bash: [String] {
        let cases = Command.all.flatMap { command -> [String] in
            let valued = command.allFlags.compactMap { flag in
                flag.argument.map { "    \(command.name):\(flag.name)) words=\(quoted(words(for: $0))) ;;" }
            }
            let flags = command.allFlags.map(\.name).joined(separator: " ")
            let first = command.operands.first.map { words(for: $0.argument) } ?? ""
            return valued + [
                "    \(command.name):*) [[ $current == -* ]] && words=\(quoted(flags))"
                    + (first.isEmpty ? " ;;" : " || { ((COMP_CWORD == 2)) && words=\(quoted(first)); } ;;")
            ]
        }
        let names = (Command.all.map(\.name) + ["--help", "--version"]).joined(separator: " ")
        return [
            "_icon_gallery() {",
            "  local current=${COMP_WORDS[COMP_CWORD]} words=",
            "  ((COMP_CWORD == 1)) && words=\(quoted(names)) || case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]} in",
        ] + cases + [
            "  esac",
            "  COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))",
            "}",
            "complete -o default -F _icon_gallery \(Tool.name)",
        ]
    }

    static var zsh: [String] {
        func action(_ argument: Argument) -> String {
            switch argument {
            case .folder: "_files -/"
            case .choice: "(\(words(for: argument)))"
            case .number, .address: " "
            case .file, .text: "_files"
            }
        }
        let cases = Command.all.map { command in
            let flags = command.allFlags.map {
                "\($0.name)[\($0.help)]" + ($0.argument.map { ":value:\(action($0))" } ?? "")
            }
            let operands = command.operands.map { "\($0.count == .many ? "*" : ""):\($0.name):\(action($0.argument))" }
            return "  \(command.name)) _arguments \((flags + operands).map(quoted).joined(separator: " ")) ;;"
        }
        let commands = Command.all.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")
        return [
            "#compdef \(Tool.name)",
            "local -a commands=(\(commands))",
            "if ((CURRENT == 2)); then _describe command commands; return; fi",
            "shift words; ((CURRENT--))",
            "case $words[1] in",
        ] + cases + ["esac"]
    }

    static var fish: [String] {
        Command.all.flatMap { command -> [String] in
            let prefix = "complete -c \(Tool.name) -n \(quoted("__fish_seen_subcommand_from \(command.name)"))"
            let flags = command.allFlags.map { flag in
                let value = flag.argument.map { words(for: $0).isEmpty ? " -r" : " -x -a \(quoted(words(for: $0)))" }
                return "\(prefix) -l \(flag.name.dropFirst(2))\(value ?? "") -d \(quoted(flag.help))"
            }
            let operands = command.operands.map { words(for: $0.argument) }.filter { !$0.isEmpty }
            return [
                "complete -c \(Tool.name) -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))"
            ]
                + flags + operands.map { "\(prefix) -a \(quoted($0))" }
        }
    }

    /// Empty where the shell should offer files.
    private static func words(for argument: Argument) -> String {
        if case .choice(let choices) = argument { choices.joined(separator: " ") } else { "" }
    }

    /// All three shells read this form.
    private static func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "'\\''") + "'" }
}
