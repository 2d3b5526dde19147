extension Canvas {
    /// Gives each channel its greatest value within `radii`, rounded to whole pixels, or its least unless it `grows`.
    package func spread(by radii: Vector, grows: Bool, within limit: PixelBox) -> Canvas {
        let whole = bounds.union(limit)
        let across = Int(radii.x.rounded().limited(to: 0...Double(whole.width)))
        let down = Int(radii.y.rounded().limited(to: 0...Double(whole.height)))
        let target = bounds.expanded(by: grows ? Swift.max(across, down) : 0).intersection(limit)
        guard !target.isEmpty else { return Canvas(.empty) }
        let rows = reframed(to: target.union(bounds)).spreadDown(by: down, grows: grows)
        return rows.transposed().spreadDown(by: across, grows: grows).transposed().reframed(to: target)
    }

    /// Each pass about doubles the reach, so the cost grows only with the logarithm of the radius.
    private func spreadDown(by radius: Int, grows: Bool) -> Canvas {
        var result = self
        var reach = 0
        while reach < radius {
            // With a longer step, a row near the edge would miss what lies between it and the edge.
            let step = Swift.min(reach + 1, radius - reach)
            let old = result
            result = Canvas(bounds) { x, y in
                let pair = Self.extreme(old[x, y - step], old[x, y + step], isGreatest: grows)
                return Self.extreme(pair, old[x, y], isGreatest: grows)
            }
            reach += step
        }
        return result
    }

    @inline(__always) private static func extreme(_ first: RGBA, _ second: RGBA, isGreatest: Bool) -> RGBA {
        first.replacing(with: second, where: isGreatest ? second .> first : second .< first)
    }
}
