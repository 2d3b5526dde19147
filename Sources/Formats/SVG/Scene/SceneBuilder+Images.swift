import Foundation
import IconGalleryRaster

extension SceneBuilder {
    func image(_ element: Element, in style: Style) throws -> Node? {
        let address = element["href"] ?? ""
        let png = try images[address] ?? embeddedPNG(at: address)
        images[address] = png
        guard let png else { return nil }
        var picture = Node(png)
        let natural = picture.box.size
        let width = length(element["width"], .x, in: style)
        let height = length(element["height"], .y, in: style)
        let scale = width.map { $0 / natural.x } ?? height.map { $0 / natural.y } ?? 1
        var port = Box(at: point(element, "x", "y", in: style))
        port.high += Vector(width ?? natural.x * scale, height ?? natural.y * scale)
        guard port.hasArea else { return nil }
        picture.transform = Transform(fitting: picture.box, into: port, aspect: element["preserveAspectRatio"])
        var content = Node([picture])
        if element["preserveAspectRatio"]?.hasSuffix("slice") == true { content.crop(to: port) }
        // The empty shape gives it the box of its frame, however it is fitted.
        return Node([Node(Shape(outline: Outline(), coats: []), box: port), content])
    }

    private func embeddedPNG(at address: String) throws -> PNG? {
        guard address.hasPrefix("data:") else {
            if !address.isEmpty { reading.leaveOut("an image in another file") }
            return nil
        }
        let payload = address.components(separatedBy: ";base64,").dropFirst().first.flatMap { Int($0) }
            .flatMap { document.payloads.indices.contains($0) ? document.payloads[$0] : nil }
        try reading.text.spend((payload?.count ?? 0) / 4)
        let data = Markup.decoded(payload ?? [])
        if let png = try? PNG(data) { return png }
        let isSVG = address.hasPrefix("data:image/svg")
        switch isSVG ? .svg : ImageFormat(of: data) {
        case .png: reading.leaveOut("a PNG image that is damaged or too large")
        case .svg: reading.leaveOut("an SVG image inside it")
        case .some(let format): reading.leaveOut("a \(format.title) image")
        case nil: reading.leaveOut("an image of an unknown kind")
        }
        return nil
    }
}
