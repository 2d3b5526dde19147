import IconGalleryRaster

/// The `<!DOCTYPE …>` before the root, in which Illustrator declares entities for namespaces and styles.
///
/// The XML parser never sees it. So no entity can load a file or grow without bound, and the parsers of macOS and
/// Linux, which treat entities differently, read the same text.
struct DocumentType {
    private var entities: [ArraySlice<UInt8>: ArraySlice<UInt8>] = [:]
    private let reading: Reading

    /// The file with only line breaks before its root element, and with the entities written out.
    static func removed(from bytes: [UInt8], reading: Reading) throws -> [UInt8] {
        var type = DocumentType(reading: reading)
        var scanner = ValueScanner(bytes)
        while !scanner.isAtEnd {
            _ = scanner.take { $0 != UInt8(ascii: "<") }
            if scanner.skip("<!--") {
                scanner.skip(past: "-->")
            } else if scanner.skip("<?") {
                if scanner.skip("xml-stylesheet") { reading.leaveOut("a style sheet in another file") }
                scanner.skip(past: "?>")
            } else if scanner.skip("<!") {
                type.readDeclaration(&scanner)
            } else {
                break
            }
        }
        var result = bytes[..<scanner.rest.startIndex].lineBreaks
        guard !type.entities.isEmpty else { return result + scanner.rest }
        try type.expand(scanner.rest, into: &result, depth: 0)
        return result
    }

    /// Stops at the `[` that opens the declarations inside a document type.
    private mutating func readDeclaration(_ scanner: inout ValueScanner) {
        let isEntity = scanner.skip("ENTITY")
        scanner.skipSpace()
        let name = scanner.take { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: ">") }
        let value = scanner.quoted()
        if isEntity, entities[name] == nil {
            entities[name] = value ?? []
            if value == nil { reading.leaveOut("a link to another file") }
        }
        repeat {
            _ = scanner.take { !"\"'[>".utf8.contains($0) }
        } while scanner.quoted() != nil
    }

    private func expand(_ text: ArraySlice<UInt8>, into result: inout [UInt8], depth: Int) throws {
        guard depth < Limit.depth.most else { throw Limit.depth.error }
        var rest = text
        while let start = rest.firstIndex(of: UInt8(ascii: "&")) {
            let name = rest[(start + 1)...].prefix(64).prefix { $0 != UInt8(ascii: ";") }
            result += rest[..<start]
            if let value = entities[name] {
                try reading.text.spend(value.count + 64)
                try expand(value, into: &result, depth: depth + 1)
                rest = rest[name.endIndex...].dropFirst()
            } else {
                result.append(rest[start])
                rest = rest[(start + 1)...]
            }
        }
        result += rest
    }
}
