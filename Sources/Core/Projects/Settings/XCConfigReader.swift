import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Reads an xcconfig and what it includes into assignments, in line order.
///
/// `//` starts a comment even inside quotes, a final `\` continues the line and a final `;` is dropped.
/// `#include "x"` looks beside the including file and then in the project's folder, with or without the extension.
struct XCConfigReader {
    /// A file may be included many times over, so depth alone does not bound the work.
    private static let inclusionLimit: Int = 10_000
    private static let depthLimit: Int = 64

    private let files: FileTree
    private let projectFolder: Path
    private var openFiles: [Path] = []
    private var inclusions: Int = 0
    private(set) var assignments: [Assignment] = []
    /// Files that should be there and are not, such as a developer's own.
    private(set) var missingFiles: [(path: Path, includedAt: Location?)] = []

    init(files: FileTree, projectFolder: Path) {
        self.files = files
        self.projectFolder = projectFolder
    }

    mutating func read(_ path: Path) throws(Problem) {
        guard let file = files.find(path), file.kind == .file else {
            noteAbsence(of: path, includedAt: nil)
            return
        }
        guard !openFiles.contains(file) else { return }
        inclusions += 1
        guard openFiles.count < Self.depthLimit, inclusions <= Self.inclusionLimit else {
            let limits = "\(Self.depthLimit) levels or \(Self.inclusionLimit) files"
            throw Problem("Includes go past the limit of \(limits). Include less.", in: file, isPastLimit: true)
        }
        openFiles.append(file)
        defer { openFiles.removeLast() }
        for (statement, line) in Self.statements(in: try files.text(at: file)) {
            try read(statement, at: Location(file, line: line))
        }
    }

    private mutating func read(_ statement: String, at location: Location) throws(Problem) {
        if statement.hasPrefix("<<<<<<<") {
            throw Problem.mergeConflict(at: location)
        } else if statement.hasPrefix("#include") {
            let name = String(statement.drop { $0 != "\"" }.dropFirst().prefix { $0 != "\"" })
            let candidates = [location.file.parent, projectFolder].flatMap { [$0 / name, $0 / "\(name).xcconfig"] }
            if let file = candidates.first(where: { files.find($0)?.kind == .file }) {
                try read(file)
            } else if !statement.hasPrefix("#include?") {
                noteAbsence(of: location.file.parent / name, includedAt: location)
            }
        } else if let equals = Self.assignmentSign(in: statement) {
            let value = statement[equals...].dropFirst().trimmed
            assignments.append(
                Assignment(
                    key: statement[..<equals].trimmed, value: value.hasSuffix(";") ? value.dropLast().trimmed : value,
                    place: SettingPlace(.xcconfig, at: location)))
        }
    }

    /// CocoaPods' files are rarely checked in, and never say anything about icons.
    private mutating func noteAbsence(of file: Path, includedAt location: Location?) {
        if !file.name.hasPrefix("Pods-") { missingFiles.append((file, location)) }
    }

    private static func statements(in text: String) -> [(text: String, line: Int)] {
        var statements: [(text: String, line: Int)] = []
        var continues = false
        for (index, line) in text.lines.enumerated() {
            let code = line[..<(line.range(of: "//")?.lowerBound ?? line.endIndex)].trimmed
            let content = code.hasSuffix("\\") ? code.dropLast().trimmed : code
            if continues {
                statements[statements.count - 1].text += " " + content
            } else {
                statements.append((content, index + 1))
            }
            continues = code.hasSuffix("\\")
        }
        return statements
    }

    /// The first `=` outside the brackets of a condition.
    private static func assignmentSign(in statement: String) -> String.Index? {
        var isInCondition = false
        return statement.firstIndex { character in
            if character == "[" || character == "]" { isInCondition = character == "[" }
            return character == "=" && !isInCondition
        }
    }
}
