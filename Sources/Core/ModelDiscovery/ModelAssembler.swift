import IconGalleryIconModel
import IconGallerySwiftConstants

/// Makes one model of the sets that are about icons.
struct ModelAssembler {
    let picker: PickerCode
    let names: KnownNames
    let evaluator: Evaluator
    let enums: [RecordSet]

    private struct Part {
        var keyed: KeyedSet
        /// Its place among the declarations.
        var order: Int
        var entries: [ModelEntry]
        var rank: [Int]
    }

    func model(of sets: [KeyedSet]) -> AppModel? {
        let ranked = sets.enumerated().map(part).sorted { $1.rank.lexicographicallyPrecedes($0.rank) }
        guard let best = ranked.first else { return nil }
        var (parts, others, covered) = ([Part](), [Part](), Set<String>())
        var isComplete = true
        let hasPrimary = ranked.contains { $0.keyed.match.icons.contains(names.primary) && isKin($0, of: best) }
        for var part in ranked where part.order == best.order || isKin(part, of: best) {
            let (icons, offering) = (
                part.keyed.match.icons, Offering(keyed: part.keyed, names: names, evaluator: evaluator)
            )
            let needsPrimary = !covered.contains(names.primary) && (!hasPrimary || part.order == best.order)
            part.entries = offering.entries(from: part.entries, needsPrimary: needsPrimary)
            let isSibling = icons.isDisjoint(with: covered) && part.keyed.set.kind == best.keyed.set.kind
            if isSibling {
                isComplete = isComplete && offering.isComplete
                parts.append(part)
                covered.formUnion(part.entries.compactMap(icon))
            } else {
                others.append(part)
            }
        }
        parts.sort { $0.order < $1.order }
        var entries = parts.flatMap { parts.count > 1 ? grouped($0) : $0.entries }
        for other in others { isComplete = complement(&entries, from: other) && isComplete }
        // A flag that holds for every icon, the primary too, is about something else or is set at run time.
        if entries.count > 1, entries.contains(where: { icon(of: $0) == names.primary }),
            entries.allSatisfy({ $0.tier.value?.isPaid == true })
        {
            for position in entries.indices {
                entries[position].tier =
                    entries[position].tier.origin.map {
                        .unknown(reason: "it marks every icon as paid, even the primary", origin: $0)
                    } ?? .absent
            }
        }
        let declarations = parts.map { Located($0.keyed.set.name, at: $0.keyed.set.location) }
        var model = AppModel(entries: entries, declarations: declarations, isComplete: isComplete)
        model.nilIcon = parts.lazy.compactMap(\.keyed.nilIcon).first
        return model
    }

    private func part(order: Int, keyed: KeyedSet) -> Part {
        let entries = EntryReader(keyed: keyed, picker: picker, names: names, evaluator: evaluator, enums: enums)
            .entries()
        let set = keyed.set
        let isInTarget = evaluator.program.source(at: set.location.file)?.isInTarget ?? true
        let isPassedAround = set.records.allSatisfy { $0.place == .call }
        let hasTitles = entries.contains { $0.title.value != nil }
        let qualities = [isInTarget, keyed.isConfirmed, set.isEnum, hasTitles, !isPassedAround]
        let isRich = set.kind == .records && (hasTitles || !isPassedAround)
        let leading = [isRich, set.isNamedForIcons].map { $0 ? 1 : 0 }
        let rank = leading + [keyed.match.icons.count] + qualities.map { $0 ? 1 : 0 } + [-order]
        return Part(keyed: keyed, order: order, entries: entries, rank: rank)
    }

    /// Whether a lesser set can belong to the same model as the best one.
    private func isKin(_ part: Part, of best: Part) -> Bool {
        part.keyed.set.isNamedForIcons
            || (!best.keyed.set.isNamedForIcons && part.keyed.key.path == best.keyed.key.path)
    }

    /// The icon that an entry is about; nil if there is no such artwork.
    private func icon(of entry: ModelEntry) -> String? { entry.name.map(names.icon) ?? names.primary }

    /// In a model of several types, the type is the group.
    private func grouped(_ part: Part) -> [ModelEntry] {
        guard let type = part.keyed.set.type else { return part.entries }
        let heading = type.name.distinctiveWords.joined(separator: " ")
        return part.entries.map { entry in
            var entry = entry
            if !heading.isEmpty {
                entry.group = entry.group.or(.known(heading, origin: Located(type.qualifiedName, at: type.location)))
            }
            return entry
        }
    }

    /// Adds what a table or the rows of a view say about the model's icons. Returns false if it names further icons,
    /// which the app may then offer as well.
    private func complement(_ entries: inout [ModelEntry], from other: Part) -> Bool {
        let positions = Dictionary(entries.enumerated().map { (icon(of: $1), $0) }) { first, _ in first }
        var namesNoMore = true
        for extra in other.entries {
            guard let name = icon(of: extra) else { continue }
            guard let position = positions[name] else {
                namesNoMore =
                    namesNoMore && (other.keyed.set.kind == .pairs || !extra.isOffered || name == names.primary)
                if other.keyed.set.kind == .records, extra.title.value != nil { entries.append(extra) }
                continue
            }
            // A second enum over the same icons is about something else, such as a widget or analytics.
            guard !other.keyed.set.isEnum else { continue }
            var entry = entries[position]
            if case .absent = entry.title, extra.title.value != nil {
                (entry.title, entry.source) = (extra.title, extra.source)
            }
            entry.description = entry.description.or(extra.description)
            entry.tier = entry.tier.or(extra.tier)
            entry.group = entry.group.or(extra.group)
            entry.author = entry.author.or(extra.author)
            entries[position] = entry
        }
        return namesNoMore
    }
}
