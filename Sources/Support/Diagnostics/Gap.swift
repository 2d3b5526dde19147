/// Something that could not be read, or had to be assumed, and that may make the answer wrong.
package struct Gap: Hashable, Sendable {
    package enum Topic: String, CaseIterable, Sendable {
        case shipping, model, artwork
    }

    package var about: Topic
    package var location: Location
    /// The cause, then the remedy. It holds no absolute path, since a gallery shows it.
    package var message: String

    package init(_ about: Topic, _ message: String, at location: Location) {
        self.about = about
        self.location = location
        self.message = message
    }
}
