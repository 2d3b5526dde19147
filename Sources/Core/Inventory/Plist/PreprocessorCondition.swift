/// Evaluates the whole-number expression of an `#if` whose macros have been replaced. A name that is left counts as 0.
struct PreprocessorCondition {
    /// From the loosest to the tightest.
    private static let operators: [[String]] = [
        ["||"], ["&&"], ["==", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*"],
    ]
    /// More would be no real condition, and could nest too deeply for the stack.
    private static let tokenLimit: Int = 200

    private var rest: ArraySlice<String>

    /// Nil for what is no expression, or uses other operators.
    static func value(of tokens: [String]) -> Int? {
        guard tokens.count <= tokenLimit else { return nil }
        var parser = Self(rest: tokens[...])
        let value = parser.expression(from: 0)
        return parser.rest.isEmpty ? value : nil
    }

    private mutating func expression(from lowest: Int) -> Int? {
        guard var left = operand() else { return nil }
        while let sign = rest.first, let level = Self.operators.firstIndex(where: { $0.contains(sign) }),
            level >= lowest
        {
            rest.removeFirst()
            guard let right = expression(from: level + 1) else { return nil }
            left = Self.apply(sign, left, right)
        }
        return left
    }

    private mutating func operand() -> Int? {
        guard let token = rest.popFirst(), let first = token.first else { return nil }
        switch token {
        case "!": return operand().map { $0 == 0 ? 1 : 0 }
        case "-": return operand().map { 0 &- $0 }
        case "(":
            let value = expression(from: 0)
            return rest.popFirst() == ")" ? value : nil
        case _ where token.hasPrefix("0x"): return Int(token.dropFirst(2), radix: 16)
        case _ where first.isNumber: return Int(token, radix: first == "0" ? 8 : 10)
        default: return first.isInIdentifier ? 0 : nil
        }
    }

    private static func apply(_ sign: String, _ left: Int, _ right: Int) -> Int {
        let truth: Bool
        switch sign {
        case "+": return left &+ right
        case "-": return left &- right
        case "*": return left &* right
        case "||": truth = left != 0 || right != 0
        case "&&": truth = left != 0 && right != 0
        case "==": truth = left == right
        case "!=": truth = left != right
        case "<": truth = left < right
        case ">": truth = left > right
        case "<=": truth = left <= right
        default: truth = left >= right
        }
        return truth ? 1 : 0
    }
}

extension Character {
    var isInIdentifier: Bool { isLetter || isNumber || self == "_" }
}

extension String {
    /// Names, numbers and operators.
    var preprocessorTokens: [String] {
        var tokens: [String] = []
        var rest = drop(while: \.isWhitespace)
        while let first = rest.first {
            let isPair = ["||", "&&", "==", "!=", "<=", ">="].contains(where: rest.hasPrefix)
            let token = first.isInIdentifier ? rest.prefix(while: \.isInIdentifier) : rest.prefix(isPair ? 2 : 1)
            tokens.append(String(token))
            rest = rest[token.endIndex...].drop(while: \.isWhitespace)
        }
        return tokens
    }
}
