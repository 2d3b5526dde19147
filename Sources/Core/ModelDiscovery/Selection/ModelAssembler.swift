import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Makes one model of the chosen tables, and of the names that are passed straight to the system.
struct ModelAssembler {
    private typealias Part = ModelSelector.Contender

    private(set) var model: AppModel?
    private(set) var gaps: [Gap] = []
    /// The chosen tables that only fill in for a better one.
    private(set) var rejected: [RejectedModel] = []

    private let names: KnownNames
    private var entries: [ModelEntry] = []
    private var isComplete: Bool = true

    /// - Parameter chosen: The best first.
    init(_ chosen: [ModelSelector.Contender], calls: [SetterCall], names: KnownNames) {
        self.names = names
        let parts = merge(chosen, resetsIcon: calls.contains { $0.name.isNull })
        var declarations = parts.map(\.table.declaration)
        let literals = calls.filter { $0.name.string?.isEmpty == false }
        add(literals, besides: Set(chosen.flatMap { $0.candidate.key.texts }))
        if parts.isEmpty, let first = literals.first {
            declarations = [Located("the calls that set the icon", at: first.location)]
            isComplete = !calls.contains { $0.name.unknownReason != nil }
        }
        guard !declarations.isEmpty else { return }
        doubtUniversalTier()
        model = AppModel(entries: entries, declarations: declarations, isComplete: isComplete)
        model?.nilIcon = parts.lazy.compactMap(\.candidate.nilIcon).first
    }

    /// Tables of one shape that name different icons stand side by side, and the others fill in. Returns the former.
    private mutating func merge(_ chosen: [Part], resetsIcon: Bool) -> [Part] {
        guard let best = chosen.first else { return [] }
        var parts: [Part] = []
        var others: [Part] = []
        var covered: Set<String> = []
        let hasPrimary = chosen.contains(where: \.evidence.hasPrimary)
        for var part in chosen {
            let needsPrimary = !covered.contains(names.primary) && (!hasPrimary || part.order == best.order)
            let offered = OfferedRecords(
                part.candidate, entries: part.entries, names: names, needsPrimary: needsPrimary, resetsIcon: resetsIcon)
            part.entries = offered.entries
            let hasSameShape =
                part.table.hasFullRecords ? best.table.hasFullRecords : part.table.shape == best.table.shape
            guard hasSameShape, part.candidate.match.icons.isDisjoint(with: covered) else {
                others.append(part)
                continue
            }
            isComplete = isComplete && offered.isComplete
            gaps += offered.gaps
            parts.append(part)
            covered.formUnion(part.entries.compactMap(icon))
        }
        parts.sort { $0.order < $1.order }
        entries = parts.flatMap { parts.count > 1 ? grouped($0) : $0.entries }
        for other in others {
            complement(from: other, hasTheNames: other.evidence.reachesSetter && !best.evidence.reachesSetter)
            let role = other.table.isEnum ? "" : ", and this only fills in what that lacks"
            rejected.append(
                RejectedModel(other.table.declaration, reason: "\(best.table.name) has stronger evidence\(role)"))
        }
        return parts
    }

    /// The icon that an entry is about; nil if there is no such artwork.
    private func icon(of entry: ModelEntry) -> String? { entry.name.map(names.icon) ?? names.primary }

    /// In a model of several types, the type is the group.
    private func grouped(_ part: Part) -> [ModelEntry] {
        let heading = part.table.simpleName.distinctiveWords.joined(separator: " ")
        guard part.table.isDeclaredType, !heading.isEmpty else { return part.entries }
        return part.entries.map { entry in
            var entry = entry
            entry.group = entry.group.or(.known(heading, origin: part.table.declaration))
            return entry
        }
    }

    private var positions: [String?: Int] {
        Dictionary(entries.enumerated().map { (icon(of: $1) ?? $1.name, $0) }) { first, _ in first }
    }

    /// Adds what a table or the rows of a view say about the model's icons. If it names further icons, the app may offer
    /// those as well.
    /// - Parameter hasTheNames: It is its keys that reach the call, so their spelling counts.
    private mutating func complement(from other: Part, hasTheNames: Bool) {
        let positions = positions
        for extra in other.entries {
            guard let name = icon(of: extra) else { continue }
            guard let position = positions[name] else {
                isComplete = isComplete && (other.table.shape == .pairs || !extra.isOffered || name == names.primary)
                let isDescribed = extra.title.value != nil && (other.table.hasFullRecords || extra.name == nil)
                if isDescribed || other.evidence.reachesSetter {
                    entries.append(extra)
                }
                continue
            }
            // A second enum over the same icons is about something else, such as a widget or analytics.
            guard !other.table.isEnum else { continue }
            var entry = entries[position]
            if hasTheNames, entry.name == name, extra.name != nil, extra.name != name {
                entry.name = extra.name
                entry.location = extra.location
            }
            if entry.title.isAbsent, extra.title.value != nil {
                entry.title = extra.title
                entry.source = extra.source
            }
            entry.description = entry.description.or(extra.description)
            entry.tier = entry.tier.or(extra.tier)
            entry.group = entry.group.or(extra.group)
            entry.author = entry.author.or(extra.author)
            entries[position] = entry
        }
    }

    /// A literal is offered, unless it is some record's key and so has been judged with that record.
    private mutating func add(_ literals: [SetterCall], besides keys: Set<String>) {
        var positions = positions
        let byName = Dictionary(grouping: literals, by: \.name.string)
        let hasLocks = literals.contains { $0.lock.value != nil }
        for call in literals {
            guard let name = call.name.string else { continue }
            let identity = names.icon(named: name) ?? name
            if positions[identity] == nil, !keys.contains(name) {
                positions[identity] = entries.count
                let isSwift = call.location.file.extension == "swift"
                entries.append(
                    ModelEntry(
                        name: name, location: call.name.place?.location ?? call.location,
                        source: isSwift ? .swift : .code))
            }
            guard hasLocks, let position = positions[identity], entries[position].tier.isAbsent else { continue }
            let isLocked = identity != names.primary && byName[name, default: []].allSatisfy { $0.lock.value != nil }
            entries[position].tier =
                isLocked ? call.lock : .known(.free, origin: Located("the call that sets it", at: call.location))
        }
    }

    /// A flag that holds for every icon, the primary too, is about something else or is set at run time.
    private mutating func doubtUniversalTier() {
        guard entries.count > 1, entries.allSatisfy({ $0.tier.value?.isPaid == true }),
            entries.contains(where: { icon(of: $0) == names.primary })
        else { return }
        for position in entries.indices {
            let origin = entries[position].tier.origin
            entries[position].tier =
                origin.map { .unknown(reason: "it marks every icon as paid, even the primary", origin: $0) } ?? .absent
        }
    }
}
