import IconGalleryIconModel
import IconGalleryRaster

extension PictureFiles {
    /// As many as stay large enough to tell apart in a link's preview.
    static let mostLinkedIcons: Int = 18

    /// What a link to these icons shows: each in the default look, on a shade of the first one's colour.
    func linkPreview(of covers: [(design: Design, platform: Platform?)]) throws -> SitePath {
        let recipes: [String] = try covers.map { try $0.design.recipe() + " \($0.platform?.rawValue ?? "")" }
        return try derive(.png, from: ["link"] + recipes) {
            let montage = Montage(linkTo: covers.count, color: covers.first?.design.dominantColor)
            let style = PictureStyle(side: montage.pictureSide)
            let pictures: [Bitmap] = covers.map { design, platform in
                let drawn = Renderer().draw(design, side: style.side)
                let shape = platform.flatMap { IconShape(.ios, platform: $0, size: drawn.size) }
                return drawn.finished(as: style, gain: 1, shape: shape)
            }
            return montage.png(of: pictures)
        }
    }
}

extension Artwork {
    /// The platform whose outline it is cut to. Nil for a Mac's icon set, which has its outline drawn in.
    var maskingPlatform: Platform? { platform == .macOS && storage != .composer ? nil : platform }
}

extension Design {
    /// Whether there is anything in it that we can draw.
    var isDrawable: Bool { isFromComposer || images.values.contains(where: \.isDecodable) }
}
