/// Something wrong with the input: thrown when the job cannot go on, else collected as a warning.
package struct Problem: Error, Hashable, Sendable {
    /// The cause, then the remedy. It holds no absolute path, since a gallery may show it.
    package var message: String
    package var location: Location?
    /// A stated limit was passed, which ends the run even where a damaged file would be skipped.
    package var isPastLimit: Bool

    package init(_ message: String, at location: Location? = nil, isPastLimit: Bool = false) {
        self.message = message
        self.location = location
        self.isPastLimit = isPastLimit
    }

    package init(_ message: String, in file: Path, line: Int? = nil, isPastLimit: Bool = false) {
        self.init(message, at: Location(file, line: line), isPastLimit: isPastLimit)
    }
}
