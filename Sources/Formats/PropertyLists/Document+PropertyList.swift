import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem

extension FileTree {
    /// A property list in any format and encoding.
    package func propertyList(at file: Path) throws(Problem) -> Document {
        // What is not Unicode text is binary, or XML that names its own encoding. Any other fault recurs below.
        guard let text = try? text(at: file), !text.hasPrefix(BinaryPropertyListParser.mark) else {
            return try Document(propertyList: data(at: file), file: file)
        }
        return try Document(propertyList: text, file: file)
    }
}

private let legacyEncodings: [Substring: String.Encoding] = [
    "iso-8859-1": .isoLatin1, "latin1": .isoLatin1, "iso-8859-2": .isoLatin2, "macintosh": .macOSRoman,
    "windows-1250": .windowsCP1250, "windows-1251": .windowsCP1251, "windows-1252": .windowsCP1252,
    "shift_jis": .shiftJIS, "euc-jp": .japaneseEUC,
]

extension Document {
    /// XML, or the old text format of `project.pbxproj` and `.strings` files.
    package init(propertyList text: String, file: Path) throws(Problem) {
        var scanner = ByteScanner(text, file: file)
        scanner.skip(.blanks)
        do throws(Problem) {
            if scanner.isAt("<") {
                var parser = XMLPropertyListParser(scanner)
                self = try parser.document()
            } else if scanner.isAtEnd, file.extension != "strings" {
                throw Problem("It is empty. Restore it from version control.", in: file, line: 1)
            } else {
                var parser = OpenStepParser(scanner)
                self = try parser.document()
            }
        } catch {
            var problem = error
            if !problem.isPastLimit { problem.message = "This is not a valid property list. " + problem.message }
            throw Problem.leftByGit(in: Data(text.utf8), of: file) ?? problem
        }
    }

    /// The binary format, or text in UTF-8 or in the encoding that its XML declaration names.
    package init(propertyList data: Data, file: Path) throws(Problem) {
        if data.starts(with: BinaryPropertyListParser.mark.utf8) {
            var parser = BinaryPropertyListParser(data, file: file)
            self = try parser.document()
            return
        }
        let declaration = String(decoding: data.prefix(100).prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self)
        let named = declaration.lowercased().split { "\"'".contains($0) }.compactMap { legacyEncodings[$0] }.first
        guard let text = String(data: data, encoding: .utf8) ?? named.flatMap({ String(data: data, encoding: $0) })
        else {
            let message = "This is not a valid property list. Save it as UTF-8, or restore it from version control."
            throw Problem(message, in: file)
        }
        self = try Document(propertyList: text, file: file)
    }
}
