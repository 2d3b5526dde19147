/// Why an image cannot be read.
package struct ImageError: Error, Equatable, Sendable {
    /// The cause, then the remedy.
    package let message: String

    package init(message: String) {
        self.message = message
    }

    package static func damaged(_ format: ImageFormat, _ cause: String) -> ImageError {
        ImageError(message: "This \(format.title) is damaged: \(cause). Export it again.")
    }
}
