import Foundation
import IconGalleryRaster

// A value that cannot be read counts as absent, as in a browser. But a browser reads more, so it is announced.
extension SceneBuilder {
    func length(_ text: String?, _ axis: Axis, in style: Style) -> Double? {
        guard let text, !text.isEmpty, text != "auto" else { return nil }
        let length = Quantity(text)?.length(of: axis.length(of: style.viewport), fontSize: style.fontSize)
        if length == nil { reading.leaveOut("the length", text) }
        return length
    }

    func point(_ element: Element, _ x: String, _ y: String, in style: Style) -> Vector {
        Vector(length(element[x], .x, in: style) ?? 0, length(element[y], .y, in: style) ?? 0)
    }

    /// An opacity or the like, from 0 to 1.
    func fraction(_ text: String?, default absent: Float = 1) -> Float {
        guard let text, !text.isEmpty else { return absent }
        let value = Quantity(text)?.fraction
        if value == nil { reading.leaveOut("the number", text) }
        return value.map { Float($0).limited } ?? absent
    }

    /// Straight.
    func color(_ text: String?, in style: Style) -> RGBA? {
        guard var text, text != "none" else { return nil }
        if text.lowercased() == "currentcolor" { text = style["color"] ?? "black" }
        // A colour of an ICC profile follows its sRGB fallback.
        if text.utf8.first == UInt8(ascii: "#") { text = text.words[0] }
        let color = Color.parse(text, plainIsDisplayP3: reading.options.readsColorsAsDisplayP3)
        if color == nil { reading.leaveOut("the colour", text) }
        return color
    }

    /// The straight colour that `NAME-color` and `NAME-opacity` give.
    func color(_ name: String, of element: Element, usedIn user: Style) throws -> RGBA {
        let style = ownStyle(of: element, usedIn: user)
        try reading.text.spend(style["color"]?.utf8.count ?? 0)
        let color = color(element[name + "-color"], in: style) ?? RGBA(0, 0, 0, 1)
        return color * RGBA(1, 1, 1, fraction(element[name + "-opacity"]))
    }

    func transform(_ text: String?, whole: Vector) -> Transform {
        guard let text else { return .identity }
        let transform = Transform(list: text, whole: whole)
        if transform == nil { reading.leaveOut("the transform", text) }
        return transform ?? .identity
    }

    func transform(of element: Element, box: Box?, in style: Style) -> Transform {
        guard let text = element["transform"] else { return .identity }
        let isOwnBox = element["transform-box"] != nil && element["transform-box"] != "view-box"
        let frame = (isOwnBox ? box : nil) ?? Box(x: 0, y: 0, width: style.viewport.x, height: style.viewport.y)
        var words = element["transform-origin"].map { $0.words + ["center", "center"] } ?? ["0", "0"]
        if ["top", "bottom"].contains(words[0]) || ["left", "right"].contains(words[1]) { words.swapAt(0, 1) }
        let keywords = ["left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"]
        var local = style
        local.viewport = frame.size
        let x = length(keywords[words[0]] ?? words[0], .x, in: local) ?? 0
        let y = length(keywords[words[1]] ?? words[1], .y, in: local) ?? 0
        return transform(text, whole: frame.size).around(frame.low + Vector(x, y))
    }

    func viewBox(of element: Element) -> Box? {
        guard let numbers = element["viewBox"]?.numbers, numbers.count == 4 else { return nil }
        let box = Box(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
        return box.hasArea ? box : nil
    }

    /// The rectangle of a mask, a pattern or a filter.
    /// - Parameters:
    ///   - box: What its numbers are fractions of; nil if they are lengths.
    ///   - absent: Gives the numbers that it lacks.
    func region(of element: Element, relativeTo box: Box?, absent: Box, in style: Style) -> Box {
        var local = style
        if box != nil { local.viewport = .one }
        let scale = box?.size ?? .one
        let origin = box?.low ?? .zero
        return Box(
            x: length(element["x"], .x, in: local).map { origin.x + $0 * scale.x } ?? absent.low.x,
            y: length(element["y"], .y, in: local).map { origin.y + $0 * scale.y } ?? absent.low.y,
            width: length(element["width"], .x, in: local).map { $0 * scale.x } ?? absent.size.x,
            height: length(element["height"], .y, in: local).map { $0 * scale.y } ?? absent.size.y)
    }

    /// The region of a mask or a filter, which by default reaches a tenth past what it is for.
    func effectRegion(of element: Element, units: String, around box: Box, in style: Style) -> Box {
        let isRelative = element[units] != "userSpaceOnUse"
        let whole = isRelative ? box : Box(x: 0, y: 0, width: style.viewport.x, height: style.viewport.y)
        let absent = whole.expanded(by: whole.size / 10)
        return region(of: element, relativeTo: isRelative ? box : nil, absent: absent, in: style)
    }

    /// The element that `#id` or `url(#id)` names.
    func target(of reference: String?) -> Element? {
        guard let reference, !reference.isEmpty, reference != "none" else { return nil }
        let address = reference.arguments(of: "url") ?? reference
        var scanner = ValueScanner(address)
        let link = scanner.quoted().map { String(decoding: $0, as: UTF8.self) } ?? address
        guard link.utf8.first == UInt8(ascii: "#") else {
            reading.leaveOut("a link to another file")
            return nil
        }
        let id = String(decoding: link.utf8.dropFirst(), as: UTF8.self)
        return document.elementsByID[id] ?? id.removingPercentEncoding.flatMap { document.elementsByID[$0] }
    }

    /// A gradient, a pattern or a filter with the attributes that it takes over by `href`, and the element whose
    /// children it has.
    func merged(_ element: Element) throws -> (attributes: Element, parent: Element) {
        guard let base = target(of: element["href"]), base.name.suffix(6) == element.name.suffix(6) else {
            return (element, element)
        }
        let inherited = try visit(base) { try merged(base) }
        try reading.text.spend(16 * inherited.attributes.values.count)
        let values = element.values.merging(inherited.attributes.values) { own, _ in own }
        return (Element(name: element.name, values: values), element.children.isEmpty ? inherited.parent : element)
    }
}
