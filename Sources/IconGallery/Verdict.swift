import IconGalleryChecks
import IconGalleryIconModel

/// What checking an app gave.
package struct Verdict: Sendable {
    package let findings: [Finding]
    package let gaps: [Gap]
    package let inventory: IconInventory

    package init(findings: [Finding], gaps: [Gap], inventory: IconInventory) {
        self.findings = findings
        self.gaps = gaps
        self.inventory = inventory
    }

    /// - Parameter earlier: A version whose findings are left out.
    package init(on pictured: PicturedInventory, since earlier: PicturedInventory? = nil) {
        self.init(
            findings: Checker.findings(in: pictured, since: earlier), gaps: pictured.gaps, inventory: pictured.inventory
        )
    }

    /// - Parameter revision: A git revision or a folder with the earlier version, and what it names as a path.
    package init(on app: AppIcons, since revision: (name: String, path: Path)?) throws {
        var source = app.source
        source.options.allowsNoIcons = true
        let baseline = try revision.map { try Baseline(named: $0.name, orAt: $0.path, of: source) }
        let pictured = try app.pictured()
        let verdict = Verdict(on: pictured, since: try baseline?.readIfTargetExists()?.pictured())
        self = verdict.markingFixable(in: app, pictures: pictured.pictures)
    }
}
