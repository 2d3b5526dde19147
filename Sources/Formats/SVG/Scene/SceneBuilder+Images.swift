import Foundation
import IconGalleryRaster

extension SceneBuilder {
    func image(_ element: Element, in style: Style) throws -> Node? {
        let png = images[ObjectIdentifier(element)] ?? embeddedPNG(at: element["href"] ?? "")
        images[ObjectIdentifier(element)] = png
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

    private func embeddedPNG(at address: String) -> PNG? {
        let bytes = Data(address.utf8)
        guard bytes.starts(with: "data:".utf8), let comma = bytes.firstIndex(of: UInt8(ascii: ",")) else {
            if !address.isEmpty { reading.leaveOut("an image in another file") }
            return nil
        }
        let data = Self.decoded(base64: bytes[(comma + 1)...])
        if let png = try? PNG(data) { return png }
        let isSVG = bytes.starts(with: "data:image/svg".utf8)
        switch isSVG ? .svg : ImageFormat(of: data) {
        case .png: reading.leaveOut("a PNG image that is damaged or too large")
        case .svg: reading.leaveOut("an SVG image inside it")
        case .some(let format): reading.leaveOut("a \(format.title) image")
        case nil: reading.leaveOut("an image of an unknown kind")
        }
        return nil
    }

    /// As lenient as a browser, which takes line breaks, percent escapes and missing padding.
    private static func decoded(base64 text: Data) -> Data {
        if let data = Data(base64Encoded: text) { return data }
        let plain = String(decoding: text, as: UTF8.self)
        let digits: [UInt8] = (plain.removingPercentEncoding ?? plain).utf8.filter {
            $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "=")
        }
        let padding = [UInt8](repeating: UInt8(ascii: "="), count: -digits.count & 3)
        return Data(base64Encoded: Data(digits + padding)) ?? Data()
    }
}
