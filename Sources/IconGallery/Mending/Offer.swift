import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryText

/// Makes the app's picker offer a new icon, or says how to, and finds a home for the icon's texts.
struct Offer {
    private(set) var edits: [Edit] = []
    private(set) var chores: [Addition.Chore] = []
    private(set) var editsCode: Bool = false
    /// The name of the image that the picker will ask for.
    private(set) var preview: String?
    /// The model's.
    let location: Location?

    init(of icon: NewIcon, named name: String, in app: AppIcons, editsCode mayEditCode: Bool) throws {
        let inventory = app.inventory
        location = inventory.model?.declarations.first?.location
        let tier = icon.tier.map { tier in inventory.tiers.first { $0.name.caseless == tier.caseless }?.name ?? tier }
        var roles: Set<IconEnum.Role> = []
        if let present = inventory.icon(named: name)?.entry {
            preview = present.preview.value
        } else if let model = inventory.model {
            let entries = model.entries.filter { $0.name != nil && $0.name != inventory.primary?.name }
            let affixes = CommonAffixes(of: entries.compactMap(\.name), and: name)
            preview = Self.preview(for: name, like: entries.isEmpty ? model.entries : entries, affixes: affixes)
            let title = icon.title ?? affixes.stem(of: name).words(.title).map(\.withCapital).joined(separator: " ")
            let details = NewCase.IconDetails(
                name: name, title: title, description: icon.description, tier: tier, preview: preview)
            roles = addCase(for: details, in: app, isAllowed: mayEditCode)
        } else if inventory.icons.contains(where: { $0.isShipped && !$0.isPrimary }) {
            chores.append(
                Addition.Chore(
                    problem: Problem(
                        "No list of icons was found in the app's code. If it has one, add \(name.quoted) to it.")))
        }

        let given: [(role: IconEnum.Role, key: String, text: String?)] = [
            (.title, "title", icon.title), (.description, "description", icon.description), (.tier, "tier", tier),
        ]
        let homeless = given.compactMap { field in
            roles.contains(field.role) ? nil : field.text.map { (key: field.key, text: $0) }
        }
        guard !homeless.isEmpty else { return }
        let file = app.source.options.config ?? inventory.folder / "icon-gallery.json"
        edits += try ProjectEditor(inventory: inventory, files: app.files).describe(name, with: homeless, in: file)
    }

    /// Gives the fields that the code now holds.
    private mutating func addCase(for details: NewCase.IconDetails, in app: AppIcons, isAllowed: Bool) -> Set<
        IconEnum.Role
    > {
        var obstacle = location?.file.extension == "swift" ? " Only one plain Swift enum can be changed for you." : ""
        do {
            if let model = try IconEnum(in: app.inventory, files: app.files, for: details.name) {
                let addition = NewCase(for: details, in: model)
                preview = addition.preview
                editsCode = isAllowed && addition.obstacles.isEmpty
                if editsCode {
                    edits += addition.edits
                } else {
                    let code = addition.lines.flatMap { line in
                        ["// In \(line.place), \(line.location.text(relativeTo: app.inventory.folder)):"]
                            + line.code.lines.map(String.init)
                    }
                    let reasons = addition.obstacles.map { " " + $0.message }.uniqued().joined()
                    let message =
                        "Add a case for \(details.name.quoted) to \(model.name), which is left as it is.\(reasons)"
                    chores.append(Addition.Chore(problem: Problem(message, at: model.location), code: code))
                }
                chores += addition.reminders.map { Addition.Chore(problem: $0) }
                return editsCode ? addition.roles : []
            }
        } catch {
            obstacle = " \(error.location?.file.name ?? "A file") could not be read, so no code is changed."
        }
        let shown = preview.map { ", with the preview \($0.quoted)" } ?? ""
        let like = app.kin(ofName: details.name, tier: details.tier).last { $0.entry != nil }
        let place = like?.entry?.location ?? location
        let example = like.map { ", like \($0.name.quoted) here" } ?? ""
        let message =
            place?.file == app.inventory.plist.file
            ? "Give the entry of \(details.name.quoted) the app's own keys\(example)."
            : "Add \(details.name.quoted) to the icons that the app offers\(example)\(shown).\(obstacle)"
        chores.append(Addition.Chore(problem: Problem(message, at: place)))
        return []
    }

    /// Nil if the model names no previews.
    private static func preview(for name: String, like entries: [ModelEntry], affixes: CommonAffixes) -> String? {
        func facts(_ name: String) -> Naming.Facts { [.name: name, .stem: affixes.stem(of: name)] }
        let examples = entries.compactMap { entry in entry.preview.value.map { (facts(entry.name ?? ""), $0) } }
        return examples.isEmpty
            ? nil : Naming(examples, from: [.name, .stem])?.text(for: facts(name)) ?? name + "-Preview"
    }
}

extension AppIcons {
    /// The lines that `add` would write for an icon in the app's own enum; nil if the model is no enum.
    /// The notes say what else the lines need.
    package func ownEnumSnippet(for icon: IconGalleryIconModel.Icon, by writer: SnippetWriter) throws
        -> (snippet: Snippet, notes: [Problem])?
    {
        guard !icon.isPrimary, let model = try IconEnum(in: inventory, files: files, for: icon.name) else { return nil }
        // Lines to paste must compile, so an icon without a tier takes the primary's, and a note says so.
        let tier = icon.tier ?? inventory.primary?.tier
        let details = NewCase.IconDetails(
            name: icon.name, title: icon.title, description: icon.description, tier: tier,
            preview: PreviewNames(inventory).name(for: icon))
        let addition = NewCase(for: details, in: model)
        let lines = addition.lines.map { (place: $0.place, code: $0.code) }
        var notes = icon.entry == nil ? addition.obstacles + addition.reminders : []
        if let tier, icon.tier == nil, addition.roles.contains(.tier) {
            let message = "Nothing gives \(icon.name.quoted) a tier, so these lines put it in \(tier.quoted)."
            notes.append(Problem("\(message) Change them if it belongs in another.", at: model.location))
        }
        return (try writer.enumSnippet(of: lines, for: icon, in: inventory), notes)
    }
}
