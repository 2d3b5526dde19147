extension PNG {
    /// In sRGB. Only the part that shows is kept, and it is shrunk as it is decoded, so a large file needs little memory.
    /// - Parameter transform: From the PNG's pixels to the grid.
    package func drawn(_ transform: Transform, within limit: PixelBox) throws(ImageError) -> Canvas {
        guard let inverse = transform.inverse else { return Canvas(.empty) }
        let part = PixelBox(covering: inverse.apply(to: Box(limit))).expanded(by: 1).intersection(PixelBox(size))
        guard !part.isEmpty else { return Canvas(.empty) }
        let source = Dimensions(width: part.width, height: part.height)
        let averager = AreaAverager(from: source, toAtMost: Self.workingSize(of: part, under: transform, within: limit))
        var y = 0
        try forEachRow { row in
            if part.rows.contains(y) {
                averager.add(UnsafeBufferPointer(rebasing: row[part.columns]), isOpaque: !hasAlphaChannel)
            }
            y += 1
        }
        let bitmap = averager.bitmap(in: colorSpace)
        let toUnit = Transform.scale(1 / Double(bitmap.size.width), 1 / Double(bitmap.size.height))
        return Canvas(bitmap).resampled(toUnit.then(Transform(onto: Box(part))).then(transform), within: limit)
    }

    /// The final size where that falls on whole pixels. Otherwise twice as much, so that a second pass stays sharp.
    private static func workingSize(of part: PixelBox, under transform: Transform, within limit: PixelBox) -> Dimensions
    {
        let placed = transform.apply(to: Box(part))
        let pixels = PixelBox(covering: placed)
        let isAligned = transform.keepsAxes && (Box(pixels).size - placed.size).length < 1e-5
        let wanted = isAligned ? Box(pixels).size : (transform.stretch * Box(part).size * 2).rounded(.up)
        let most = Double(2 * max(limit.width, limit.height) + 2)
        return Dimensions(width: Int(wanted.x.limited(to: 1...most)), height: Int(wanted.y.limited(to: 1...most)))
    }
}
