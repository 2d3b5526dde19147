import IconGalleryDiagnostics

extension Evaluator {
    enum Flow {
        case next, broke, continued
        /// By `return` or `throw`.
        case left
    }

    /// The call that is being worked out.
    struct Frame {
        /// Each value that may have been returned.
        var results: [Value] = []
        /// The latest condition that could not be decided.
        var cause: Value?
        /// The times of the first `return`, and the first `break`, that may or may not have run.
        var doubtfulReturn: Int?
        var doubtfulBreak: Int?
    }

    struct Change {
        let time: Int
        /// When the thing that it changed was made.
        let birth: Int
        /// Makes it doubtful, should the code that made it turn out not to be certain.
        let doubt: () -> Void
    }

    /// What to do with a branch or a loop's body. In a literal it is an item to add.
    typealias Body = (Node, Scope) -> Flow

    /// Runs code that the app may not run. While it runs its changes hold, and afterwards they may or may not.
    func doubting<Result>(because cause: Value, _ work: () -> Result) -> Result {
        let mark = clock
        let result = work()
        frame.cause = cause
        doubtChanges(from: mark)
        return result
    }

    func doubtChanges(from mark: Int?) {
        guard let mark else { return }
        while let change = changes.last, change.time > mark {
            changes.removeLast()
            // What was made since then exists only where that code ran.
            if change.birth <= mark { change.doubt() }
        }
    }

    /// - Parameter container: Nil for a variable.
    func noteChange(to container: Value?, doubt: @escaping () -> Void) {
        clock += 1
        changes.append(Change(time: clock, birth: container?.birth ?? 0, doubt: doubt))
    }

    func execute(_ node: Node, in scope: Scope) -> Flow {
        guard let flow = deeper({ run(node, in: scope, body: execute) }) else {
            frame.results.append(pastLimit(at: node.location))
            return .left
        }
        return flow
    }

    func execute(_ statements: some Sequence<Node>, in scope: Scope) -> Flow {
        for statement in statements {
            let flow = execute(statement, in: scope)
            guard flow == .next else { return flow }
        }
        return .next
    }

    func run(_ node: Node, in scope: Scope, body: @escaping Body) -> Flow {
        let parts = node.children
        switch node.kind {
        case .block:
            let inner = newScope(in: scope)
            hoist(parts, into: inner)
            for part in parts.dropLast() {
                let flow = execute(part, in: inner)
                guard flow == .next else { return flow }
            }
            return parts.last.map { $0.kind == .loop ? run($0, in: inner, body: body) : execute($0, in: inner) }
                ?? .next
        case .constant, .variable:
            let value = parts.count > 1 ? evaluate(parts[1], in: scope) : Value(.null, at: node.location)
            bind(parts[0], to: value, in: scope, declares: true)
        case .jump:
            if node.text == "return" {
                frame.results.append(parts.first.map { evaluate($0, in: scope) } ?? Value(.null, at: node.location))
            }
            return node.text == "break" ? .broke : node.text == "continue" ? .continued : .left
        case .conditional:
            let condition = evaluate(parts[0], in: scope)
            let branches: [() -> Flow] = [1, 2].map { index in
                { index < parts.count ? body(parts[index], scope) : .next }
            }
            guard let holds = condition.isTrue else { return any(of: branches, because: condition) }
            return branches[holds ? 0 : 1]()
        case .choice: return breakable { choose(node, in: scope) }
        case .iteration: return breakable { iterate(node, in: scope, body: body) }
        case .loop: return breakable { loop(node, in: scope, body: body) }
        case .function, .getter, .type, .typeExtension, .importing, .reexporting: break
        case .unread:
            let cause = evaluate(node, in: scope)
            for name in parts { scope.variable(named: name.text)?.value.map { forget($0, because: cause) } }
        default: _ = evaluate(node, in: scope)
        }
        return .next
    }

    /// Functions and types may be used above the place where they are declared.
    func hoist(_ statements: [Node], into scope: Scope) {
        for node in statements where (node.isFunction || node.kind == .type) && spend(1) {
            scope.define(node.text) { [unowned self] in
                let value = evaluate(node, in: scope)
                return node.kind == .getter ? apply(value, to: [], at: node.location) : value
            }
        }
    }

    /// Runs branches of which the app runs just one.
    private func any(of branches: [() -> Flow], because cause: Value) -> Flow {
        let resultCount = frame.results.count
        let flows = branches.map { doubting(because: cause, $0) }
        // A branch that only throws is not how the app works.
        if frame.results.count > resultCount { frame.doubtfulReturn = min(frame.doubtfulReturn ?? .max, clock) }
        let staying = flows.filter { $0 != .left }
        guard let flow = staying.first else { return .left }
        guard staying.contains(where: { $0 != flow }) else { return flow }
        frame.doubtfulBreak = min(frame.doubtfulBreak ?? .max, clock)
        return .next
    }

    private func breakable(_ work: () -> Flow) -> Flow {
        let outer = frame.doubtfulBreak
        frame.doubtfulBreak = nil
        let flow = work()
        doubtChanges(from: frame.doubtfulBreak)
        frame.doubtfulBreak = outer
        return flow == .broke ? .next : flow
    }

    // MARK: Switches

    /// The indexes of the arms that may be taken, and whether one of them must be.
    func arms(of node: Node, for subject: Value, in scope: Scope) -> (indexes: [Int], isCovered: Bool) {
        var indexes: [Int] = []
        for (index, arm) in node.children.enumerated().dropFirst() {
            let matches = arm.children[0].children.map { self.matches($0, subject, in: scope) }
            if matches.contains(true) { return (indexes + [index], true) }
            if matches.contains(nil) { indexes.append(index) }
        }
        let fallback = node.children.indices.dropFirst().first { node.children[$0].children[0].children.isEmpty }
        return (indexes + (fallback.map { [$0] } ?? []), fallback != nil)
    }

    private func matches(_ pattern: Node, _ subject: Value, in scope: Scope) -> Bool? {
        if pattern.kind == .unary, pattern.text == ".", pattern.children[0].kind == .name {
            return subject.record?.label.map { $0 == pattern.children[0].text }
        }
        guard pattern.kind == .binary, pattern.text == "||" else { return evaluate(pattern, in: scope).equals(subject) }
        let sides = pattern.children.map { matches($0, subject, in: scope) }
        return sides.contains(true) ? true : sides.contains(nil) ? nil : false
    }

    private func choose(_ node: Node, in scope: Scope) -> Flow {
        let subject = evaluate(node.children[0], in: scope)
        let (indexes, isCovered) = arms(of: node, for: subject, in: scope)
        var branches: [() -> Flow] = indexes.map { index in
            {
                let flow = self.execute(node.children[index...].lazy.map { $0.children[1] }, in: scope)
                return flow == .broke ? .next : flow
            }
        }
        if !isCovered { branches.append { .next } }
        return branches.count == 1 ? branches[0]() : any(of: branches, because: subject)
    }

    /// The value of a `switch` expression.
    func chosen(by node: Node, in scope: Scope) -> Value {
        let subject = evaluate(node.children[0], in: scope)
        let values = arms(of: node, for: subject, in: scope).indexes.map {
            evaluate(node.children[$0].children[1], in: scope)
        }
        return values.count == 1 ? values[0] : oneOf(values, because: subject)
    }

    // MARK: Loops

    private func iterate(_ node: Node, in scope: Scope, body: @escaping Body) -> Flow {
        let sequence = evaluate(node.children[1], in: scope)
        let isByKey = node.text == "in" && node.script.dialect != .dart && sequence.record != nil
        let list = isByKey ? builtIn("keys", of: sequence, arguments: nil, at: node.location) : sequence
        let isIndexes = node.text == "in" && !node.script.dialect.isTyped && !isByKey
        for item in (isIndexes ? nil : list?.items) ?? [oneOf([], because: sequence, isSpread: true)] {
            let turn = {
                let inner = self.newScope(in: scope)
                self.bind(node.children[0], to: item, in: inner, declares: true)
                return body(node.children[2], inner)
            }
            let flow = item.isSpread ? unknownTurns(turn, because: item) : turn()
            if flow == .left || flow == .broke { return flow }
        }
        return .next
    }

    private func loop(_ node: Node, in scope: Scope, body: @escaping Body) -> Flow {
        let turn: () -> Flow = {
            let flow = body(node.children[1], scope)
            if let step = node.children.dropFirst(2).first { _ = self.evaluate(step, in: scope) }
            return flow
        }
        while true {
            let condition = evaluate(node.children[0], in: scope)
            guard let holds = condition.isTrue else { return unknownTurns(turn, because: condition) }
            let flow = holds ? turn() : .broke
            if flow == .left || flow == .broke { return flow }
            if frame.doubtfulBreak != nil { return unknownTurns(turn, because: frame.cause ?? condition) }
        }
    }

    /// The second turn meets what the first left doubtful, such as a counter.
    private func unknownTurns(_ turn: @escaping () -> Flow, because cause: Value) -> Flow {
        if isExhausted {
            frame.results.append(pastLimit(at: cause.location))
            return .left
        }
        for _ in 0..<2 { _ = any(of: [turn, { .next }], because: cause) }
        return .next
    }
}
