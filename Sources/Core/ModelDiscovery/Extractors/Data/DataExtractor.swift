import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryPropertyLists
import IconGalleryText

/// Finds tables in the target's JSON files and property lists, and in the app's own keys in Info.plist.
struct DataExtractor: Sendable {
    let request: ModelRequest
    let names: KnownNames

    private static let largestMegabytes: Int = 2
    private static let extensions: Set<String> = ["json", "plist"]
    /// Read by tools rather than by the app.
    private static let toolFiles: Set<String> = ["icon-gallery.json", "package.json", "app.json", "Contents.json"]

    func extract() throws -> Extraction {
        if let file = request.pin?.file {
            guard Self.extensions.contains(file.extension) else { return Extraction() }
            return Extraction(tables: tables(in: try document(at: file), of: file))
        }
        let files = request.items.filter(isBundledData)
        let results: [Result<Document, Problem>?] = files.concurrentMap(read)
        var found = Extraction(tables: infoPlistTable.map { [$0] } ?? [])
        for (file, result) in zip(files, results) {
            switch result {
            case .success(let document): found.tables += tables(in: document, of: file)
            case .failure(let problem): found.gaps.append(Gap(unread: problem, in: file))
            case nil: break
            }
        }
        return found
    }

    private func isBundledData(_ path: Path) -> Bool {
        guard Self.extensions.contains(path.extension), !Self.toolFiles.contains(path.name) else { return false }
        let isBundled = request.members.map { members in path.ancestry.contains(where: members.contains) } ?? true
        return isBundled || (path.stem.mentionsIcons && path.components.contains("Sources"))
    }

    /// Nil for a file that shows no sign of being the model.
    private func read(_ file: Path) -> Result<Document, Problem>? {
        let isNamed = file.stem.mentionsIcons
        let isTooLarge = file.byteCount ?? 0 > Self.largestMegabytes * 1_000_000
        guard isNamed || !isTooLarge else { return nil }
        let data = try? request.files.data(at: file)
        // Whatever its encoding, the letters of a name are there once the zero bytes are gone.
        let text = data.map { String(decoding: $0.contains(0) ? $0.filter { $0 != 0 } : $0, as: UTF8.self) } ?? ""
        let spellsIcon = names.icons.contains { $0 != names.primary && text.containsBytes(of: $0) }
        guard spellsIcon || isNamed, !text.containsBytes(of: "CFBundleIcon") else { return nil }
        do throws(Problem) {
            guard isTooLarge else { return .success(try document(at: file)) }
            throw Problem(
                "This file is past the limit of \(Self.largestMegabytes) MB. If it is the model, name it with --enum.",
                in: file)
        } catch {
            let isQuoted = names.icons.contains {
                text.containsBytes(of: "\"\($0)\"") || text.containsBytes(of: ">\($0)<")
            }
            let isHidden = data?.isLFSPointer ?? true
            return isQuoted || isHidden ? .failure(error) : nil
        }
    }

    private func document(at file: Path) throws(Problem) -> Document {
        guard file.extension == "json" else { return try request.files.propertyList(at: file) }
        return try Document(json5: try request.files.text(at: file), file: file)
    }

    private func tables(in document: Document, of file: Path) -> [CandidateTable] {
        var collector = TableCollector(names: names)
        collector.add(DocumentCell(document), from: .init(name: file.name, location: Location(file), source: .data))
        return collector.tables.filter { $0.shape != .names }
    }

    /// Some apps keep a title or a credit in each entry of `CFBundleAlternateIcons`, and read it at run time.
    private var infoPlistTable: CandidateTable? {
        let rows = request.plistIcons.map { entry -> Document in
            let own = (entry.value.members ?? []).filter { !$0.key.hasPrefix("CF") && !$0.key.hasPrefix("UI") }
            let name = Document(.string(entry.key), at: entry.location, range: entry.range)
            let key = Document.Member(key: "alternateIconKey", location: entry.location, value: name)
            return Document(.object([key] + own), at: entry.location)
        }
        let hasFields = rows.contains { $0.members?.contains { Vocabulary.role(of: $0.key) != nil } == true }
        guard hasFields, let first = rows.first else { return nil }
        var table = CandidateTable(
            name: CandidateTable.infoPlistName, location: first.location, source: .data, shape: .pairs)
        table.records = rows.map { CandidateRecord(value: DocumentCell($0), location: $0.location, isListed: true) }
        return table
    }
}

extension CandidateTable {
    static let infoPlistName: String = "CFBundleAlternateIcons"
}
