import IconGalleryDiagnostics

/// Puts a tree together from the values that a reader meets. It holds the open arrays and objects, so that no reader
/// recurses and deep input cannot overflow a small stack.
package struct DocumentBuilder {
    package enum Container: Sendable {
        case array, object
    }

    private struct Open {
        let container: Container
        let location: Location
        let start: Int?
        var items: [Document] = []
        var members: [Document.Member] = []
    }

    /// A value takes some 100 bytes of memory, however few it takes in the file.
    private static let valueLimit: Int = 5_000_000

    private var open: [Open] = []
    private var valueCount: Int = 0
    /// The whole tree, once its outermost value has been added.
    package private(set) var root: Document?

    package init() {}

    package var depth: Int { open.count }
    package var container: Container? { open.last?.container }
    package var isContainerEmpty: Bool { open.last.map { $0.items.isEmpty && $0.members.isEmpty } ?? true }

    package mutating func begin(_ container: Container, at location: Location, offset: Int?) throws(Problem) {
        try requireRoom(forLevels: 1, at: location)
        open.append(Open(container: container, location: location, start: offset))
    }

    package func requireRoom(forLevels levels: Int, at location: Location) throws(Problem) {
        guard open.count + levels > Limits.nesting else { return }
        throw Problem("Values nest past the limit of \(Limits.nesting) levels.", at: location, isPastLimit: true)
    }

    /// Starts a member of the open object. The next value added is its value.
    package mutating func addKey(_ key: String, at location: Location, range: Range<Int>?) {
        let member = Document.Member(key: key, location: location, range: range, value: Document(.null, at: location))
        open[open.count - 1].members.append(member)
    }

    package mutating func add(_ value: Document) throws(Problem) {
        valueCount += 1
        guard valueCount <= Self.valueLimit else {
            let message = "The file is past the limit of \(Self.valueLimit / 1_000_000) million values."
            throw Problem(message, at: value.location, isPastLimit: true)
        }
        let top = open.count - 1
        if top < 0 {
            root = value
        } else if let last = open[top].members.indices.last {
            open[top].members[last].value = value
        } else {
            open[top].items.append(value)
        }
    }

    /// Closes the open array or object, and gives it without adding it.
    package mutating func close(at end: Int?) -> Document {
        let top = open.removeLast()
        let content: Document.Content = top.container == .array ? .array(top.items) : .object(top.members)
        let range = top.start.map { $0..<max($0, end ?? $0) }
        return Document(content, at: top.location, range: range)
    }

    package mutating func end(at end: Int?) throws(Problem) { try add(close(at: end)) }
}
