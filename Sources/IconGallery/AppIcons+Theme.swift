import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText
import IconGalleryThemes

extension AppIcons {
    /// The default theme under the one that `folder` or else the description file names.
    package func theme(from folder: Path? = nil) throws -> Theme {
        guard let folder = folder ?? reading.theme else { return .standard }
        guard folder.kind == .folder else {
            throw Problem("There is no theme folder here. `icon-gallery init --theme DIR` makes one.", in: folder)
        }
        // A flag may name any folder, while the description file is as confined as the rest of the repository.
        if folder != reading.theme { files.allowPublishing(from: folder) }
        var overrides: [String: Theme.File] = [:]
        let standardNames = Dictionary(Theme.standard.files.keys.map { ($0.caseless, $0) }) { first, _ in first }
        for path in files.items(under: folder) where path.kind == .file {
            guard files.isPublishable(path) else {
                throw Problem("This theme file lies outside the repository. Name its folder with --theme.", in: path)
            }
            let name = path.relative(to: folder)
            overrides[standardNames[name.caseless] ?? name] = Theme.File(
                content: try content(of: path), origin: path.string)
        }
        return Theme.standard.overridden(by: overrides)
    }

    private func content(of path: Path) throws -> Theme.Content {
        let isText = ["mustache", "css", "js", "json", "svg", "html", "txt"].contains(path.extension)
        return isText ? .text(try files.text(at: path)) : .binary(try files.data(at: path))
    }
}
