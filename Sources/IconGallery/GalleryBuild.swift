import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySite
import IconGalleryThemes

/// The pipeline from an app that has been read to a gallery on disk.
package struct GalleryBuild: Sendable {
    package struct Outcome: Sendable {
        /// The icons that the gallery shows.
        package let shown: PicturedInventory
        package let verdict: Verdict
        package let theme: Theme
        /// About the theme.
        package let warnings: [Problem]
        package var hasChanged: Bool = false
    }

    package static let thumbnailSizes: ClosedRange<Int> = 1...8192

    package var output: Path
    package var theme: Path?
    package var isPublic: Bool = false
    package var thumbnailSize: Int?
    /// Where the gallery is published, in place of the description file's address.
    package var url: String?

    package init(output: Path) {
        self.output = output
    }

    package func run(_ app: AppIcons) throws -> Outcome {
        let themeFolder = theme ?? app.reading.theme
        let theme = try app.theme(from: themeFolder)
        let update = try OutputFolder.update(output, theme: themeFolder) { try write(app, theme: theme, to: $0) }
        var outcome = update.result
        outcome.hasChanged = update.hasChanged
        return outcome
    }

    func write(_ app: AppIcons, theme: Theme, to store: any SiteStore) throws -> Outcome {
        var inventory = isPublic ? app.inventory.showcase : app.inventory
        inventory.site.url = url ?? inventory.site.url
        let shown = try app.pictured(of: inventory, thumbnailSize: thumbnailSize, store: store)
        let verdict = try app.verdict(on: completing(shown, of: app))
        let warnings = try Gallery(theme: theme, isPublic: isPublic).write(shown, findings: verdict.findings, to: store)
        return Outcome(shown: shown, verdict: verdict, theme: theme, warnings: warnings)
    }

    /// A public gallery leaves icons out, but the rules still judge the whole app.
    private func completing(_ shown: PicturedInventory, of app: AppIcons) throws -> PicturedInventory {
        let names = Set(shown.inventory.icons.map(\.name))
        var rest = app.inventory
        rest.icons.removeAll { names.contains($0.name) }
        var pictures = try app.pictured(of: rest).pictures
        pictures.facts.merge(shown.pictures.facts) { $1 }
        pictures.pictures.merge(shown.pictures.pictures) { $1 }
        pictures.gaps = shown.pictures.gaps + pictures.gaps
        return PicturedInventory(inventory: app.inventory, pictures: pictures)
    }
}
