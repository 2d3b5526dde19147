import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Turns values into the texts and tiers of an entry.
struct FieldReader {
    let evaluator: Evaluator

    private static let freeTiers: Set<String> = ["free", "none", "basic", "standard", "default"]

    /// A string, or the title of a record or an enum case such as an author or a category.
    func text(_ value: Value, from origin: Located<String>) -> Reading<String> {
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        guard var text = value.string ?? title(of: value, at: origin.location) else { return .absent }
        if text.looksLikeKey { text = evaluator.translation(of: text, near: origin.location.file) ?? text }
        return text.trimmed.nonEmpty.map { .known($0, origin: origin) } ?? .absent
    }

    func text(in columns: [Column], row: Int) -> Reading<String> {
        columns.reduce(.absent) { $0.or(text($1.values[row], from: $1.origin)) }
    }

    func title(of value: Value, at location: Location) -> String? {
        let table = RecordTable(value, at: location, evaluator: evaluator)
        let roles: [FieldRole] = value.caseName == nil ? [.title, .name, .group] : [.title, .name]
        if let column = roles.lazy.flatMap({ role in table.columns { $0 == role } }).first(where: {
            !$0.values[0].isNull
        }) {
            return column.values[0].string
        }
        guard let caseName = value.caseName else { return nil }
        let written = value.declaredType == nil ? nil : evaluator.value(of: "rawValue", in: value).string
        return written?.first?.isUppercase == true ? written : caseName.asHeading
    }

    // MARK: Tiers

    /// The columns that say what an icon costs.
    struct TierColumns {
        var tiers: [Column]
        var flags: [Column]

        init(_ table: RecordTable, keyPath: [String] = []) {
            tiers = table.columns(keyPath: keyPath) { $0 == .tier || $0 == .access }
            flags = table.columns(keyPath: keyPath) { if case .paidFlag = $0 { true } else { $0 == .freeFlag } }
            // `subscription: true` is a flag, and `requiredSubscription: .plus` a tier.
            let all = tiers + flags
            tiers = all.filter { $0.values.contains { $0.caseName != nil || $0.string != nil } }
            flags = all.filter { $0.values.contains { $0.bool != nil } }
            if tiers.isEmpty, flags.isEmpty { flags = all.filter { $0.values.contains { $0.unknownReason != nil } } }
        }
    }

    func tier(in columns: TierColumns, row: Int) -> Reading<Tier> {
        let flagged = flaggedTier(in: columns.flags, row: row)
        let named: Reading<Tier> = columns.tiers.reduce(.absent) { $0.or(namedTier(in: $1, row: row)) }
        guard case .known(var tier, let origin) = named else {
            return flagged.value == nil ? named.or(flagged) : flagged
        }
        tier.isPaid = flagged.value?.isPaid ?? tier.isPaid
        return .known(tier, origin: origin)
    }

    private func flaggedTier(in flags: [Column], row: Int) -> Reading<Tier> {
        let readings = flags.map { column -> Reading<Tier> in
            let (value, role) = (column.values[row], FieldRole(ofProperty: column.name))
            if let reason = value.unknownReason { return .unknown(reason: reason, origin: column.origin) }
            // A flag that only some records spell out is off in the others.
            guard let isSet = value.bool ?? (value.isNull && role != .freeFlag ? false : nil) else { return .absent }
            guard isSet != (role == .freeFlag) else {
                return .known(Tier(name: "Free", isPaid: false), origin: column.origin)
            }
            let name = if case .paidFlag(let tier) = role { tier } else { "Paid" }
            return .known(Tier(name: name, isPaid: true), origin: column.origin)
        }
        let paid = readings.filter { $0.value?.isPaid == true }
        return paid.first { $0.value?.name != "Paid" } ?? paid.first ?? readings.first { $0.value != nil } ?? readings
            .first ?? .absent
    }

    private func namedTier(in column: Column, row: Int) -> Reading<Tier> {
        let (value, origin) = (column.values[row], column.origin)
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        let free = Reading.known(Tier(name: "Free", isPaid: false), origin: origin)
        let role = FieldRole(ofProperty: column.name)
        // No `tier` is no tier, while no `subscription` or `requiredTier` asks for nothing.
        if value.isNull { return column.name == "tier" || role == .access ? .absent : free }
        guard let word = value.caseName ?? value.string else { return .absent }
        let name =
            value.string.map { $0.first?.isUppercase == true ? $0 : $0.asHeading }
            ?? title(of: value, at: origin.location)
        let ownFlags = TierColumns(RecordTable(value, at: origin.location, evaluator: evaluator)).flags
        let stated = flaggedTier(in: ownFlags.filter { ["isPaid", "isFree"].contains($0.name) }, row: 0).value?.isPaid
        let isFree = word.isEmpty || word.identifierWords.contains(where: Self.freeTiers.contains)
        let isPaidWord = word.identifierWords.contains { FieldRole.paidTier(named: $0) != nil }
        guard role != .access || stated != nil || isFree || isPaidWord else { return .absent }
        if stated == nil, word.isEmpty || word == "none" { return free }
        return .known(Tier(name: name ?? word.asHeading, isPaid: stated ?? !isFree), origin: origin)
    }
}

extension Value {
    fileprivate var bool: Bool? {
        if case .bool(let bool) = self { bool } else { nil }
    }

    fileprivate var caseName: String? {
        switch self {
        case .enumCase(let item): item.name
        case .implicit(let name, nil, _): name
        default: nil
        }
    }
}

extension Reading {
    /// This, unless the model has no such field.
    func or(_ other: @autoclosure () -> Reading) -> Reading {
        if case .absent = self { other() } else { self }
    }
}
