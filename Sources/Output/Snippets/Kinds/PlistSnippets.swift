import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

/// The icon keys of Info.plist.
struct PlistSnippets: Sendable {
    private let icons: IntendedIcons
    private let legacy: LegacyFiles

    init(_ icons: IntendedIcons, facts: [Path: ImageFacts]) {
        self.icons = icons
        legacy = LegacyFiles(icons, facts: facts)
    }

    private var supportsPad: Bool { icons.inventory.app.devices.contains(.ipad) }

    /// What the built app holds.
    func draft(for icon: Icon?) -> Draft {
        if let icon {
            let isPrimary = icons.isPrimary(icon)
            let files = self.files(of: icon, forPad: false) + (supportsPad ? self.files(of: icon, forPad: true) : [])
            let data: TemplateValue = [
                "icon": entry(icon, files: files.uniqued()), "isPrimary": .bool(isPrimary),
                "supportsPad": .bool(supportsPad),
            ]
            return Draft(data: data, placement: placement(of: [icon]))
        }
        let dictionaries: [TemplateValue] = (supportsPad ? [false, true] : [false]).map { isForPad in
            let entry: (Icon) -> TemplateValue = { self.entry($0, files: files(of: $0, forPad: isForPad)) }
            return Self.dictionary(
                isForPad: isForPad, primary: icons.primary.map(entry), alternates: icons.alternates.map(entry))
        }
        return Draft(
            data: ["dictionaries": .list(dictionaries)], placement: placement(of: icons.alternates),
            skippedIcons: icons.namesWithoutArtwork)
    }

    /// Every alternate as the loose files that `export` writes.
    func legacyDraft(for icon: Icon?) -> Draft {
        if let icon {
            let isPrimary = icons.isPrimary(icon)
            let entry = legacyEntry(icon, forPad: true)
            return Draft(
                data: ["icon": entry ?? .null, "isPrimary": .bool(isPrimary), "supportsPad": true],
                placement: isPrimary ? placement(of: [icon]) : addition,
                skippedIcons: entry == nil && !isPrimary ? [icon.name] : [])
        }
        // As loose files, a `.icon` loses its glass and its other looks, so it gets an entry only when it is named.
        func isListed(_ icon: Icon) -> Bool { icon.artwork?.storage != .composer && !legacy.files(of: icon).isEmpty }
        let dictionaries: [TemplateValue] = [false, true].map { isForPad in
            let alternates = icons.alternates.filter(isListed).compactMap { legacyEntry($0, forPad: isForPad) }
            return Self.dictionary(isForPad: isForPad, primary: nil, alternates: alternates)
        }
        let skipped = icons.alternates.filter { !isListed($0) }.map(\.name) + icons.namesWithoutArtwork
        return Draft(data: ["dictionaries": .list(dictionaries)], placement: addition, skippedIcons: skipped)
    }

    // MARK: Entries

    private func entry(_ icon: Icon, files: [String]) -> TemplateValue {
        let isNameOnly = icons.isPrimary(icon) && icons.inventory.app.platform == .tvOS
        let assetName = icons.isLoose(icon) ? nil : icons.assetName(of: icon)
        return Self.entry(name: icon.name, assetName: assetName, files: files, isNameOnly: isNameOnly)
    }

    private func legacyEntry(_ icon: Icon, forPad isForPad: Bool) -> TemplateValue? {
        let files = legacy.files(of: icon).filter { $0.isForPad == isForPad }.map(\.baseName).uniqued()
        return files.isEmpty ? nil : Self.entry(name: icon.name, assetName: nil, files: files, isNameOnly: false)
    }

    private func files(of icon: Icon, forPad isForPad: Bool) -> [String] {
        guard icons.isLoose(icon) else {
            guard icons.isPrimary(icon) else { return [] }
            return (isForPad ? ["60x60", "76x76"] : ["60x60"]).map { icon.name + $0 }
        }
        let entries = icons.entries(of: icon)
        // A device without an entry of its own borrows the other's. Names that match no file fail an upload.
        for candidates in [entries.filter { $0.isForPad == isForPad }, entries] {
            let found = candidates.flatMap(\.files).filter {
                !$0.matches.isEmpty || !icons.inventory.resources.isComplete
            }
            if !found.isEmpty { return found.map(\.name).uniqued() }
        }
        let present = icon.artwork?.images.filter { $0.presence == .present } ?? []
        let names = present.map { String($0.path.stem.prefix { $0 != "@" && $0 != "~" }) }
        return (names.isEmpty ? entries.flatMap(\.files).map(\.name) : names).uniqued()
    }

    private static func entry(name: String, assetName: String?, files: [String], isNameOnly: Bool) -> TemplateValue {
        [
            "name": .string(Quoting.xml(name)), "assetName": TemplateValue(assetName.map(Quoting.xml)),
            "files": .list(files.map { .string(Quoting.xml($0)) }), "hasFiles": .bool(!files.isEmpty),
            "isNameOnly": .bool(isNameOnly),
        ]
    }

    private static func dictionary(isForPad: Bool, primary: TemplateValue?, alternates: [TemplateValue])
        -> TemplateValue
    {
        [
            "isForPad": .bool(isForPad), "primary": primary ?? .null, "alternates": .list(alternates),
            "hasAlternates": .bool(!alternates.isEmpty),
        ]
    }

    // MARK: Placement

    private func placement(of described: [Icon]) -> Placement {
        let loose = described.filter(icons.isLoose)
        guard let first = loose.first else { return Placement(action: .writtenByXcode) }
        guard loose.allSatisfy(isDeclared) else { return addition }
        return Placement(action: .alreadySet, location: icons.entries(of: first).first?.location)
    }

    /// Whether today's Info.plist has the very entries that the snippet gives.
    private func isDeclared(_ icon: Icon) -> Bool {
        (supportsPad ? [false, true] : [false]).allSatisfy { isForPad in
            let declared = icons.entries(of: icon).first { $0.isForPad == isForPad }
            return declared?.files.map(\.name).uniqued() == files(of: icon, forPad: isForPad)
        }
    }

    private var addition: Placement {
        let plist = icons.inventory.plist
        return Placement(
            action: plist.isInline ? .addToInlinePlist : .addToPlist,
            location: plist.iconsLocation ?? plist.file.map { Location($0) })
    }
}
