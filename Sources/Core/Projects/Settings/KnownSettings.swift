/// What Xcode knows of settings without being told.
enum KnownSettings {
    static func defaults(of target: Target, in project: Project, configuration: String, sdk: SDK)
        -> [String: String]
    {
        let root = project.sourceRoot.string
        let plain: [String: String] = [
            "SRCROOT": root, "SOURCE_ROOT": root, "PROJECT_DIR": root, "PROJECT_NAME": project.name,
            "PROJECT": project.name, "TARGET_NAME": target.name, "TARGETNAME": target.name,
            "PRODUCT_NAME": target.name, "CONFIGURATION": configuration, "PLATFORM_NAME": sdk.rawValue,
            "EFFECTIVE_PLATFORM_NAME": "-" + sdk.rawValue, "DEVELOPMENT_LANGUAGE": project.developmentLanguage ?? "en",
        ]
        let derived: [String: String] = [
            "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "SWIFT_MODULE_NAME": "$(PRODUCT_MODULE_NAME)",
            "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
        ]
        return plain.mapValues { $0.replacing("$", with: "$$") }.merging(derived) { $1 }
    }

    /// Whether a setting without a default is a string, which a list does not split.
    static func isString(_ name: String) -> Bool {
        ["ASSETCATALOG_COMPILER_APPICON_NAME", "INFOPLIST_KEY_", "PRODUCT_BUNDLE_IDENTIFIER", "MARKETING_VERSION"]
            .contains(where: name.hasPrefix)
    }

    static func differsBetweenMacs(_ name: String) -> Bool {
        ["XCODE_VERSION_", "XCODE_PRODUCT_", "SDK_VERSION", "SDK_NAME", "SDK_PRODUCT_", "MAC_OS_X_VERSION_"]
            .contains(where: name.hasPrefix)
    }
}
