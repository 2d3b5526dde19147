import Foundation
import IconGalleryRaster

#if canImport(FoundationXML)
    import FoundationXML
#endif

extension SVGImage {
    /// The same drawing without comments, descriptions, editors' attributes, names of layers or paths of other files.
    package func withoutNotes() throws -> Data {
        let source = Data(try DocumentType.removed(from: bytes, reading: Reading(options: SVGDrawing.Options())))
        let copier = Copier(source: String(decoding: source, as: UTF8.self))
        let parser = XMLParser(data: source)
        parser.shouldResolveExternalEntities = false
        parser.delegate = copier
        guard parser.parse() || copier.isComplete else {
            throw ImageError.damaged(.svg, "its XML has a mistake on line \(parser.lineNumber)")
        }
        return Data(copier.text.utf8)
    }
}

private final class Copier: NSObject, XMLParserDelegate {
    private static let unseenElements: Set<String> = ["metadata", "title", "desc", "script"]

    private(set) var text: String = ""
    /// Every word that follows a `#`, which takes in each id that is referred to.
    private let references: Set<Substring>
    /// Nil for an element that is left out.
    private var open: [String?] = []
    private var content: String = ""

    init(source: String) {
        references = Set(source.split(separator: "#").map { $0.prefix { !$0.isWhitespace && !"\"'&){,".contains($0) } })
    }

    var isComplete: Bool { open.isEmpty && !text.isEmpty }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        flush()
        let name = name.hasPrefix("svg:") ? String(name.dropFirst(4)) : name
        let isKept = open.last != .some(nil) && !name.contains(":") && !Self.unseenElements.contains(name)
        open.append(isKept ? name : nil)
        guard isKept else { return }
        var kept: [String: String] = [:]
        for (key, value) in attributes.sorted(by: { $0.key > $1.key }) {
            if key == "href" || key.hasSuffix(":href") {
                kept["href"] = Self.link(value)
            } else if isSeen(key, value) {
                kept[key] = value
            }
        }
        let written: [String] = kept.sorted { $0.key < $1.key }.map { " \($0.key)=\"\(Self.escaped($0.value))\"" }
        text += "<\(name)\(written.joined())>"
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
        flush()
        if case let name?? = open.popLast() { text += "</\(name)>" }
    }

    func parser(_ parser: XMLParser, foundCharacters characters: String) { content += characters }

    func parser(_ parser: XMLParser, foundCDATA block: Data) { content += String(decoding: block, as: UTF8.self) }

    private func flush() {
        defer { content = "" }
        guard case let name?? = open.last else { return }
        let pieces: [String] = name == "style" ? content.components(separatedBy: "/*") : [content]
        let uncommented: [String] = pieces.dropFirst().map { $0.components(separatedBy: "*/").dropFirst().joined() }
        text += Self.escaped((pieces.prefix(1) + uncommented).joined())
    }

    private func isSeen(_ key: String, _ value: String) -> Bool {
        if key == "id" { return references.contains(value[...]) }
        return key == "xml:space" || !(key.contains(":") || ["data-", "aria-", "on"].contains(where: key.hasPrefix))
    }

    /// A browser follows no link to another file from an image, so only a place in this one or an embedded image stays.
    private static func link(_ value: String) -> String? {
        guard let start = value.range(of: ";base64,") else { return value.hasPrefix("#") ? value : nil }
        let data = Data(base64Encoded: String(value[start.upperBound...]), options: .ignoreUnknownCharacters)
        let bare: Data? = data.flatMap { try? ImageHeader.withoutNotes($0) }
        return bare.map { value[..<start.upperBound] + $0.base64EncodedString() }
    }

    private static func escaped(_ text: String) -> String {
        [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")].reduce(text) {
            $0.replacingOccurrences(of: $1.0, with: $1.1)
        }
    }
}
