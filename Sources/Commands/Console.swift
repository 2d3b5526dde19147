import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel

/// The tool's surroundings. They are passed in, so that tests run commands in process.
package struct Console: Sendable {
    package struct Stream: Sendable {
        let isTerminal: Bool
        let write: @Sendable (Data) throws -> Void

        package init(isTerminal: Bool = false, write: @escaping @Sendable (Data) throws -> Void) {
            self.isTerminal = isTerminal
            self.write = write
        }
    }

    let workingDirectory: Path
    let environment: [String: String]
    private let output: Stream
    private let errors: Stream
    private let reportedGaps = Locked<Set<Gap>>([])

    package init(workingDirectory: Path, environment: [String: String] = [:], output: Stream, errors: Stream) {
        self.workingDirectory = workingDirectory
        self.environment = environment
        self.output = output
        self.errors = errors
    }

    /// Prints a result exactly as it is.
    func print(_ text: String) throws { try print(Data(text.utf8)) }

    func print(_ data: Data) throws { try output.write(data) }

    func print(lines: [String]) throws { try print(lines.map { $0 + "\n" }.joined()) }

    /// Prints a line for the user that is no part of the result.
    func say(_ message: String) {
        try? errors.write(Data((eraseLine + message.printable + "\n").utf8))
    }

    func report(_ problem: Problem, as severity: Severity) {
        let text = line(problem.message, at: problem.location, severity: severity, isColored: isColored(errors))
        try? errors.write(Data((eraseLine + text + "\n").utf8))
    }

    /// Prints each gap once, however often it is met.
    func report(_ gaps: [Gap]) {
        for gap in gaps where reportedGaps.withLock({ $0.insert(gap).inserted }) {
            say("\(name(of: gap.location)): note: \(gap.message) [\(gap.about.rawValue) gap]")
        }
    }

    /// Shows a line that the next message replaces, on a terminal only.
    func showProgress(_ message: String) {
        if !eraseLine.isEmpty { try? errors.write(Data((eraseLine + message).utf8)) }
    }

    /// `file:line: error: message [rule]`, which Xcode and editors show inline.
    func line(for finding: Finding) -> String {
        let message = "\(finding.message) [\(finding.rule)]"
        return line(message, at: finding.location, severity: finding.severity, isColored: isColored(output))
    }

    func line(_ message: String, at location: Location?, severity: Severity, isColored: Bool = false) -> String {
        let label =
            isColored
            ? "\u{1B}[1;\(severity == .error ? 31 : 33)m\(severity.rawValue):\u{1B}[0m" : "\(severity.rawValue):"
        return "\((location.map(name(of:)) ?? Tool.name).printable): \(label) \(message.printable)"
    }

    /// Relative to the working directory where that is shorter. Xcode follows only absolute paths.
    func name(of path: Path) -> String {
        let relative = path.relative(to: workingDirectory)
        let isInXcode = environment["XCODE_VERSION_ACTUAL"] != nil
        return isInXcode || relative == "." || relative.hasPrefix("../../") ? path.string : relative
    }

    func name(of location: Location) -> String { name(of: location.file) + (location.line.map { ":\($0)" } ?? "") }

    private var eraseLine: String { errors.isTerminal && environment["TERM"] != "dumb" ? "\r\u{1B}[K" : "" }

    private func isColored(_ stream: Stream) -> Bool {
        stream.isTerminal && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
    }
}
