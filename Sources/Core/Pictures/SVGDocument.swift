import Foundation
import IconGalleryIconModel

/// An element of an SVG. Values are numbers, keywords and base64, never a person's text, so none needs escaping.
struct Element {
    let name: String
    private var attributes: [(name: String, value: String)] = []
    private let children: [Element]

    /// An attribute whose value is nil is left out.
    init(_ name: String, _ attributes: KeyValuePairs<String, String?> = [:], children: [Element] = []) {
        self.name = name
        self.children = children
        self.attributes = adding(attributes).attributes
    }

    func adding(_ more: KeyValuePairs<String, String?>) -> Element {
        var result = self
        result.attributes += more.compactMap { name, value in value.map { (name, $0) } }
        return result
    }

    fileprivate func write(to text: inout String) {
        text += "<\(name)"
        for attribute in attributes { text += " \(attribute.name)=\"\(attribute.value)\"" }
        text += children.isEmpty ? "/>" : ">"
        for child in children { child.write(to: &text) }
        if !children.isEmpty { text += "</\(name)>" }
    }
}

/// Collects the definitions that a picture's elements refer to.
struct SVGDocument {
    private var definitions: [Element] = []
    private var identifiers: [String: String] = [:]

    /// Layers that each fill the picture, back first.
    static func stack(of layers: [LayerImage], size: PixelSize, detail: Detail) throws -> Data {
        let images = try layers.map {
            Element("image", ["width": "100%", "height": "100%", "href": try $0.uri(detail)])
        }
        return SVGDocument().data(size: size, body: images)
    }

    /// The `#name` of the element, which is defined once however often it is asked for.
    private mutating func define(_ element: Element) -> String {
        var text = ""
        element.write(to: &text)
        if let known = identifiers[text] { return known }
        let name = "d\(definitions.count)"
        definitions.append(element.adding(["id": name]))
        identifiers[text] = "#\(name)"
        return "#\(name)"
    }

    mutating func url(of element: Element) -> String { "url(\(define(element)))" }

    /// A stand-in for the element, which can be drawn many times without repeating its text.
    mutating func reuse(_ element: Element) -> Element { Element("use", ["href": define(element)]) }

    func data(size: PixelSize, body: [Element]) -> Data {
        let attributes: KeyValuePairs<String, String?> = [
            "xmlns": "http://www.w3.org/2000/svg", "width": String(size.width), "height": String(size.height),
            "viewBox": "0 0 \(size.width) \(size.height)", "color-interpolation-filters": "sRGB",
        ]
        var text = ""
        Element("svg", attributes, children: [Element("defs", children: definitions)] + body).write(to: &text)
        return Data(text.utf8)
    }
}

extension Double {
    /// To four decimals, which also hides the last bits in which platforms' mathematics may differ.
    var svg: String {
        let rounded = (self * 10_000).rounded() / 10_000
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}
