import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel

/// What checking an app gave.
package struct Verdict: Sendable {
    package var findings: [Finding]
    package var gaps: [Gap]
}

extension AppIcons {
    /// - Parameter pictured: The whole app, if its images have been looked at already.
    package func verdict(on pictured: PicturedInventory? = nil) throws -> Verdict {
        let pictured = try pictured ?? self.pictured()
        return Verdict(findings: Checker.findings(in: pictured), gaps: pictured.gaps)
    }
}
