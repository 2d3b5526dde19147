import IconGalleryRaster

extension SceneBuilder {
    /// As in a browser, a reference to nothing has no effect.
    func addEffects(of element: Element, to node: inout Node, in style: Style) throws {
        if !style.isSilhouette {
            for text in element["filter"]?.words ?? [] where text != "none" {
                guard node.filters.count < Limit.depth.most else { throw Limit.depth.error }
                if let filter = try filter(text, for: node, in: style) { node.add(filter) }
            }
            if let mask = effect("mask", of: element, named: "mask") {
                node.add(try matte(ofMask: mask, for: node.box, in: style))
            }
            if let mode = element["mix-blend-mode"] {
                if Blend(rawValue: mode) == nil { reading.leaveOut("the blend mode", mode) }
                node.blend = Blend(rawValue: mode) ?? .normal
            }
            node.isIsolated = element["isolation"] == "isolate"
            for name in ["mask-image", "rotate", "scale", "translate", "animation", "animation-name"]
            where element[name] != nil && element[name] != "none" {
                reading.leaveOut("the style", name)
            }
        }
        if let clip = effect("clip-path", of: element, named: "clipPath") {
            for matte in try mattes(ofClip: clip, for: node.box, in: style) { node.add(matte) }
        }
    }

    private func effect(_ property: String, of element: Element, named name: String) -> Element? {
        guard let text = element[property], !text.isEmpty, text != "none" else { return nil }
        guard text.arguments(of: "url") != nil else {
            reading.leaveOut("the " + property, text)
            return nil
        }
        return target(of: text).flatMap { $0.name == name ? $0 : nil }
    }

    /// A clip path may be clipped in its turn.
    private func mattes(ofClip clip: Element, for box: Box, in user: Style) throws -> [Matte] {
        try visit(clip) {
            var style = ownStyle(of: clip, usedIn: user)
            style.isSilhouette = true
            let units = clip["clipPathUnits"] == "objectBoundingBox" ? Transform(onto: box) : .identity
            let placement = units.then(transform(of: clip, box: box, in: style))
            let own = Matte(node: Node(try children(of: clip, in: style), transform: placement))
            let outer = effect("clip-path", of: clip, named: "clipPath")
            return try [own] + (outer.map { try mattes(ofClip: $0, for: box, in: user) } ?? [])
        }
    }

    private func matte(ofMask mask: Element, for box: Box, in user: Style) throws -> Matte {
        try visit(mask) {
            let style = ownStyle(of: mask, usedIn: user)
            let units = mask["maskContentUnits"] == "objectBoundingBox" ? Transform(onto: box) : .identity
            var content = Node([Node(try children(of: mask, in: style), transform: units)])
            let region = effectRegion(of: mask, units: "maskUnits", around: box, in: user)
            content.crop(to: region.hasArea ? region : Box(at: .zero))
            if style["color-interpolation"] == "linearRGB" { reading.leaveOut("a mask in linear light") }
            return Matte(node: content, usesLuminance: mask["mask-type"] != "alpha")
        }
    }
}
