import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySite
import IconGalleryText
import IconGalleryThemes

/// The pipeline from an app that has been read to a gallery on disk, for `build` and `serve`.
struct GalleryBuild {
    struct Outcome {
        let iconCount: Int
        let findings: [Finding]
        let theme: Theme
        let hasChanged: Bool

        /// Such as "12 icons, 1 error and 2 warnings".
        var summary: String { "\(iconCount.counting("icon")), \(findings.tally)" }
    }

    static let thumbnailSize = Flag(
        "--thumbnail-size", .number("PX", 1...8192),
        help: "The longer side of thumbnails (default: \(PictureMaker.usualThumbnailSize))")

    let invocation: Invocation
    let output: Path

    func run(_ app: LoadedApp) throws -> Outcome {
        let (console, isPublic) = (invocation.console, invocation.has(.public))
        let theme = try app.theme(from: invocation.path(.theme))
        let shown = isPublic ? app.inventory.showcase : app.inventory
        let (findings, hasChanged) = try OutputFolder.update(output) { store in
            let size = invocation.number(Self.thumbnailSize)
            let pictured = try app.pictured(of: shown, thumbnailSize: size, store: store, console: console)
            let findings = Checker.findings(in: try completing(pictured, of: app))
            let gallery = Gallery(theme: theme, isPublic: isPublic)
            for warning in try gallery.write(pictured, findings: findings, to: store) {
                console.report(warning, as: .warning)
            }
            return findings
        }
        return Outcome(iconCount: shown.icons.count, findings: findings, theme: theme, hasChanged: hasChanged)
    }

    /// A public gallery leaves icons out, but the rules still judge the whole app.
    private func completing(_ pictured: PicturedInventory, of app: LoadedApp) throws -> PicturedInventory {
        let shown = Set(pictured.inventory.icons.map(\.name))
        var rest = app.inventory
        rest.icons.removeAll { shown.contains($0.name) }
        var pictures = try app.pictured(of: rest, console: invocation.console).pictures
        pictures.facts.merge(pictured.pictures.facts) { $1 }
        pictures.pictures.merge(pictured.pictures.pictures) { $1 }
        return PicturedInventory(inventory: app.inventory, pictures: pictures)
    }
}
