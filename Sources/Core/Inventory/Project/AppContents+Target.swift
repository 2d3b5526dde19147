import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

extension AppContents {
    /// What Xcode would put in a target's archive.
    init(
        target: Target, of project: Project, settings: BuildSettings, options: ReadOptions,
        catalogs index: CatalogIndex,
        files: FileTree
    ) throws {
        self.init(app: App(name: target.name))
        (app.project, app.target, app.configuration) = (project.path, target.name, settings.configuration)
        app.platform = Platform(settings.sdk)
        app.devices = try Self.devices(in: settings)
        self.settings = try IconSettings(settings)
        primaryName = self.settings?.primaryName
        developmentLanguage = project.developmentLanguage
        swiftFlags = try Self.swiftFlags(in: settings)

        let archived = try target.archived(target.members(for: settings.sdk), with: settings)
        members = Set(archived.map(\.path))
        looseFiles = LooseFiles(members: archived, files: files)
        var bundles = archived.filter(\.exists).map(\.path)
        hasAllResources = !archived.contains { !$0.exists && $0.path.extension == "xcassets" }
        if !options.catalogs.isEmpty {
            let named = try index.bundles(named: options.catalogs)
            hasAllResources =
                hasAllResources && bundles.filter { $0.extension == "xcassets" }.allSatisfy(named.contains)
            bundles = (named + bundles.filter { $0.extension == "icon" }).uniqued()
        }
        add(bundles: bundles, index: index)

        let displayName = try readPlist(of: target, settings: settings, files: files)
        let names = try ["INFOPLIST_KEY_CFBundleDisplayName", "PRODUCT_NAME"].map { try settings.value(of: $0).text }
        app.name = ([displayName ?? ""] + names).first { !$0.isEmpty } ?? target.name
    }

    /// Returns the app's display name, where the plist gives one.
    private mutating func readPlist(of target: Target, settings: BuildSettings, files: FileTree) throws -> String? {
        let isPreprocessed = try settings.value(of: "INFOPLIST_PREPROCESS").isYes
        let isScripted = target.scripts.contains {
            $0.contains("CFBundleIcons") || $0.contains("CFBundleAlternateIcons")
        }
        let name = try settings.value(of: "INFOPLIST_FILE").text.trimmingCharacters(in: ["\""])
        var displayName: String?
        if let file = files.find(target.sourceRoot / name), file.kind == .file {
            let reader = try InfoPlistReader(
                file: file, files: files, isForTV: app.platform == .tvOS, expand: { try settings.expanding($0) })
            adopt(reader)
            displayName = reader.displayName
        } else if !name.isEmpty {
            plist.isKnown = false
        }
        if isPreprocessed { plist.defects = [] }
        if isPreprocessed || isScripted { plist.isKnown = false }
        return displayName
    }

    /// The model is read as for a release, whichever configuration ships the icons.
    private static func swiftFlags(in settings: BuildSettings) throws -> Set<String> {
        let words = try settings.value(of: "OTHER_SWIFT_FLAGS").list
        let defined = zip(words, words.dropFirst()).filter { $0.0 == "-D" }.map(\.1)
        let attached = words.filter { $0.hasPrefix("-D") }.compactMap { $0.dropFirst(2).nonEmpty }
        let conditions = try settings.value(of: "SWIFT_ACTIVE_COMPILATION_CONDITIONS").list
        return Set(conditions + defined + attached).subtracting(["DEBUG"])
    }

    private static func devices(in settings: BuildSettings) throws -> [Device] {
        guard settings.sdk == .iphoneos else { return Platform(settings.sdk).devices }
        let families = try settings.value(of: "TARGETED_DEVICE_FAMILY").text.split { !$0.isNumber }
        let hasPad = families.contains("2")
        return (families.contains("1") || !hasPad ? [.iphone] : []) + (hasPad ? [.ipad] : [])
    }
}

extension Platform {
    fileprivate init(_ sdk: SDK) {
        self =
            switch sdk {
            case .iphoneos: .iOS
            case .appletvos: .tvOS
            case .xros: .visionOS
            case .macosx: .macOS
            case .watchos: .watchOS
            }
    }
}

extension IconSettings {
    init(_ settings: BuildSettings) throws(Problem) {
        self.init(location: settings.location)
        for key in Key.allCases {
            let value = try settings.value(of: key.rawValue)
            if let winner = value.sources.last {
                assignments[key] = Assignment(
                    written: value.written, conditions: winner.conditions, location: winner.location)
            }
            if settings.lacksFile, value.usesUndefined || (key == .primary && value.text.isEmpty) { isComplete = false }
            switch key {
            case .primary: primaryName = value.text.nonEmpty
            case .alternates: listedNames = value.locatedList.map { Located($0.word, at: $0.location) }
            case .includeAll: includesAll = value.isYes
            }
        }
    }
}
