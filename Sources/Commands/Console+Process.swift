import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

extension Console {
    /// This process's own surroundings.
    package static func ofProcess() -> Console {
        // A closed pipe or a file size limit then fails a write, which is reported, rather than ending the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        return Console(
            workingDirectory: Path(FileManager.default.currentDirectoryPath),
            environment: ProcessInfo.processInfo.environment, output: Stream(.standardOutput),
            errors: Stream(.standardError))
    }

    /// Opens a page in the user's browser. The job is done either way, so a failure is only a warning.
    func openInBrowser(_ address: String) {
        #if os(macOS)
            let opener = "open"
        #else
            let opener = "xdg-open"
        #endif
        let folders = environment["PATH", default: ""].split(separator: ":").map { Path(String($0)) }
        let program = folders.map { $0 / opener }.first { $0.kind == .file }
        let process = Process()
        process.executableURL = (program ?? Path("/usr/bin") / opener).url
        process.arguments = [address]
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        if (try? process.run()) == nil {
            report(Problem("Cannot run \(opener). Open \(address) in a browser yourself."), as: .warning)
        }
    }
}

extension Console.Stream {
    fileprivate init(_ handle: FileHandle) {
        self.init(isTerminal: isatty(handle.fileDescriptor) == 1) { data in
            do {
                try handle.write(contentsOf: data)
            } catch {
                // A reader such as `head` has had all that it wants.
                guard error.systemCode != EPIPE else { return }
                throw Problem("Cannot print the result: \(error.reason)")
            }
        }
    }
}
