import IconGalleryDiagnostics

/// Decides `#if` as a release build for a device would.
package struct BuildConditions: Sendable {
    /// As `os(…)` spells it.
    private let system: String
    private let flags: Set<String>

    private static let otherSystemsModules: Set<String> = ["AppKit", "Cocoa", "WatchKit", "Glibc", "WinSDK", "XCTest"]

    package init(system: String = "iOS", flags: Set<String> = []) {
        self.system = system
        self.flags = flags.union(["RELEASE", "true"])
    }

    /// The tokens that are compiled, without the directives.
    func activeTokens(of tokens: [Token]) -> [Token] {
        guard tokens.contains(where: { $0.kind == .directive && $0.text == "#if" }) else { return tokens }
        var active: [Token] = []
        var rest = tokens[...]
        // For each open `#if`, whether no later branch can be taken, and whether this one is.
        var branches: [(isSettled: Bool, isActive: Bool)] = []
        var skippedOptionalCode = false
        while var token = rest.popFirst() {
            let isActive = branches.last?.isActive ?? true
            switch token.kind == .directive ? token.text : "" {
            case "#if", "#elseif", "#else":
                let condition = Self.takeCondition(from: &rest, after: token)
                let isSettled = token.text == "#if" ? !isActive : branches.popLast()?.isSettled ?? false
                let isTaken = !isSettled && (token.text == "#else" || holds(condition))
                if !isSettled, !isTaken, hasCustomFlag(condition) { skippedOptionalCode = true }
                branches.append((isSettled || isTaken, isTaken))
            case "#endif":
                _ = branches.popLast()
            default:
                guard isActive else { continue }
                token.followsOptionalCode = skippedOptionalCode
                skippedOptionalCode = false
                active.append(token)
            }
        }
        return active
    }

    private static func takeCondition(from rest: inout ArraySlice<Token>, after directive: Token) -> ArraySlice<Token> {
        guard directive.text != "#else" else { return [] }
        var continues = false
        let condition = rest.prefix { token in
            let isJoint = token.spells("&&") || token.spells("||")
            defer { continues = isJoint }
            return !token.startsLine || continues || isJoint
        }
        rest = rest.dropFirst(condition.count)
        return condition
    }

    private func hasCustomFlag(_ condition: ArraySlice<Token>) -> Bool {
        condition.contains { $0.isName && $0.text != "DEBUG" && $0.text == $0.text.uppercased() }
    }

    private func holds(_ condition: ArraySlice<Token>) -> Bool {
        var rest = condition.prefix(Limits.nesting)
        return disjunction(&rest)
    }

    private func disjunction(_ rest: inout ArraySlice<Token>) -> Bool {
        var earlier = false
        var current = operand(&rest)
        while let joint = rest.popFirst(), !joint.spells(")") {
            let next = operand(&rest)
            if !joint.spells("&&") { earlier = earlier || current }
            current = joint.spells("&&") ? current && next : next
        }
        return earlier || current
    }

    private func operand(_ rest: inout ArraySlice<Token>) -> Bool {
        guard let token = rest.popFirst() else { return false }
        if token.spells("!") { return !operand(&rest) }
        if token.spells("(") { return disjunction(&rest) }
        guard rest.first?.spells("(") == true else { return flags.contains(token.text) }
        let arguments = rest.dropFirst().prefix { !$0.spells(")") }
        rest = rest.dropFirst(arguments.count + 2)
        let argument = arguments.first?.text ?? ""
        switch token.text {
        case "os": return argument == system
        case "canImport": return !Self.otherSystemsModules.contains(argument)
        case "arch": return argument == "arm64"
        case "swift", "compiler": return argument == ">="
        default: return token.text == "hasFeature" || token.text == "hasAttribute"
        }
    }
}
