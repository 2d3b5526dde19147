import IconGallery
import IconGalleryIconModel
import IconGalleryText

extension Console {
    func announce(_ app: AppIcons, isQuiet: Bool = false) {
        for choice in app.reading.choices where !isQuiet { say(choice) }
        for warning in app.reading.warnings { report(warning, as: .warning) }
        report(app.inventory.gaps)
    }

    func announce(_ outcome: GalleryBuild.Outcome, isPublic: Bool) {
        report(outcome.verdict.gaps)
        for warning in outcome.warnings { report(warning, as: .warning) }
        let unoffered = outcome.shown.inventory.icons.filter { $0.isOffered == false && !$0.isPrimary && $0.isShipped }
        guard isPublic, !unoffered.isEmpty else { return }
        say(
            "This publishes \(unoffered.map(\.name.quoted).inWords()), which the app does not offer. To hold an "
                + "unannounced icon back, mark it \"hidden\" in icon-gallery.json.")
    }
}

extension GalleryBuild.Outcome {
    /// Such as "12 icons, 1 error and 2 warnings".
    var summary: String {
        "\(shown.inventory.icons.count.counting("icon")), \(FindingReport(verdicts: [verdict]).tally)"
    }
}
