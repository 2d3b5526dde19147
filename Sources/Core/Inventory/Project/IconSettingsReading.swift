import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryProjects

/// The icon settings of one configuration, with what keeps them from being known.
struct IconSettingsReading {
    private(set) var settings: IconSettings
    private(set) var gaps: [Gap] = []

    init(_ build: BuildSettings, of target: Target) throws(Problem) {
        settings = IconSettings(location: build.location)
        settings.configuration = build.configuration.name
        settings.home = build.configuration.home
        settings.targetPlace = target.place

        let primary = try build.value(of: IconSettings.Key.primary.rawValue)
        let list = try build.value(of: IconSettings.Key.alternates.rawValue)
        let includeAll = try build.value(of: IconSettings.Key.includeAll.rawValue)
        let flags = try build.value(of: "ASSETCATALOG_OTHER_FLAGS")
        settings.assignments[.primary] = IconSettings.Assignment(winning: primary)
        settings.assignments[.alternates] = IconSettings.Assignment(winning: list)
        settings.assignments[.includeAll] = IconSettings.Assignment(winning: includeAll)
        settings.primaryName = primary.text.isEmpty ? nil : primary.text
        settings.listedNames = list.locatedList
        settings.listSources = list.sources.map {
            IconSettings.Assignment(written: $0.value, conditions: $0.conditions, place: $0.place)
        }
        settings.includesAll = includeAll.isYes
        add(flags: flags)

        // The list does not count while include-all is sure to be on.
        let deciding = includeAll.isYes && includeAll.doubt == nil ? [primary] : [primary, list, includeAll, flags]
        let excluded = try build.value(of: "EXCLUDED_SOURCE_FILE_NAMES")
        var seen = Set<Location>()
        for doubt in (deciding + [excluded]).compactMap(\.doubt) where seen.insert(doubt.location).inserted {
            let message = "Which icons ship is not certain: a build setting is unknown, because \(doubt.value)."
            gaps.append(Gap(.shipping, "\(message) Spell the icon settings out.", at: doubt.location))
        }
        if primary.text.isEmpty || [primary, list, includeAll].contains(where: \.usesUndefined) {
            gaps += build.missingFiles.map(Self.gap)
        }
        settings.isComplete = gaps.isEmpty
    }

    static func gap(forMissing file: Located<Path>) -> Gap {
        let message = "\(file.value.name) is not on disk, and may decide which icons ship."
        return Gap(.shipping, "\(message) Create or generate it, as a build would need.", at: file.location)
    }

    /// The asset compiler's own flags do what the settings do.
    private mutating func add(flags: BuildSettings.Value) {
        let words = flags.locatedList
        for (flag, name) in zip(words, words.dropFirst()) where flag.value == "--alternate-app-icon" {
            settings.listedNames.append(name)
        }
        if !settings.includesAll, let winner = flags.sources.last, flags.list.contains("--include-all-app-icons") {
            settings.includesAll = true
            settings.assignments[.includeAll] = IconSettings.Assignment(written: "YES", place: winner.place)
        }
    }
}

extension IconSettings.Assignment {
    fileprivate init?(winning value: BuildSettings.Value) {
        guard let winner = value.sources.last else { return nil }
        self.init(written: value.written, conditions: winner.conditions, place: winner.place)
    }
}
