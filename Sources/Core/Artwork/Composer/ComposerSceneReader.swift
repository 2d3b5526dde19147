import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

/// Resolves `icon.json` for one appearance on iOS.
///
/// `<key>-specializations` stands in for `<key>`. It is a list of `{value, appearance?, idiom?}`, in which the entry
/// with neither condition is the base.
struct ComposerSceneReader {
    private typealias Object = [String: Document]

    private static let rootKeys: Set<String> = [
        "fill", "groups", "color-space-for-untagged-svg-colors", "supported-platforms", "features",
    ]
    private static let sharedKeys: Set<String> = ["name", "hidden", "opacity", "blend-mode", "position"]
    private static let groupKeys: Set<String> = sharedKeys.union([
        "layers", "shadow", "translucency", "blur-material", "specular", "lighting", "refractivity",
        "specular-highlight-placement",
    ])
    private static let layerKeys: Set<String> = sharedKeys.union(["image-name", "fill", "glass"])
    /// The keys inside the values that are objects.
    private static let innerKeys: [String: Set<String>] = [
        "fill": Document.colorKeys.union(["orientation"]),
        "position": ["scale", "translation-in-points"], "shadow": ["kind", "opacity"],
        "translucency": ["enabled", "value"], "refractivity": ["enabled", "depth", "strength"],
    ]
    /// How closely each idiom fits iOS; zero is not at all.
    private static let idiomRanks: [String: Int] = ["iOS": 2, "square": 1, "macOS": 0, "watchOS": 0, "circle": 0]
    private static let specializations: String = "-specializations"

    let appearance: Appearance
    /// What was not understood or is not drawn.
    private(set) var gaps: [Gap] = []
    private(set) var features: [Located<String>] = []
    private(set) var visibleGroups: [Location] = []

    init(appearance: Appearance) {
        self.appearance = appearance
    }

    mutating func scene(from root: [String: Document]) -> ComposerScene {
        noteKeys(of: root, outside: Self.rootKeys)
        var scene = ComposerScene(appearance: appearance)
        // The dark background is the system's unless it has an entry of its own.
        scene.background = read("fill", in: root, inherits: appearance == .light, as: \.fill) ?? .automatic
        let space = read("color-space-for-untagged-svg-colors", in: root) { value in
            value.text.flatMap { ["display-p3": true, "srgb": false][$0] }
        }
        scene.hasDisplayP3Artwork = space ?? false
        features = (read("features", in: root, as: \.items) ?? []).compactMap { item in
            understand(item, of: "features", as: \.text).map { Located($0, at: item.location) }
        }
        for item in read("groups", in: root, as: \.items) ?? [] {
            guard let object = understand(item, of: "groups", as: \.fields) else { continue }
            if read("hidden", in: object, as: \.flag) != true { visibleGroups.append(item.location) }
            if let group = group(from: object) { scene.groups.append(group) }
        }
        return scene
    }

    private mutating func group(from object: Object) -> ComposerScene.Group? {
        noteKeys(of: object, outside: Self.groupKeys)
        var group = ComposerScene.Group()
        guard let placement = placement(of: object) else { return nil }
        group.placement = placement
        group.layers = (read("layers", in: object, as: \.items) ?? []).compactMap { item in
            understand(item, of: "layers", as: \.fields).flatMap { layer(from: $0) }
        }
        guard !group.layers.isEmpty else { return nil }
        noteEffects(of: object)
        if hasOwnDarkValue(object) {
            for index in group.layers.indices { group.layers[index].hasOwnDarkValue = true }
        }
        let shadow = read("shadow", in: object, as: \.fields) ?? [:]
        group.shadow = read("kind", in: shadow) { $0.text.flatMap(ComposerScene.Shadow.init) } ?? group.shadow
        group.shadowOpacity = read("opacity", in: shadow, as: \.boundedNumber) ?? group.shadowOpacity
        let translucency = read("translucency", in: object, as: \.fields) ?? [:]
        group.translucency = read("value", in: translucency, as: \.fraction) ?? group.translucency
        if read("enabled", in: translucency, as: \.flag) == false { group.translucency = 0 }
        group.blur = read("blur-material", in: object, as: \.fraction) ?? group.blur
        group.hasSpecular = read("specular", in: object, as: \.flag) ?? group.hasSpecular
        let isCombined = read("lighting", in: object) {
            $0.text.flatMap { ["combined": true, "individual": false][$0] }
        }
        group.isLitAsOne = isCombined ?? group.isLitAsOne
        return group
    }

    /// Icon Composer 2 adds these to the glass of iOS 26, which is the one that we draw.
    private mutating func noteEffects(of group: Object) {
        let refractivity = read("refractivity", in: group, as: \.fields) ?? [:]
        if let enabled = refractivity["enabled"], enabled.flag == true {
            note("A group's \"refractivity\" is not drawn.", at: enabled.location)
        }
        let placement: Document? = read("specular-highlight-placement", in: group) { $0 }
        if let placement, !["automatic", "inside"].contains(placement.text ?? "") {
            note("Highlights are drawn inside the edges, whatever their placement says.", at: placement.location)
        }
    }

    private mutating func layer(from object: Object) -> ComposerScene.Layer? {
        noteKeys(of: object, outside: Self.layerKeys)
        guard let placement = placement(of: object), let file = read("image-name", in: object, as: \.text) else {
            return nil
        }
        var layer = ComposerScene.Layer(name: read("name", in: object, as: \.text) ?? Path(file).stem, file: file)
        layer.placement = placement
        layer.fill = read("fill", in: object, as: \.fill) ?? layer.fill
        layer.isGlass = read("glass", in: object, as: \.flag) ?? layer.isGlass
        layer.hasOwnDarkValue = hasOwnDarkValue(object)
        return layer
    }

    private func hasOwnDarkValue(_ object: Object) -> Bool {
        appearance == .dark
            && object.contains { key, list in
                key.hasSuffix(Self.specializations) && (list.items ?? []).contains { $0["appearance"]?.text == "dark" }
            }
    }

    /// Nil for what is hidden or fully transparent.
    private mutating func placement(of object: Object) -> ComposerScene.Placement? {
        var placement = ComposerScene.Placement()
        let position = read("position", in: object, as: \.fields) ?? [:]
        placement.scale = read("scale", in: position, as: \.boundedNumber) ?? placement.scale
        placement.translation = read("translation-in-points", in: position, as: \.point) ?? placement.translation
        placement.opacity = read("opacity", in: object, as: \.fraction) ?? placement.opacity
        let mode = read("blend-mode", in: object) { $0.text.flatMap(ComposerScene.BlendMode.init) }
        placement.blendMode = mode ?? placement.blendMode
        return read("hidden", in: object, as: \.flag) == true || placement.opacity == 0 ? nil : placement
    }

    // MARK: Values

    /// The value that fits this appearance and iOS best. Where both match, the appearance counts for more.
    /// - Parameter inherits: Whether a value that names no appearance will do.
    private mutating func read<Value>(
        _ key: String, in object: Object, inherits: Bool = true, as convert: (Document) -> Value?
    ) -> Value? {
        var best: (rank: Int, value: Document?) = (0, inherits ? object[key] : nil)
        let listKey = key + Self.specializations
        for item in object[listKey].flatMap({ understand($0, of: listKey, as: \.items) }) ?? [] {
            guard let entry = understand(item, of: listKey, as: \.fields) else { continue }
            noteKeys(of: entry, outside: ["value", "appearance", "idiom"])
            guard let rank = rank(of: entry), rank >= best.rank, inherits || entry["appearance"] != nil else {
                continue
            }
            best = (rank, entry["value"])
        }
        guard let value = best.value else { return nil }
        if let fields = value.fields, let known = Self.innerKeys[key] { noteKeys(of: fields, outside: known) }
        return understand(value, of: key, as: convert)
    }

    /// Nil for an entry that does not apply.
    private mutating func rank(of entry: Object) -> Int? {
        var rank = 0
        if let value = entry["idiom"] {
            rank = understand(value, of: "idiom") { $0.text.flatMap { Self.idiomRanks[$0] } } ?? 0
            guard rank > 0 else { return nil }
        }
        guard let value = entry["appearance"] else { return rank }
        return understand(value, of: "appearance") { $0.text.flatMap(Appearance.init) } == appearance ? rank + 3 : nil
    }

    private mutating func understand<Value>(
        _ value: Document, of key: String, as convert: (Document) -> Value?
    ) -> Value? {
        if let result = convert(value) { return result }
        let subject = value.text.map { "The value \(String($0.prefix(60)).quoted)" } ?? "A value"
        note("\(subject) of \(key.quoted) in icon.json is unknown, so the default is drawn.", at: value.location)
        return nil
    }

    private mutating func noteKeys(of object: Object, outside known: Set<String>) {
        for (key, value) in object.sorted(by: { $0.key < $1.key }) {
            let base = key.hasSuffix(Self.specializations) ? String(key.dropLast(Self.specializations.count)) : key
            guard !known.contains(base) else { continue }
            let name = String(key.prefix(60)).quoted
            note("The key \(name) in icon.json is unknown, so it is not drawn.", at: value.location)
        }
    }

    private mutating func note(_ cause: String, at location: Location) {
        gaps.append(Gap(.artwork, cause + " Judge the icon in Icon Composer.", at: location))
    }
}
