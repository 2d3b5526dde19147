import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Chooses the tables that make up the model, and keeps the reason for each that it turns down.
struct ModelSelector {
    /// A candidate that is about icons, with its fields read.
    struct Contender {
        var candidate: Candidate
        var evidence: Evidence
        /// Its place among the declarations.
        var order: Int
        /// One for each record.
        var entries: [ModelEntry]

        var table: CandidateTable { candidate.table }
    }

    /// The best first.
    private(set) var chosen: [Contender] = []
    private(set) var rejected: [RejectedModel] = []
    private let names: KnownNames

    /// - Parameter isPinned: The user named these tables, so one is taken even on weak evidence.
    init(_ candidates: [Candidate], names: KnownNames, strings: StringTables, isPinned: Bool) {
        self.names = names
        let weighed = candidates.map { (candidate: $0, evidence: Evidence($0, names: names)) }
        let reaching = weighed.filter(\.evidence.reachesSetter).map(\.candidate)
        var objections = weighed.map { candidate, evidence in
            objection(to: candidate, evidence) ?? Self.objection(to: candidate, evidence, besides: reaching)
        }
        if isPinned, !objections.contains(nil) { objections = objections.map { _ in nil } }
        var contenders: [Contender] = []
        for (order, item) in weighed.enumerated() {
            if let reason = objections[order] {
                rejected.append(RejectedModel(item.candidate.table.declaration, reason: reason))
                continue
            }
            let entries = EntryReader(candidate: item.candidate, names: names, strings: strings).entries()
            contenders.append(
                Contender(candidate: item.candidate, evidence: item.evidence, order: order, entries: entries))
        }
        let ranked = contenders.map { (contender: $0, rank: Self.rank(of: $0)) }
        for (contender, _) in ranked.sorted(by: { $1.rank.lexicographicallyPrecedes($0.rank) }) {
            if let best = chosen.first, let reason = Self.objection(to: contender, beside: best) {
                rejected.append(RejectedModel(contender.table.declaration, reason: reason))
            } else {
                chosen.append(contender)
            }
        }
    }

    /// Why a candidate is not about the app's icons; nil if it is. It completes "rejected, because …".
    private func objection(to candidate: Candidate, _ evidence: Evidence) -> String? {
        let table = candidate.table
        let match = candidate.match
        if evidence.reachesSetter { return nil }
        if table.listsGroups { return "it lists groups" }
        if table.isSample {
            return "it is named like data for previews or tests, and does not reach the call that sets the icon"
        }
        let likelyCount = match.icons.count + evidence.slipCount
        guard likelyCount * 2 >= match.keyCount else {
            return
                "only \(match.icons.count) of its \(match.keyCount) keys name an icon, and they do not reach the call that sets it"
        }
        guard evidence.isNamedForIcons else {
            guard match.exactCount > 0, match.exactCount + evidence.slipCount > 1 else {
                return "its name does not mention icons, and fewer than two of its keys spell one"
            }
            let hasSign = evidence.hasPrimary || evidence.hintsAtIcons || evidence.fitsSetter || evidence.coversApp
            return hasSign ? nil : "nothing but some of its keys ties it to the app's icons"
        }
        guard evidence.alternateCount + evidence.slipCount > 0 else {
            // The primary alone is evidence only where it is both spelled out and passed as nil.
            let spellsPrimary = {
                candidate.properties.all.contains { $0.mayBeText && $0.texts.contains(names.primary) }
            }
            return table.isEnum && match.hasNil && spellsPrimary() ? nil : "it names no alternate icon"
        }
        let isEnough =
            likelyCount > 1
            || (match.exactCount == 1 && (table.isEnum || table.shape == .pairs && table.source == .data))
        return isEnough ? nil : "it names just one icon, and does not reach the call that sets it"
    }

    /// Themes or colours may have the keys of the list that the code is seen to pass.
    private static func objection(to candidate: Candidate, _ evidence: Evidence, besides reaching: [Candidate])
        -> String?
    {
        guard !evidence.reachesSetter, !evidence.isNamedForIcons, !evidence.hintsAtIcons else { return nil }
        let own = reaching.first { $0.match.icons.count >= evidence.alternateCount && $0.match.icons.count > 1 }
        return own.map {
            "it is \($0.table.name) that reaches the call that sets the icon, and this is not named for icons"
        }
    }

    /// Earlier signs outweigh all later ones.
    private static func rank(of contender: Contender) -> [Int] {
        let table = contender.table
        let evidence = contender.evidence
        let hasTitles = contender.entries.contains { $0.title.value != nil }
        let isOnlyPassedAround = table.records.allSatisfy(\.isLoneCall)
        let describesIcons = table.hasFullRecords && (hasTitles || !isOnlyPassedAround)
        let isPickersOwn = evidence.reachesSetter && evidence.isNamedForIcons && describesIcons
        let leading = [
            !table.isSample, isPickersOwn && evidence.alternateCount > 0, describesIcons, evidence.isNamedForIcons,
        ]
        let trailing = [
            evidence.reachesSetter, table.isInTarget, evidence.fitsSetter, table.isEnum, hasTitles, !isOnlyPassedAround,
        ]
        return leading.map { $0 ? 1 : 0 } + [contender.candidate.match.icons.count] + trailing.map { $0 ? 1 : 0 } + [
            -contender.order
        ]
    }

    /// Why a lesser contender is no part of the same model as the best; nil if it is.
    private static func objection(to contender: Contender, beside best: Contender) -> String? {
        let evidence = contender.evidence
        let winner = best.table.name
        if contender.table.isSample, !best.table.isSample { return "it is named like sample data for \(winner)" }
        if evidence.alternateCount == 0, !evidence.hasPrimary, best.evidence.alternateCount > 0 {
            return "none of its keys names an icon, while those of \(winner) do"
        }
        let hasSameKey = !best.evidence.isNamedForIcons && contender.candidate.key.path == best.candidate.key.path
        let isKin =
            evidence.isNamedForIcons || hasSameKey || (evidence.reachesSetter && !contender.table.hasFullRecords)
        return isKin ? nil : "\(winner) has stronger evidence, and this is not named for icons"
    }
}
