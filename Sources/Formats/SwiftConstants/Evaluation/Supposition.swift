/// What one question takes for granted about code that the source does not settle.
final class Supposition {
    /// The value of a condition that is otherwise unknown.
    var answer: (Syntax) -> Bool? = { _ in nil }
    /// Whether each way that an unknown condition can go is tried in turn.
    var triesBranches: Bool = false

    private var planned: [Int] = []
    private var taken: [(choice: Int, count: Int)] = []

    /// Which of `count` branches to take this time; nil if none may be supposed.
    func branch(among count: Int) -> Int? {
        guard triesBranches, count > 0 else { return nil }
        let choice = taken.count < planned.count ? min(planned[taken.count], count - 1) : 0
        taken.append((choice, count))
        return choice
    }

    /// Plans the next way through the branches; false when all have been tried.
    func advance() -> Bool {
        while let last = taken.popLast() {
            guard last.choice + 1 < last.count else { continue }
            planned = taken.map(\.choice) + [last.choice + 1]
            taken = []
            return true
        }
        return false
    }
}
