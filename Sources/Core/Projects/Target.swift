import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// A native target of a project.
package struct Target {
    package enum Product: Comparable, Sendable {
        case application
        /// An App Clip, a Messages app or the like: an app, but never the main one beside a plain app.
        case companion
        case other
    }

    let object: ObjectGraph.Object
    let graph: ObjectGraph
    let schemes: [Scheme]
    let files: FileTree

    package var name: String { object["name"] ?? "" }

    /// The folder that relative paths in settings start from.
    package var sourceRoot: Path { graph.sourceRoot }

    package var product: Product {
        let application = "com.apple.product-type.application"
        let type = object["productType"] ?? ""
        return type == application ? .application : type.hasPrefix(application) ? .companion : .other
    }

    package var configurations: [String] {
        (configurations(of: object) + configurations(of: graph.root)).compactMap { $0["name"] }.uniqued()
    }

    /// The configuration that goes to the App Store.
    package var releaseConfiguration: String {
        let names = configurations
        let own = schemes.filter { $0.archivedTargets.contains(name) }
        let archived = own.compactMap(\.archiveConfiguration).uniqued()
        let preferred: [String?] = [
            archived.count == 1 ? archived.first : own.first { $0.name == name }?.archiveConfiguration,
            "Release",
            graph[graph.root["buildConfigurationList"]]?["defaultConfigurationName"],
        ]
        return preferred.compactMap { $0 }.first(where: names.contains) ?? names.last ?? "Release"
    }

    /// The text of its script phases, with the files that they declare to write.
    package var scripts: [String] {
        graph.objects("buildPhases", of: object).filter { $0.isa == "PBXShellScriptBuildPhase" }.flatMap {
            [$0["shellScript"] ?? ""] + $0.strings("shellScript") + $0.strings("outputPaths")
        }
    }

    /// The settings for a device, on the most preferred platform that the target supports.
    package func settings(for configuration: String) throws(Problem) -> BuildSettings {
        var assignments: [Assignment] = []
        var lacksFile = false
        var location = Location(graph.file)
        for owner in [graph.root, object] {
            guard let level = configurations(of: owner).first(where: { $0["name"] == configuration }) else { continue }
            var reader = XCConfigReader(files: files, projectFolder: sourceRoot)
            if let file = xcconfig(of: level) { try reader.read(file) }
            assignments += reader.assignments + ownAssignments(of: level)
            lacksFile = lacksFile || reader.lacksFile
            location.line = graph.lines.line(of: "buildSettings", inConfiguration: level.id)
        }
        func settings(for sdk: SDK) -> BuildSettings {
            BuildSettings(
                assignments: assignments, defaults: defaults, configuration: configuration, sdk: sdk,
                location: location,
                lacksFile: lacksFile)
        }
        let phoneSettings = settings(for: .iphoneos)
        let sdk = try sdk(from: phoneSettings)
        return sdk == .iphoneos ? phoneSettings : settings(for: sdk)
    }

    private var defaults: [String: String] {
        let project = graph.file.parent
        return [
            "SRCROOT": sourceRoot.string, "SOURCE_ROOT": sourceRoot.string, "PROJECT_DIR": sourceRoot.string,
            "PROJECT_NAME": project.stem, "PROJECT": project.stem, "TARGET_NAME": name, "TARGETNAME": name,
            "PRODUCT_NAME": name,
        ]
    }

    private func sdk(from settings: BuildSettings) throws(Problem) -> SDK {
        let root = try settings.value(of: "SDKROOT").text.caseless
        let rootSDK = SDK.allCases.first { root.contains($0.rawValue) }
        // A watch app often inherits its project's list of platforms.
        if rootSDK == .watchos || object["productType"]?.contains("watchapp") == true { return .watchos }
        let supported = try settings.value(of: "SUPPORTED_PLATFORMS").list
        let family = try settings.value(of: "TARGETED_DEVICE_FAMILY").text
        let familySDK: SDK? = ["3": .appletvos, "4": .watchos, "7": .xros][family]
        return SDK.allCases.first { supported.contains($0.rawValue) } ?? rootSDK ?? familySDK ?? .iphoneos
    }

    private func configurations(of owner: ObjectGraph.Object) -> [ObjectGraph.Object] {
        graph.objects("buildConfigurations", of: graph[owner["buildConfigurationList"]])
    }

    private func xcconfig(of configuration: ObjectGraph.Object) -> Path? {
        if let reference = graph[configuration["baseConfigurationReference"]] { return graph.path(of: reference) }
        guard let anchor = graph[configuration["baseConfigurationReferenceAnchor"]].flatMap(graph.path(of:)),
            let relative = configuration["baseConfigurationReferenceRelativePath"]
        else { return nil }
        return anchor / relative
    }

    /// Xcode sorts the keys, so a conditional key wins over the plain one.
    private func ownAssignments(of configuration: ObjectGraph.Object) -> [Assignment] {
        let settings = configuration.fields["buildSettings"]?.dictionary ?? [:]
        return settings.sorted { $0.key < $1.key }.map { key, value in
            Assignment(
                key: key, value: value.string ?? value.strings.joined(separator: " "),
                location: Location(graph.file, line: graph.lines.line(of: key, inConfiguration: configuration.id)))
        }
    }
}
