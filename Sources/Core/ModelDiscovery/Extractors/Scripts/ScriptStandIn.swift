import IconGalleryDiagnostics
import IconGalleryLiterals

/// One way to run code for a record: an unknown expression, and the part of the record that takes its place.
struct ScriptStandIn {
    enum Part: Equatable {
        /// What the list holds, or the key of a map's entry.
        case subject
        /// The value of a map's entry.
        case record
        case property(String)
    }

    private static let holeLimit: Int = 12

    /// Nil where the code needs no record.
    let hole: Node?
    let part: Part

    /// The unknown expressions that `work` meets and that start from one of the variables, in the order met.
    static func holes(among variables: Set<String>, evaluator: Evaluator, in work: () -> Void) -> [Node] {
        var found: [Node] = []
        func note(_ node: Node) -> Value? {
            let isCallee = node.parent?.kind == .call && node.parent?.children[0] === node
            guard !isCallee, node.rootName.map(variables.contains) == true, found.count < holeLimit else { return nil }
            if !found.contains(where: node.isSpelled) { found.append(node) }
            return nil
        }
        evaluator.supposing(note, work)
        return found
    }

    /// Runs `work` with the record in the hole.
    /// - Parameter others: Answers for further unknown expressions.
    func run<Answer>(
        for record: CandidateRecord, in program: ScriptProgram, others: @escaping (Node) -> Value? = { _ in nil },
        _ work: () -> Answer
    ) -> Answer {
        let cell: Cell =
            switch part {
            case .subject: record.subject ?? record.value
            case .record: record.value
            case .property(let name): record.value.value(of: name)
            }
        return program.ask(about: hole?.location ?? record.location) {
            let value = program.value(of: cell, at: cell.place?.location ?? record.location)
            return program.evaluator.supposing(
                { node in hole.map(node.isSpelled) == true ? value : others(node) }, work)
        }
    }
}
