import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments

/// The binary format, whose values have no lines or ranges.
///
/// The last 32 bytes tell where a table of the objects' offsets is, and which object is the root. An object starts with
/// a byte of its kind and size. Arrays and dictionaries hold the numbers of other objects, so one can stand in many
/// places. Foundation's reader crashes on some objects, and runs out of memory on arrays that double one another.
struct BinaryPropertyListParser {
    private enum Step {
        case value(Int)
        case key(Int)
        case end
    }

    static let mark: String = "bplist0"
    private static let trailerLength: Int = 32
    /// What a value counts for besides its bytes.
    private static let valueWeight: Int = 64

    private let bytes: [UInt8]
    private let location: Location
    private var builder: DocumentBuilder = DocumentBuilder()
    private var steps: [Step] = []
    private var weight: Int = 0

    init(_ data: Data, file: Path) {
        bytes = Array(data)
        location = Location(file)
    }

    private var trailer: Int { bytes.count - Self.trailerLength }

    private var damaged: Problem {
        Problem("This is not a valid property list. Restore it from version control.", at: location)
    }

    mutating func document() throws(Problem) -> Document {
        steps = [.value(try index(at: trailer + 16, width: 8))]
        while let step = steps.popLast() {
            switch step {
            case .end: try builder.end(at: nil)
            case .key(let object):
                guard let key = try leaf(at: offset(of: object)), key.tag == nil, case .string(let name) = key.content
                else { throw damaged }
                builder.addKey(name, at: location, range: nil)
            case .value(let object):
                let start = try offset(of: object)
                if let leaf = try leaf(at: start) { try builder.add(leaf) } else { try open(at: start) }
            }
        }
        return builder.root ?? Document(.null, at: location)
    }

    private mutating func open(at start: Int) throws(Problem) {
        let isDictionary = bytes[start] >> 4 == 0xD
        let width = try index(at: trailer + 7, width: 1)
        let body = try body(at: start, itemWidth: isDictionary ? 2 * width : width)
        guard width > 0 else { throw damaged }
        try spend(body.count / width * Self.valueWeight)
        try builder.begin(isDictionary ? .object : .array, at: location, offset: nil)
        steps.append(.end)
        // A dictionary lists all of its keys, and then all of its values.
        let keysLength = isDictionary ? body.count / 2 : 0
        for place in stride(from: body.startIndex + keysLength, to: body.endIndex, by: width).reversed() {
            steps.append(.value(try index(at: place, width: width)))
            if isDictionary { steps.append(.key(try index(at: place - keysLength, width: width))) }
        }
    }

    /// Nil for an array or a dictionary.
    private mutating func leaf(at start: Int) throws(Problem) -> Document? {
        let marker = try slice(at: start, count: 1)[start]
        switch marker {
        case 0x08, 0x09:
            return Document(.bool(marker == 0x09), at: location)
        case 0x10...0x13:
            let bits = try number(at: start + 1, width: 1 << Int(marker & 0xF))
            return Document(.number(String(Int64(bitPattern: bits))), at: location)
        case 0x14:
            return Document(.number(String(try number(at: start + 9, width: 8))), at: location)
        case 0x22:
            let bits = UInt32(truncatingIfNeeded: try number(at: start + 1, width: 4))
            return Document(.number(String(Float(bitPattern: bits))), at: location)
        case 0x23:
            return Document(.number(String(Double(bitPattern: try number(at: start + 1, width: 8)))), at: location)
        case 0x33:
            let seconds = Double(bitPattern: try number(at: start + 1, width: 8))
            guard abs(seconds) < 1e12 else { throw damaged }
            let date = Date(timeIntervalSinceReferenceDate: seconds)
            return Document(.string(date.ISO8601Format()), at: location, tag: "date")
        case 0x40...0x6F:
            let data = Data(try body(at: start, itemWidth: marker >= 0x60 ? 2 : 1))
            try spend(data.count)
            if marker < 0x50 { return Document(.string(data.base64EncodedString()), at: location, tag: "data") }
            guard let text = String(data: data, encoding: marker >= 0x60 ? .utf16BigEndian : .utf8) else {
                throw damaged
            }
            return Document(.string(text), at: location)
        case 0xA0...0xAF, 0xD0...0xDF:
            return nil
        default:
            throw damaged
        }
    }

    private mutating func spend(_ amount: Int) throws(Problem) {
        weight += amount
        guard weight > Limits.fileBytes else { return }
        throw Problem(
            "Its values expand past the limit of \(Limits.fileMegabytes) MB.", at: location, isPastLimit: true)
    }

    /// A count of 15 or more follows the first byte as an integer.
    private func body(at start: Int, itemWidth: Int) throws(Problem) -> ArraySlice<UInt8> {
        let count = Int(bytes[start] & 0xF)
        guard count == 15 else { return try slice(at: start + 1, count: count * itemWidth) }
        let width = 1 << Int(try number(at: start + 1, width: 1) & 3)
        return try slice(at: start + 2 + width, count: index(at: start + 2, width: width) * itemWidth)
    }

    private func offset(of object: Int) throws(Problem) -> Int {
        let width = try index(at: trailer + 6, width: 1)
        guard try object < index(at: trailer + 8, width: 8) else { throw damaged }
        return try index(at: index(at: trailer + 24, width: 8) + object * width, width: width)
    }

    /// An offset or a count, which cannot be larger than the file.
    private func index(at start: Int, width: Int) throws(Problem) -> Int {
        let value = try number(at: start, width: width)
        guard value <= bytes.count else { throw damaged }
        return Int(value)
    }

    private func number(at start: Int, width: Int) throws(Problem) -> UInt64 {
        try slice(at: start, count: width).reduce(0) { $0 << 8 | UInt64($1) }
    }

    private func slice(at start: Int, count: Int) throws(Problem) -> ArraySlice<UInt8> {
        guard start >= 0, start + count <= bytes.count else { throw damaged }
        return bytes[start..<start + count]
    }
}
