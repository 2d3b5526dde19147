import IconGalleryRaster

/// Walks a document from its root, and makes a node of everything that shows.
final class SceneBuilder {
    let document: Document
    let size: Vector
    let reading: Reading
    var segments: Allowance = Allowance(.segments)
    var images: [String: PNG?] = [:]
    var stops: [ObjectIdentifier: [Gradient.Stop]] = [:]
    private var elements: Allowance = Allowance(.elements)
    private var styles: [ObjectIdentifier: Style] = [:]
    /// The elements that led to the one being built.
    private var trail: [Element] = []

    init(_ document: Document, size: Vector, reading: Reading) {
        self.document = document
        self.size = size
        self.reading = reading
    }

    func root() throws -> Node? {
        let frame = Box(x: 0, y: 0, width: size.x, height: size.y)
        var root = Node(try node(for: document.root, in: Style(viewport: size)).map { [$0] } ?? [])
        root.crop(to: frame)
        return root.extent.hasArea ? root : nil
    }

    /// Counts the element against the limits while `build` works on it.
    func visit<Output>(_ element: Element, _ build: () throws -> Output) throws -> Output {
        guard !trail.contains(where: { $0 === element }) else {
            throw ImageError(message: "This SVG has an element that refers to itself. Export it again.")
        }
        guard trail.count < Limit.depth.most else { throw Limit.depth.error }
        try elements.spend(1)
        try reading.text.spend(element.weight)
        trail.append(element)
        defer { trail.removeLast() }
        return try build()
    }

    func children(of element: Element, in style: Style) throws -> [Node] {
        try element.children.compactMap { try node(for: $0, in: style) }
    }

    /// The style where it is written, which is what a clip, a mask or a paint has wherever it is used.
    func ownStyle(of element: Element, usedIn user: Style) -> Style {
        let key = ObjectIdentifier(element)
        var style =
            styles[key]
            ?? (element.parent.map { ownStyle(of: $0, usedIn: user) } ?? Style(viewport: size)).inherited(by: element)
        styles[key] = style
        style.viewport = user.viewport
        style.toImage = user.toImage
        return style
    }

    /// - Parameter user: The `use` that it is drawn for.
    private func node(for element: Element, in parent: Style, user: Element? = nil) throws -> Node? {
        try visit(element) {
            guard element["display"] != "none", isChosen(element) else { return nil }
            var style = parent.inherited(by: element)
            style.toImage = transform(of: element, box: nil, in: style).then(style.toImage)
            let opacity = style.isSilhouette ? 1 : fraction(element["opacity"])
            guard opacity > 0, var node = try content(of: element, in: style, user: user) else { return nil }
            node.opacity = opacity
            node.transform = transform(of: element, box: node.box, in: style)
            if element.name == "use" {
                let place = point(element, "x", "y", in: style)
                node.transform = Transform.translation(place.x, place.y).then(node.transform)
            }
            try addEffects(of: element, to: &node, in: style)
            return node
        }
    }

    /// With no transform, opacity or effect of its own.
    private func content(of element: Element, in style: Style, user: Element?) throws -> Node? {
        if element.children.contains(where: { $0.name.hasPrefix("animate") || $0.name == "set" }) {
            reading.leaveOut("an animation")
        }
        switch element.name {
        case "g" where !style.isSilhouette, "a" where !style.isSilhouette:
            let nodes = try children(of: element, in: style)
            return nodes.isEmpty && element["filter"] == nil ? nil : Node(nodes)
        case "switch":
            try reading.text.spend(16 * element.children.count)
            let chosen = element.children.first { isChosen($0) && !["title", "desc", "metadata"].contains($0.name) }
            return try chosen.flatMap { try node(for: $0, in: style) }.map { Node([$0]) }
        case "use":
            return try target(of: element["href"]).flatMap { try node(for: $0, in: style, user: element) }.map {
                Node([$0])
            }
        case "svg", "symbol":
            return element.name == "symbol" && user == nil ? nil : try viewport(element, in: style, user: user)
        case "image": return style.isVisible && !style.isSilhouette ? try image(element, in: style) : nil
        case "text" where style.isVisible && !element.text.trimmed.isEmpty: reading.leaveOut("text")
        case "foreignObject" where style.isVisible && !element.children.isEmpty: reading.leaveOut("embedded HTML")
        case "flowRoot" where style.isVisible: reading.leaveOut("text")
        default: return try shape(element, in: style)
        }
        return nil
    }

    private func viewport(_ element: Element, in outer: Style, user: Element?) throws -> Node? {
        let isRoot = element === document.root
        func side(_ name: String, _ axis: Axis) -> Double {
            length(user?[name] ?? element[name], axis, in: outer) ?? axis.length(of: outer.viewport)
        }
        var port = Box(at: isRoot ? .zero : point(element, "x", "y", in: outer))
        port.high += isRoot ? size : Vector(side("width", .x), side("height", .y))
        guard port.hasArea else { return nil }
        let viewBox = viewBox(of: element) ?? Box(x: 0, y: 0, width: port.size.x, height: port.size.y)
        let fit = Transform(fitting: viewBox, into: port, aspect: element["preserveAspectRatio"])
        var style = outer
        style.viewport = viewBox.size
        style.toImage = fit.then(outer.toImage)
        var nodes = [Node(try children(of: element, in: style), transform: fit)]
        if isRoot, let color = color(element["background-color"] ?? element["background"], in: style) {
            let coat = Shape.Coat(area: .fill(.nonZero), ink: .color(color.premultiplied), opacity: 1)
            nodes.insert(Node(Shape(outline: Outline(port), coats: [coat]), box: port), at: 0)
        }
        var content = Node(nodes)
        if !isRoot, !["visible", "auto"].contains(element["overflow"]) { content.crop(to: port) }
        return Node([content])
    }

    /// We have no extensions, and read as if in English.
    private func isChosen(_ element: Element) -> Bool {
        element["requiredExtensions"] == nil
            && element["systemLanguage"]?.parts(separatedBy: ",").contains { $0.hasPrefix("en") } != false
    }
}
