import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// The Swift enum that is an app's model, with all the code that a new case concerns.
package struct IconEnum {
    /// A case, and the icon that it stands for.
    struct Member {
        let declaration: SwiftSource.Case
        let entry: ModelEntry
        let isPrimary: Bool
        let facts: Naming.Facts

        var name: String { declaration.name }
    }

    /// A file, and the tokens in it that belong to the enum or to an extension of it.
    struct File {
        let source: SwiftSource
        let scopes: [Range<Int>]
    }

    package let name: String
    package let location: Location
    let home: SwiftSource
    let hasTextValues: Bool
    let hasNumbers: Bool
    let cases: [SwiftSource.Case]
    let members: [Member]
    let affixes: CommonAffixes
    /// Every file that names the last icons' cases, the enum's own first.
    let files: [File]

    var alternates: [Member] { members.filter { !$0.isPrimary } }

    /// Nil if the model is something else. Throws if a file that may switch over the enum cannot be read.
    /// - Parameter icon: The name of the icon that is to get a case.
    package init?(in inventory: IconInventory, files tree: FileTree, for icon: String) throws(Problem) {
        let entries = (inventory.model?.entries ?? []).filter { $0.enumCase != nil }
        guard let declarations = inventory.model?.declarations, declarations.count == 1, !entries.isEmpty,
            declarations[0].location.file.extension == "swift"
        else { return nil }
        let location = declarations[0].location
        let name = String(declarations[0].value.split(separator: ".").last ?? "")
        let home = try SwiftSource(at: location.file, files: tree)
        let candidates = home.bodies(of: "enum", named: name)
        func distance(_ keyword: Int) -> Int { abs(home.tokens[keyword].line - (location.line ?? 0)) }
        guard let own = candidates.min(by: { distance($0.keyword) < distance($1.keyword) }) else { return nil }

        self.name = name
        self.location = location
        self.home = home
        let rawType = home.spells(":", at: own.keyword + 2) ? home.tokens[own.keyword + 3].text : ""
        let cases = home.cases(in: own.body)
        self.cases = cases
        hasTextValues = rawType == "String"
        hasNumbers = rawType.wholeMatch(of: #/U?Int\d*/#) != nil || cases.contains { $0.rawValue != nil }
        let primary = inventory.primary?.name
        let affixes = CommonAffixes(of: entries.compactMap(\.name).filter { $0 != primary }, and: icon)
        self.affixes = affixes
        let byCase = Dictionary(entries.map { ($0.enumCase, $0) }) { first, _ in first }
        members = cases.compactMap { declaration in
            guard let entry = byCase[declaration.name] else { return nil }
            var facts: Naming.Facts = [.caseName: declaration.name]
            facts[.name] = entry.name
            facts[.stem] = entry.name.map(affixes.stem)
            facts[.title] = entry.title.value
            facts[.description] = entry.description.value
            facts[.preview] = entry.preview.value
            let isPrimary = entry.name == nil || entry.name == primary
            return Member(declaration: declaration, entry: entry, isPrimary: isPrimary, facts: facts)
        }
        guard !members.isEmpty else { return nil }

        var files = [File(source: home, scopes: [own.body] + home.bodies(of: "extension", named: name).map(\.body))]
        let marks = cases.suffix(3).flatMap { ["." + $0.name, ".`" + $0.name] }
        for path in tree.items(under: tree.root) where path.extension == "swift" && path.real != location.file.real {
            // A file that is not Unicode does not compile either.
            guard let text = try? tree.text(at: path), marks.contains(where: text.containsBytes) else { continue }
            let source = try SwiftSource(at: path, files: tree)
            // A file with an enum of the same name extends that one.
            let isOther = !source.bodies(of: "enum", named: name).isEmpty
            files.append(
                File(source: source, scopes: isOther ? [] : source.bodies(of: "extension", named: name).map(\.body)))
        }
        self.files = files
    }

    /// The field of the model that a property of the enum gives.
    func role(of property: String?) -> Role? {
        let origins: [(Role, (ModelEntry) -> Located<String>?)] = [
            (.title, { $0.title.origin }), (.description, { $0.description.origin }), (.tier, { $0.tier.origin }),
            (.preview, { $0.preview.origin }),
        ]
        return origins.first { _, origin in
            members.contains { origin($0.entry)?.value.split(separator: ".").last.map(String.init) == property }
        }.flatMap { property == nil ? nil : $0.0 }
    }

    package enum Role: Sendable {
        case title, description, tier, preview
    }
}
