import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel

extension AppIcons {
    /// What is wrong with an app, and what could not be judged.
    public struct Report: Hashable, Sendable {
        /// Errors first.
        public let findings: [Finding]
        /// While there is any, the absence of a finding proves nothing.
        public let gaps: [Gap]

        /// Whether `icon-gallery check` would fail.
        public var hasErrors: Bool { findings.contains(where: \.isError) }

        init(_ verdict: Verdict) {
            findings = verdict.findings.map(Finding.init)
            gaps = verdict.gaps.map(Gap.init)
        }
    }

    /// One mistake in the app.
    public struct Finding: Hashable, Sendable {
        /// An id that `icon-gallery rules` lists, such as `alternate-missing`.
        public let rule: String
        /// False for a warning.
        public let isError: Bool
        /// The icon's name; nil for a finding about the whole app.
        public let icon: String?
        public let message: Message

        init(_ finding: IconGalleryIconModel.Finding) {
            rule = finding.rule
            isError = finding.severity == .error
            icon = finding.icon
            message = Message(Problem(finding.message, at: finding.location))
        }
    }

    /// Something that could not be read, or had to be assumed, and that may make the answer wrong.
    public struct Gap: Hashable, Sendable {
        /// `shipping`, `model` or `artwork`. A later release may add others.
        public let about: String
        public let message: Message

        init(_ gap: IconGalleryDiagnostics.Gap) {
            about = gap.about.rawValue
            message = Message(Problem(gap.message, at: gap.location))
        }
    }

    /// Applies every rule, with the severities of the description file.
    public func check() throws(Message) -> Report { try Message.catching { Report(Verdict(on: try pictured())) } }
}
