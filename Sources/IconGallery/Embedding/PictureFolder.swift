import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryRaster

/// A folder that `pictures=` names. It may hold people's own files, and pictures that other documents show.
///
/// A ledger in it lists each picture that we wrote, with a digest of its pixels and the documents that show it. A file
/// is replaced or removed only while its pixels are those, so it stays ours after an optimizer and not after an artist.
struct PictureFolder {
    /// A file that is not as it should be.
    struct Change {
        let file: Path
        /// Nil for a file to remove.
        let content: Data?
        /// Someone else's file is in its place.
        var isBlocked: Bool = false

        var problem: Problem {
            guard isBlocked else {
                let state = content == nil ? "no longer needed" : file.kind == nil ? "missing" : "out of date"
                return Problem("This file is \(state).", in: file)
            }
            let message = "icon-gallery did not write this, and will not overwrite it."
            let pointer = (try? file.readData()).flatMap { Problem.leftByGit(in: $0, of: file) }
            return pointer ?? Problem("\(message) Move it away, or name another folder with pictures=.", in: file)
        }
    }

    private struct Ledger: Codable, Equatable {
        struct Entry: Codable, Equatable {
            var pixels: String
            /// Relative to the folder.
            var documents: [String]
        }

        var formatVersion: Int = 1
        var pictures: [String: Entry] = [:]
    }

    static let ledgerName: String = ".icon-gallery-pictures.json"

    let folder: Path
    private var wanted: [String: (png: Data, documents: Set<String>)] = [:]

    init(_ folder: Path) {
        self.folder = folder
    }

    mutating func add(_ png: Data, named name: String, shownIn document: Path) {
        wanted[name, default: (png, [])].documents.insert(document.relative(to: folder))
    }

    /// - Parameter documents: Those being refreshed. What they showed before and have not added now, they do not need.
    func changes(refreshing documents: Set<Path>) throws -> [Change] {
        let old = try readLedger()
        var new = Ledger()
        var changes: [Change] = []
        for name in Set(old.pictures.keys).union(wanted.keys).sorted() {
            let file = folder / name
            // The ledger may have been edited, so a name in it is no licence to leave the folder.
            guard file.parent == folder else { continue }
            let entry = old.pictures[name]
            let others = (entry?.documents ?? []).filter {
                !documents.contains(folder / $0) && (folder / $0).kind != nil
            }
            let present = file.isSymbolicLink ? nil : (try? file.readData()).flatMap(Pixels.init)
            let isOurs = present != nil && present?.digest == entry?.pixels
            guard let (png, showing) = wanted[name], let fresh = Pixels(png) else {
                if others.isEmpty, isOurs { changes.append(Change(file: file, content: nil)) }
                if let entry, !others.isEmpty {
                    new.pictures[name] = Ledger.Entry(pixels: entry.pixels, documents: others)
                }
                continue
            }
            let all = showing.union(others).sorted()
            if let present, present.looksLike(fresh) {
                if entry != nil { new.pictures[name] = Ledger.Entry(pixels: present.digest, documents: all) }
            } else {
                let isFree = file.kind == nil && !file.isSymbolicLink
                changes.append(Change(file: file, content: png, isBlocked: !isFree && !isOurs))
                new.pictures[name] = Ledger.Entry(pixels: fresh.digest, documents: all)
            }
        }
        guard new != old else { return changes }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        let content = new.pictures.isEmpty ? nil : try encoder.encode(new) + Data("\n".utf8)
        return changes + [Change(file: ledgerFile, content: content, isBlocked: ledgerFile.isSymbolicLink)]
    }

    private var ledgerFile: Path { folder / Self.ledgerName }

    private func readLedger() throws(Problem) -> Ledger {
        guard ledgerFile.kind != nil else { return Ledger() }
        let data = try ledgerFile.readData()
        if let ledger = try? JSONDecoder().decode(Ledger.self, from: data) { return ledger }
        let message = "This list of pictures is damaged. Delete it and the pictures that it names, then try again."
        throw Problem.leftByGit(in: data, of: ledgerFile) ?? Problem(message, in: ledgerFile)
    }
}

/// What a PNG shows, however it was compressed.
private struct Pixels {
    let digest: String
    private let png: PNG

    /// Nil for a file that is no sound PNG, and so none of ours.
    init?(_ data: Data) {
        guard let png = try? PNG(data), let decoded = try? png.decode() else { return nil }
        self.png = png
        digest = decoded.pixelDigest
    }

    /// Systems may round a level differently, and a picture from a Mac must pass the check on Linux.
    func looksLike(_ other: Pixels) -> Bool {
        if digest == other.digest { return true }
        guard png.size == other.png.size, let own = values, let others = other.values else { return false }
        return zip(own, others).allSatisfy { first, second in
            (0..<4).allSatisfy { abs(Self.level($0, of: first) - Self.level($0, of: second)) <= 2 }
        }
    }

    private var values: [Pixel]? { try? png.decode(copiesAt: [png.size]).copies.first?.pixels }

    /// A colour counts as much as it shows.
    private static func level(_ channel: Int, of pixel: Pixel) -> Int {
        let alpha = Int(pixel >> 24)
        return channel == 3 ? alpha : Int(pixel >> (8 * channel) & 0xFF) * alpha / 255
    }
}
