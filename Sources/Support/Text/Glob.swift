/// A pattern with `*`, `?` and `[a-z]`. Unlike `fnmatch`, it counts characters rather than bytes in every locale.
package struct Glob: Sendable {
    private enum Part: Sendable {
        case anything
        case one(of: [ClosedRange<Character>], isNegated: Bool)
    }

    private var parts: [Part] = []

    package init(_ pattern: String) {
        var rest = pattern[...]
        while let character = rest.popFirst() {
            if character == "*" {
                parts.append(.anything)
            } else if character == "?" {
                parts.append(.one(of: [], isNegated: true))
            } else if character == "[", let end = rest.dropFirst().prefix(100).firstIndex(of: "]") {
                parts.append(Self.set(rest[..<end]))
                rest = rest[end...].dropFirst()
            } else {
                parts.append(.one(of: [character...character], isNegated: false))
            }
        }
    }

    package func matches(_ text: String) -> Bool {
        let characters = Array(text)
        var part = 0
        var position = 0
        // Only the latest star ever needs another try, which keeps this from taking exponential time.
        var retry: (part: Int, position: Int)?
        while position < characters.count {
            switch parts.indices.contains(part) ? parts[part] : nil {
            case .anything:
                part += 1
                retry = (part, position + 1)
            case .one(let ranges, let isNegated)
            where ranges.contains { $0.contains(characters[position]) } != isNegated:
                part += 1
                position += 1
            default:
                guard let next = retry else { return false }
                part = next.part
                position = next.position
                retry = (part, position + 1)
            }
        }
        return parts[part...].allSatisfy { if case .anything = $0 { true } else { false } }
    }

    private static func set(_ body: Substring) -> Part {
        let isNegated = body.first == "!"
        var rest = body.dropFirst(isNegated ? 1 : 0)
        var ranges: [ClosedRange<Character>] = []
        while let first = rest.popFirst() {
            if rest.first == "-", let last = rest.dropFirst().first, first <= last {
                ranges.append(first...last)
                rest = rest.dropFirst(2)
            } else {
                ranges.append(first...first)
            }
        }
        return .one(of: ranges, isNegated: isNegated)
    }
}
