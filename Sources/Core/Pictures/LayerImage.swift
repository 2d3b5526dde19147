import Foundation
import IconGalleryIconModel
import IconGalleryRaster

enum Detail: String {
    case thumbnail, full
}

/// A layer's file, as a data URI for a composed picture. A browser runs no script in an image and loads nothing for it.
final class LayerImage {
    private struct Form: Hashable {
        let detail: Detail
        let isDisplayP3: Bool
    }

    let file: ImageFile
    private let thumbnailSide: Int
    private var uris: [Form: String] = [:]

    init(_ file: ImageFile, thumbnailSide: Int) {
        self.file = file
        self.thumbnailSide = thumbnailSide
    }

    /// All that its URIs depend on.
    var recipe: String { "\(file.contentKey) \(thumbnailSide) " }

    /// In points, which are an image's own pixels.
    var size: SIMD2<Double> {
        guard case .svg(let svg) = file.header else { return SIMD2(Double(file.size.width), Double(file.size.height)) }
        return SIMD2(svg.width, svg.height)
    }

    var isWhiteGlyph: Bool { if case .svg(let svg) = file.header { svg.isAllWhite } else { false } }

    /// - Parameter isDisplayP3: How to read the plain colours of an SVG.
    func uri(_ detail: Detail, isDisplayP3: Bool = false) throws -> String {
        let form = Form(detail: detail, isDisplayP3: isDisplayP3)
        let uri = try uris[form] ?? "data:\(file.header.format.mediaType);base64,\(data(form).base64EncodedString())"
        uris[form] = uri
        return uri
    }

    private func data(_ form: Form) throws -> Data {
        switch file.header {
        case .svg(let svg):
            svg.asLayer(
                recoloring: form.isDisplayP3 ? { ComposerColor($0, isDisplayP3: true).inSRGB } : nil,
                embeddedSide: form.detail == .thumbnail ? thumbnailSide : nil)
        case .png where form.detail == .thumbnail: try file.data(fitting: thumbnailSide)
        case .png(let png) where png.isAppleOptimized: try file.data(fitting: Dimensions.longestSide)
        case .png, .passedThrough: file.data
        }
    }
}
