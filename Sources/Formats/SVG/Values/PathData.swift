import IconGalleryRaster

/// The `d` of a path: letters that name commands, each followed by the numbers for one or more uses of it.
struct PathData {
    /// As far as the first mistake.
    private(set) var outline: Outline = Outline()
    private(set) var isValid: Bool = true
    private var scanner: ValueScanner
    /// The last control point of the previous command, which a smooth curve of the same kind mirrors.
    private var cubicControl: Vector?
    private var quadraticControl: Vector?

    init(_ text: String) throws(ImageError) {
        scanner = ValueScanner(text)
        scanner.skipSpace()
        var command: UInt8 = 0
        while isValid, let byte = scanner.next {
            if byte.isLetter {
                command = byte
                scanner.advance()
                scanner.skipSpace()
            }
            let kind = Unicode.Scalar(command | 0x20)
            isValid = (kind == "m" || !outline.segments.isEmpty) && add(kind, isRelative: command & 0x20 != 0)
            // More points after a move are lines, and nothing may follow a close.
            if kind == "m" { command -= 1 }
            if kind == "z" { command = 0 }
            guard outline.segments.count <= Limit.segments.most else { throw Limit.segments.error }
        }
    }

    private mutating func add(_ kind: Unicode.Scalar, isRelative: Bool) -> Bool {
        let here = outline.position
        let origin = isRelative ? here : .zero
        let mirroredCubic: Vector = here * 2 - (cubicControl ?? here)
        let mirroredQuadratic: Vector = here * 2 - (quadraticControl ?? here)
        cubicControl = nil
        quadraticControl = nil
        switch kind {
        case "m":
            guard let end = point(origin) else { return false }
            outline.move(to: end)
        case "l":
            guard let end = point(origin) else { return false }
            outline.line(to: end)
        case "h", "v":
            guard let value = scanner.item() else { return false }
            outline.line(to: kind == "h" ? Vector(origin.x + value, here.y) : Vector(here.x, origin.y + value))
        case "c", "s":
            guard let first = kind == "c" ? point(origin) : mirroredCubic, let second = point(origin),
                let end = point(origin)
            else { return false }
            outline.curve(to: end, first: first, second: second)
            cubicControl = second
        case "q", "t":
            guard let control = kind == "q" ? point(origin) : mirroredQuadratic, let end = point(origin) else {
                return false
            }
            let doubled: Vector = control * 2
            outline.curve(to: end, first: (here + doubled) / 3, second: (end + doubled) / 3)
            quadraticControl = control
        case "a":
            guard let radii = point(.zero), let degrees = scanner.item(), let isLarge = flag(),
                let isClockwise = flag(), let end = point(origin)
            else { return false }
            outline.arc(to: end, radii: radii, degrees: degrees, isLarge: isLarge, isClockwise: isClockwise)
        case "z": outline.close()
        default: return false
        }
        return true
    }

    private mutating func point(_ origin: Vector) -> Vector? {
        guard let x = scanner.item(), let y = scanner.item() else { return nil }
        return origin + Vector(x, y)
    }

    /// One digit, which needs no separator.
    private mutating func flag() -> Bool? {
        guard let byte = scanner.next, byte | 1 == UInt8(ascii: "1") else { return nil }
        scanner.advance()
        scanner.skipSeparator()
        return byte == UInt8(ascii: "1")
    }
}
