import Foundation
import IconGallery
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryText

extension Flag {
    static let from = Flag("--from", .folder, help: "The app's folder, an .xcodeproj or an .xcassets (default: .)")
}

extension Command {
    private static let documents = Operand(
        name: "FILE", argument: .file, count: .many, help: "Markdown, MDX or HTML files with icon-gallery markers")
    private static let checkOnly = Flag("--check", help: "Change nothing; print what is out of date and exit with 1")
    private static let showcase = Flag(Flag.public.name, help: "Leave out hidden and unshipped icons")

    static let embed = Command(
        name: "embed", summary: "Refresh the snippets between markers in docs", operands: [documents],
        flags: [.from, checkOnly, showcase, .theme, .thumbnailSize],
        examples: ["embed README.md", "embed --check README.md docs/*.md --from App"]
    ) { invocation in
        let console = invocation.console
        let paths = invocation.operands.map(invocation.resolve).uniqued(by: \.real)
        let files = try paths.map { try DocumentFile(at: $0) }
        let stale = try refresh(files, as: invocation).filter { !$0.changes.isEmpty }

        if files.allSatisfy(\.document.requests.isEmpty) {
            let message =
                "There are no markers. Put the lines <!-- icon-gallery:begin table --> and <!-- icon-gallery:end --> "
                + "where a snippet should stand."
            console.report(Problem(message, at: paths.count == 1 ? Location(paths[0]) : nil), as: .warning)
        } else if stale.isEmpty {
            console.say("Every snippet is current.")
        } else if invocation.has(checkOnly) {
            for change in stale.flatMap(\.changes) {
                let message = "The \(change.request.kind.rawValue) snippet is out of date."
                let heading = console.line(message, at: change.request.location, severity: .error)
                try console.print(lines: [heading] + change.difference)
            }
            console.say("Run this without --check to update \(stale.count.counting("file")).")
            return .foundFault
        } else {
            for update in stale { try update.file.requireReplaceable() }
            for update in stale {
                try update.file.replace(with: update.text)
                console.say(
                    "Updated \(update.changes.count.counting("snippet")) in \(console.name(of: update.file.path)).")
            }
        }
        return .done
    }

    /// Works out every file's new text before any is written, so that a bad marker changes none.
    private static func refresh(_ files: [DocumentFile], as invocation: Invocation) throws
        -> [(file: DocumentFile, text: String, changes: [MarkedDocument.Change])]
    {
        let app = try invocation.readApp(at: invocation.path(.from) ?? invocation.resolve("."), isQuiet: true)
        let inventory = invocation.has(showcase) ? app.inventory.forPublicSnippets : app.inventory
        let requests = files.flatMap(\.document.requests)
        for request in requests {
            guard let name = request.icon, inventory.icon(named: name) == nil, app.inventory.icon(named: name) != nil
            else { continue }
            throw Problem("--public leaves out \(name.quoted), which is hidden or does not ship.", at: request.location)
        }

        var pictures = PictureSet()
        if requests.contains(where: { $0.images != nil || $0.kind == .plistLegacy }) {
            let size = invocation.number(.thumbnailSize)
            pictures = try app.pictured(of: inventory, thumbnailSize: size).pictures
        }
        let thumbnails = pictures.pictures.compactMapValues { $0[.light]?.thumbnail }
        let theme = try app.theme(from: invocation.path(.theme))
        let writer = SnippetWriter(inventory: inventory, theme: theme, facts: pictures.facts)
        return try files.map { file in
            let (text, changes) = try file.document.refreshed(by: writer, thumbnails: thumbnails)
            return (file, text, changes)
        }
    }
}

/// A document on disk, which is written back in the form in which it was saved.
private struct DocumentFile {
    let path: Path
    let document: MarkedDocument
    private let byteOrderMark: Data
    private let encoding: String.Encoding

    init(at path: Path) throws(Problem) {
        self.path = path
        let (data, text) = (try path.readData(), try path.readText())
        document = try MarkedDocument(text: text, file: path)
        // Foundation does not tell the byte order that it read, so this finds the one that gives the bytes back.
        let encodings: [String.Encoding] = [
            .utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
        ]
        for encoding in encodings {
            guard let body = text.data(using: encoding), data.suffix(body.count) == body else { continue }
            let start = data.dropLast(body.count)
            guard start.isEmpty || start == "\u{FEFF}".data(using: encoding) else { continue }
            (byteOrderMark, self.encoding) = (start, encoding)
            return
        }
        throw Problem("This text could not be written back unchanged. Save it as UTF-8.", in: path)
    }

    func requireReplaceable() throws(Problem) {
        guard FileManager.default.isWritableFile(atPath: path.real.parent.string) else {
            throw Problem("Cannot replace this: check the permissions of its folder.", in: path)
        }
    }

    /// Writes to where a symbolic link leads, so that it stays a link.
    func replace(with text: String) throws(Problem) {
        guard let body = text.data(using: encoding) else {
            throw Problem("The new text does not fit this file's encoding. Save it as UTF-8.", in: path)
        }
        // An atomic write would lose the permissions, so a draft takes them before it takes the file's place.
        let file = path.real
        let draft = file.parent / ".\(Tool.name)-\(UUID().uuidString)"
        defer { try? draft.remove() }
        try path.attempt("write") {
            let manager = FileManager.default
            let attributes = try manager.attributesOfItem(atPath: file.string)
            try (byteOrderMark + body).write(to: draft.url)
            // Root, as in a container, would otherwise come to own the file. Others may not give one away.
            let owner = attributes.filter { $0.key == .ownerAccountID || $0.key == .groupOwnerAccountID }
            try? manager.setAttributes(owner, ofItemAtPath: draft.string)
            try manager.setAttributes(attributes.filter { $0.key == .posixPermissions }, ofItemAtPath: draft.string)
            try draft.move(over: file)
        }
    }
}
