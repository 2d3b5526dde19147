import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryLiterals

/// Finds the icons that a picker's own conditions keep for those who pay. A route is run twice for each record: for a
/// user who has paid, and for one who has not.
struct ScriptLocks {
    let route: ScriptRoute
    let program: ScriptProgram

    /// Empty if the route asks about no purchase.
    func locks(on records: [CandidateRecord], as standIn: ScriptStandIn) -> [Reading<Tier>] {
        var tier: String?
        func isOpen(_ record: CandidateRecord, hasPaid: Bool) -> Bool {
            func answer(_ node: Node) -> Value? {
                // What is asked of the record itself is no such check.
                guard node.arguments.isEmpty, node.rootName?.mentionsIcons != true || node.kind == .name,
                    node.rootName != standIn.hole?.rootName, let name = Vocabulary.tier(ownedIf: node.name)
                else { return nil }
                tier = tier ?? name
                return Value(.bool(hasPaid), at: node.location)
            }
            return standIn.run(for: record, in: program, others: answer) {
                !isDisabled && !route.names(in: program).isEmpty
            }
        }
        let locked = records.map { !isOpen($0, hasPaid: false) && isOpen($0, hasPaid: true) }
        guard let tier, locked.contains(true) else { return [] }
        let origin = Located("the lock in \(route.start.script.path.name)", at: route.start.location)
        // Only a condition that tells icons apart shows that it was read rightly.
        guard locked.contains(false) else {
            return locked.map { _ in .unknown(reason: Tier.unsettledLock, origin: origin) }
        }
        return locked.map { .known($0 ? Tier(name: tier, isPaid: true) : .free, origin: origin) }
    }

    /// Whether the control whose action this is cannot be used.
    private var isDisabled: Bool {
        let control = route.start.ancestors.first { $0.kind == .pair }?.parent
        return (control?.children ?? []).contains { pair in
            guard pair.kind == .pair, pair.name == "disabled" || pair.name == "enabled" else { return false }
            return program.evaluator.value(of: pair.children[1]).isTrue == (pair.name == "disabled")
        }
    }
}
