import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryPictures
import IconGalleryText
import IconGalleryThemes

/// An app that has been read, with the way to its files.
struct LoadedApp: Sendable {
    let reading: AppReading
    let files: FileTree

    var inventory: IconInventory { reading.inventory }

    func announce(on console: Console, isQuiet: Bool = false) {
        for choice in reading.choices where !isQuiet { console.say(choice) }
        for warning in reading.warnings { console.report(warning, as: .warning) }
    }

    /// The default theme under the one that `folder` or else the description file names.
    func theme(from folder: Path? = nil) throws -> Theme {
        guard let folder = folder ?? reading.theme else { return .standard }
        guard folder.kind == .folder else {
            throw Problem("There is no theme folder here. `\(Tool.name) init --theme DIR` makes one.", in: folder)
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

    /// Looks at the icons' images. With a store, it also writes their pictures.
    func pictured(
        of inventory: IconInventory? = nil, thumbnailSize: Int? = nil, store: (any SiteStore)? = nil, console: Console
    ) throws -> PicturedInventory {
        let inventory = inventory ?? self.inventory
        let start = Date()
        defer { console.showProgress("") }
        let maker = PictureMaker(files: files, thumbnailSize: thumbnailSize ?? PictureMaker.usualThumbnailSize)
        let pictures = try maker.look(at: inventory, store: store) {
            if Date().timeIntervalSince(start) > 0.5 { console.showProgress("Pictures: \($0) of \($1)") }
        }
        return PicturedInventory(inventory: inventory, pictures: pictures)
    }

    private func content(of path: Path) throws -> Theme.Content {
        let isText = ["mustache", "css", "js", "json", "svg", "html", "txt"].contains(path.extension)
        return isText ? .text(try files.text(at: path)) : .binary(try files.data(at: path))
    }
}
