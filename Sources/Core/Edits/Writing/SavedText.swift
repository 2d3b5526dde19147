import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// A file's text, and how to give text the form in which that file was saved.
struct SavedText {
    private enum Form {
        case encoded(String.Encoding, mark: Data)
        case binaryPropertyList
    }

    let file: Path
    let text: String
    private let form: Form

    init(at file: Path, files: FileTree) throws(Problem) {
        self.file = file
        let data = try files.data(at: file)
        if data.starts(with: "bplist0".utf8) {
            text = String(decoding: try Self.converted(data, to: .xml, in: file), as: UTF8.self)
            form = .binaryPropertyList
            return
        }
        let text = try files.text(at: file)
        self.text = text
        // Foundation does not tell the byte order that it read, so this finds the one that gives the bytes back.
        let encodings: [String.Encoding] = [
            .utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
        ]
        for encoding in encodings {
            guard let body = text.data(using: encoding), data.suffix(body.count) == body else { continue }
            let mark = data.dropLast(body.count)
            guard mark.isEmpty || mark == "\u{FEFF}".data(using: encoding) else { continue }
            form = .encoded(encoding, mark: mark)
            return
        }
        throw Problem("This text could not be written back unchanged. Save it as UTF-8.", in: file)
    }

    /// Of two insertions at one place, the earlier comes first.
    func applying(_ replacements: [(range: Range<Int>, text: String)]) throws(Problem) -> String {
        let bytes = Array(text.utf8)
        var result: [UInt8] = []
        var position = 0
        let ordered = replacements.sorted {
            ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound)
        }
        for (range, text) in ordered {
            guard position <= range.lowerBound, range.upperBound <= bytes.count else {
                throw Problem("Two changes to this file collide. Make them one at a time.", in: file)
            }
            let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            result += bytes[position..<range.lowerBound]
            result += lines.joined(separator: lines.count > 1 ? Self.ending(near: range.lowerBound, in: bytes) : [])
            position = range.upperBound
        }
        return String(decoding: result + bytes[position...], as: UTF8.self)
    }

    func data(for text: String) throws(Problem) -> Data {
        guard case .encoded(let encoding, let mark) = form else {
            return try Self.converted(Data(text.utf8), to: .binary, in: file)
        }
        guard let body = text.data(using: encoding) else {
            throw Problem("The new text does not fit this file's encoding. Save it as UTF-8.", in: file)
        }
        return mark + body
    }

    /// The ending of the line at `offset`, or of the one before it, since a file may mix them.
    private static func ending(near offset: Int, in bytes: [UInt8]) -> [UInt8] {
        let lineFeed = UInt8(ascii: "\n")
        let carriageReturn = UInt8(ascii: "\r")
        guard let index = bytes[offset...].firstIndex(of: lineFeed) ?? bytes.lastIndex(of: lineFeed) else {
            return [bytes.contains(carriageReturn) ? carriageReturn : lineFeed]
        }
        return bytes[..<index].last == carriageReturn ? [carriageReturn, lineFeed] : [lineFeed]
    }

    private static func converted(_ data: Data, to format: PropertyListSerialization.PropertyListFormat, in file: Path)
        throws(Problem) -> Data
    {
        try file.attempt("convert") {
            let value = try PropertyListSerialization.propertyList(from: data, format: nil)
            return try PropertyListSerialization.data(fromPropertyList: value, format: format, options: 0)
        }
    }
}
