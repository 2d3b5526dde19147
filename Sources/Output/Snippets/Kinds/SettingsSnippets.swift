import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

/// The icon build settings, as an xcconfig, either project file, XcodeGen and Tuist write them.
struct SettingsSnippets: Sendable {
    private typealias Key = IconSettings.Key

    private let icons: IntendedIcons
    private let today: IconSettings?
    /// Nil where no set can be named, since an unknown name fails the build.
    private let primaryValue: String?
    private let compiledAlternates: [Icon]
    private let existingNames: Set<String>
    private let existingList: String
    /// Most icons' pages show today's list unchanged, so it is quoted only once.
    private var existingListSettings: [SnippetKind: TemplateValue] = [:]

    init(_ icons: IntendedIcons) {
        self.icons = icons
        today = icons.inventory.settings
        compiledAlternates = icons.alternates.filter { !icons.isLoose($0) }
        let compiledPrimary = icons.primary.flatMap { icons.isLoose($0) ? nil : $0.name }
        primaryValue = today?.valueWithVariables(of: .primary) ?? compiledPrimary.map(Quoting.setting)

        let names = today?.listedNames.map(\.value) ?? compiledAlternates.map(icons.assetName)
        existingNames = Set(names)
        existingList = today?.valueWithVariables(of: .alternates) ?? Self.list(names)
        for kind in [SnippetKind.pbxproj, .xcproj, .xcodegen, .tuist] {
            existingListSettings[kind] = setting(.alternates, existingList, in: kind)
        }
    }

    func draft(_ kind: SnippetKind, for icon: Icon?) -> Draft {
        icon.map { draft(kind, adding: $0) } ?? wholeDraft(kind)
    }

    private func wholeDraft(_ kind: SnippetKind) -> Draft {
        let names = compiledAlternates.map(icons.assetName).uniqued()
        let key: Key = kind == .xcconfigIncludeAll ? .includeAll : .alternates
        var settings = [setting(key, key == .includeAll ? "YES" : Self.list(names), in: kind)]
        if let primaryValue { settings.insert(setting(.primary, primaryValue, in: kind), at: 0) }

        let placement: Placement
        if today != nil, !isPrimarySet {
            // The snippet replaces the list as well, so what would override that counts most.
            let isOutranked = SettingAdvice(for: key, in: icons.inventory).outranksXCConfig
            placement = change(isOutranked ? key : .primary, in: kind)
        } else if today?.includesAll == true {
            placement = place(.includedByAll, at: .includeAll)
        } else if today?.isComplete == true, key == .alternates,
            Set(names) == existingNames.subtracting([icons.primary?.name ?? ""])
        {
            placement = place(.alreadySet, at: today?.assignments[key] == nil ? .primary : key)
        } else {
            placement = change(key, in: kind)
        }
        let skipped = key == .alternates ? icons.namesWithoutArtwork : []
        return Draft(data: Self.data(settings), placement: placement, skippedIcons: skipped)
    }

    private func draft(_ kind: SnippetKind, adding icon: Icon) -> Draft {
        if icons.isLoose(icon) {
            let location = icons.entries(of: icon).first?.location
            return Draft(data: Self.data([]), placement: Placement(action: .notASetting, location: location))
        }
        if icons.isPrimary(icon) {
            return Draft(
                data: Self.data([setting(.primary, primaryValue ?? Quoting.setting(icon.name), in: kind)]),
                placement: isPrimarySet ? place(.alreadySet, at: .primary) : change(.primary, in: kind))
        }
        let name = icons.assetName(of: icon)
        return Draft(data: Self.data([setting(adding: name, in: kind)]), placement: placement(adding: name, in: kind))
    }

    private func setting(adding name: String, in kind: SnippetKind) -> TemplateValue {
        if kind == .xcconfigIncludeAll { return setting(.includeAll, "YES", in: kind) }
        if existingNames.contains(name), let unchanged = existingListSettings[kind] { return unchanged }
        let before = kind == .xcconfig ? "$(inherited)" : existingList
        return setting(.alternates, (before.isEmpty ? "" : before + " ") + Quoting.listItem(name), in: kind)
    }

    private func placement(adding name: String, in kind: SnippetKind) -> Placement {
        if today?.includesAll == true { return place(.includedByAll, at: .includeAll) }
        if today != nil, existingNames.contains(name) { return place(.alreadySet, at: .alternates) }
        return change(kind == .xcconfigIncludeAll ? .includeAll : .alternates, in: kind, extends: kind == .xcconfig)
    }

    private var isPrimarySet: Bool {
        today != nil && (primaryValue == nil || today?.assignments[.primary]?.written == primaryValue)
    }

    /// Where this kind has to go for a setting to change, or which other kind does it.
    private func change(_ key: Key, in kind: SnippetKind, extends: Bool = false) -> Placement {
        let advice = SettingAdvice(for: key, in: icons.inventory)
        let suited = SnippetKind(advice)
        let isManifest = kind == .xcodegen || kind == .tuist
        var placement = Placement(action: .addSetting, location: advice.location, setting: key)
        if kind == suited || (kind == .xcconfigIncludeAll && suited == .xcconfig) {
            let replacement: Placement.Action = extends ? .extendSetting : .replaceSetting
            placement.action = advice.isWritten ? replacement : isManifest ? .addToManifest : .addSetting
        } else if isManifest, today == nil || icons.inventory.app.generator != nil {
            // The manifest was not read, so there is no line to name.
            placement.action = .addToManifest
            placement.location = nil
        } else if today != nil {
            placement.instead = suited
            if kind.language != .xcconfig {
                placement.action = .otherFormat
            } else if advice.outranksXCConfig {
                placement.action = .moveSetting
            }
        }
        return placement
    }

    private func place(_ action: Placement.Action, at key: Key) -> Placement {
        Placement(action: action, location: today?.assignments[key]?.location ?? today?.location, setting: key)
    }

    /// The key keeps the conditions of the assignment that wins today, which would otherwise go on winning.
    private func setting(_ key: Key, _ value: String, in kind: SnippetKind) -> TemplateValue {
        let quote: (String) -> String =
            switch kind {
            case .pbxproj: Quoting.pbxproj
            case .xcproj, .xcodegen: Quoting.yaml
            case .tuist: Quoting.swift
            default: Quoting.xcconfig
            }
        let conditions = today?.assignments[key]?.conditions ?? ""
        let name = kind == .xcodegen && conditions.isEmpty ? key.rawValue : quote(key.rawValue + conditions)
        return ["key": .string(name), "value": .string(quote(value))]
    }

    private static func data(_ settings: [TemplateValue]) -> TemplateValue {
        ["settings": .list(settings), "isLoose": .bool(settings.isEmpty)]
    }

    private static func list(_ names: [String]) -> String { names.map(Quoting.listItem).joined(separator: " ") }
}

extension IconSettings {
    fileprivate func valueWithVariables(of key: Key) -> String? {
        assignments[key].flatMap { $0.written.utf8.contains(UInt8(ascii: "$")) ? $0.written : nil }
    }
}
