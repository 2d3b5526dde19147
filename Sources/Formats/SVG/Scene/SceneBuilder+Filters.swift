import Foundation
import IconGalleryRaster

extension SceneBuilder {
    /// For one item of a `filter` value. Nil where it has a step that we lack, since half a chain can look like anything.
    func filter(_ text: String, for node: Node, in style: Style) throws -> Filter? {
        guard text.arguments(of: "url") != nil else { return try function(text, around: node.extent, in: style) }
        guard let element = target(of: text), element.name == "filter" else { return nil }
        return try visit(element) {
            let (attributes, parent) = try merged(element)
            var filter = Filter(region: effectRegion(of: attributes, units: "filterUnits", around: node.box, in: style))
            let box = attributes["primitiveUnits"] == "objectBoundingBox" ? node.box : nil
            var results: [String: Filter.Input] = [:]
            for primitive in parent.children {
                let isRead = try visit(primitive) {
                    try !primitive.name.hasPrefix("fe") || add(primitive, to: &filter, results, units: box, in: style)
                }
                guard isRead else { return nil }
                if let name = primitive["result"], !filter.steps.isEmpty {
                    results[name] = .step(filter.steps.count - 1)
                }
            }
            if !filter.region.hasArea { filter.region = Box(at: .zero) }
            return filter
        }
    }

    /// The `blur()` and `drop-shadow()` of CSS.
    private func function(_ text: String, around extent: Box, in style: Style) throws -> Filter? {
        let shadow = text.arguments(of: "drop-shadow")?.words
        let words = shadow ?? text.arguments(of: "blur")?.words ?? []
        let lengths = words.compactMap { Quantity($0)?.length(of: 0, fontSize: style.fontSize) }
        guard lengths.count >= (shadow == nil ? 1 : 2) else {
            reading.leaveOut("the filter", text)
            return nil
        }
        try segments.spend(16)
        let sigma = shadow == nil ? lengths[0] : lengths.dropFirst(2).first ?? 0
        let sigmas = try checked(Vector(sigma, sigma), in: style)
        let offset = shadow == nil ? .zero : Vector(lengths[0], lengths[1])
        var filter = Filter(region: extent.expanded(by: sigmas * 3 + pointwiseMax(offset, -offset)))
        if shadow == nil {
            filter.add(.blur(sigmas), of: [.source], isLinear: false)
        } else if let color = color(words.first { Quantity($0) == nil } ?? "currentColor", in: style) {
            filter.addShadow(of: .source, color: color.premultiplied, sigmas: sigmas, offset: offset, isLinear: false)
        }
        return filter.steps.isEmpty ? nil : filter
    }

    private func checked(_ sigmas: Vector, in style: Style) throws -> Vector {
        guard (sigmas * style.toImage.stretch).max() <= Double(Limit.blur.most) * size.max() else {
            throw Limit.blur.error
        }
        return sigmas.min() < 0 ? .zero : sigmas
    }

    /// False if it cannot be drawn.
    private func add(
        _ element: Element, to filter: inout Filter, _ results: [String: Filter.Input], units box: Box?, in style: Style
    ) throws -> Bool {
        let previous: Filter.Input = filter.steps.isEmpty ? .source : .step(filter.steps.count - 1)
        func input(_ name: String?) -> Filter.Input {
            guard let name else { return previous }
            if ["BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"].contains(name), results[name] == nil {
                reading.leaveOut("the filter input", name)
            }
            return name == "SourceGraphic" ? .source : name == "SourceAlpha" ? .sourceAlpha : results[name] ?? previous
        }
        let scale = box?.size ?? .one
        func pair(_ name: String, default absent: Double) -> Vector {
            let numbers = element[name]?.numbers ?? []
            return Vector(numbers.first ?? absent, numbers.last ?? absent) * scale
        }
        func offset(default absent: Double) -> Vector {
            Vector(pair("dx", default: absent).x, pair("dy", default: absent).y)
        }
        func flood() throws -> RGBA { try color("flood", of: element, usedIn: style).premultiplied }

        var inputs = [input(element["in"])]
        let operation: Filter.Operation?
        switch element.name {
        case "feFlood":
            inputs = []
            operation = .flood(try flood())
        case "feOffset": operation = .offset(offset(default: 0))
        case "feGaussianBlur": operation = .blur(try checked(pair("stdDeviation", default: 0), in: style))
        case "feMorphology":
            let radii = pointwiseMax(pair("radius", default: 0), .zero)
            operation = .morphology(radii: radii, grows: element["operator"] == "dilate")
        case "feColorMatrix": operation = .matrix(Self.columns(ofMatrix: element))
        case "feComponentTransfer":
            operation = .transfer(try ["R", "G", "B", "A"].map { try curve(named: "feFunc" + $0, in: element) })
        case "feComposite":
            inputs.append(input(element["in2"]))
            let factors = SIMD4<Float>((1...4).map { Float(element["k\($0)"]?.numbers.first ?? 0) })
            let composition = element["operator"].flatMap(Filter.Composition.init) ?? .over
            operation = element["operator"] == "arithmetic" ? .arithmetic(factors) : .composite(composition)
        case "feBlend":
            inputs.insert(input(element["in2"]), at: 0)
            operation = .stack(element["mode"].flatMap(Blend.init) ?? .normal)
        case "feMerge":
            inputs = try element.children.compactMap { child in
                try visit(child) { child.name == "feMergeNode" ? input(child["in"]) : nil }
            }
            operation = .stack(.normal)
        case "feDropShadow": operation = nil
        default:
            reading.leaveOut("the filter", element.name)
            return false
        }
        let regions: [Box] = inputs.map {
            if case .step(let index) = $0 { filter.steps[index].region } else { filter.region }
        }
        let absent = regions.isEmpty ? filter.region : Box(around: regions)
        let part = region(of: element, relativeTo: box, absent: absent, in: style).intersection(filter.region)
        let isLinear = !["sRGB", "srgb", "auto"].contains(
            ownStyle(of: element, usedIn: style)["color-interpolation-filters"])
        if let operation {
            filter.add(operation, of: inputs, in: part, isLinear: isLinear)
        } else {
            let sigmas = try checked(pair("stdDeviation", default: 2), in: style)
            filter.addShadow(
                of: inputs[0], color: try flood(), sigmas: sigmas, offset: offset(default: 2), in: part,
                isLinear: isLinear)
        }
        return true
    }

    private static func columns(ofMatrix element: Element) -> [RGBA] {
        let values: [Float] = (element["values"]?.numbers ?? []).map { Float($0) }
        let luminance = SIMD3<Float>(0.213, 0.715, 0.072)
        let identity: [RGBA] = [RGBA(1, 0, 0, 0), RGBA(0, 1, 0, 0), RGBA(0, 0, 1, 0), RGBA(0, 0, 0, 1), .zero]
        func mixed(keeping kept: Float, turning turn: Float) -> [RGBA] {
            let turned: [RGBA] = [
                RGBA(-0.213, 0.143, -0.787, 0), RGBA(-0.715, 0.14, 0.715, 0), RGBA(0.928, -0.283, 0.072, 0),
            ]
            let colors: [RGBA] = (0..<3).map { index in
                let gray: RGBA = RGBA(1, 1, 1, 0) * (luminance[index] * (1 - kept))
                let own: RGBA = identity[index] * kept
                return gray + own + turned[index] * turn
            }
            return colors + identity[3...]
        }
        switch element["type"] {
        case "saturate": return mixed(keeping: values.first ?? 1, turning: 0)
        case "hueRotate":
            let angle: Float = (values.first ?? 0) * .pi / 180
            return mixed(keeping: cos(angle), turning: sin(angle))
        case "luminanceToAlpha": return (0..<5).map { RGBA(0, 0, 0, $0 < 3 ? luminance[$0] : 0) }
        default:
            guard values.count == 20 else { return identity }
            return (0..<5).map { RGBA(values[$0], values[$0 + 5], values[$0 + 10], values[$0 + 15]) }
        }
    }

    /// What one function of a component transfer makes of each of the 256 values.
    private func curve(named name: String, in parent: Element) throws -> [Float] {
        let element = parent.children.last { $0.name == name } ?? Element(name: name, values: [:])
        try reading.text.spend(element.weight + 1024 + parent.children.count)
        func number(_ name: String, _ absent: Double) -> Double { element[name]?.numbers.first ?? absent }
        let table = element["tableValues"]?.numbers ?? []
        let last = Double(table.count - 1)
        let function: (Double) -> Double
        switch element["type"] {
        case "linear":
            let slope = number("slope", 1)
            let intercept = number("intercept", 0)
            function = { $0 * slope + intercept }
        case "gamma":
            let amplitude = number("amplitude", 1)
            let exponent = number("exponent", 1)
            let offset = number("offset", 0)
            function = { amplitude * pow($0, exponent) + offset }
        case "discrete" where !table.isEmpty: function = { table[Int(min($0 * (last + 1), last))] }
        case "table" where !table.isEmpty:
            function = { value in
                let index = Int(value * last)
                let rise: Double = table[min(index + 1, table.count - 1)] - table[index]
                return table[index] + rise * (value * last - Double(index))
            }
        default: function = { $0 }
        }
        return (0...255).map { Float(function(Double($0) / 255)).limited }
    }
}
