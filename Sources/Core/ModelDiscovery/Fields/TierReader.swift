import IconGalleryDiagnostics
import IconGalleryIconModel

/// Reads what records cost, from the columns that say so.
struct TierReader {
    private let tiers: [Column]
    private let flags: [Column]
    private let fields: FieldReader

    init(_ properties: PropertyColumns, keyPath: [String] = [], fields: FieldReader) {
        let named = properties.columns(keyPath: keyPath) { $0 == .tier || $0 == .access }
        let all =
            named + properties.columns(keyPath: keyPath) { if case .paidFlag = $0 { true } else { $0 == .freeFlag } }
        // `subscription: true` is a flag, and `requiredSubscription: .plus` a tier.
        tiers = all.filter { $0.cells.contains { $0.caseName != nil || $0.string != nil } }
        let known = all.filter { $0.cells.contains { $0.flag != nil } }
        flags = tiers.isEmpty && known.isEmpty ? all.filter { $0.cells.contains { $0.unknownReason != nil } } : known
        self.fields = fields
    }

    func tier(inRow row: Int) -> Reading<Tier> {
        let flagged = Self.flaggedTier(in: flags, row: row)
        let named: Reading<Tier> = tiers.reduce(.absent) { $0.or(namedTier(in: $1, row: row)) }
        guard case .known(var tier, let origin) = named else {
            return flagged.value == nil ? named.or(flagged) : flagged
        }
        tier.isPaid = flagged.value?.isPaid ?? tier.isPaid
        return .known(tier, origin: origin)
    }

    private static func flaggedTier(in flags: [Column], row: Int) -> Reading<Tier> {
        let readings = flags.map { column -> Reading<Tier> in
            let value = column.cells[row]
            let meansFree = column.role == .freeFlag
            if let reason = value.unknownReason { return .unknown(reason: reason, origin: column.origin) }
            // A flag that only some records spell out is off in the others.
            guard let isSet = value.flag ?? (value.isNull && !meansFree ? false : nil) else { return .absent }
            guard isSet != meansFree else { return .known(.free, origin: column.origin) }
            let name = if case .paidFlag(let tier) = column.role { tier } else { Vocabulary.paidTier }
            return .known(Tier(name: name, isPaid: true), origin: column.origin)
        }
        let paid = readings.filter { $0.value?.isPaid == true }
        let preferred =
            paid.filter { $0.value?.name != Vocabulary.paidTier } + paid + readings.filter { $0.value != nil }
        return preferred.first ?? readings.first ?? .absent
    }

    private func namedTier(in column: Column, row: Int) -> Reading<Tier> {
        let value = column.cells[row]
        let origin = column.origin
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        // No `tier` is no tier, while no `subscription` or `requiredTier` asks for nothing.
        if value.isNull {
            return column.name == "tier" || column.role == .access ? .absent : .known(.free, origin: origin)
        }
        guard let word = value.caseName ?? value.string else { return .absent }
        let written = value.string.map { $0.first?.isUppercase == true ? $0 : $0.asHeading }
        let name = written ?? fields.title(of: value, at: origin.location) ?? word.asHeading
        let ownFlags = PropertyColumns(value, at: origin.location).all.filter {
            ["isPaid", "isFree"].contains($0.name)
        }
        let stated = Self.flaggedTier(in: ownFlags, row: 0).value?.isPaid
        let isFree = word.isEmpty || Vocabulary.namesFreeTier(word)
        guard column.role != .access || stated != nil || isFree || Vocabulary.speaksOfPayment(word) else {
            return .absent
        }
        if stated == nil, word.isEmpty || word == "none" { return .known(.free, origin: origin) }
        return .known(Tier(name: name, isPaid: stated ?? !isFree), origin: origin)
    }
}

extension Tier {
    static let free: Tier = Tier(name: Vocabulary.freeTier, isPaid: false)
    /// Completes "unknown, because …".
    static let unsettledLock: String = "the picker checks a purchase, and the code does not settle for which icons"
}
