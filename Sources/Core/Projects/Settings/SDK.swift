/// A device SDK, in the order in which apps are preferred.
package enum SDK: String, CaseIterable, Sendable {
    case iphoneos, appletvos, xros, macosx, watchos

    /// The primary icon that XcodeGen and Tuist give an app.
    var presetIconName: String { self == .appletvos ? "App Icon & Top Shelf Image" : "AppIcon" }

    /// What a project's platform filters call it.
    var filterName: String {
        switch self {
        case .iphoneos: "ios"
        case .appletvos: "tvos"
        case .macosx: "macos"
        case .xros, .watchos: rawValue
        }
    }
}
