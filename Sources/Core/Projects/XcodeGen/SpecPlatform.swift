import IconGalleryDocuments

/// A platform or destination of XcodeGen's, in the order in which it ranks destinations.
enum SpecPlatform: String, CaseIterable {
    case iOS, tvOS, watchOS, visionOS, macOS

    var sdk: SDK {
        switch self {
        case .iOS: .iphoneos
        case .tvOS: .appletvos
        case .watchOS: .watchos
        case .visionOS: .xros
        case .macOS: .macosx
        }
    }

    private var deviceFamily: String? { [.iOS: "1,2", .tvOS: "3", .watchOS: "4", .visionOS: "7"][self] }

    /// Those that a target is built for.
    static func all(of target: Document) -> [SpecPlatform] {
        let names = target.strings(for: "supportedDestinations").map { $0 == "macCatalyst" ? "iOS" : $0 }
        let wanted = names.isEmpty ? target.strings(for: "platform") : names
        return allCases.filter { wanted.contains($0.rawValue) }
    }

    /// The presets that bear on icons.
    static func presets(for platforms: [SpecPlatform], type: String) -> [String: String] {
        guard let first = platforms.first else { return [:] }
        var presets: [String: String] = ["SDKROOT": first.sdk.rawValue]
        let families = platforms.compactMap(\.deviceFamily)
        if !families.isEmpty { presets["TARGETED_DEVICE_FAMILY"] = families.joined(separator: ",") }
        if platforms.count > 1 {
            presets["SDKROOT"] = "auto"
            presets["SUPPORTED_PLATFORMS"] = platforms.map(\.sdk.rawValue).joined(separator: " ")
        }
        if type == "application" {
            presets["ASSETCATALOG_COMPILER_APPICON_NAME"] = first.sdk.presetIconName
        }
        return presets
    }
}
