import IconGalleryDiagnostics

// For files that people write by hand, where a value of the wrong kind is an error. `name` starts the message.
extension Document {
    package func string(_ name: String) throws(Problem) -> String {
        guard let scalar else { throw mismatch(name, needs: "text in quotes") }
        return scalar
    }

    package func bool(_ name: String) throws(Problem) -> Bool {
        guard let flag else { throw mismatch(name, needs: "true or false") }
        return flag
    }

    package func array(_ name: String) throws(Problem) -> [Document] {
        guard let items else { throw mismatch(name, needs: "a list in [ ]") }
        return items
    }

    /// The members whose value is not null.
    package func object(_ name: String) throws(Problem) -> [Member] {
        guard let members else { throw mismatch(name, needs: "an object in { }") }
        return members.filter { !$0.value.isNull }
    }

    private func mismatch(_ name: String, needs type: String) -> Problem {
        Problem("\(name) must be \(type).", at: location)
    }
}
