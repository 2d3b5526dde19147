import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension DescriptionFile {
    /// Adds the icons that have an image here to those of a config, whose doubts that settles. Returns warnings.
    func declareIcons(in contents: inout AppContents) -> [Problem] {
        guard let first = declaredIcons.first else { return [] }
        guard var declared = contents.app.declared else {
            let message = "An \"image\" counts only in an Expo app. Remove it, and add the icon to the target."
            return [Problem(message, at: first.location)]
        }
        let names = Set(declaredIcons.map(\.name))
        declared.icons.removeAll { names.contains($0.name) }
        for var icon in declaredIcons.reversed().uniqued(by: \.name).reversed() {
            icon.isPrimary = icon.name == contents.primaryName
            declared.icons.append(icon)
        }
        contents.gaps.removeAll(where: declared.doubts.contains)
        declared.doubts = []
        contents.adopt(declared)
        return []
    }

    /// Lays the description over what the app says, field by field, and returns warnings.
    func apply(to inventory: inout IconInventory, languages: [String]) -> [Problem] {
        inventory.app.title = title?.resolved(in: languages)?.nonEmpty
        inventory.site = site.settings(in: languages)
        inventory.preferences = preferences
        let modelTiers = inventory.tiers
        let declared: [(entry: TierEntry, tier: Tier)] = tiers.map { entry in
            let known = modelTiers.first { entry.isCalled($0.name) }
            let tier = Tier(
                name: entry.name.resolved(in: languages) ?? "", isPaid: entry.isPaid ?? known?.isPaid ?? false,
                description: entry.description?.resolved(in: languages))
            return (entry, tier)
        }

        let positions = Dictionary(inventory.icons.enumerated().map { ($1.name, $0) }) { first, _ in first }
        for entry in icons {
            // A name may itself hold a `*` or a `[`.
            let glob = Glob(entry.pattern.value)
            let matches =
                positions[entry.pattern.value].map { [$0] }
                ?? inventory.icons.indices.filter { glob.matches(inventory.icons[$0].name) }
            if matches.isEmpty { inventory.preferences.unmatchedNames.append(entry.pattern) }
            for index in matches { entry.apply(to: &inventory.icons[index], languages: languages) }
        }

        var warnings: [Problem] = []
        var used: [Tier] = []
        for index in inventory.icons.indices {
            guard let name = inventory.icons[index].tier else { continue }
            let tier = declared.first { $0.entry.isCalled(name) }?.tier ?? modelTiers.first { $0.name == name }
            inventory.icons[index].tier = tier?.name ?? name
            inventory.icons[index].isPaid = tier?.isPaid
            used.append(tier ?? Tier(name: name, isPaid: false))
            if tier == nil, let location = inventory.icons[index].describedTier {
                let near = (declared.map(\.tier) + modelTiers).map(\.name).nearest(to: name)
                let remedy = near.first.map { "Did you mean \($0.quoted)?" } ?? "Add it to \"tiers\"."
                warnings.append(
                    Problem("Nothing says whether the tier \(name.quoted) is paid. \(remedy)", at: location))
            }
        }
        inventory.tiers = (declared.map(\.tier) + modelTiers.filter(used.contains) + used).uniqued(by: \.name)
        return warnings.uniqued()
    }
}

extension DescriptionFile.TierEntry {
    /// In any of its languages, so that a translated tier still takes the model's icons.
    fileprivate func isCalled(_ other: String) -> Bool {
        name.translations.contains { $0.text.trimmed.caseless == other.trimmed.caseless }
    }
}

extension DescriptionFile.IconEntry {
    fileprivate func apply(to icon: inout Icon, languages: [String]) {
        func text(_ key: String) -> String? { texts[key]?.text.resolved(in: languages) }
        if let title = text("title")?.nonEmpty {
            icon.title = title
            icon.titleSource = .descriptionFile
            icon.describedTitle = texts["title"]?.location
        }
        // Empty text clears what the model or an earlier entry gave.
        let fields: KeyValuePairs<String, WritableKeyPath<Icon, String?>> = [
            "description": \.description, "tier": \.tier, "group": \.group, "author": \.author, "since": \.since,
        ]
        for (key, field) in fields {
            if let value = text(key) { icon[keyPath: field] = value.nonEmpty }
        }
        if let tier = texts["tier"] {
            icon.describedTier = tier.location
            icon.isPaid = nil
        }
        icon.tags = tags?.compactMap { $0.resolved(in: languages) } ?? icon.tags
        icon.isHidden = isHidden ?? icon.isHidden
        icon.ignoredRules.formUnion(ignoredRules)
    }
}
