import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel

/// Works out edits to an app's project, whatever its kind. It writes nothing. A method that throws has found no safe
/// edit, and its problem says why.
package final class ProjectEditor {
    let inventory: IconInventory
    let files: FileTree
    private var editors: [Path: DocumentEditor] = [:]

    package init(inventory: IconInventory, files: FileTree) {
        self.inventory = inventory
        self.files = files
    }

    /// Each file is parsed once.
    func editor(of file: Path, language: Notation.Language) throws(Problem) -> DocumentEditor {
        if let known = editors[file] { return known }
        let editor = try DocumentEditor(SourceText(at: file, files: files), language: language)
        editors[file] = editor
        return editor
    }

    /// The value that a place in a project file or an XcodeGen manifest stands for.
    func value(at place: SettingPlace) throws(Problem) -> (value: Document, editor: DocumentEditor) {
        let languages: [SettingSyntax: Notation.Language] = [.pbxproj: .openStep, .xcproj: .json, .yaml: .yaml]
        guard let language = languages[place.syntax] else { throw Self.computed(at: place.location) }
        let editor = try editor(of: place.location.file, language: language)
        guard let value = editor.value(at: place.range) else { throw Self.computed(at: place.location) }
        return (value, editor)
    }

    static func computed(at location: Location) -> Problem {
        Problem("This is computed, or not written out in one place.", at: location)
    }

    /// Gives an icon's title, description or tier an entry in the description file, which is made if there is none.
    package func describe(_ name: String, with fields: [(key: String, text: String)], in file: Path) throws(Problem)
        -> [Edit]
    {
        let entry = Document.new(members: [("name", .new(name))] + fields.map { ($0.key, .new($0.text)) })
        guard let existing = files.find(file) else {
            let whole = Document.new(members: [("icons", .new(items: [entry]))])
            return [Edit(file, .create(.init((Notation(language: .json).text(of: whole, indent: "") + "\n").utf8)))]
        }
        let editor = try editor(of: existing, language: .json)
        return try editor.add(.new(items: [entry]), under: ["icons"], in: editor.root)
    }
}
