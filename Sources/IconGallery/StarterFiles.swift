import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryThemes

/// Writes files for people to edit, and never over one that exists.
package enum StarterFiles {
    package static func copyTheme(to folder: Path) throws {
        let files = Theme.standard.files.sorted { $0.key < $1.key }
        for (name, _) in files { try requireAbsent(folder / name) }
        for (name, file) in files { try (folder / name).write(file.data) }
    }

    /// A description file that lists every icon, where `options.config` says or else in the app's folder.
    package static func describe(_ source: AppSource) throws -> (app: AppIcons, file: Path) {
        let usual = source.folder / "icon-gallery.json"
        let file = source.options.config ?? FileTree(root: source.folder).find(usual) ?? usual
        try requireAbsent(file)
        var undescribed = source
        undescribed.options.config = nil
        let app = try undescribed.read()
        let draft = DescriptionDraft(inventory: app.inventory, options: source.options, folder: file.parent)
        try file.write(Data(draft.text.utf8))
        return (app, file)
    }

    private static func requireAbsent(_ path: Path) throws(Problem) {
        guard path.kind != nil || path.isSymbolicLink else { return }
        throw Problem("This file exists, and init never overwrites. Edit it, or move it away.", in: path)
    }
}
