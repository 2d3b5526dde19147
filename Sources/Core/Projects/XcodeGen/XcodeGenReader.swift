import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Reads a `project.yml` into the project that XcodeGen would generate.
struct XcodeGenReader: ProjectReader {
    private let spec: Spec
    private let sources: SpecSources
    private let resolver: SettingsResolver
    /// One for each configuration.
    private var settings: [SpecSettings]
    private let firstRelease: String?

    /// Other tools use the name too, but not these keys.
    static func isManifest(_ path: Path, files: FileTree) -> Bool {
        guard ["yml", "yaml"].contains(path.extension), path.stem.caseless == "project" else { return false }
        // Reading it then reports why it cannot be read.
        guard let text = try? files.text(at: path) else { return true }
        let keys = text.lines.lazy.map { $0.drop(while: " {\"'".contains) }
        return keys.contains { $0.hasPrefix("targets") || $0.hasPrefix("include") }
    }

    /// Merging recurses as deeply as the spec nests.
    static func read(_ path: Path, files: FileTree) throws(Problem) -> Project {
        try onLargeStack(reading: path) { try project(at: path, files: files) }
    }

    private static func project(at path: Path, files: FileTree) throws(Problem) -> Project {
        let spec = try Spec(file: path, files: files)
        let name = spec.root.string(for: "name") ?? spec.folder.name
        var project = Project(kind: .xcodegen, path: path, name: name, sourceRoot: spec.folder)
        project.parts = spec.allFiles.filter { $0 != path }
        project.developmentLanguage = spec.root["options"]?.string(for: "developmentLanguage")
        project.lastUpgrade = lastUpgrade(in: spec.root)
        project.gaps = spec.unread.map {
            let message = "A part of the spec is unknown, because \($0.value)."
            return Gap(.shipping, "\(message) Generate the project, and name it with --project.", at: $0.location)
        }
        var reader = XcodeGenReader(spec: spec, files: files)
        let schemes = try spec.entries(of: "schemes", templates: "schemeTemplates", variable: "scheme_name")
            .map(reader.scheme)
        for entry in try spec.entries(of: "targets", templates: "targetTemplates", variable: "target_name") {
            for variant in variants(of: entry) {
                var target = try reader.target(variant.entry, productName: variant.productName)
                target.archivedConfiguration = schemes.archivedConfiguration(of: target.name)
                project.targets.append(target)
                project.gaps += [gap(in: variant.entry, of: target)].compactMap { $0 }
            }
        }
        return project
    }

    private init(spec: Spec, files: FileTree) {
        self.spec = spec
        sources = SpecSources(spec: spec, files: files)
        resolver = SettingsResolver(files: files)
        let types = spec.root["configs"]?.members ?? []
        let names = types.isEmpty ? ["Debug", "Release"] : types.map(\.key).uniqued()
        let groups = spec.root["settingGroups"]?.fields ?? [:]
        settings = names.map { SpecSettings(configuration: $0, among: names, groups: groups) }
        let releases = types.filter { $0.value.text == "release" }.map(\.key)
        firstRelease = releases.first { $0 == spec.root["options"]?.string(for: "defaultConfig") } ?? releases.min()
    }

    /// XcodeGen refuses a target without a type or a platform that it knows, unless the environment gives one.
    private static func gap(in entry: Spec.Entry, of target: Target) -> Gap? {
        let type = entry.fields.string(for: "type") ?? ""
        let isTyped = type.first?.isLowercase == true && !type.contains("${")
        let hasPlatform = target.product == .other || !SpecPlatform.all(of: entry.fields).isEmpty
        guard entry.fields["legacy"] == nil, !isTyped || !hasPlatform else { return nil }
        let (key, example) = isTyped ? ("platform", "iOS") : ("type", "application")
        let message =
            "The \(key) of the target \(target.name.quoted) is unknown. Spell it out, as in `\(key): \(example)`."
        return Gap(.shipping, message, at: entry.fields[key]?.location ?? target.location)
    }

    /// Either `2700` or `27.0`.
    private static func lastUpgrade(in root: Document) -> Int? {
        let text = root["attributes"]?.string(for: "LastUpgradeCheck") ?? root["options"]?.string(for: "xcodeVersion")
        return text.flatMap { Int($0.prefix(while: \.isNumber)) }.map { $0 < 100 ? $0 : $0 / 100 }
    }

    private func scheme(_ entry: Spec.Entry) -> Scheme {
        let built = (entry.fields["build"]?["targets"]?.members ?? []).filter { member in
            let actions = member.value.members?.filter { $0.value.truth == true }.map(\.key)
            return (actions ?? member.value.listed.compactMap(\.text)).contains {
                $0 == "all" || $0.hasPrefix("archiv")
            }
        }
        return Scheme(
            name: entry.name, archivedTargets: Set(built.map(\.key)),
            archiveConfiguration: entry.fields["archive"]?.string(for: "config"))
    }

    /// A list of platforms makes one target for each.
    private static func variants(of entry: Spec.Entry) -> [(entry: Spec.Entry, productName: String?)] {
        guard let platforms = entry.fields["platform"]?.items else { return [(entry, nil)] }
        return platforms.map { platform in
            let text = platform.scalar ?? ""
            let key = Document.Member(key: "platform", location: platform.location, value: platform)
            let chosen = Document(.object([key]), at: entry.fields.location)
            let fields = chosen.merged(onto: entry.fields.filling(["platform": text]))
            let prefix = fields.string(for: "platformPrefix") ?? ""
            let suffix = fields.string(for: "platformSuffix") ?? "_\(text)"
            return (Spec.Entry(name: "\(prefix)\(entry.name)\(suffix)", own: entry.own, fields: fields), entry.name)
        }
    }

    private mutating func target(_ entry: Spec.Entry, productName: String?) throws(Problem) -> Target {
        let fields = entry.fields
        let type = fields.string(for: "type") ?? ""
        let location = entry.own.location
        var target = Target(name: fields.string(for: "name") ?? entry.name, product: .init(type: type), at: location)
        let platforms = SpecPlatform.all(of: fields)
        target.place = SettingPlace(.yaml, at: location, range: entry.own.range)
        target.isWatchApp = platforms == [.watchOS]
        target.defaultConfiguration = firstRelease
        try sources.add(fields.list("sources"), to: &target)
        target.scripts = scripts(of: fields)

        var presets = SpecPlatform.presets(for: platforms, type: type)
        if ["none", "project"].contains(spec.root["options"]?.string(for: "settingPresets")) {
            presets = presets.filter { $0.key == "SDKROOT" }
        }
        var supplied: [String: String] = [:]
        supplied["PRODUCT_NAME"] = productName
        let generatedPlist = fields["info"]?["path"].flatMap(spec.path)
        let plist =
            generatedPlist ?? (target.product == .other ? nil : sources.firstInfoPlist(among: fields.list("sources")))
        supplied["INFOPLIST_FILE"] = plist?.relative(to: spec.folder).replacing("$", with: "$$")

        var ownPlists: [String: String] = [:]
        for index in settings.indices {
            let name = settings[index].configuration
            let own = try settings[index].layer(of: fields["settings"])
            ownPlists[name] = own.assignments.last { $0.name == "INFOPLIST_FILE" }?.value
            let files = [spec.root, fields].map { xcconfig(of: $0, for: name) }
            // A preset is left out where an xcconfig sets its key.
            let taken = try keys(setBy: files.compactMap { $0 })
            let implied = presets.filter { !taken.contains($0.key) }.merging(supplied) { $1 }
            let unread = spec.unread.prefix(1).map { SettingLayer.unknown(reason: $0.value, at: $0.location) }
            let level = SettingLayer(merging: [SettingLayer(implied: implied, at: location)] + unread + [own])
            let shared = try settings[index].layer(of: spec.root["settings"])
            let layers: [SettingLayer?] = [files[0], shared, files[1], level]
            target.configurations.append(
                Configuration(name: name, layers: layers.compactMap { $0 }, home: home(of: entry)))
        }
        // The properties are written over that file at each generation, but a setting may name another.
        let named = target.releaseConfiguration.flatMap { ownPlists[$0.name] }
        if let generatedPlist, named?.hasSuffix(generatedPlist.relative(to: spec.folder)) ?? true {
            let properties = fields["info"]?["properties"]
            target.infoPlist = properties?.members == nil ? Document(.object([]), at: location) : properties
        }
        return target
    }

    private func xcconfig(of owner: Document, for configuration: String) -> SettingLayer? {
        guard let name = owner["configFiles"]?[configuration], let path = spec.path(name) else { return nil }
        return .xcconfig(path, at: name.location)
    }

    private func keys(setBy layers: [SettingLayer]) throws(Problem) -> Set<String> {
        var keys = Set<String>()
        for case .xcconfig(let path, _) in layers {
            let assignments = try resolver.xcconfig(at: path, projectFolder: spec.folder).assignments
            keys.formUnion(assignments.filter(\.conditions.isEmpty).map(\.name))
        }
        return keys
    }

    /// The target's own map of settings for all configurations; a template's would change other targets too.
    private func home(of entry: Spec.Entry) -> SettingPlace? {
        guard let own = entry.own["settings"], let merged = entry.fields["settings"] else { return nil }
        let map = SpecSettings.isFlat(merged) ? own : own["base"]
        return map.flatMap { $0.members == nil ? nil : SettingPlace(.yaml, at: $0.location, range: $0.range) }
    }

    private func scripts(of target: Document) -> [Located<String>] {
        let keys = ["preBuildScripts", "prebuildScripts", "postCompileScripts", "postBuildScripts", "postbuildScripts"]
        return keys.flatMap(target.list).map { script in
            let file = script["path"].flatMap(spec.path).map { [$0.relative(to: spec.folder)] } ?? []
            let lines = script.strings(for: "script") + script.strings(for: "outputFiles") + file
            return Located(lines.joined(separator: "\n"), at: script.location)
        }
    }
}
