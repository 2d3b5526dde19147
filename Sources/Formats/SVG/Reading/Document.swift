import Foundation
import IconGalleryRaster

#if canImport(FoundationXML)
    import FoundationXML
#endif

final class Element {
    let name: String
    /// Its attributes, with the declarations of CSS laid over them.
    var values: [String: String]
    fileprivate(set) weak var parent: Element?
    fileprivate(set) var children: [Element] = []
    /// Kept for style sheets and text only.
    fileprivate(set) var text: String = ""

    init(name: String, values: [String: String]) {
        self.name = name
        self.values = values
    }

    subscript(name: String) -> String? { values[name] }

    /// About how many bytes are parsed each time that it is used.
    var weight: Int { values.values.reduce(0) { $0 + $1.utf8.count + 1 } }
}

/// The tree of elements, with its styles applied.
struct Document {
    let root: Element
    /// See `Markup`.
    let payloads: [ArraySlice<UInt8>]
    private(set) var elementsByID: [String: Element] = [:]

    init(_ bytes: [UInt8], reading: Reading) throws {
        let markup = try Markup(bytes, reading: reading)
        payloads = markup.payloads
        let parser = XMLParser(data: Data(markup.text))
        let collector = Collector()
        parser.shouldResolveExternalEntities = false
        parser.delegate = collector
        _ = parser.parse()
        if let exceeded = collector.exceeded { throw exceeded.error }
        guard collector.isComplete, let root = collector.elements.first else {
            throw ImageError.damaged(.svg, "its XML has a mistake on line \(collector.faultyLine ?? parser.lineNumber)")
        }
        self.root = root
        let sheet = try StyleSheet(collector.elements.filter { $0.name == "style" }, reading: reading)
        for element in collector.elements {
            try sheet.apply(to: element)
            if let id = element["id"], elementsByID[id] == nil { elementsByID[id] = element }
        }
    }
}

private final class Collector: NSObject, XMLParserDelegate {
    /// libxml2's codes for a namespace that is odd or was not declared, after which it reads on.
    private static let harmlessCodes: Set<Int> = [99, 100, 200, 201, 202, 203]
    /// Browsers take these from CSS only.
    private static let styleOnly: Set<String> = [
        "mix-blend-mode", "isolation", "transform-box", "rotate", "scale", "translate", "background",
        "background-color",
    ]

    /// Each after its parent.
    private(set) var elements: [Element] = []
    private(set) var exceeded: Limit?
    private(set) var faultyLine: Int?
    private var open: [Element] = []

    /// What `parse()` returns will not do: on Linux it is true after most mistakes.
    var isComplete: Bool { open.isEmpty && faultyLine == nil }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        if !Self.harmlessCodes.contains((error as NSError).code) { faultyLine = faultyLine ?? parser.lineNumber }
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        if open.count >= Limit.depth.most { exceeded = .depth }
        if elements.count >= Limit.elements.most { exceeded = .elements }
        guard exceeded == nil else { return parser.abortParsing() }
        var values: [String: String] = Dictionary(minimumCapacity: attributes.count)
        for (key, value) in attributes where !Self.styleOnly.contains(key) {
            let isLink = key.utf8.reversed().starts(with: ":href".utf8.reversed()) && attributes["href"] == nil
            values[isLink ? "href" : key] = value.trimmed
        }
        let element = Element(name: name.hasPrefix("svg:") ? String(name.dropFirst(4)) : name, values: values)
        element.parent = open.last
        open.last?.children.append(element)
        open.append(element)
        elements.append(element)
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
        _ = open.popLast()
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        open.last { $0.name == "style" || $0.name == "text" }?.text += text
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        self.parser(parser, foundCharacters: String(decoding: block, as: UTF8.self))
    }
}
