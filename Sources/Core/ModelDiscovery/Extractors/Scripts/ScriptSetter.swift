import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// A call that hands an icon's name to the system, to a package or to the app's own native code.
struct ScriptSetter {
    private static let verbs: Set<String> = ["set", "change", "switch", "update", "reset"]
    private static let objects: Set<String> = ["app", "application", "alternate", "alternative", "launcher", "dynamic"]
    private static let fillers: Set<String> = ["icon", "name", "to", "async", "alia", "ios", "with"]
    private static let owners: Set<String> = ["change", "changer", "switcher", "manager", "module", "plugin"]
    /// These packages add to a name what their config plugins add to the icon's.
    private static let prefixes: [String: String] = [
        "@howincodes/expo-dynamic-app-icon": "AppIcon-", "expo-quick-actions/icon": "expo_ic_",
    ]

    /// Whether a file is worth parsing for such a call.
    static func mayBeIn(_ file: ScriptSources.File) -> Bool {
        func has(_ needle: String) -> Bool { file.text.containsBytes(of: needle) }
        guard file.dialect != .objectiveC else { return has("setAlternateIconName") }
        let specific = ["etAlternate", "etAppIcon", "hangeAppIcon", "witchAppIcon", "pdateAppIcon", "etLauncherIcon"]
        let plain = ["hangeIcon", "etIcon", "witchIcon", "pdateIcon", "etApplicationIcon", "Icon.change"]
        let context = [
            "invokeMethod", "NativeModule", "app-icon", "change-icon", "dynamic_icon", "/icon'", "/icon\"",
            "changeIcon(",
        ]
        return specific.contains(where: has)
            || (plain.contains(where: has) && (file.speaksOfAppIcons || context.contains(where: has)))
    }

    let call: Node
    private let isReset: Bool
    private let package: String

    /// Whether the name is known to reach the system as it is. A bridge may change it first.
    var isDirect: Bool { call.name == "setAlternateIconName" || package.mentionsIcons && package.contains("-") }

    /// - Parameter ownFunctions: The app's functions of that name, which only lead to such a call at most.
    init?(_ call: Node, evaluator: Evaluator, ownFunctions: (String) -> [Node]) {
        let isChannel = call.name == "invokeMethod"
        // A channel's method may have any name, as in `mSetAppIcon`.
        let given = call.arguments.first?.name ?? ""
        let method =
            isChannel ? given.identifierWords.drop { !Self.verbs.contains($0) }.joined(separator: "_") : call.name
        let callee = call.children[0]
        guard method.utf8.count > 2, method.utf8.first.map("scur".utf8.contains) == true else { return nil }
        let words = method.identifierWords
        guard let verb = words.first, Self.verbs.contains(verb),
            words.dropFirst().allSatisfy({ Self.objects.contains($0) || Self.fillers.contains($0) })
        else { return nil }
        self.call = call
        isReset = verb == "reset"
        guard call.script.dialect != .objectiveC else {
            package = ""
            guard method == "setAlternateIconName" else { return nil }
            return
        }
        let receiver = callee.children.first?.spelling.identifierWords ?? []
        let hasOwner = receiver.contains("icon") && receiver.contains(where: Self.objects.union(Self.owners).contains)
        guard words.contains("icon") || hasOwner else { return nil }
        let doubt = isChannel ? nil : evaluator.value(of: callee).doubt
        package = call.script.dialect == .javaScript ? doubt?.path.first ?? "" : ""
        let isPackage = package.contains("-") && package.mentionsIcons && !package.identifierWords.contains("vector")
        guard !isChannel, !isPackage else { return }
        guard let doubt, ownFunctions(method).allSatisfy({ $0.contains(call) }) else { return nil }
        // A bare name that the file declares is a parameter, or the setter of some state.
        let isImported = doubt.path.count == 1 || (doubt.path.count == 2 && doubt.path[1] == method)
        let isSpecific = words.contains(where: Self.objects.contains)
        let isSetter =
            callee.kind == .name
            ? isImported && (isSpecific || method == "changeIcon") : isSpecific || hasOwner
        guard isSetter else { return nil }
    }

    /// The expressions that the name is among.
    var arguments: [Node] { Array(call.arguments.dropFirst(call.name == "invokeMethod" ? 1 : 0)) }

    /// Each name that the system may get; null for the primary.
    func names(in scope: Scope, of program: ScriptProgram) -> [Value] {
        let known = program.names
        let given = program.evaluator.arguments(of: call, in: scope).all.dropFirst(call.name == "invokeMethod" ? 1 : 0)
        guard !isReset, let first = given.first else { return [Value(.null, at: call.location)] }
        return Self.name(in: first).possibilities.map { value in
            guard let text = value.text, call.script.dialect != .objectiveC else { return value }
            var name = (Self.prefixes[package] ?? "") + text
            if !isDirect, !known.icons.contains(name) { name = program.bridge(name, call.location) ?? name }
            // Packages and bridges take a word such as "Default" for the primary.
            if known.icon(named: name) == nil, Vocabulary.namesDefault(text) { return Value(.null, at: value.location) }
            return name == text ? value : Value(.string(name), at: value.location, range: value.range)
        }
    }

    private static func name(in argument: Value) -> Value {
        guard let record = argument.record, argument.tag == nil else { return argument }
        let fields = record.entries.filter { entry in
            entry.key.identifierWords.allSatisfy { fillers.contains($0) || objects.contains($0) }
        }
        return fields.first?.value ?? .unknown("the call has no argument for the name", at: argument.location)
    }
}
