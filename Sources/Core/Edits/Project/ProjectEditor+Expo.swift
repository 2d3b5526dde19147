import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

extension ProjectEditor {
    /// Adds an icon to the options of an Expo plugin, in that plugin's shape.
    /// - Parameter images: Each appearance's file, as the config names it.
    package func declare(_ key: String, images: [(appearance: Appearance, path: String)], in plugin: IconPlugin)
        throws(Problem) -> [Edit]
    {
        let source = try SourceText(at: plugin.location.file, files: files)
        let opener = if case .keyed = plugin.shape { "{" } else { "[" }
        guard let range = plugin.optionsRange, source[range].hasPrefix(opener) else {
            throw Self.computed(at: plugin.location)
        }
        let editor = try? DocumentEditor(source, language: .json, literal: range)
        let image: Document =
            images.count == 1 ? .new(images[0].path) : .new(members: images.map { ($0.rawValue, .new($1)) })
        // Such as `prerendered: true`.
        let flags = (editor?.root.entries.last?.value.members ?? []).filter { $0.value.flag != nil }
        let entry: Document.Entry =
            switch plugin.shape {
            case .namedList: (nil, .new(members: [("name", .new(key)), ("ios", image)]))
            case .pathList: (nil, image)
            case .keyed(let field): (key, .new(members: [(field, image)] + flags.map { ($0.key, $0.value) }))
            }
        if let editor { return try editor.add([entry], to: editor.root) }
        // Code among the entries leaves only the front safe, and a list of paths may name its icons by position.
        guard plugin.shape != .pathList else { throw Self.computed(at: plugin.location) }
        let notation = Notation(
            language: .json, isInline: true, hasBareKeys: true, hasSingleQuotes: source[range].contains("'"))
        return [source.prepend({ notation.entry(entry.key, entry.value, indent: $0) }, inside: range)]
    }
}
