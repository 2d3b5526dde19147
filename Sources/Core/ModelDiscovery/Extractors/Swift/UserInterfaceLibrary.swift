import IconGallerySwiftConstants

/// What SwiftUI and UIKit do with the texts and images of a model.
struct UserInterfaceLibrary: Library {
    /// The members of a type that conforms to this are no part of the app.
    static let previewProtocol: String = "PreviewProvider"
    static let textViews: Set<String> = ["Text", "Label"]
    /// A literal that a text view is given is a key.
    static var shownType: TypeName { .named(["LocalizedStringKey"]) }

    private static let imageTypes: Set<String> = ["Image", "UIImage", "ImageResource"]

    func make(_ typeName: String, _ arguments: Arguments, localize: (Arguments) throws -> Value) throws -> Value? {
        guard let first = arguments.first else { return nil }
        switch (typeName, first.label) {
        case ("Text", nil): return try localize(arguments)
        case ("Text", "verbatim"): return first.value
        case ("Image", nil), ("Image", "decorative"), ("Image", "uiImage"), ("UIImage", "named"),
            ("UIImage", "resource"), ("UIImage", "imageLiteralResourceName"), ("ImageResource", "name"):
            if case .implicit(let symbol, nil, _) = first.value { return .resource(symbol, isSymbol: true) }
            return try first.value.known().string.map { Value.resource($0, isSymbol: false) } ?? first.value
        default: return nil
        }
    }

    func constant(_ name: String, of typeName: String) -> Value? {
        Self.imageTypes.contains(typeName) ? .resource(name, isSymbol: true) : nil
    }

    /// A modifier leaves the image's name as it is.
    func member(_ name: String, of receiver: Value) -> Value? {
        if case .resource = receiver { receiver } else { nil }
    }
}
