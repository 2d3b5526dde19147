import IconGalleryDiagnostics
import IconGalleryDocuments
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
}

extension SetterCall {
    init(at location: Location, name: Document) {
        self.init(location: location, name: DocumentCell(name))
    }
}

extension Gap {
    /// For a file that may hold the model, or texts of it.
    init(unread problem: Problem, in file: Path) {
        self.init(
            .model, "\(problem.message) Until then, titles, tiers and offered icons may be missing.",
            at: problem.location ?? Location(file))
    }
}
