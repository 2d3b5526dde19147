import IconGalleryDiagnostics
import IconGalleryText

/// A target's build settings for one configuration and SDK.
package struct BuildSettings {
    /// A setting with its variables expanded.
    package struct Value: Sendable {
        package var text: String = ""
        /// The winning assignment's text, with `$(inherited)` filled in and other variables left as they are.
        package var written: String = ""
        /// Every assignment that gave a part of the value, the winning one last.
        package var sources: [Assignment] = []
        /// Whether it refers to a variable that nothing sets.
        package var usesUndefined: Bool = false

        package var isYes: Bool { ["yes", "true", "1"].contains(text.trimmed.caseless) }

        package var list: [String] { WordList.split(text) }

        /// The list's words, each with the assignment that spells it, or else the winning one.
        package var locatedList: [(word: String, location: Location)] {
            guard let winner = sources.last else { return [] }
            let spelled = sources.flatMap { source in WordList.split(source.value).map { ($0, source.location) } }
            let locations = Dictionary(spelled) { $1 }
            return list.map { ($0, locations[$0] ?? winner.location) }
        }
    }

    package let configuration: String
    package let sdk: SDK
    /// The target's settings for this configuration in the project file.
    package let location: Location
    /// Whether an xcconfig that should be there is not.
    package let lacksFile: Bool
    private let expander: Expander

    /// - Parameter assignments: From the lowest level to the highest.
    init(
        assignments: [Assignment], defaults: [String: String], configuration: String, sdk: SDK, location: Location,
        lacksFile: Bool
    ) {
        (self.configuration, self.sdk, self.location, self.lacksFile) = (configuration, sdk, location, lacksFile)
        let context = [
            "sdk": [sdk.rawValue, sdk.rawValue + "26.0"], "config": [configuration], "arch": ["arm64"],
            "variant": ["normal"],
        ]
        let implied = [
            "CONFIGURATION": configuration, "PLATFORM_NAME": sdk.rawValue,
            "EFFECTIVE_PLATFORM_NAME": "-" + sdk.rawValue,
        ]
        expander = Expander(
            assignments: Dictionary(grouping: assignments.filter { $0.applies(in: context) }, by: \.name),
            defaults: defaults.merging(implied) { $1 })
    }

    package func value(of name: String) throws(Problem) -> Value { try expander.value(of: name) }

    /// `text` with its variables expanded, as Xcode does for the values of an Info.plist.
    package func expanding(_ text: String) throws(Problem) -> String {
        text.contains("$") ? try expander.expand(text, at: location) : text
    }
}

/// A device SDK, in the order in which apps are preferred.
package enum SDK: String, CaseIterable, Sendable {
    case iphoneos, appletvos, xros, macosx, watchos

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
