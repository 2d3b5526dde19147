import IconGallerySwiftConstants

/// Tuist's framework for manifests. Its types only describe, so their values are kept as they are written.
struct ProjectDescription: Library {
    private static let typeNames: Set<String> = [
        "ProjectDescription", "Project", "Options", "Target", "Product", "Platform", "Destination", "Destinations",
        "DeploymentTarget", "DeploymentTargets", "DeploymentDevice", "Settings", "SettingsDictionary", "SettingValue",
        "DefaultSettings", "Configuration", "ConfigurationName", "InfoPlist", "Plist", "Value", "Path",
        "ResourceFileElements", "ResourceFileElement", "SourceFilesList", "SourceFileGlob", "FileElement",
        "BuildableFolder", "BuildableFolderException", "BuildableFolderExceptions", "TargetScript", "TargetReference",
        "PlatformCondition", "Scheme", "BuildAction", "ArchiveAction", "String", "Array", "Dictionary", "Set",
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
    /// What every variable of the environment is. Nil leaves them unknown.
    private let unsetVariable: Value?

    /// The framework's methods that compute: those of a variable that is not set, and those that follow a bare
    /// `.name`, which only a dictionary of settings has.
    static let methods: String = """
        extension BareMember {
            func merging(_ other: SettingsDictionary) -> SettingsDictionary {
                (self as SettingsDictionary).knownSettings.merging(other)
            }
            func merging(_ other: SettingsDictionary, uniquingKeysWith choose: (Value, Value) -> Value) -> SettingsDictionary {
                (self as SettingsDictionary).knownSettings.merging(other, uniquingKeysWith: choose)
            }
        }
        enum UnsetVariable {
            case unset
            func getBoolean(default fallback: Bool) -> Bool { fallback }
            func getString(default fallback: String) -> String { fallback }
        }
        """

    init(sources: [Source], unsetVariable: Value?) {
        self.unsetVariable = unsetVariable
        extended = Set(sources.flatMap(\.digest.extendedTypes)).intersection(Self.typeNames).sorted()
    }

    /// It completes "unknown, because …".
    static func doubt(about name: String) -> String {
        "it depends on `\(name)`, which is no constant in this repository"
    }

    func describes(with typeName: String) -> Bool { Self.typeNames.contains(typeName) }

    func typeNames(of value: Value) -> [String] {
        switch value {
        case .dictionary: ["SettingsDictionary", "Dictionary"]
        case .array: ["Array", "Sequence", "Collection"]
        case .record(let record): record.maker.map { [$0] } ?? []
        case .implicit: extended + ["BareMember"]
        default: []
        }
    }

    func make(_ typeName: String, _ arguments: Arguments, localize: (Arguments) throws -> Value) -> Value? {
        if let pairs = arguments.first, pairs.label == "uniqueKeysWithValues" {
            return Self.dictionary(of: pairs.value)
        }
        if typeName == "Destinations", arguments.count == 1 { return arguments[0].value }
        guard arguments.isEmpty else { return nil }
        return ["SettingsDictionary", "Dictionary"].contains(typeName)
            ? .dictionary([]) : typeName == "Array" ? .array([]) : nil
    }

    private static func dictionary(of pairs: Value) -> Value {
        guard case .array(let elements) = pairs else {
            return .unknown(pairs.unknownReason ?? "it is no list of pairs")
        }
        return .dictionary(
            elements.map { element in
                guard case .record(let pair) = element, pair.fields.count == 2 else { return (element, element) }
                return (key: pair.fields[0].value, value: pair.fields[1].value)
            })
    }

    func constant(_ name: String, of typeName: String) -> Value? {
        guard let origin = unsetVariable?.origin else { return nil }
        if typeName == "Environment" { return unsetVariable }
        guard typeName == "ProcessInfo", name == "processInfo" else { return nil }
        return .record(Value.Record(fields: [Labelled("environment", .dictionary([]))], origin: origin))
    }

    func member(_ name: String, of receiver: Value) -> Value? {
        switch (receiver, name) {
        case (.dictionary, "knownSettings"): receiver
        case (.implicit(let member, _, _), "knownSettings"): .unknown(Self.doubt(about: member))
        case (.dictionary, _) where Self.otherSettings.contains(name): receiver
        case (.implicit, _) where Self.otherSettings.contains(name): receiver
        case (.implicit("configuration", let arguments?, _), "rawValue"): arguments.first?.value
        case (.implicit("debug", nil, _), "rawValue"): .string("Debug")
        case (.implicit("release", nil, _), "rawValue"): .string("Release")
        default: nil
        }
    }
}
