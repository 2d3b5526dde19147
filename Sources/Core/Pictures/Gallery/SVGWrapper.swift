import Foundation
import IconGalleryIconModel
import IconGalleryRaster

/// Shows each layer that we cannot draw between our pictures of what lies under and over it. The layer goes in as a
/// `data:` image, for which a browser runs no script and loads nothing. No person's text goes in, so none is escaped.
struct SVGWrapper {
    private struct Insert {
        let layer: ComposerScene.Layer
        let group: ComposerScene.Group
        let image: ImageFile
    }

    /// Each costs a picture of its own, and any further ones are left to be drawn as far as we can.
    private static let mostInserts: Int = 8

    /// What we draw, back first: one more than there are layers to insert.
    private(set) var parts: [Design] = []
    private var inserts: [Insert] = []
    private let design: Design
    private let isPublic: Bool

    init(_ design: Design, isPublic: Bool) {
        self.design = design
        self.isPublic = isPublic
        var part = design
        part.scene.groups = []
        for group in design.scene.groups.reversed() {
            var rest = group
            rest.layers = []
            for layer in group.layers.reversed() {
                // The notes in a HEIC file cannot be taken out.
                guard inserts.count < Self.mostInserts, design.obstacle(to: layer) != nil,
                    let image = design.images[layer.file], image.suitsBrowser, !isPublic || image.header.format != .heic
                else {
                    rest.layers.append(layer)
                    continue
                }
                part.scene.groups.append(rest)
                parts.append(part)
                inserts.append(Insert(layer: layer, group: group, image: image))
                part = design.withoutBackground(showing: [])
                rest.layers = []
            }
            part.scene.groups.append(rest)
        }
        parts = (parts + [part]).map(Self.frontFirst)
    }

    /// - Parameter pngs: One for each of `parts`.
    func data(around pngs: [Data]) throws -> Data {
        let whole = Box(x: 0, y: 0, width: design.size.x, height: design.size.y)
        var text = #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(whole.size.x)" height="\#(whole.size.y)" "#
        text +=
            #"viewBox="0 0 \#(whole.size.x) \#(whole.size.y)"><filter id="grey" color-interpolation-filters="sRGB">"#
        text += #"<feColorMatrix type="saturate" values="0"/></filter>"#
        for (index, png) in pngs.enumerated() {
            text += Self.image(png, as: .png, over: whole)
            if index < inserts.count { text += try element(for: inserts[index], id: "shape\(index)") }
        }
        return Data((text + "</svg>").utf8)
    }

    private func element(for insert: Insert, id: String) throws -> String {
        let image = insert.image
        var data: Data = isPublic ? try image.withoutNotes() : image.data
        if image.header.format == .svg { data = try image.path.reading { try SVGImage(data).standalone } }
        let frame = Box(x: 0, y: 0, width: image.points.x, height: image.points.y)
        var content = Self.image(data, as: image.header.format, over: frame)
        var swatch = Canvas(PixelBox(side: 64))
        if let paint = insert.layer.fill.paint(over: Box(swatch.bounds)) {
            swatch.fill(with: paint)
            let fill = Self.image(swatch.bitmap().png(), as: .png, over: frame)
            content =
                #"<mask id="\#(id)" style="mask-type:alpha">\#(content)</mask><g mask="url(#\#(id))">\#(fill)</g>"#
        }
        let place = design.transform(of: insert.layer, in: insert.group, showing: image)
        let opacity = insert.layer.placement.opacity * insert.group.placement.opacity
        let filter = design.scene.appearance == .tinted ? #" filter="url(#grey)""# : ""
        let blend = insert.group.placement.blendMode.rawValue
        return #"<g transform="translate(\#(place.tx) \#(place.ty)) scale(\#(place.a))" opacity="\#(opacity)" "#
            + #"style="mix-blend-mode:\#(blend)"\#(filter)>\#(content)</g>"#
    }

    private static func image(_ data: Data, as format: ImageFormat, over box: Box) -> String {
        #"<image width="\#(box.size.x)" height="\#(box.size.y)" preserveAspectRatio="none" "#
            + #"href="data:\#(format.mediaType);base64,\#(data.base64EncodedString())"/>"#
    }

    private static func frontFirst(_ part: Design) -> Design {
        var part = part
        part.scene.groups.reverse()
        for index in part.scene.groups.indices { part.scene.groups[index].layers.reverse() }
        return part
    }
}
