import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

extension NewCase {
    /// An array or a dictionary that names cases of the enum.
    private struct CaseList {
        let source: SwiftSource
        let open: Int
        /// The token of the last case.
        let last: Int
        let names: Set<String>
        /// The member of the enum that holds it; nil unless it is in the enum and holds only cases.
        let place: String?
        let isDictionary: Bool

        var location: Location { source.location(of: open) }
    }

    /// An array in the enum gains the new case if it lists every alternate, or just the icons of its tier. Any other
    /// list of most of them may want it.
    mutating func extendLists() {
        let alternates = Set(examples.map(\.name))
        let tiers = Dictionary(grouping: model.members) { $0.entry.tier.value?.name.caseless }
            .mapValues { Set($0.map(\.name)) }
        let peers = tiers.count > 1 ? details.tier.flatMap { tiers[$0.caseless] } : nil
        func isMost(_ names: Set<String>) -> Bool { names.intersection(alternates).count * 2 > alternates.count }

        var partial: [CaseList] = []
        var isSettled = false
        for list in model.files.flatMap(lists) {
            let isOfTier = peers != nil && tiers.values.contains(list.names)
            if isOfTier, list.names != peers { continue }
            if list.isDictionary, list.names.count == model.cases.count {
                requireValue(in: "the dictionary", at: list.location, code: ".\(caseName): <#value#>")
                isSettled = true
            } else if let place = list.place, list.names.count > 1, isOfTier || list.names.isSuperset(of: alternates) {
                extend(list, in: place)
                if isOfTier { roles.insert(.tier) }
                isSettled = true
            } else if list.names.count > 1, isMost(list.names) {
                let message = "This lists other icons. Add .\(caseName) if it belongs here."
                reminders.append(Problem(message, at: list.location))
                isSettled = true
            } else {
                partial.append(list)
            }
        }
        guard !isSettled, partial.count > 1, isMost(Set(partial.flatMap(\.names))) else { return }
        let message = "This list and others share out the icons. Add .\(caseName) to the one where it belongs."
        reminders.append(Problem(message, at: partial[0].location))
    }

    /// An array that holds a value for each case, and is read by a case's position, would trap on a new one.
    mutating func findArraysByPosition(in file: IconEnum.File) {
        let source = file.source
        let indices = file.scopes.joined()
        let usesPosition = indices.contains { index in
            source.spells("firstIndex", at: index)
                || model.hasNumbers && source.spells("rawValue", at: index) && source.spells("]", at: index + 1)
        }
        guard usesPosition else { return }
        let caseLists = Set(lists(in: file).map(\.open))
        for open in indices where source.spells("[", at: open) && !caseLists.contains(open) {
            guard let close = source.tokens[open].partner else { continue }
            let commas = source.outermost(open + 1..<close).count { source.spells(",", at: $0) && $0 != close - 1 }
            guard commas > 0, commas + 1 == model.cases.count else { continue }
            requireValue(in: "the array", at: source.location(of: open), code: "<#value#>")
        }
    }

    private mutating func requireValue(in place: String, at location: Location, code: String) {
        obstacles.append(Problem("It has a table with a value for each case.", at: location))
        lines.append(Line(place: place, location: location, code: code))
    }

    private func lists(in file: IconEnum.File) -> [CaseList] {
        let source = file.source
        let all = Set(model.cases.map(\.name))
        return source.tokens.indices.filter { source.spells("[", at: $0) }.compactMap { open in
            guard let close = source.tokens[open].partner else { return nil }
            let scope = file.scopes.first { $0.contains(open) }
            let level = source.outermost(open + 1..<close).filter { !source.spells(".", at: $0) }
            // Inside the enum, a case needs no dot.
            let listed = level.filter {
                source.tokens[$0].isName && all.contains(source.tokens[$0].text)
                    && (scope != nil || source.spells(".", at: $0 - 1))
            }
            guard let last = listed.last else { return nil }
            let isPlain = level.count { !source.spells(",", at: $0) } == listed.count
            let place = isPlain ? scope.map { source.member(holding: open, in: $0) ?? model.name } : nil
            let names = Set(listed.map { source.tokens[$0].text })
            return CaseList(
                source: source, open: open, last: last, names: names, place: place,
                isDictionary: source.spells(":", at: last + 1))
        }
    }

    private mutating func extend(_ list: CaseList, in place: String) {
        let source = list.source
        let hasDot = source.spells(".", at: list.last - 1)
        let item = (hasDot ? "." : "") + caseName
        let range = source.bytes(of: list.last - (hasDot ? 1 : 0)..<list.last + 1)
        edits.append(source.text.insert("," + source.text.gap(before: range.lowerBound) + item, at: range.upperBound))
        lines.append(Line(place: place, location: list.location, code: item))
    }
}
