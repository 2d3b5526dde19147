import IconGalleryRaster

extension SceneBuilder {
    /// For a value of `fill` or `stroke`; nil where it paints nothing.
    func ink(_ paint: String, for box: Box, in style: Style) throws -> Ink? {
        guard paint.utf8.starts(with: "url(".utf8) else {
            return color(paint, in: style).map { .color($0.premultiplied) }
        }
        var scanner = ValueScanner(paint)
        _ = scanner.skip("url(")
        let server = target(of: scanner.text(before: ")").trimmed)
        guard let server, ["linearGradient", "radialGradient", "pattern"].contains(server.name) else {
            if let server { reading.leaveOut("the paint", server.name) }
            let fallback = String(decoding: scanner.rest.dropFirst(), as: UTF8.self).trimmed
            return fallback.isEmpty ? nil : color(fallback, in: style).map { .color($0.premultiplied) }
        }
        return try visit(server) {
            let (attributes, parent) = try merged(server)
            return server.name == "pattern"
                ? try pattern(attributes, contentOf: parent, for: box, in: style)
                : try gradient(attributes, stopsOf: parent, for: box, in: style)
        }
    }

    private func gradient(_ element: Element, stopsOf parent: Element, for box: Box, in user: Style) throws -> Ink? {
        let stops = try stops(of: parent, in: user)
        guard stops.count > 1 else { return stops.first.map { .color($0.straight.premultiplied) } }
        var style = user
        var transform = transform(element["gradientTransform"], whole: style.viewport)
        if element["gradientUnits"] != "userSpaceOnUse" {
            guard box.hasArea else { return nil }
            style.viewport = .one
            transform = transform.then(Transform(onto: box))
        }
        func value(_ name: String, _ axis: Axis, _ share: Double) -> Double {
            length(element[name], axis, in: style) ?? share * axis.length(of: style.viewport)
        }
        let shape: Gradient.Shape
        if element.name == "linearGradient" {
            shape = .linear(
                from: point(element, "x1", "y1", in: style), to: Vector(value("x2", .x, 1), value("y2", .y, 0)))
        } else {
            let center = Vector(value("cx", .x, 0.5), value("cy", .y, 0.5))
            let focus = Vector(
                length(element["fx"], .x, in: style) ?? center.x, length(element["fy"], .y, in: style) ?? center.y)
            shape = .radial(
                center: center, radius: value("r", .diagonal, 0.5), focus: focus, focalRadius: value("fr", .diagonal, 0)
            )
        }
        if ownStyle(of: parent, usedIn: user)["color-interpolation"] == "linearRGB" {
            reading.leaveOut("a gradient in linear light")
        }
        return .gradient(
            shape, stops: stops, spread: element["spreadMethod"].flatMap(Gradient.Spread.init) ?? .pad, transform)
    }

    private func stops(of parent: Element, in style: Style) throws -> [Gradient.Stop] {
        if let known = stops[ObjectIdentifier(parent)] { return known }
        let result: [Gradient.Stop] = try parent.children.filter { $0.name == "stop" }.map { stop in
            try visit(stop) {
                let offset = Double(fraction(stop["offset"], default: 0))
                return Gradient.Stop(offset: offset, straight: try color("stop", of: stop, usedIn: style))
            }
        }
        stops[ObjectIdentifier(parent)] = result
        return result
    }

    private func pattern(_ element: Element, contentOf parent: Element, for box: Box, in user: Style) throws -> Ink? {
        let isRelative = element["patternUnits"] != "userSpaceOnUse"
        let absent = Box(at: isRelative ? box.low : .zero)
        let tile = region(of: element, relativeTo: isRelative ? box : nil, absent: absent, in: user)
        guard tile.hasArea else { return nil }
        var fit = Transform.identity
        if let viewBox = viewBox(of: element) {
            let port = Box(x: 0, y: 0, width: tile.size.x, height: tile.size.y)
            fit = Transform(fitting: viewBox, into: port, aspect: element["preserveAspectRatio"])
        } else if element["patternContentUnits"] == "objectBoundingBox" {
            fit = .scale(box.size.x, box.size.y)
        }
        let placement = Transform.translation(tile.low.x, tile.low.y)
            .then(transform(element["patternTransform"], whole: user.viewport))
        var style = ownStyle(of: parent, usedIn: user)
        style.toImage = fit.then(placement).then(user.toImage)
        return .pattern(Node(try children(of: parent, in: style), transform: fit), size: tile.size, placement)
    }
}
