import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

/// The `settings` of an XcodeGen spec, for one configuration.
///
/// They are a flat map, or have `groups`, `base` and `configs`, which apply in that order; flat keys beside those are
/// dropped. Groups and the values of `configs` have the same shape.
struct SpecSettings {
    let configuration: String
    private let allConfigurations: Set<String>
    private let groups: [String: Document]
    private var resolvedGroups: [String: SettingLayer] = [:]
    private var openGroups: Set<String> = []

    init(configuration: String, among all: [String], groups: [String: Document]) {
        self.configuration = configuration
        self.groups = groups
        allConfigurations = Set(all)
    }

    static func isFlat(_ settings: Document) -> Bool {
        ["groups", "base", "configs"].allSatisfy { settings[$0] == nil }
    }

    mutating func layer(of settings: Document?, depth: Int = 0) throws(Problem) -> SettingLayer {
        guard let settings, !settings.isNull else { return .assignments([]) }
        _ = try settings.object("\"settings\"")
        guard depth <= Spec.depthLimit else {
            let message = "Settings nest past the limit of \(Spec.depthLimit) levels. Flatten them."
            throw Problem(message, at: settings.location, isPastLimit: true)
        }
        if Self.isFlat(settings) { return SettingLayer(settings, syntax: .yaml) }
        var layers: [SettingLayer] = []
        for name in settings.list("groups") { layers.append(try group(name, depth: depth + 1)) }
        if let base = settings["base"] { layers.append(SettingLayer(base, syntax: .yaml)) }
        // XcodeGen takes these in no fixed order, so the one that names the configuration outright comes last.
        let fitting = (settings["configs"]?.members ?? []).filter { fits($0.key) }
        for member in fitting.filter({ $0.key != configuration }) + fitting.filter({ $0.key == configuration }) {
            layers.append(try layer(of: member.value, depth: depth + 1))
        }
        return SettingLayer(merging: layers)
    }

    /// A key fits each configuration whose name holds it, unless it is exactly another's name.
    private func fits(_ key: String) -> Bool {
        key == configuration || (configuration.caseless.contains(key.caseless) && !allConfigurations.contains(key))
    }

    private mutating func group(_ reference: Document, depth: Int) throws(Problem) -> SettingLayer {
        let name = reference.scalar ?? ""
        if let known = resolvedGroups[name] { return known }
        guard let settings = groups[name] else {
            return .unknown(reason: "there is no setting group named \(name.quoted)", at: reference.location)
        }
        guard openGroups.insert(name).inserted else {
            throw Problem(
                "The setting group \(name.quoted) is circular. Remove this use of it.", at: reference.location)
        }
        defer { openGroups.remove(name) }
        let resolved = try layer(of: settings, depth: depth)
        resolvedGroups[name] = resolved
        return resolved
    }
}
