import IconGalleryDiagnostics
import IconGalleryDocuments

/// What values mean, once their layout is known: the types of plain scalars, anchors, aliases and merge keys.
struct YAMLTree {
    private struct Anchored {
        let value: Document
        /// The bytes that it would take if its own aliases were spelled out.
        let weight: Int
        let levels: Int
    }

    private struct Open {
        let anchor: String?
        let expandedBefore: Int
        var levels: Int = 1
    }

    /// Aliases of aliases multiply, so a few lines could stand for more than any memory holds.
    private static let expansionMegabytes: Int = 10

    var builder: DocumentBuilder = DocumentBuilder()
    private var anchors: [String: Anchored] = [:]
    private var open: [Open] = []
    private var expanded: Int = 0

    /// By YAML 1.1, in which `yes` and `off` are booleans.
    static func content(ofPlain text: String) -> Document.Content {
        switch text {
        case "~", "null", "Null", "NULL": .null
        case "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON": .bool(true)
        case "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF": .bool(false)
        case _ where Double(text) != nil && text.utf8.allSatisfy("0123456789+-.eE".utf8.contains): .number(text)
        default: .string(text)
        }
    }

    mutating func begin(_ container: DocumentBuilder.Container, anchor: String?, at location: Location, offset: Int)
        throws(Problem)
    {
        try builder.begin(container, at: location, offset: offset)
        open.append(Open(anchor: anchor, expandedBefore: expanded))
    }

    mutating func end(at offset: Int) throws(Problem) {
        let top = open.removeLast()
        var value = builder.close(at: offset)
        if let members = value.members, members.contains(where: { $0.key == "<<" }) {
            value.content = .object(try Self.merged(members))
        }
        try add(value, anchor: top.anchor, levels: top.levels, expansion: expanded - top.expandedBefore)
    }

    mutating func add(_ value: Document, anchor: String?, levels: Int = 0, expansion: Int = 0) throws(Problem) {
        if let anchor {
            anchors[anchor] = Anchored(value: value, weight: (value.range?.count ?? 0) + expansion, levels: levels)
        }
        if let top = open.indices.last { open[top].levels = max(open[top].levels, levels + 1) }
        try builder.add(value)
    }

    mutating func addAlias(_ name: String, at location: Location) throws(Problem) {
        guard let anchored = anchors[name] else {
            throw Problem(
                "*\(name.prefix(40)) names no anchor above it. Put text that starts with * in quotes.", at: location)
        }
        expanded += anchored.weight
        guard expanded <= Self.expansionMegabytes * 1_000_000 else {
            let message = "Aliases expand past the limit of \(Self.expansionMegabytes) MB."
            throw Problem(message, at: location, isPastLimit: true)
        }
        try builder.requireRoom(forLevels: anchored.levels, at: location)
        try add(anchored.value, anchor: nil, levels: anchored.levels)
    }

    /// A map's own keys win over those of `<<`, and an earlier map in its list wins over a later one.
    private static func merged(_ members: [Document.Member]) throws(Problem) -> [Document.Member] {
        let own = members.filter { $0.key != "<<" }
        var keys = Set(own.map(\.key))
        var inherited: [Document.Member] = []
        for merge in members.reversed() where merge.key == "<<" {
            for source in merge.value.items ?? [merge.value] {
                guard let members = source.members else {
                    throw Problem("<< takes a map, or a list of maps.", at: merge.location)
                }
                inherited += members.filter { !keys.contains($0.key) }
                keys.formUnion(members.map(\.key))
            }
        }
        return inherited + own
    }
}
