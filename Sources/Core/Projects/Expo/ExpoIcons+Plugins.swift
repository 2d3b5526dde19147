import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryLiterals
import IconGalleryText

extension ExpoIcons {
    private struct Kind {
        /// The key of an entry that holds its artwork.
        var field: String
        var storage: Artwork.Storage
        var prefix: String = ""
    }

    private static let listPlugin: String = "expo-alternate-app-icons"
    private static let kinds: [String: Kind] = [
        listPlugin: Kind(field: "ios", storage: .catalog),
        "expo-dynamic-app-icon": Kind(field: "image", storage: .files),
        "@config-plugins/react-native-dynamic-app-icon": Kind(field: "image", storage: .files),
        "@mozzius/expo-dynamic-app-icon": Kind(field: "ios", storage: .files),
        "@bsky.app/expo-dynamic-app-icon": Kind(field: "ios", storage: .files),
        "@howincodes/expo-dynamic-app-icon": Kind(field: "ios", storage: .catalog, prefix: "AppIcon-"),
        "expo-quick-actions/icon/plugin": Kind(field: "image", storage: .catalog, prefix: "expo_ic_"),
    ]

    /// A plugin that is listed only under some condition is a gap only if it has to do with icons.
    mutating func readPlugins(_ plugins: Value) throws(Problem) {
        for list in plugins.possibilities where list.isTrue != false && isKnown(list, "The list of plugins") {
            for item in list.items ?? [] {
                for entry in item.possibilities {
                    let parts = entry.items ?? [entry]
                    let iconCount = declared.icons.count
                    for plugin in parts.first?.possibilities ?? [] {
                        try readPlugin(plugin, options: parts.dropFirst().first)
                    }
                    guard declared.icons.count > iconCount else { continue }
                    for part in [plugins, item, parts[0]] { _ = isKnown(part, "Whether the icons' plugin is used") }
                }
            }
        }
    }

    private mutating func readPlugin(_ plugin: Value, options: Value?) throws(Problem) {
        if let function = plugin.function { return noteOwnCode(function, at: plugin.location) }
        // A package's plugin may be imported rather than named.
        let package = plugin.doubt?.path.first.flatMap { ["fs", "node:fs", "process"].contains($0) ? nil : $0 }
        guard let written = plugin.text ?? (plugin.doubt?.isSpread == true ? nil : package) else {
            _ = isKnown(plugin, "A plugin")
            return
        }
        let name = written.components(separatedBy: "/app.plugin")[0]
        if name.hasPrefix(".") || name.hasPrefix("/") {
            try noteOwnPlugin(named: written, options: options, at: plugin.location)
        } else if let kind = Self.kinds[name], plugin.text != nil {
            try readIcons(of: name, kind, options: options, at: plugin.location)
        } else if Self.hasIcon(name) {
            addGap("It is not known what the plugin \(name.quoted) does to the icons.", at: plugin.location)
        }
    }

    // MARK: The app's own plugins

    private mutating func noteOwnPlugin(named name: String, options: Value?, at location: Location) throws(Problem) {
        guard
            let file = config.evaluator.file(imported: name, from: config.path)
                ?? config.evaluator.file(imported: name + "/app.plugin", from: config.path)
        else {
            return addGap("The app's own plugin \(name.quoted) is not there, and may add icons.", at: location)
        }
        // Its work is often spread over the files that it requires.
        var seen: Set<Path> = [file]
        var pending = [file]
        var text = name + Self.words(in: options)
        while let next = pending.popLast() {
            let code = try config.files.text(at: next)
            text += code
            let imports = code.split { $0 == "\"" || $0 == "'" }.filter { $0.hasPrefix("./") || $0.hasPrefix("../") }
            pending += imports.compactMap { config.evaluator.file(imported: String($0), from: next) }
                .filter { $0.extension != "json" && seen.insert($0).inserted }
        }
        if Self.mentionsIcons(text) {
            addGap("The app's own plugin \(name.quoted) may add icons in any way.", at: location)
        }
    }

    /// - Parameter code: A plugin that is a function, or a call such as `withXcodeProject(config, …)`.
    mutating func noteOwnCode(_ code: Node, at location: Location) {
        let isInConfig = code.script.path == config.path
        let parts = code.kind == .call ? [code.children[0]] + code.arguments.dropFirst() : [code]
        let text = isInConfig ? parts.map(\.spelling).joined() : code.ancestors.last?.spelling ?? ""
        if Self.mentionsIcons(text) { addGap("A plugin of the app's own may add icons in any way.", at: location) }
    }

    /// Its keys and strings, in quotes. They tell what a plugin is for even where its code is built elsewhere.
    private static func words(in options: Value?) -> String {
        var words: [String] = []
        var pending: [Value] = [options].compactMap { $0 }
        var seen = Set<ObjectIdentifier>()
        while let value = pending.popLast() {
            guard seen.insert(ObjectIdentifier(value)).inserted else { continue }
            let entries = value.record?.entries ?? []
            words += entries.map(\.key) + [value.text].compactMap { $0 }
            pending += entries.map(\.value) + (value.items ?? [])
        }
        return words.map { "'\($0)'" }.joined()
    }

    /// Android's notification and launcher icons do not count.
    private static func mentionsIcons(_ code: String) -> Bool {
        let lowered = code.caseless
        let isForApple = ["'ios'", "\"ios\"", "xcode", "infoplist", "xcassets", "iosconfig"].contains(
            where: lowered.contains)
        return hasIcon(code) && (isForApple || !lowered.contains("android"))
    }

    /// Icon fonts and the like are no app icons.
    private static func hasIcon(_ text: String) -> Bool {
        let others = "vector-icons/[a-z-]+|(sil|fav|lex|emot|ion|oct)icon|(vector|notification|material|font|tab).?icon"
        return text.caseless.replacingOccurrences(of: others, with: "", options: .regularExpression)
            .contains("icon")
    }

    // MARK: The plugins that are known

    private mutating func readIcons(of name: String, _ kind: Kind, options: Value?, at location: Location)
        throws(Problem)
    {
        let isList = name == Self.listPlugin
        let isPaths = options?.items?.first?.text != nil
        var plugin = IconPlugin(
            name: name, shape: isPaths ? .pathList : isList ? .namedList : .keyed(field: kind.field), at: location)
        plugin.prefix = kind.prefix
        plugin.storage = kind.storage
        plugin.optionsRange = options?.location.file == location.file ? options?.range : nil
        declared.plugin = declared.plugin ?? plugin
        guard let options, !options.isNull, isKnown(options, "The plugin's list of icons") else { return }
        guard options.items != nil || (options.record != nil && !isList) else {
            throw Problem(
                "The options of \(name) must be \(isList ? "a list in [ ]" : "an object in { }").", at: options.location
            )
        }
        if isList { return try readList(options.items ?? []) }
        if let rest = options.record?.rest { _ = isKnown(rest, "The plugin's list of icons") }
        let numbered = (options.items ?? []).prefix { isKnown($0, "The plugin's list of icons") }.enumerated()
        // The forks that want `ios` take a list of paths too, and make no icon of it.
        let listed = kind.field == "image" ? numbered.map { (key: String($0.offset), value: $0.element) } : []
        for (key, entry) in listed + (options.record?.entries ?? []) where isKnown(entry, "The icon \(key.quoted)") {
            guard let source = entry.record == nil && kind.field == "image" ? entry : entry[kind.field] else {
                continue
            }
            var icon = DeclaredIcon(name: kind.prefix + key, storage: kind.storage, at: entry.location)
            icon.key = kind.prefix.isEmpty ? nil : key
            icon.images = try images(source, of: key.quoted)
            declared.icons.append(icon)
        }
    }

    private mutating func readList(_ items: [Value]) throws(Problem) {
        let renames = try config.version(of: Self.listPlugin).map { $0 >= 5 } ?? true
        var makesArtwork = true
        for item in items {
            _ = isKnown(item, "The plugin's list of icons")
            for entry in item.possibilities where entry.doubt == nil && (entry.isTrue == true || item === entry) {
                if let name = entry["name"], !isKnown(name, "An icon's name") { continue }
                guard let key = entry.text.map({ Path($0).stem }) ?? entry["name"]?.text else {
                    throw Problem("This icon must be a path, or an object with a name.", at: entry.location)
                }
                let name = renames ? Self.pascalCase(key) : key
                var icon = DeclaredIcon(name: name, storage: .catalog, at: (entry["name"] ?? entry).location)
                icon.key = name == key ? nil : key
                icon.keepsAlpha = true
                let source = entry.record == nil ? entry : entry["ios"]
                // It lists every name for the asset compiler, but stops making sets at the first without `ios`.
                makesArtwork = makesArtwork && source != nil
                if let source, makesArtwork { icon.images = try images(source, of: key.quoted) }
                if let source, source.record != nil, Appearance.allCases.contains(where: { source[$0.rawValue] == nil })
                {
                    let message =
                        "The prebuild fails on \(key.quoted). Give it light, dark and tinted images, or one path."
                    faults.append(Gap(.shipping, message, at: source.location))
                }
                declared.icons.append(icon)
            }
        }
    }

    /// Only a name that starts with `a` to `z` changes. Each capital starts a word, so the rest keep their case.
    private static func pascalCase(_ name: String) -> String {
        guard let first = name.unicodeScalars.first, ("a"..."z").contains(first) else { return name }
        var result = ""
        var startsWord = true
        for character in name {
            let isSeparator = character.isWhitespace || character == "-" || character == "_"
            if !isSeparator { result += startsWord && character.isASCII ? character.uppercased() : String(character) }
            startsWord = !(character.isASCII && (character.isLetter || character.isNumber))
        }
        return result
    }
}
