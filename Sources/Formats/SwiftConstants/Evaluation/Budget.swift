import IconGalleryDiagnostics

/// Bounds the steps, the depth and the text of evaluations, so that any code ends.
final class Budget {
    /// Keeps a loop from building a value too deep to release.
    static let stepsPerRepetition: Int = 8
    static let tooManySteps: String = "it takes too many steps to evaluate"
    private static let stepsPerQuestion: Int = 200_000
    /// For all questions until the budget is renewed.
    private static let stepsInAll: Int = 1_500_000
    private static let longestText: Int = 20_000

    private var stepsLeft: Int = 0
    private var totalStepsLeft: Int = stepsInAll
    private var depth: Int = 0

    var isExhausted: Bool { stepsLeft <= 0 }

    func renew() {
        totalStepsLeft = Self.stepsInAll
    }

    func startQuestion() {
        stepsLeft = min(Self.stepsPerQuestion, totalStepsLeft)
    }

    func spend(_ steps: Int = 1) throws {
        guard steps < stepsLeft else {
            stepsLeft = 0
            throw Unknown(reason: Self.tooManySteps)
        }
        stepsLeft -= steps
        totalStepsLeft -= steps
    }

    /// Every recursion passes through here.
    func descend<Result>(_ work: () throws -> Result) throws -> Result {
        try spend()
        guard depth < Limits.nesting else {
            stepsLeft = 0
            throw Unknown(reason: "it refers to itself, or nests more than \(Limits.nesting) levels deep")
        }
        depth += 1
        defer { depth -= 1 }
        return try work()
    }

    /// A string that was put together, within the limit that keeps doubling from exhausting memory.
    func built(_ string: String) throws -> Value {
        try requireRoom(for: string.utf8.count)
        return .string(string)
    }

    func requireRoom(for bytes: Int) throws {
        guard bytes <= Self.longestText else { throw Unknown(reason: "its text is too long") }
        try spend(bytes / 64)
    }
}
