import IconGalleryDiagnostics
import IconGalleryIconModel

/// What one extractor found.
struct Extraction {
    var tables: [CandidateTable] = []
    var calls: [SetterCall] = []
    /// Files that may hold the model and cannot be read.
    var gaps: [Gap] = []

    mutating func add(_ other: Extraction) {
        tables += other.tables
        calls += other.calls
        if calls.contains(where: \.isBridged) { calls.removeAll { !$0.isBridged && $0.name.string == nil } }
        gaps += other.gaps
    }
}

/// One call that sets the icon.
struct SetterCall {
    var location: Location
    /// What the system gets: a text, null for the primary, or unknown where that depends on a record or on the user.
    var name: Cell
    /// The tier without which the call is not reached.
    var lock: Reading<Tier> = .absent
    /// The name goes to native code, whose own call then says nothing more.
    var isBridged: Bool = false
}

extension Gap {
    /// For a file that may hold the model, or texts of it.
    init(unread problem: Problem, in file: Path) {
        self.init(
            .model, "\(problem.message) Until then, titles, tiers and offered icons may be missing.",
            at: problem.location ?? Location(file))
    }
}
