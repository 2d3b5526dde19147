import IconGalleryDiagnostics

/// An expression or a statement. One shape serves all kinds and dialects, so that a tree is simple to walk.
package final class Node {
    /// Each comment gives the children, then the text.
    package enum Kind {
        case string, number, name
        /// The pieces.
        case template
        /// The receiver; the name. Objective-C's messages without arguments are members too.
        case member
        /// The receiver and the key.
        case index
        /// The callee, then the arguments, of which the labelled ones are pairs.
        case call
        case list
        /// Pairs and spreads; the tag of a JSX element, or `enum`.
        case record
        /// The key and the value.
        case pair
        case spread
        /// The operands; the operator.
        case unary, binary, assignment
        /// The condition and one or two branches.
        case conditional
        /// A list of patterns, and the body; the name.
        case function, getter
        case block
        /// The pattern, and the value if there is one.
        case constant, variable
        /// The value of a `return`; the keyword, which may also be `break`, `continue` or `throw`.
        case jump
        /// The subject, then the arms.
        case choice
        /// A list of patterns, empty for the default, and the body.
        case arm
        /// The pattern, the sequence and the body; `in` or `of`.
        case iteration
        /// The condition, the body and the step.
        case loop
        /// The members; the name of the type that is declared or extended.
        case type, typeExtension
        /// The constructor's call; the name.
        case enumCase
        /// Pairs of an exported name and a local one; the module.
        case importing, reexporting
        /// Syntax that is not understood: the names in it.
        case unread
    }

    package let kind: Kind
    package let text: String
    /// What a call, a member or a variable is called. Of a selector, the first part.
    package let name: String
    package let children: [Node]
    package let script: Script
    package let range: Range<Int>
    package private(set) unowned var parent: Node?
    let height: Int

    init(_ kind: Kind, _ text: String, _ children: [Node], in script: Script, range: Range<Int>) {
        self.kind = kind
        self.text = text
        self.children = children
        self.script = script
        self.range = range
        height = children.reduce(0) { max($0, $1.height) } + 1
        switch kind {
        case .call, .constant, .variable, .assignment, .pair: name = children.first?.name ?? ""
        case .name, .member, .function, .getter:
            name = script.dialect == .objectiveC ? String(text.prefix { $0 != ":" }) : text
        case .string, .record, .type: name = text
        default: name = ""
        }
    }

    /// Called once the tree is whole, so that no node points at a parent that the parser dropped.
    func adoptDescendants() {
        for child in children {
            child.parent = self
            child.adoptDescendants()
        }
    }

    package var location: Location { script.location(of: range.lowerBound) }
    package var spelling: String { script.text(range) }
    package var isFunction: Bool { kind == .function || kind == .getter }

    var isInFunction: Bool { sequence(first: self, next: \.parent).contains(where: \.isFunction) }

    /// Innermost first.
    package var ancestors: [Node] { Array(sequence(first: self, next: \.parent).dropFirst()) }

    /// The arguments of a call.
    package var arguments: ArraySlice<Node> { children.dropFirst() }

    /// Visits this node, and the children of each one for which `visit` is true.
    package func walk(_ visit: (Node) -> Bool) {
        guard visit(self) else { return }
        for child in children { child.walk(visit) }
    }

    /// This node and those inside it that pass the test, in the order written.
    package func all(where isWanted: (Node) -> Bool) -> [Node] {
        var found: [Node] = []
        walk { node in
            if isWanted(node) { found.append(node) }
            return true
        }
        return found
    }

    package func contains(_ other: Node) -> Bool {
        script === other.script && range.lowerBound <= other.range.lowerBound
            && other.range.upperBound <= range.upperBound
    }

    package func isSpelled(like other: Node) -> Bool {
        range.count == other.range.count && script.bytes[range] == other.script.bytes[other.range]
    }
}
