import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

/// What is to change among the icon keys of the Info.plist.
package struct PlistChange: Sendable {
    /// An alternate, with what `CFBundleIconFiles` calls its loose files.
    package struct Alternate: Sendable {
        package var name: String
        /// Nil to leave iPhone's entry as it is, and repeat it for iPad.
        package var files: [String]?
        /// What iPad's entry names besides.
        package var padFiles: [String]
        /// For an icon that the asset compiler builds, the entry of a like icon to follow.
        package var like: String?

        package init(name: String, files: [String]?, padFiles: [String] = [], like: String? = nil) {
            self.name = name
            self.files = files
            self.padFiles = padFiles
            self.like = like
        }
    }

    package var alternates: [Alternate] = []
    package var removesNewsstandKey: Bool = false

    package init() {}
}

extension ProjectEditor {
    private static let phoneKey: String = "CFBundleIcons"
    private static let padKey: String = "CFBundleIcons~ipad"
    private static let alternatesKey: String = "CFBundleAlternateIcons"
    private static let filesKey: String = "CFBundleIconFiles"
    private static let newsstandKey: String = "UINewsstandIcon"

    package func changePlist(_ change: PlistChange) throws(Problem) -> [Edit] {
        guard !change.alternates.isEmpty || change.removesNewsstandKey else { return [] }
        let (root, editor) = try plist()
        var edits: [Edit] = []
        for icons in [root[Self.phoneKey], root[Self.padKey]].compactMap({ $0 }) where change.removesNewsstandKey {
            for member in icons.members ?? [] where member.key == Self.newsstandKey {
                edits.append(try editor.remove(member, from: icons))
            }
        }

        let phone = entries(change.alternates.filter { $0.files != nil }, for: Self.phoneKey, in: root)
        let repeats = change.alternates.contains { $0.files == nil }
        // A first iPad key hides iPhone's from an iPad, so it is made only with all of its entries.
        let hasPad = root[Self.padKey]?[Self.alternatesKey] != nil
        let isFirst = inventory.plist.alternates.isEmpty && inventory.app.devices.contains(.ipad)
        let pad = hasPad || repeats || isFirst ? entries(change.alternates, for: Self.padKey, in: root) : []

        var absent: [Document.Entry] = []
        for (key, members) in [(Self.phoneKey, phone), (Self.padKey, pad)] where !members.isEmpty {
            if let icons = root[key] {
                edits += try editor.add(.new(members: members), under: [Self.alternatesKey], in: icons)
            } else {
                let primary = (root[Self.phoneKey]?.members ?? []).filter { $0.key == "CFBundlePrimaryIcon" }
                let own: [(String, Document)] = [(Self.alternatesKey, .new(members: members))]
                absent.append((key, .new(members: own + primary.map { ($0.key, $0.value) })))
            }
        }
        let position = root.members?.firstIndex { $0.key == Self.phoneKey }.map { $0 + 1 }
        return edits + (try editor.add(absent, to: root, at: position))
    }

    /// The dictionary that holds the icon keys, in an Info.plist or in an XcodeGen manifest.
    private func plist() throws(Problem) -> (root: Document, editor: DocumentEditor) {
        let plist = inventory.plist
        guard let file = plist.iconsLocation?.file ?? plist.file else {
            throw Problem("The target has no Info.plist file of its own.")
        }
        let location = plist.iconsLocation ?? Location(file)
        guard plist.isKnown, plist.defects.isEmpty, file.extension != "swift" else {
            throw Problem("The icon keys are computed, or could not be read in full.", at: location)
        }
        let isYAML = ["yml", "yaml"].contains(file.extension)
        let isXML = try SourceText(at: file, files: files).text.trimmed.hasPrefix("<")
        let editor = try editor(
            of: file, language: isYAML ? .yaml : isXML ? .xml : file.extension == "json" ? .json : .openStep)
        let keys = [Self.phoneKey, Self.padKey]
        let holder = editor.root.first { value in
            value.members?.contains { keys.contains($0.key) && [$0.location, $0.value.location].contains(location) }
                == true
        }
        guard let root = isYAML || file.extension == "json" ? holder : editor.root else {
            throw Self.computed(at: location)
        }
        let icons = (root.members ?? []).filter { keys.contains($0.key) }
        let spellings = icons.compactMap(\.value.range).flatMap { editor.source[$0].lines }
        guard Set(icons.map(\.key)).count == icons.count,
            !isXML || !spellings.contains(where: { DocumentEditor.isDirective(String($0)) })
        else { throw Problem("The icon keys depend on #if lines, or stand twice.", at: location) }
        return (root, editor)
    }

    private func entries(_ alternates: [PlistChange.Alternate], for key: String, in root: Document)
        -> [(String, Document)]
    {
        let present = root[key]?[Self.alternatesKey]?.fields ?? [:]
        let phone = root[Self.phoneKey]?[Self.alternatesKey]
        let phoneEntries = phone?.fields ?? [:]
        let flags = (phone?.members?.last?.value.members ?? []).filter { $0.key == "UIPrerenderedIcon" }
        return alternates.filter { present[$0.name] == nil }.compactMap { alternate in
            let name = alternate.name
            if let like = alternate.like {
                let keys = present[like]?.members?.map(\.key) ?? []
                let shapes: [(String, Document)] = [
                    (Self.filesKey, .new(items: [.new(name)])), ("CFBundleIconName", .new(name)),
                ]
                let members = shapes.filter { keys.contains($0.0) } + flags.map { ($0.key, $0.value) }
                return present[like] == nil ? nil : (name, .new(members: members))
            }
            let copied = alternate.files == nil ? phoneEntries[name]?.members ?? [] : flags
            let own = alternate.files ?? phoneEntries[name]?[Self.filesKey]?.strings ?? []
            let names = (own + (key == Self.padKey ? alternate.padFiles : [])).uniqued().map { Document.new($0) }
            let list: [(String, Document)] = names.isEmpty ? [] : [(Self.filesKey, .new(items: names))]
            return (name, .new(members: list + copied.filter { $0.key != Self.filesKey }.map { ($0.key, $0.value) }))
        }
    }
}
