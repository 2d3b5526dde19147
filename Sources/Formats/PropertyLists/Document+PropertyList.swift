import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem

extension FileTree {
    /// A property list in any format and encoding.
    package func propertyList(at file: Path) throws(Problem) -> Document {
        // What is not Unicode text is binary, or XML that names its own encoding. Any other fault recurs below.
        guard let text = try? text(at: file), !text.hasPrefix(binaryMark) else {
            return try Document(propertyList: data(at: file), file: file)
        }
        return try Document(propertyList: text, file: file)
    }
}

private let binaryMark: String = "bplist0"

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

    /// What is not UTF-8 text is left to Foundation, and has no lines or ranges.
    package init(propertyList data: Data, file: Path) throws(Problem) {
        if !data.starts(with: binaryMark.utf8), let text = String(data: data, encoding: .utf8) {
            self = try Document(propertyList: text, file: file)
            return
        }
        do {
            // Foundation's reader recurses.
            self = try withLargeStack {
                try Document(foundation: PropertyListSerialization.propertyList(from: data, format: nil), file: file)
            }
        } catch {
            let message = "This is not a valid property list. Restore it from version control."
            throw error as? Problem ?? Problem(message, in: file)
        }
    }

    private init(foundation root: Any, file: Path) throws(Problem) {
        enum Step {
            case value(Any)
            case key(String)
            case end
        }
        let location = Location(file)
        var builder = DocumentBuilder()
        var steps: [Step] = [.value(root)]
        while let step = steps.popLast() {
            switch step {
            case .key(let key): builder.addKey(key, at: location, range: nil)
            case .end: try builder.end(at: nil)
            case .value(let members as [String: Any]):
                try builder.begin(.object, at: location, offset: nil)
                steps.append(.end)
                for (key, value) in members.sorted(by: { $0.key > $1.key }) { steps += [.value(value), .key(key)] }
            case .value(let items as [Any]):
                try builder.begin(.array, at: location, offset: nil)
                steps.append(.end)
                steps += items.reversed().map(Step.value)
            case .value(let value): try builder.add(Document(leaf: value, at: location))
            }
        }
        self = builder.root ?? Document(.null, at: location)
    }

    private init(leaf: Any, at location: Location) {
        switch leaf {
        case let text as String: self.init(.string(text), at: location)
        case let data as Data: self.init(.string(data.base64EncodedString()), at: location, tag: "data")
        case let date as Date: self.init(.string(date.ISO8601Format()), at: location, tag: "date")
        case let number as NSNumber:
            let isFlag = ["c", "B"].contains(String(cString: number.objCType))
            self.init(isFlag ? .bool(number.boolValue) : .number(number.stringValue), at: location)
        default: self.init(.null, at: location)
        }
    }
}
