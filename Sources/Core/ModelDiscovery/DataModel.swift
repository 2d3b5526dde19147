import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySwiftConstants

/// A JSON file or property list that names icons, as the same values that Swift constants give.
struct DataModel {
    private static let largestBytes: Int = 2_000_000
    /// Read by tools rather than by the app.
    private static let toolFiles: Set<String> = ["icon-gallery.json", "package.json", "app.json", "Contents.json"]

    private indirect enum Node: Decodable {
        case null
        case bool(Bool)
        case text(String)
        case array([Node])
        case object([String: Node])

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            if let text = try? container.decode(String.self) {
                self = .text(text)
            } else if let object = try? container.decode([String: Node].self) {
                self = .object(object)
            } else if let array = try? container.decode([Node].self) {
                self = .array(array)
            } else {
                self = (try? container.decode(Bool.self)).map(Node.bool) ?? .null
            }
        }

        init(propertyList: Any, depth: Int = 0) {
            switch propertyList {
            case _ where depth > Limits.nesting: self = .null
            case let text as String: self = .text(text)
            case let object as [String: Any]:
                self = .object(object.mapValues { Node(propertyList: $0, depth: depth + 1) })
            case let array as [Any]: self = .array(array.map { Node(propertyList: $0, depth: depth + 1) })
            default: self = (propertyList as? Bool).map(Node.bool) ?? .null
            }
        }
    }

    private let file: Path
    /// Where each string is first written, which the decoders do not tell.
    private var origins: [String: (line: Int, order: Int)] = [:]
    private var textCount: Int = 0

    /// The target's data files that spell the name of an alternate.
    static func candidates(for request: ModelRequest, names: KnownNames) throws -> [Path] {
        let paths = request.items.filter { path in
            guard ["json", "plist"].contains(path.extension), !toolFiles.contains(path.name) else { return false }
            let isBundled = request.members.map { members in path.ancestry.contains(where: members.contains) } ?? true
            return isBundled || (path.stem.mentionsIcons && path.components.contains("Sources"))
        }
        return try paths.concurrentMap { path -> [Path] in
            guard path.byteCount ?? 0 <= largestBytes else { return [] }
            if request.files.head(of: path, count: 6).starts(with: "bplist".utf8) {
                return path.stem.mentionsIcons ? [path] : []
            }
            guard var text = try? request.files.text(at: path) else { return [] }
            text.makeContiguousUTF8()
            let spellsIcon = names.icons.contains { $0 != names.primary && text.containsBytes(of: $0) }
            return (spellsIcon || path.stem.mentionsIcons) && !text.containsBytes(of: "CFBundleIcon") ? [path] : []
        }.flatMap { $0 }
    }

    /// Nil if it does not parse.
    static func value(of file: Path, in files: FileTree) -> Value? {
        let text = try? files.text(at: file)
        let node: Node?
        if file.extension == "json" {
            let decoder = JSONDecoder()
            decoder.allowsJSON5 = true
            node = text.flatMap { try? decoder.decode(Node.self, from: Data($0.utf8)) }
        } else {
            let list = try? PropertyListSerialization.propertyList(from: try files.data(at: file), format: nil)
            node = list.map { Node(propertyList: $0) }
        }
        var model = DataModel(file: file, text: text ?? "")
        return node.map { model.value(of: $0) }
    }

    private init(file: Path, text: String) {
        self.file = file
        for (number, line) in text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            .enumerated()
        {
            for piece in line.split(whereSeparator: "\"<>".utf8.contains) {
                let string = String(Substring(piece))
                if origins[string] == nil { origins[string] = (number + 1, origins.count) }
            }
        }
    }

    private mutating func value(of node: Node) -> Value {
        switch node {
        case .null: return .null
        case .bool(let bool): return .bool(bool)
        case .text(let string):
            textCount += 1
            let origin = Origin(location: Location(file, line: origins[string]?.line), token: textCount)
            return .text(Value.Text(string, origin: origin))
        case .array(let nodes): return .array(nodes.map { value(of: $0) })
        case .object(let nodes):
            let sorted = nodes.sorted { [origins] in
                (origins[$0.key]?.order ?? .max, $0.key) < (origins[$1.key]?.order ?? .max, $1.key)
            }
            return .dictionary(sorted.map { (key: value(of: .text($0.key)), value: value(of: $0.value)) })
        }
    }
}
