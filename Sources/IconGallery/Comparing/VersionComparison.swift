import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySite

/// How an app's icons differ from those of an earlier version.
package struct VersionComparison: Sendable {
    /// The present version.
    package let app: AppIcons
    package let changes: [IconChange]
    package let findings: [Finding]
    /// Those of both versions, and what git could not give of the earlier one.
    package let gaps: [Gap]

    /// - Parameter output: A folder for the review page.
    package init(with baseline: Baseline, output: Path?) throws {
        let (old, new) = try baseline.readWithPresent()
        guard !(old.inventory.icons + new.inventory.icons).isEmpty else {
            let message = "Neither version has app icons. Name the folder of the app's repository."
            throw Problem(message, in: new.source.folder)
        }
        func compare(store: (any SiteStore)?) throws -> VersionComparison {
            try VersionComparison(old: old, new: new, baseline: baseline, store: store)
        }
        self =
            try output.map { try OutputFolder.update($0, theme: new.reading.theme, with: compare).result }
            ?? compare(store: nil)
    }

    private init(old: AppIcons, new: AppIcons, baseline: Baseline, store: (any SiteStore)?) throws {
        let before = try old.pictured(store: store)
        let after = try new.pictured(store: store)
        app = new
        changes = Comparison(old: before, new: after).changes
        findings = Checker.findings(in: changes, old: before, new: after)
        gaps = baseline.gaps(old: before, new: after)
        guard let store else { return }
        try ReviewPage(theme: try new.theme()).write(
            changes: changes, old: before, new: after, baseName: baseline.name, findings: findings, to: store)
    }
}
