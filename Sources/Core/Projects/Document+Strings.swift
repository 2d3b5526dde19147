import IconGalleryDocuments

extension Document {
    /// The items of a list. One value stands for the list of it.
    var listed: [Document] { items ?? (isNull ? [] : [self]) }

    func list(_ key: String) -> [Document] { self[key]?.listed ?? [] }

    func string(for key: String) -> String? { self[key]?.scalar }

    func strings(for key: String) -> [String] { list(key).compactMap(\.scalar) }
}
