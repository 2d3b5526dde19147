import IconGalleryDiagnostics
import IconGalleryIconModel

/// One kind of mistake. A rule that depends on something unknown stays silent: a false error is worse than a missed one.
package struct Rule: Sendable {
    /// What a rule reports. Its id and severity are added later.
    struct Violation {
        let icon: String?
        let location: Location
        let message: String
        /// What it is about, in words that outlast a moved line: the icon, or the names that it gathers.
        let subjects: [String]

        init(_ icon: String?, at location: Location, _ message: String, about subjects: [String]? = nil) {
            self.icon = icon
            self.location = location
            self.message = message
            self.subjects = subjects ?? [icon ?? message]
        }
    }

    package let id: String
    package let severity: Severity
    /// One sentence of plain text: when it is reported.
    package let summary: String
    /// Markdown: what goes wrong, and how to mend it.
    package let explanation: String
    let violations: @Sendable (RuleContext) -> [Violation]

    package static let all: [Rule] = [
        .primaryMissing, .alternateMissing, .alternateIsImageSet, .nameCaseMismatch, .offeredNotShipped, .listSeparator,
        .iconEmpty, .imageMissing, .imageUnreadable, .imageSize, .plistFileMissing, .plistMalformed,
        .plistPadMissing, .padSizeMissing, .plistNewsstandKey, .imageAlpha, .notShipped, .shippedNotOffered, .listStale,
        .configurationMismatch, .previewMissing, .duplicateName, .duplicateArtwork, .appearanceShadowed,
        .imageFormat, .sizesDiffer, .slotMissing, .tintedNotGray, .previewStale, .composerGroups, .composerTooNew,
        .descriptionUnknownIcon, .nameChanged, .iconRemoved,
    ]
}
