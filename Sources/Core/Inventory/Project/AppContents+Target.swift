import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

extension AppContents {
    /// What a target's archive would hold.
    init(_ choice: TargetChoice, options: ReadOptions, catalogs index: CatalogIndex, files: FileTree) throws {
        let target = choice.target
        self.init(app: App(name: target.name))
        app.project = choice.project.path
        app.kind = choice.project.kind
        app.generator = choice.project.generator
        app.lastUpgrade = choice.project.lastUpgrade
        developmentLanguage = choice.project.developmentLanguage
        gaps = choice.project.gaps + target.gaps
        guard let settings = choice.settings else {
            if let declared = target.declared { adopt(declared) }
            return
        }
        app.target = target.name
        app.configuration = settings.configuration.name
        app.platform = Platform(settings.sdk)
        app.devices = try Self.devices(in: settings)
        swiftFlags = try Self.swiftFlags(in: settings)
        try addFiles(of: target, settings: settings, named: options.catalogs, index: index, files: files)
        try readIconSettings(of: target, from: settings)

        let inPlist = try readPlist(of: target, settings: settings, files: files) ?? ""
        let inSetting = try settings.value(of: "INFOPLIST_KEY_CFBundleDisplayName").text
        let isGenerated = try settings.value(of: "GENERATE_INFOPLIST_FILE").isYes
        let names: [String] = isGenerated ? [inSetting, inPlist] : [inPlist, inSetting]
        app.name = try (names + [settings.value(of: "PRODUCT_NAME").text]).first { !$0.isEmpty } ?? target.name
    }

    mutating func adopt(_ declared: DeclaredIcons) {
        app.declared = declared
        app.name = declared.appName?.nonEmpty ?? app.name
        app.devices = declared.devices
        primaryName = declared.icons.first(where: \.isPrimary)?.name
        hasAllResources = declared.isComplete
    }

    private mutating func addFiles(
        of target: Target, settings: BuildSettings, named: [Path], index: CatalogIndex, files: FileTree
    ) throws {
        let targetFiles = try TargetFiles(of: target, settings: settings, files: files)
        self.targetFiles = targetFiles
        looseFiles = LooseFiles(members: targetFiles.all, files: files)
        let absent = targetFiles.all.filter { !$0.exists && ["xcassets", "icon"].contains($0.path.extension) }
        for bundle in absent {
            let name = bundle.path.relative(to: files.root)
            let message = "The target's \(name) is not on disk, so any icons in it are not listed."
            let remedy = "Check it out or generate it, or take it out of the target."
            gaps.append(Gap(.artwork, "\(message) \(remedy)", at: bundle.membership.location))
        }
        hasAllResources = target.hasAllMembers && !absent.contains { $0.path.extension == "xcassets" }
        var bundles = targetFiles.all.filter(\.exists).map(\.path)
        if !named.isEmpty {
            let chosen = try index.bundles(named: named)
            if !bundles.filter({ $0.extension == "xcassets" }).allSatisfy(chosen.contains) { hasAllResources = false }
            bundles = chosen + bundles.filter { $0.extension == "icon" }
        }
        add(bundles: bundles.uniqued(), index: index)
    }

    private mutating func readIconSettings(of target: Target, from build: BuildSettings) throws(Problem) {
        let reading = try IconSettingsReading(build, of: target)
        let own = reading.settings
        settings = own
        primaryName = own.primaryName
        // The project may have told of the same cause already.
        let known = Set(gaps.map(\.location))
        gaps += reading.gaps.filter { !known.contains($0.location) }

        let present = Set(sources.flatMap { [$0.name, $0.qualifiedName] })
        let named = own.listedNames.map(\.value) + [own.primaryName].compactMap { $0 }
        if own.includesAll || !named.allSatisfy(present.contains) {
            for folder in targetFiles?.missingFolders ?? [] {
                let message =
                    "The target's folder \(folder.value.name) is not on disk, so any icons in it are not listed."
                gaps.append(Gap(.artwork, "\(message) Check it out or generate it.", at: folder.location))
            }
        }
        // Nothing that was read ships the other icons, which is just what the missing file may do.
        let isUndecided = own.assignments[.alternates] == nil && own.assignments[.includeAll] == nil
        if isUndecided, own.isComplete, sources.contains(where: { $0.name != own.primaryName }) {
            // Flutter writes its own file for each build, with paths and versions alone.
            gaps += build.missingFiles.filter { !$0.value.string.hasSuffix("/Flutter/Generated.xcconfig") }.map(
                IconSettingsReading.gap)
        }
    }

    /// The model is read as for a release, whichever configuration ships the icons.
    private static func swiftFlags(in settings: BuildSettings) throws -> Set<String> {
        let words = try settings.value(of: "OTHER_SWIFT_FLAGS").list
        let conditions = try settings.value(of: "SWIFT_ACTIVE_COMPILATION_CONDITIONS").list
        return Set(conditions + words.definitions).subtracting(["DEBUG"])
    }

    private static func devices(in settings: BuildSettings) throws -> [Device] {
        guard settings.sdk == .iphoneos else { return Platform(settings.sdk).devices }
        let families = try settings.value(of: "TARGETED_DEVICE_FAMILY").text.split { !$0.isNumber }
        let hasPad = families.contains("2")
        return (families.contains("1") || !hasPad ? [.iphone] : []) + (hasPad ? [.ipad] : [])
    }
}

extension [String] {
    /// The word after each use of a flag.
    func arguments(of flag: String) -> [String] { zip(self, dropFirst()).filter { $0.0 == flag }.map(\.1) }

    /// What a compiler's `-D` flags define.
    var definitions: [String] {
        arguments(of: "-D") + filter { $0.hasPrefix("-D") }.compactMap { $0.dropFirst(2).nonEmpty }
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
