import IconGalleryDiagnostics

/// The three build settings that decide which compiled icons ship, as resolved for the chosen configuration.
package struct IconSettings: Sendable {
    package enum Key: String, CaseIterable, Sendable {
        case primary = "ASSETCATALOG_COMPILER_APPICON_NAME"
        case alternates = "ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES"
        case includeAll = "ASSETCATALOG_COMPILER_INCLUDE_ALL_APPICON_ASSETS"

        /// What Xcode's Build Settings tab calls it.
        package var xcodeName: String {
            switch self {
            case .primary: "Primary App Icon Set Name"
            case .alternates: "Alternate App Icon Sets"
            case .includeAll: "Include All App Icon Assets"
            }
        }
    }

    /// The assignment that wins.
    package struct Assignment: Sendable {
        /// As written, with its variables, but with `$(inherited)` replaced by what it inherits.
        package var written: String
        /// The key's conditions as written, such as `[sdk=iphoneos*]`, or empty.
        package var conditions: String
        package var place: SettingPlace

        package var location: Location { place.location }

        package init(written: String, conditions: String = "", place: SettingPlace) {
            self.written = written
            self.conditions = conditions
            self.place = place
        }
    }

    /// A key that nothing sets has no entry.
    package var assignments: [Key: Assignment] = [:]
    /// The target's own settings in the project file, where a new one would go.
    package var location: Location
    /// The target's own dictionary of settings; nil where the project file has none yet.
    package var home: SettingPlace?
    /// The target's object in the project file.
    package var targetPlace: SettingPlace?
    package var configuration: String = ""
    package var primaryName: String?
    /// The list of alternates, split as Xcode splits it, each with the assignment that names it.
    package var listedNames: [Located<String>] = []
    /// Every assignment that gave a part of that list, as it is written, the winning one last.
    package var listSources: [Assignment] = []
    package var includesAll: Bool = false
    /// False when they depend on what could not be read, such as an xcconfig that is not on disk.
    package var isComplete: Bool = true
    /// The same for each other configuration of the target.
    package var siblings: [IconSettings] = []
    /// The compiled alternates that each other configuration ships.
    package var otherConfigurations: [String: Set<String>] = [:]
    /// The primary icons of the other configurations and targets, such as a beta's.
    package var otherPrimaries: Set<String> = []

    package init(location: Location) {
        self.location = location
    }

    /// The names that a word of the list was meant to be, where commas were taken for separators.
    package static func names(separatedByCommasIn word: String) -> [String] {
        word.split(separator: ",").map(String.init)
    }
}
