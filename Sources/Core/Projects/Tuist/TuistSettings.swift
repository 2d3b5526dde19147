import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel

/// The configurations and the Info.plist that Tuist generates for a target.
struct TuistSettings {
    /// One `Settings` value, of the project or of a target.
    private struct Level {
        var base: [SettingLayer] = []
        /// Nil unless it lists its own.
        var configurations: [Document]?
        var written: Document?

        init(_ settings: Document?) {
            guard let settings else { return }
            written = settings
            guard ["settings", "Settings"].contains(settings.tag) else {
                base = [.unknown(reason: settings.doubt, at: settings.location)]
                return
            }
            let all = settings.list("configurations")
            let unknown = all.filter { $0["name"]?.configurationName == nil }.map { $0["name"] ?? $0 }
            base = Self.layers(settings["base"]) + unknown.map { .unknown(reason: $0.doubt, at: $0.location) }
            configurations = all.count > unknown.count ? all.filter { $0["name"]?.configurationName != nil } : nil
        }

        func configuration(_ name: String) -> Document? {
            configurations?.first { $0["name"]?.configurationName == name }
        }

        func dictionary(_ name: String) -> SettingLayer {
            let own =
                configuration(name)?["settings"]
                ?? (["Debug", "Release"].contains(name) ? written?[name.lowercased()] : nil)
            return SettingLayer(merging: base + Self.layers(own))
        }

        private static func layers(_ dictionary: Document?) -> [SettingLayer] {
            guard let dictionary else { return [] }
            let isRead = dictionary.members != nil && dictionary.tag == nil
            return [
                isRead
                    ? SettingLayer(dictionary, syntax: .swift)
                    : .unknown(reason: dictionary.doubt, at: dictionary.location)
            ]
        }
    }

    private static let primarySetting: String = "ASSETCATALOG_COMPILER_APPICON_NAME"
    /// By destination, or by platform before Tuist 4. The first that a target has gives its SDK.
    private static let destinations: [(name: String, sdk: String, family: String?)] = [
        ("iOS", "iphoneos", "1,2"), ("iPhone", "iphoneos", "1"), ("iPad", "iphoneos", "2"),
        ("macCatalyst", "iphoneos", "6"), ("macWithiPadDesign", "iphoneos", nil),
        ("appleVisionWithiPadDesign", "iphoneos", nil), ("tvOS", "appletvos", "3"), ("appleTv", "appletvos", "3"),
        ("visionOS", "xros", "7"), ("appleVision", "xros", "7"), ("watchOS", "watchos", "4"),
        ("appleWatch", "watchos", "4"), ("macOS", "macosx", nil), ("mac", "macosx", nil),
    ]

    let project: Document
    let target: Document
    let paths: TuistPaths

    func apply(to result: inout Target) {
        let outer = Level(project["settings"])
        let inner = Level(target["settings"])
        var implied = platformSettings(gaps: &result.gaps)
        implied["PRODUCT_NAME"] = target["productName"]?.text ?? result.name
        implied["INFOPLIST_FILE"] = readInfoPlist(into: &result)
        if hasDefaultIcon(gaps: &result.gaps) {
            implied[Self.primarySetting] = implied["SDKROOT"].flatMap(SDK.init)?.presetIconName
        }
        let listed = outer.configurations ?? inner.configurations ?? []
        let names = listed.isEmpty ? ["Debug", "Release"] : listed.compactMap { $0["name"]?.configurationName }
        result.defaultConfiguration = listed.last { $0.tag == "release" }?["name"]?.configurationName
        let home = inner.written?["base"].flatMap {
            $0.range == nil ? nil : SettingPlace(.swift, at: $0.location, range: $0.range)
        }
        result.configurations = names.map { name in
            let own = SettingLayer(merging: [
                SettingLayer(implied: implied, at: target.location), inner.dictionary(name),
            ])
            let layers =
                xcconfig(outer.configuration(name)) + [outer.dictionary(name)] + xcconfig(inner.configuration(name))
            return Configuration(name: name, layers: layers + [own], home: home)
        }
    }

    private func xcconfig(_ configuration: Document?) -> [SettingLayer] {
        guard let file = configuration?["xcconfig"] else { return [] }
        return [
            file.text.map { .xcconfig(paths.path($0), at: file.location) }
                ?? .unknown(reason: file.doubt, at: file.location)
        ]
    }

    private func platformSettings(gaps: inout [Gap]) -> [String: String] {
        let written = target.list("destinations") + target.list("platform")
        var found = Self.destinations.filter { destination in written.contains { $0.tag == destination.name } }
        if found.isEmpty {
            gaps += written.prefix(1).map {
                Gap(unknown: "The target's platform", $0, assuming: "It is taken for iOS. ")
            }
            found = Array(Self.destinations.prefix(1))
        }
        let devices =
            target["deploymentTarget"]?.list("devices").compactMap { ["iphone": "1", "ipad": "2"][$0.tag ?? ""] } ?? []
        let families = devices.isEmpty ? found.compactMap(\.family) : devices
        return ["SDKROOT": found[0].sdk, "TARGETED_DEVICE_FAMILY": families.joined(separator: ",")]
    }

    /// The target's choice of defaults counts, or else the project's.
    private func hasDefaultIcon(gaps: inout [Gap]) -> Bool {
        guard let defaults = (target["settings"] ?? project["settings"])?["defaultSettings"] else { return true }
        if ["essential", "none"].contains(defaults.tag) { return false }
        let excluded = defaults.list("excluding")
        if let unknown = defaults.tag == "recommended" ? excluded.first(where: { $0.text == nil }) : defaults {
            gaps.append(
                Gap(
                    unknown: "The choice of default settings", unknown,
                    assuming: "They are taken for the recommended ones. "))
        }
        return !excluded.contains { $0.text == Self.primarySetting }
    }

    /// Returns the path, if the Info.plist is a file.
    private func readInfoPlist(into result: inout Target) -> String? {
        let plist = target["infoPlist"] ?? Document(.object([]), at: target.location)
        let content: Document? =
            switch plist.tag {
            case "file": plist["path"]
            case "variable": plist["0"]
            case "extendingDefault": plist["with"]
            case "default": Document(.object([]), at: plist.location)
            default: plist
            }
        let value = content ?? plist
        if let path = value.text { return path.hasPrefix("$") ? path : paths.path(path).relative(to: paths.folder) }
        let isRead = value.members != nil && value.tag == nil
        result.infoPlist = isRead ? value : Document(.unknown(reason: value.doubt), at: value.location)
        return nil
    }
}

extension Document {
    /// A Tuist `ConfigurationName`.
    var configurationName: String? { text ?? ["debug": "Debug", "release": "Release"][tag ?? ""] }
}
