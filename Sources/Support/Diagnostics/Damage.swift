import Foundation

extension Problem {
    /// Names what git left in a file that does not parse: a merge conflict, or an LFS pointer in place of the content.
    package static func leftByGit(in data: Data, of file: Path) -> Problem? {
        if data.isLFSPointer {
            return Problem("This is a Git LFS pointer, not the file itself. Run `git lfs pull`.", in: file)
        }
        let lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return lines.firstIndex { $0.starts(with: "<<<<<<<".utf8) }.map {
            mergeConflict(at: Location(file, line: $0 + 1))
        }
    }

    package static func tooLarge(_ file: Path) -> Problem {
        Problem("The file is past the limit of \(Limits.fileMegabytes) MB.", in: file, isPastLimit: true)
    }

    package static func mergeConflict(at location: Location) -> Problem {
        Problem("There is an unresolved merge conflict here. Resolve it, then try again.", at: location)
    }
}

extension Data {
    package var isLFSPointer: Bool { starts(with: "version https://git-lfs".utf8) }
}
