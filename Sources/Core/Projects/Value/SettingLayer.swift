import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel

/// One level of build settings. `$(inherited)` gives what the levels below it set.
package enum SettingLayer: Sendable {
    /// A file that is read when the settings are asked for, and the place that attaches it.
    case xcconfig(Path, at: Location)
    case assignments([Assignment])
    /// Settings that only running the manifest could tell. `reason` completes "unknown, because …".
    case unknown(reason: String, at: Location)
    /// Several layers in the place of one, rising.
    case stack([SettingLayer])

    /// The members of an object. Xcode sorts the keys, so a conditional key wins over the plain one.
    package init(_ settings: Document, syntax: SettingSyntax) {
        if case .unknown(let reason) = settings.content {
            self = .unknown(reason: reason, at: settings.location)
        } else {
            self.init(level: (settings.members ?? []).map { Assignment($0, syntax: syntax) })
        }
    }

    /// What a generator supplies, which no file spells.
    package init(implied: [String: String], at location: Location) {
        self.init(level: implied.map { Assignment(key: $0, value: $1, place: SettingPlace(.implied, at: location)) })
    }

    /// Dictionaries that a generator merges into one level: a later key replaces an earlier one, and does not
    /// inherit from it.
    package init(merging layers: [SettingLayer]) {
        var merged: [SettingLayer] = []
        var replaced = Set<String>()
        var level: [Assignment] = []
        var hasUnknown = false
        for layer in layers.flatMap(\.flattened).reversed() {
            if case .assignments(let assignments) = layer {
                level += assignments.filter { replaced.insert($0.name + $0.conditions).inserted }
            } else {
                // The last unknown layer already puts all below it in doubt.
                if case .unknown = layer {
                    if hasUnknown { continue }
                    hasUnknown = true
                }
                merged += [SettingLayer(level: level), layer]
                level = []
            }
        }
        merged.append(SettingLayer(level: level))
        self = merged.count == 1 ? merged[0] : .stack(merged.reversed())
    }

    /// Of two assignments to one key, the last counts.
    private init(level: [Assignment]) {
        var keys = Set<String>()
        let winners = level.reversed().filter { keys.insert($0.name + $0.conditions).inserted }
        self = .assignments(winners.sorted { $0.name == $1.name ? $0.precedence < $1.precedence : $0.name < $1.name })
    }

    /// Those that it spells out itself, without any of an xcconfig.
    var assignments: [Assignment] {
        flattened.flatMap { layer -> [Assignment] in
            if case .assignments(let own) = layer { own } else { [] }
        }
    }

    /// The same layers, with no stack among them.
    var flattened: [SettingLayer] {
        if case .stack(let layers) = self { layers.flatMap(\.flattened) } else { [self] }
    }
}
