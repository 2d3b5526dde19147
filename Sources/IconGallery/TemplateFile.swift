import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryMustache
import IconGallerySite
import IconGalleryText

/// A user's own Mustache template, whose partials are the files beside it.
package struct TemplateFile {
    private let library: TemplateLibrary

    /// - Parameter warn: Told of each partial that is not there.
    package init(at file: Path, warn: @escaping @Sendable (Problem) -> Void) throws {
        let source = TemplateSource(text: try file.readText(), file: file.string)
        let folder = FileTree(root: file.parent)
        // No tag can ask for the empty name, so it is free for the template itself.
        library = TemplateLibrary { name in
            guard !name.isEmpty else { return source }
            guard let partial = folder.find(file.parent / "\(name).mustache") else {
                let message = "There is no \(name).mustache beside this, so the partial \(name.quoted) is empty."
                warn(Problem(message, in: file))
                return nil
            }
            return TemplateSource(text: try folder.text(at: partial), file: partial.string)
        }
    }

    package func render(_ app: AppIcons, isPublic: Bool) throws -> String {
        let inventory = isPublic ? app.inventory.showcase : app.inventory
        return try library.render("", with: Manifest.listing(inventory, isPublic: isPublic))
    }

    package func render(dataAt file: Path) throws -> String {
        try library.render("", with: TemplateValue(Document(json5: file.readText(), file: file)))
    }
}

extension TemplateValue: DocumentValue {}
