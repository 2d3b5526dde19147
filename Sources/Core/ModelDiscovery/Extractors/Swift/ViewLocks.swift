import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants

/// Finds the icons that a picker's own conditions keep for those who pay. Each condition is evaluated twice for each
/// record: for a user who has paid, and for one who has not.
struct ViewLocks {
    private enum Verdict: Equatable {
        /// The condition does not ask about a purchase.
        case unrelated
        case open
        case locked(tier: String)
        case unknown

        var isLocked: Bool { if case .locked = self { true } else { false } }
    }

    private struct Condition {
        var gate: Slice.Gate
        var usage: Usage
        /// It stands on the way to the call that sets the icon, rather than on a badge.
        var guardsSetter: Bool
    }

    private let conditions: [Condition]
    private let evaluator: Evaluator

    init(routes: [SetterRoutes.Route], views: [Path], evaluator: Evaluator) {
        self.evaluator = evaluator
        let gates = routes.flatMap { route in
            route.start.slice.gates.map { Condition(gate: $0, usage: route.start, guardsSetter: true) }
        }
        let badges = views.flatMap {
            Usage.all(
                in: $0, of: evaluator.program, mentioning: ["isLocked", "locked", "disabled"], used: Self.lockCondition)
        }
        conditions =
            gates
            + badges.map {
                Condition(gate: Slice.Gate(code: $0.slice.code, opensWhen: false), usage: $0, guardsSetter: false)
            }
    }

    private static func lockCondition(in syntax: Syntax) -> Syntax? {
        switch syntax {
        case .variable(.name("isLocked"), _, let value, _), .variable(.name("locked"), _, let value, _): return value
        case .call(let callee, let arguments, _):
            return arguments.first { callee.lastName == "disabled" || $0.label == "isLocked" || $0.label == "locked" }?
                .value
        default: return nil
        }
    }

    var checksPurchase: Bool {
        conditions.contains { condition in
            let names = condition.gate.code.last?.descendants.compactMap(\.lastName) ?? []
            return names.contains(where: Vocabulary.speaksOfPayment)
                || verdict(of: condition, in: condition.usage.scope) != .unrelated
        }
    }

    /// For a call with a literal.
    func lock(on route: SetterRoutes.Route) -> Reading<Tier> {
        for gate in route.start.slice.gates {
            let condition = Condition(gate: gate, usage: route.start, guardsSetter: true)
            guard case .locked(let name) = verdict(of: condition, in: route.start.scope) else { continue }
            return .known(Tier(name: name, isPaid: true), origin: origin(of: condition))
        }
        return .absent
    }

    func locks(on table: CandidateTable) -> [Reading<Tier>] {
        let records = table.records.map(\.swiftValue)
        var doubtful: Condition?
        for condition in conditions {
            let variables = condition.usage.variables(holding: table)
            let verdicts = records.enumerated().map { row, record in
                verdict(
                    of: condition, in: condition.usage.scope(for: record, row: row, of: records.count, as: variables))
            }
            // Only a condition that tells icons apart shows that it was read rightly.
            if verdicts.contains(where: \.isLocked), verdicts.contains(where: { $0 == .open || $0 == .unrelated }) {
                return verdicts.map { reading(of: $0, by: condition) }
            }
            let isUnsettled = verdicts.contains { $0 == .unknown || $0.isLocked }
            if condition.guardsSetter, isUnsettled { doubtful = doubtful ?? condition }
        }
        return doubtful.map { condition in records.map { _ in reading(of: .unknown, by: condition) } } ?? []
    }

    private func reading(of verdict: Verdict, by condition: Condition) -> Reading<Tier> {
        let origin = origin(of: condition)
        switch verdict {
        case .open, .unrelated: return .known(.free, origin: origin)
        case .locked(let name): return .known(Tier(name: name, isPaid: true), origin: origin)
        case .unknown:
            return .unknown(reason: Tier.unsettledLock, origin: origin)
        }
    }

    private func origin(of condition: Condition) -> Located<String> {
        Located("the lock in \(condition.usage.member.name)", at: condition.usage.location)
    }

    private func verdict(of condition: Condition, in scope: Scope) -> Verdict {
        var tier: String?
        func isOpen(hasPaid: Bool) -> Bool? {
            let value = evaluator.value(of: condition.gate.code, in: scope) { syntax in
                // The variables of a badge are those of its condition, and the store is among them.
                let own = condition.guardsSetter ? condition.usage.variables : []
                guard let check = Self.purchaseCheck(syntax, besides: own) else { return nil }
                tier = tier ?? check.tier
                return check.holdsWhenPaid == hasPaid
            }
            return if case .bool(let holds) = value { holds == condition.gate.opensWhen } else { nil }
        }
        let unpaid = isOpen(hasPaid: false)
        guard let name = tier else { return .unrelated }
        let paid = isOpen(hasPaid: true)
        if unpaid == false, paid != false { return .locked(tier: name) }
        return unpaid == nil && paid != nil ? .unknown : .open
    }

    /// `store.isPro`, `hasPurchased()` or `plan == .free`. What is asked of the record itself is no such check.
    private static func purchaseCheck(_ syntax: Syntax, besides own: [String]) -> (tier: String, holdsWhenPaid: Bool)? {
        switch syntax {
        case .name(let name): return Vocabulary.tier(ownedIf: name).map { ($0, true) }
        case .member(let base, let name):
            let root = base.rootName ?? ""
            guard root == "self" || !(own.contains(root) || root.mentionsIcons) else { return nil }
            return Vocabulary.tier(ownedIf: name).map { ($0, true) }
        case .call(let callee, let arguments, _) where arguments.isEmpty: return purchaseCheck(callee, besides: own)
        case .binary(let symbol, let left, .implicitMember(let name, _)) where symbol == "==" || symbol == "!=":
            guard !own.contains(left.rootName ?? "") else { return nil }
            if name == "free" { return (Vocabulary.paidTier, symbol == "!=") }
            return Vocabulary.tier(ownedIf: name).map { ($0, symbol == "==") }
        default: return nil
        }
    }
}
