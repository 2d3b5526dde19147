import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryMustache
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryCommands
@testable import IconGalleryInventory

@Suite struct CommandLineTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    @Test func everyCommandAndFlagIsInTheHelpAndTheCompletions() throws {
        let overview = try sandbox.run("--help").output
        let scripts = try ["bash", "zsh", "fish"].map { try sandbox.run("completions", $0).output }
        for command in Command.all {
            let help = try sandbox.run(command.name, "--help").output
            #expect(overview.contains("  \(command.name)  "))
            for flag in command.allFlags {
                #expect(help.contains(flag.usage) && scripts.allSatisfy { $0.contains(flag.name.dropFirst(2)) })
            }
        }
        #expect(try sandbox.run("--version").output == "icon-gallery \(Tool.version)\n")
    }

    @Test(arguments: [
        (["biuld"], "Did you mean \"build\"?"), (["build", "--outptu", "x"], "Did you mean \"--output\"?"),
        (["build", "--output"], "needs a value"), (["build", "--output", "--open"], "needs a value"),
        (["list", "--format=jsno"], "Did you mean \"json\"?"), (["build", "--thumbnail-size", "0"], "from 1 to 8192"),
        (["build", "--public=yes"], "takes no value"), (["list", "a", "b"], "does not take \"b\""),
        (["diff"], "needs BASE"),
        (["list", "--", "--nowhere"], "--nowhere: error: There is no such folder"), (["build"], "no app icons"),
        ([], "Usage"),
    ])
    func aMistakeGetsItsRemedyAndLeavesNothing(arguments: [String], remedy: String) throws {
        let errors = Locked(Data())
        let console = Console(
            workingDirectory: sandbox.root, output: Console.Stream { _ in Issue.record("Printed a result") },
            errors: Console.Stream { data in errors.withLock { $0 += data } })
        #expect(Tool.run(arguments, in: console) == .failed)
        #expect(String(decoding: errors.withLock { $0 }, as: UTF8.self).contains(remedy))
        #expect(sandbox.files.entries(of: sandbox.root).isEmpty)
    }

    @Test(arguments: [("rules", "docs/rules.md"), ("schema", "docs/icon-gallery.schema.json")])
    func generatedDocsAreCurrent(command: String, file: String) throws {
        let isCurrent = try sandbox.run(command).output == (projectRoot / file).readText()
        #expect(isCurrent, "Run `icon-gallery \(command) > \(file)`.")
    }

    @Test func theSchemaHasTheKeysThatAreRead() throws {
        let schema = try JSONDecoder().decode(TemplateValue.self, from: Data(sandbox.run("schema").output.utf8))
        func keys(_ value: TemplateValue?) -> [String] {
            if case .object(let properties) = value?["properties"] { properties.keys.sorted() } else { [] }
        }
        #expect(keys(schema) == DescriptionFile.rootKeys.sorted())
        #expect(keys(schema["properties"]?["tiers"]?["items"]) == DescriptionFile.tierKeys.sorted())
        #expect(keys(schema["properties"]?["icons"]?["items"]) == DescriptionFile.iconKeys.sorted())
    }

    @Test func columnsAllowForWideCharactersAndDropControlOnes() {
        #expect(TextTable.lines([["夜", "a"], ["abc", "\u{1B}[2Jb\n"]]) == ["夜   a", "abc   [2Jb"])
    }
}
