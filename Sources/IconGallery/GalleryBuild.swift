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

    /// A gallery for each app, in a folder named after its target, under an index of them.
    package func run(each apps: [AppIcons]) throws -> [Outcome] {
        guard let first = apps.first else { throw Problem("No application target has app icons.") }
        let themes = try apps.map { try $0.theme(from: theme) }
        let folders = TargetFolder.names(for: apps.map(\.inventory.targetName))
        return try OutputFolder.update(output, theme: theme ?? first.reading.theme) { store in
            var outcomes: [Outcome] = []
            var entries: [TargetsPage.Entry] = []
            for (app, (folder, theme)) in zip(apps, zip(folders, themes)) {
                var build = self
                build.url = (url ?? app.inventory.site.url).map { TargetFolder.address(of: folder, under: $0) }
                let outcome = try build.write(app, theme: theme, to: TargetFolder(name: folder, parent: store))
                let icons = outcome.shown.inventory.icons
                let thumbnail = icons.lazy.compactMap { outcome.shown.pictures[$0, .light]?.thumbnail }.first
                outcomes.append(outcome)
                entries.append(
                    TargetsPage.Entry(
                        folder: folder, name: app.inventory.targetName, iconCount: icons.count, thumbnail: thumbnail))
            }
            try TargetsPage(theme: themes[0], locale: first.inventory.app.locale).write(entries, to: store)
            return outcomes
        }.result
    }

    private func write(_ app: AppIcons, theme: Theme, to store: any SiteStore) throws -> Outcome {
        var inventory = isPublic ? app.inventory.showcase : app.inventory
        inventory.site.url = url ?? inventory.site.url
        let shown = try app.pictured(of: inventory, thumbnailSize: thumbnailSize, isPublic: isPublic, store: store)
        let whole = try completing(shown, of: app)
        let verdict = Verdict(on: whole).markingFixable(in: app, pictures: whole.pictures)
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
        pictures.previews.merge(shown.pictures.previews) { $1 }
        pictures.gaps = shown.pictures.gaps + pictures.gaps
        return PicturedInventory(inventory: app.inventory, pictures: pictures)
    }
}
