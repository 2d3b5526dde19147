/// Why an image cannot be read.
public struct ImageError: Error, Equatable, Sendable {
    /// The cause, then the remedy.
    public let message: String

    static func damaged(_ format: ImageFormat, _ cause: String) -> ImageError {
        ImageError(message: "This \(format.title) is damaged: \(cause). Export it again.")
    }
}
