import Foundation
import IconGalleryCommands
import IconGalleryConcurrency
import IconGalleryTestSupport
import Testing

extension Sandbox {
    /// Runs the tool in process, in this folder, and requires its exit status.
    @discardableResult
    func run(
        _ arguments: String..., status: IconGalleryCommands.ExitStatus = .done, environment: [String: String] = [:],
        isTerminal: Bool = false,
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> (output: String, errors: String) {
        let buffers = [Locked(Data()), Locked(Data())]
        let streams = buffers.map { buffer in
            Console.Stream(isTerminal: isTerminal) { data in buffer.withLock { $0 += data } }
        }
        let console = Console(workingDirectory: root, environment: environment, output: streams[0], errors: streams[1])
        let result = Tool.run(arguments, in: console)
        let texts = buffers.map { String(decoding: $0.withLock { $0 }, as: UTF8.self) }
        try #require(result == status, "\(texts[1])", sourceLocation: sourceLocation)
        return (texts[0], texts[1])
    }
}
