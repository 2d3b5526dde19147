/// One of the evaluator's jobs. Code nests every kind of thing in every other, so each job can reach the rest.
protocol EvaluatorPart {
    var evaluator: Evaluator { get }
}

extension EvaluatorPart {
    var program: Program { evaluator.program }
    var budget: Budget { evaluator.budget }
    var library: any Library { evaluator.library }

    var resolver: NameResolver { NameResolver(evaluator: evaluator) }
    var caller: Caller { Caller(evaluator: evaluator) }
    var constructor: Constructor { Constructor(evaluator: evaluator) }
    var runner: StatementRunner { StatementRunner(evaluator: evaluator) }
    var assigner: Assigner { Assigner(evaluator: evaluator) }
    var sharedState: SharedState { SharedState(evaluator: evaluator) }
    var coercer: Coercer { Coercer(evaluator: evaluator) }
    var operators: Operators { Operators(evaluator: evaluator) }
    var collections: CollectionFunctions { CollectionFunctions(evaluator: evaluator) }
    var texts: TextFunctions { TextFunctions(evaluator: evaluator) }
    var localizer: Localizer { Localizer(evaluator: evaluator) }
}
