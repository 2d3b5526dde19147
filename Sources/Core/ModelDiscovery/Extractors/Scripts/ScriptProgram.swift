import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// The parsed scripts, and the one way to ask their evaluator a question.
final class ScriptProgram {
    typealias Bridge = (String, Location) -> String?

    /// Each costs a parse.
    private static let moduleLimit: Int = 64
    private static let stepsInAll: Int = 10 * Evaluator.stepLimit

    let evaluator: Evaluator
    let messages: MessageFiles
    let names: KnownNames
    /// The icon that the app's own native code makes of a text that it is sent.
    let bridge: Bridge
    /// The files that are searched, in the order in which they were added.
    private(set) var modules: [Module] = []
    /// Why a file was skipped, or a search cut short.
    private(set) var problems: [Problem] = []
    /// By their spelling as a map's key.
    var enumCases: [String: Value] = [:]

    private var stepsLeft: Int = stepsInAll

    init(_ evaluator: Evaluator, messages: MessageFiles, names: KnownNames, bridge: @escaping Bridge) {
        self.names = names
        self.bridge = bridge
        self.evaluator = evaluator
        self.messages = messages
    }

    @discardableResult
    func add(_ path: Path) -> Module? {
        if let known = modules.first(where: { $0.script.path == path }) { return known }
        do throws(Problem) {
            guard modules.count < Self.moduleLimit else {
                let message = "So many files look like the model that this one was not searched. If it is, use --enum."
                note(Problem(message, in: path))
                return nil
            }
            let module = try evaluator.module(at: path)
            modules.append(module)
            return module
        } catch {
            if !problems.contains(error) { problems.append(error) }
            return nil
        }
    }

    /// Gives the question a budget of its own, while that for all of them lasts.
    func ask<Answer>(about location: Location, _ question: () -> Answer) -> Answer {
        if stepsLeft > 0 {
            stepsLeft -= evaluator.steps
            evaluator.renewBudget()
        }
        let answer = question()
        if evaluator.isExhausted {
            note(Problem("This code is too much to work out. Give the titles in icon-gallery.json.", at: location))
        }
        return answer
    }

    /// A limit is reported only where it is first passed.
    private func note(_ problem: Problem) {
        if !problems.contains(where: { $0.message == problem.message }) { problems.append(problem) }
    }
}
