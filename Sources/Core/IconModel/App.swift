/// The app target that was chosen.
package struct App: Sendable {
    package var name: String
    /// The gallery's heading, where the description file gives one.
    package var title: String?
    package var project: Path?
    /// Nil when no project was read.
    package var kind: ProjectKind?
    package var target: String?
    package var configuration: String?
    /// The manifest beside a project that is checked in, which may generate it again.
    package var generator: Path?
    /// The major version of the Xcode that last upgraded the project.
    package var lastUpgrade: Int?
    /// Nil unless a config names the icons outright, in place of catalogs and settings.
    package var declared: DeclaredIcons?
    package var platform: Platform = .iOS
    package var devices: [Device] = [.iphone, .ipad]
    /// The language that was asked for, such as `ja` or `zh-Hans`; nil means English pages.
    package var locale: String?

    package init(name: String) {
        self.name = name
    }
}

package enum ProjectKind: String, CaseIterable, Sendable {
    case xcode, xcodegen, tuist, expo
}

package enum Platform: String, CaseIterable, Sendable {
    case iOS, tvOS, visionOS, macOS, watchOS
}

package enum Device: String, CaseIterable, Sendable {
    case iphone, ipad, tv, watch, mac, vision
}
