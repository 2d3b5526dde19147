import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Turns a configuration's layers into build settings. It reads each xcconfig once for all targets.
package final class SettingsResolver {
    private let files: FileTree
    private var xcconfigs: [[Path]: XCConfigReader] = [:]

    package init(files: FileTree) {
        self.files = files
    }

    /// The settings for a device, on the most preferred platform that the target supports.
    package func settings(for configuration: Configuration, of target: Target, in project: Project) throws(Problem)
        -> BuildSettings
    {
        var assignments: [Assignment] = []
        var unknown: Expander.UnknownLayer?
        var missingFiles: [Located<Path>] = []
        for layer in configuration.layers.flatMap(\.flattened) {
            switch layer {
            case .assignments(let own):
                assignments += own
            case .xcconfig(let path, let location):
                let reader = try xcconfig(at: path, projectFolder: project.sourceRoot)
                assignments += reader.assignments
                missingFiles += reader.missingFiles.map { Located($0.path, at: $0.includedAt ?? location) }
            case .unknown(let reason, let location):
                unknown = Expander.UnknownLayer(rank: assignments.count, doubt: Located(reason, at: location))
            case .stack:
                continue
            }
        }
        func expander(for sdk: SDK) -> Expander {
            let defaults = KnownSettings.defaults(of: target, in: project, configuration: configuration.name, sdk: sdk)
            return Expander(
                assignments: assignments, unknown: unknown, defaults: defaults, sdk: sdk,
                configuration: configuration.name)
        }
        let phone = expander(for: .iphoneos)
        let sdk = target.isWatchApp ? .watchos : try Self.sdk(from: phone)
        return BuildSettings(
            configuration: configuration, sdk: sdk, sourceRoot: project.sourceRoot,
            location: configuration.home?.location ?? target.location, missingFiles: missingFiles,
            expander: sdk == .iphoneos ? phone : expander(for: sdk))
    }

    func xcconfig(at path: Path, projectFolder: Path) throws(Problem) -> XCConfigReader {
        if let known = xcconfigs[[path, projectFolder]] { return known }
        var reader = XCConfigReader(files: files, projectFolder: projectFolder)
        try reader.read(path)
        xcconfigs[[path, projectFolder]] = reader
        return reader
    }

    private static func sdk(from settings: Expander) throws(Problem) -> SDK {
        let root = try settings.value(of: "SDKROOT").text.caseless
        let rootSDK = SDK.allCases.first { root.contains($0.rawValue) }
        // A watch app often inherits its project's list of platforms.
        if rootSDK == .watchos { return .watchos }
        let supported = try settings.value(of: "SUPPORTED_PLATFORMS").list
        let family = try settings.value(of: "TARGETED_DEVICE_FAMILY").text
        let familySDK: SDK? = ["3": .appletvos, "4": .watchos, "7": .xros][family]
        return SDK.allCases.first { supported.contains($0.rawValue) } ?? rootSDK ?? familySDK ?? .iphoneos
    }
}
