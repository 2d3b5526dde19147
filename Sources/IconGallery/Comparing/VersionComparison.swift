import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySite

/// How an app's icons differ from those of an earlier version.
package struct VersionComparison: Sendable {
    package let changes: [IconChange]
    package let findings: [Finding]
    /// Those of the present version.
    package let gaps: [Gap]

    /// - Parameter output: A folder for the review page.
    package init(of new: AppIcons, with baseline: Baseline, output: Path?) throws {
        let old = try baseline.read()
        guard !(old.inventory.icons + new.inventory.icons).isEmpty else {
            let message = "Neither version has app icons. Name the folder of the app's repository."
            throw Problem(message, in: new.source.folder)
        }
        func compare(store: (any SiteStore)?) throws -> VersionComparison {
            try VersionComparison(old: old, new: new, baseName: baseline.name, store: store)
        }
        self = try output.map { try OutputFolder.update($0, with: compare).result } ?? compare(store: nil)
    }

    private init(old: AppIcons, new: AppIcons, baseName: String, store: (any SiteStore)?) throws {
        let before = try old.pictured(store: store)
        let after = try new.pictured(store: store)
        changes = Comparison(old: before, new: after).changes
        findings = Checker.findings(in: changes, old: before, new: after)
        gaps = after.gaps
        guard let store else { return }
        try ReviewPage(theme: try new.theme()).write(
            changes: changes, old: before, new: after, baseName: baseName, findings: findings, to: store)
    }
}
