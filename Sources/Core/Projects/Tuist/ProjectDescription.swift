import IconGallerySwiftConstants

/// Tuist's framework for manifests. Its types only describe, so their values are kept as they are written.
struct ProjectDescription: Library {
    private static let typeNames: Set<String> = [
        "ProjectDescription", "Project", "Options", "Target", "Product", "Platform", "Destination", "Destinations",
        "DeploymentTarget", "DeploymentTargets", "DeploymentDevice", "Settings", "SettingsDictionary", "SettingValue",
        "DefaultSettings", "Configuration", "ConfigurationName", "InfoPlist", "Plist", "Value", "Path",
        "ResourceFileElements", "ResourceFileElement", "SourceFilesList", "SourceFileGlob", "FileElement",
        "BuildableFolder", "BuildableFolderException", "BuildableFolderExceptions", "TargetScript", "TargetReference",
        "Scheme", "BuildAction", "ArchiveAction", "String", "Array", "Dictionary", "Set",
    ]
    /// Methods that add a setting which has no bearing on icons.
    private static let otherSettings: Set<String> = [
        "manualCodeSigning", "automaticCodeSigning", "codeSignIdentity", "codeSignIdentityAppleDevelopment",
        "currentProjectVersion", "marketingVersion", "appleGenericVersioningSystem", "versionInfo", "swiftVersion",
        "otherSwiftFlags", "swiftActiveCompilationConditions", "swiftCompilationMode", "swiftOptimizationLevel",
        "swiftOptimizeObjectLifetimes", "swiftObjcBridgingHeaderPath", "otherCFlags", "otherLinkerFlags",
        "bitcodeEnabled", "debugInformationFormat",
    ]

    /// The framework's types that the helpers extend.
    private let extended: [String]

    init(sources: [Source]) {
        extended = Set(sources.flatMap(\.digest.extendedTypes)).intersection(Self.typeNames).sorted()
    }

    func describes(with typeName: String) -> Bool { Self.typeNames.contains(typeName) }

    func typeNames(of value: Value) -> [String] {
        switch value {
        case .dictionary: ["SettingsDictionary", "Dictionary"]
        case .array: ["Array", "Sequence", "Collection"]
        case .record(let record): record.maker.map { [$0] } ?? []
        case .implicit: extended
        default: []
        }
    }

    func make(_ typeName: String, _ arguments: Arguments, localize: (Arguments) throws -> Value) -> Value? {
        guard arguments.isEmpty else { return nil }
        return ["SettingsDictionary", "Dictionary"].contains(typeName)
            ? .dictionary([]) : typeName == "Array" ? .array([]) : nil
    }

    func member(_ name: String, of receiver: Value) -> Value? {
        switch (receiver, name) {
        case (.dictionary, _): Self.otherSettings.contains(name) ? receiver : nil
        case (.implicit("configuration", let arguments?, _), "rawValue"): arguments.first?.value
        case (.implicit("debug", nil, _), "rawValue"): .string("Debug")
        case (.implicit("release", nil, _), "rawValue"): .string("Release")
        default: nil
        }
    }
}
