import IconGalleryLiterals

/// What code that runs on several systems finds in a release build on iOS.
enum ScriptPlatform {
    /// By their letters in lower case, as `isIOS` and `IS_IOS` are alike.
    private static let flags: [String: Bool] = [
        "isios": true, "isandroid": false, "isweb": false, "kisweb": false, "ismacos": false, "iswindows": false,
        "islinux": false, "kdebugmode": false, "kreleasemode": true, "dev": false,
    ]
    private static let systemNames: Set<String> = [
        "Platform.OS", "Platform.operatingSystem", "Capacitor.getPlatform()", "process.env.EXPO_OS",
        "defaultTargetPlatform",
    ]

    /// Nil unless the expression asks about the system.
    static func value(of node: Node, in scope: Scope, evaluator: Evaluator) -> Value? {
        let name = node.name
        guard name.utf8.count < 24 else { return nil }
        if name.utf8.first.map("iIk_".utf8.contains) == true, node.arguments.isEmpty,
            let flag = flags[name == "__DEV__" ? "dev" : name.lowercased().filter { $0 != "_" }]
        {
            return Value(.bool(flag), at: node.location)
        }
        let receiver = (node.kind == .call ? node.children[0] : node).children.first?.text
        if receiver == "TargetPlatform" { return Value(.string(name.lowercased()), at: node.location) }
        if receiver == "Platform", name == "select", let choices = node.arguments.first {
            let value = evaluator.evaluate(choices, in: scope)
            return value["ios"] ?? value["native"] ?? value["default"]
        }
        return node.range.count < 32 && systemNames.contains(node.spelling)
            ? Value(.string("ios"), at: node.location) : nil
    }
}
