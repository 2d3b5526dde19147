import IconGalleryDiagnostics
import IconGalleryText

/// One `NAME[condition] = value` of a project file or an xcconfig.
package struct Assignment: Sendable {
    let name: String
    /// As written, such as `[sdk=iphoneos*][config=Release]`.
    package let conditions: String
    let value: String
    package let location: Location

    init(key: String, value: String, location: Location) {
        let name = key.prefix { $0 != "[" }
        self.name = name.trimmed
        conditions = key[name.endIndex...].trimmed
        self.value = value
        self.location = location
    }

    /// - Parameter context: The values that each condition may match. A condition on anything else matches only `*`.
    func applies(in context: [String: [String]]) -> Bool {
        conditions.split(whereSeparator: "[],".contains).allSatisfy { condition in
            let parts = condition.split(separator: "=", maxSplits: 1).map(\.trimmed)
            return parts.count < 2 || (context[parts[0]] ?? [""]).contains(where: Glob(parts[1]).matches)
        }
    }
}
