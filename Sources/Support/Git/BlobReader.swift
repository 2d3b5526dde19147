import Foundation
import IconGalleryDiagnostics

/// Reads blobs through one `git cat-file --batch`, which answers each id with `ID blob SIZE`, the bytes and a line break.
final class BlobReader {
    private let input: Pipe
    private let output: FileHandle
    private let process: Process
    /// Git ends when a partial clone cannot fetch a blob, and writing to it then would end this process too.
    private var hasEnded: Bool = false

    init(git: Git) throws(Problem) {
        input = Pipe()
        process = git.process(["cat-file", "--batch"])
        process.standardInput = input
        output = try git.start(process)
    }

    deinit {
        try? input.fileHandleForWriting.close()
        try? output.close()
    }

    /// Nil if this clone lacks the blob. Past the file limit, the bytes are dropped and only their count returned.
    func blob(_ id: String) throws -> (data: Data, byteCount: Int)? {
        guard !hasEnded else { return nil }
        try input.fileHandleForWriting.write(contentsOf: Data((id + "\n").utf8))
        var header = Data()
        while let byte = try output.read(upToCount: 1), byte != Data("\n".utf8), !byte.isEmpty { header += byte }
        hasEnded = header.isEmpty
        let fields = String(decoding: header, as: UTF8.self).split(separator: " ")
        guard fields.count == 3, let byteCount = Int(fields[2]) else { return nil }
        var data = Data()
        var remaining = byteCount + 1
        while remaining > 0, let chunk = try output.read(upToCount: min(remaining, 1 << 20)), !chunk.isEmpty {
            remaining -= chunk.count
            if byteCount <= Limits.fileBytes { data += chunk }
        }
        hasEnded = remaining > 0
        return hasEnded ? nil : (Data(data.dropLast()), byteCount)
    }
}
