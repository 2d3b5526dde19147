import IconGallery
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySnippets
import IconGalleryText

extension Flag {
    static let from = Flag("--from", .folder, help: "The app's folder, an .xcodeproj or an .xcassets (default: .)")
}

extension Command {
    private static let documents = Operand(
        name: "FILE", argument: .file, count: .many,
        help: "Markdown, MDX, HTML or reStructuredText files with icon-gallery markers")
    private static let checkOnly = Flag("--check", help: "Change nothing; print what is out of date and exit with 1")
    private static let showcase = Flag(Flag.public.name, help: "Leave out hidden and unshipped icons")

    static let embed = Command(
        name: "embed", summary: "Refresh the snippets and pictures between markers in docs", operands: [documents],
        flags: [.from, checkOnly, showcase, .theme, .thumbnailSize],
        examples: ["embed README.md", "embed --check README.md docs/*.md --from App"]
    ) { invocation in
        let console = invocation.console
        let paths = invocation.operands.map(invocation.resolve).uniqued(by: \.real)
        let source = try invocation.source(at: invocation.path(.from) ?? invocation.resolve("."))
        if !invocation.has(checkOnly) {
            for note in try DocumentUpdate.recover(paths, app: source.folder) { console.report(note, as: .warning) }
        }
        let app = try source.read()
        console.announce(app, isQuiet: true)
        var options = DocumentUpdate.Options()
        options.isPublic = invocation.has(showcase)
        options.theme = invocation.path(.theme)
        options.thumbnailSize = invocation.number(.thumbnailSize)
        let update = try DocumentUpdate(of: paths, from: app, options: options)
        console.report(update.gaps)
        for warning in update.warnings { console.report(warning, as: .warning) }

        if update.isCurrent {
            if update.warnings.isEmpty { console.say("Every snippet is current.") }
        } else if invocation.has(checkOnly) {
            try console.print(lines: update.report(on: console))
            let count = update.staleDocuments.count + update.stalePictures.count
            console.say("Run this without --check to update \(count.counting("file")).")
            return .foundFault
        } else {
            try update.write()
            for document in update.staleDocuments {
                console.say(
                    "Updated \(document.blocks.count.counting("snippet")) in \(console.name(of: document.file)).")
            }
            if !update.stalePictures.isEmpty { console.say("Updated \(update.pictureCount.counting("picture")).") }
        }
        return .done
    }
}

extension DocumentUpdate {
    fileprivate func report(on console: Console) -> [String] {
        let documents: [String] = staleDocuments.flatMap { document -> [String] in
            let headings: [String] = document.blocks.map {
                console.line("The \($0.name) snippet is out of date.", at: $0.location, severity: .error)
            }
            return headings + document.difference.map(\.printable)
        }
        return documents + stalePictures.map { console.line($0.message, at: $0.location, severity: .error) }
    }
}
