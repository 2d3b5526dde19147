import IconGalleryRaster

extension SceneBuilder {
    /// Nil for an element that is no shape. One without paint still counts for the box of its group.
    func shape(_ element: Element, in style: Style) throws -> Node? {
        guard let outline = try outline(of: element, in: style), let box = outline.box else { return nil }
        try segments.spend(outline.segments.count)
        try reading.text.spend(style.weight)
        guard style.isVisible else { return Node(Shape(outline: Outline(), coats: []), box: box) }
        let rule = style[style.isSilhouette ? "clip-rule" : "fill-rule"].flatMap(FillRule.init) ?? .nonZero
        guard !style.isSilhouette else { return Node(Shape(silhouette: outline, rule: rule), box: box) }
        let markers = ["marker", "marker-start", "marker-mid", "marker-end"]
        if markers.contains(where: { target(of: style[$0]) != nil }) { reading.leaveOut("markers") }

        var coats: [Shape.Coat] = []
        var reach: Double = 0
        if let ink = try ink(style["fill"] ?? "black", for: box, in: style) {
            coats.append(Shape.Coat(area: .fill(rule), ink: ink, opacity: fraction(style["fill-opacity"])))
        }
        if let paint = style["stroke"], let ink = try ink(paint, for: box, in: style),
            let stroke = try stroke(of: element, along: outline, in: style)
        {
            let isUnder = style["paint-order"]?.words.first { $0 != "markers" } == "stroke"
            let coat = Shape.Coat(area: .stroke(stroke), ink: ink, opacity: fraction(style["stroke-opacity"]))
            coats.insert(coat, at: isUnder ? 0 : coats.count)
            reach =
                stroke.width / 2 * max(stroke.join == .miter ? stroke.miterLimit : 1, stroke.cap == .square ? 1.5 : 1)
        }
        return Node(Shape(outline: outline, coats: coats), box: box, reach: reach)
    }

    private func outline(of element: Element, in style: Style) throws -> Outline? {
        func radii() -> Vector {
            let x = length(element["rx"], .x, in: style)
            let y = length(element["ry"], .y, in: style)
            return Vector(x ?? y ?? 0, y ?? x ?? 0)
        }
        switch element.name {
        case "path":
            return try path(element["d"] == "none" ? "" : element["d"] ?? "")
        case "polygon", "polyline":
            guard let points = element["points"], !points.isEmpty else { return nil }
            return try path("M" + points + (element.name == "polygon" ? "z" : ""))
        case "line":
            var outline = Outline()
            outline.move(to: point(element, "x1", "y1", in: style))
            outline.line(to: point(element, "x2", "y2", in: style))
            return outline
        case "rect":
            let box = region(of: element, relativeTo: nil, absent: Box(at: .zero), in: style)
            return box.hasArea ? Outline(box, radii: radii()) : nil
        case "circle", "ellipse":
            let radius = length(element["r"], .diagonal, in: style) ?? 0
            let radii = element.name == "circle" ? Vector(radius, radius) : radii()
            return radii.min() > 0 ? ellipse(at: point(element, "cx", "cy", in: style), radii: radii) : nil
        default:
            return nil
        }
    }

    private func path(_ text: String) throws -> Outline {
        let data = try PathData(text)
        if !data.isValid { reading.leaveOut("a path with a mistake in it") }
        return data.outline
    }

    /// Clockwise from the right, which is where dashes start.
    private func ellipse(at center: Vector, radii: Vector) -> Outline {
        var outline = Outline()
        outline.move(to: center + Vector(radii.x, 0))
        for direction in [Vector(0, 1), Vector(-1, 0), Vector(0, -1), Vector(1, 0)] {
            outline.arc(to: center + direction * radii, radii: radii)
        }
        outline.close()
        return outline
    }

    private func stroke(of element: Element, along outline: Outline, in style: Style) throws -> Stroke? {
        var unit: Double = 1
        if element["vector-effect"] == "non-scaling-stroke" {
            let stretch = style.toImage.stretch
            unit = 2 / stretch.sum()
            if stretch.max() > 1.05 * stretch.min() { reading.leaveOut("a non-scaling stroke on a stretched shape") }
        }
        var stroke = Stroke(width: unit * (length(style["stroke-width"], .diagonal, in: style) ?? 1))
        stroke.cap = style["stroke-linecap"].flatMap(Stroke.Cap.init) ?? .butt
        stroke.join = style["stroke-linejoin"].flatMap(Stroke.Join.init) ?? .miter
        if let limit = Quantity(style["stroke-miterlimit"])?.value, limit >= 1 { stroke.miterLimit = limit }
        if let dashes = style["stroke-dasharray"], dashes != "none" {
            if let stated = Quantity(element["pathLength"])?.value, stated > 0 {
                try reading.text.spend(64 * outline.segments.count)
                unit = outline.length / stated
            }
            let parts = dashes.parts(separatedBy: ", \t\r\n")
            try segments.spend(parts.count)
            stroke.dashes = parts.map { unit * (length($0, .diagonal, in: style) ?? 0) }
            stroke.dashOffset = unit * (length(style["stroke-dashoffset"], .diagonal, in: style) ?? 0)
        }
        return stroke.width > 0 ? stroke : nil
    }
}
