import IconGalleryDiagnostics

/// A file whose top-level code has been followed in order, as that of a manifest must be.
package struct Script {
    /// Its variables as they end up, in the order of declaration.
    package private(set) var variables: [(name: String, value: Value, location: Location)] = []
    /// For asking further questions about its values.
    package let scope: Scope

    /// Throws if the file is skipped.
    package init(_ file: Path, evaluator: Evaluator) throws(Problem) {
        guard let source = evaluator.program.outline(of: file)?.source else {
            throw evaluator.program.problems.last ?? Problem("This is no Swift file.", in: file)
        }
        let scope = Scope(context: Context(source: source), owner: nil, instance: nil)
        self.scope = scope
        evaluator.script = scope
        var declared: [(name: String, location: Location)] = []
        for (statement, token) in Parser.script(of: source) {
            if case .variable(.name(let name), _, _, _) = statement {
                declared.append((name, scope.origin(at: token).location))
            }
            let outcome = evaluator.answer {
                _ = try evaluator.runner.run([statement], in: scope)
                return .null
            }
            // `let x = f()` ends well even where `f` was cut short.
            let isCutShort = evaluator.budget.isExhausted
            if isCutShort { evaluator.wasCutShort = true }
            if let reason = outcome.unknownReason ?? (isCutShort ? Budget.tooManySteps : nil) {
                scope.forgetMutables(because: reason)
            }
        }
        variables = declared.map {
            ($0.name, scope[$0.name] ?? .unknown(Budget.tooManySteps), $0.location)
        }
    }
}
