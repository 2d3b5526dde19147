import IconGalleryText

/// How well a column names icons.
struct KeyMatch {
    /// The icons named, in any letter case; nil names the primary.
    var icons: Set<String> = []
    var exactCount: Int = 0
    /// The distinct keys that are known.
    var keyCount: Int = 0
    var hasNil: Bool = false
    /// The keys that name no icon.
    var strangers: [String] = []
    var hasUnknown: Bool = false

    init(_ cells: [Cell], names: KnownNames) {
        let keys = cells.compactMap(\.string).uniqued()
        // Nil for many records means "has none", not "the primary".
        hasNil = (1...2).contains(cells.count(where: \.isNull))
        let primary = hasNil ? [names.primary] : []
        icons = Set(keys.compactMap(names.icon) + primary)
        exactCount = Set(keys + primary).count(where: names.icons.contains)
        keyCount = keys.count + primary.count
        strangers = keys.filter { names.icon(named: $0) == nil }
        hasUnknown = cells.contains { $0.string == nil && !$0.isNull && $0.kind != .skipped }
    }
}

/// The reasons to take a table for the app's list of icons, rather than of themes or colours that share their names.
struct Evidence {
    /// The code hands these records' keys to the system. No evidence is stronger.
    var reachesSetter: Bool
    /// The keys are what the call that sets the icon would make of these records, if it got them.
    var fitsSetter: Bool
    /// Its type or its variable.
    var isNamedForIcons: Bool
    /// Its key or its file.
    var hintsAtIcons: Bool
    var hasPrimary: Bool
    var alternateCount: Int
    /// Keys that are a slip for an icon which no other key names. A typo must not cost the model.
    var slipCount: Int
    var coversApp: Bool

    init(_ candidate: Candidate, names: KnownNames) {
        let match = candidate.match
        reachesSetter = candidate.reachesSetter
        // Any list of names fits a call that passes them on as they are.
        let isChanged = zip(candidate.table.records, candidate.key.cells).contains {
            $1.string != nil && $0.value.string != $1.string
        }
        fitsSetter = candidate.isPassed && (candidate.table.shape != .names || isChanged)
        isNamedForIcons = candidate.table.isNamedForIcons
        hintsAtIcons = candidate.key.name.mentionsIcons || candidate.table.location.file.stem.mentionsIcons
        hasPrimary = match.icons.contains(names.primary)
        alternateCount = match.icons.count - (hasPrimary ? 1 : 0)
        slipCount =
            isNamedForIcons || candidate.isPassed ? names.slips(among: match.strangers, besides: match.icons).count : 0
        coversApp = alternateCount > 2 && alternateCount >= names.icons.count - 1
    }
}
