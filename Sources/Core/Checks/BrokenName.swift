import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// A name that leads to no artwork, with its one cause. Sorting causes out in one place is what keeps several rules
/// from reporting the same mistake.
struct BrokenName: Sendable {
    enum Origin: Equatable, Sendable {
        case primary, list, model, plistKey, plistAssetName, plistFile
    }

    enum Cause: Equatable, Sendable {
        /// The artwork is spelled this way.
        case otherCase(String)
        case imageSet(Path)
        /// The target has such artwork, but no build setting has it compiled.
        case notCompiled
        case nothing
    }

    /// The icon that the finding belongs to.
    let icon: String
    let name: String
    let origin: Origin
    let location: Location
    let cause: Cause
    /// Further places with the same mistake.
    var others: [Location] = []

    /// What a person would see.
    var symptom: String {
        switch origin {
        case .primary: "the build fails or the app has no icon (ITMS-90713)"
        case .list, .model, .plistKey: "switching to it fails"
        case .plistAssetName: "switching to it fails and App Store Connect reports ITMS-90895"
        case .plistFile: "switching to it fails and App Store Connect reports ITMS-90032"
        }
    }

    /// The start of a sentence: who uses the name.
    var usage: String {
        switch origin {
        case .primary: "The primary icon is set to \(name.quoted)"
        case .list: "The list of alternates names \(name.quoted)"
        case .model: "The app offers \(name.quoted)"
        case .plistKey: "Info.plist declares \(name.quoted)"
        case .plistAssetName: "CFBundleIconName names \(name.quoted)"
        case .plistFile: "CFBundleIconFiles names \(name.quoted)"
        }
    }

    func violation(in context: RuleContext, _ message: String) -> Rule.Violation {
        let places = others.map { $0.text(relativeTo: context.inventory.folder) }.inWords(atMost: 3)
        return Rule.Violation(icon, at: location, message + (places.isEmpty ? "" : " The name is also at \(places)."))
    }

    static func all(in context: RuleContext) -> [BrokenName] {
        let finder = Finder(context: context)
        var merged: [BrokenName] = []
        var positions: [[String]: Int] = [:]
        for broken in finder.inSettings + finder.inPlist + finder.inModel {
            // Each misspelling needs its own edit, while all else is mended by supplying the artwork.
            let key = if case .otherCase = broken.cause { [broken.icon, broken.name] } else { [broken.icon] }
            if let index = positions[key] {
                if broken.location != merged[index].location { merged[index].others.append(broken.location) }
            } else {
                positions[key] = merged.count
                merged.append(broken)
            }
        }
        return merged
    }
}

private struct Finder {
    let context: RuleContext
    private let byCaselessName: [String: Icon]

    init(context: RuleContext) {
        self.context = context
        byCaselessName = Dictionary(context.inventory.icons.map { ($0.name.caseless, $0) }) {
            $0.artwork == nil ? $1 : $0
        }
    }

    var inSettings: [BrokenName] {
        guard let settings = context.settings else {
            let folder = Location(context.inventory.folder)
            return [context.inventory.primary].compactMap { $0.flatMap { check($0.name, .primary, at: folder) } }
        }
        let location = settings.assignments[.primary]?.location ?? settings.location
        let primary = settings.primaryName.flatMap { check($0, .primary, at: location) }
        let listed = settings.includesAll ? [] : settings.listedNames.filter { !$0.value.contains(",") }
        return settings.isComplete
            ? [primary].compactMap { $0 } + listed.compactMap { check($0.value, .list, at: $0.location) } : []
    }

    var inModel: [BrokenName] {
        let declared = Set(context.plist.alternates.map(\.name))
        return (context.inventory.model?.entries ?? []).filter(\.isOffered).compactMap { entry in
            guard let broken = entry.name.flatMap({ check($0, .model, at: entry.location) }) else { return nil }
            if case .otherCase = broken.cause { return broken }
            // The fault is then in that entry, and is reported there.
            guard !declared.contains(broken.name) else { return nil }
            // An entry that we could not read may give the name other artwork.
            let isKnown = context.settings?.isComplete != false && context.inventory.app.declared?.isComplete != false
            return context.isPlistUnderstood && isKnown ? broken : nil
        }
    }

    var inPlist: [BrokenName] {
        guard context.plist.isKnown, context.settings?.isComplete != false else { return [] }
        return context.plist.alternates.filter { !$0.isCompiled }.flatMap { entry -> [BrokenName] in
            let files = entry.files.filter(\.matches.isEmpty).compactMap { check($0, of: entry) }
            // A malformed plist may have cost the entry its files.
            guard entry.files.isEmpty, context.isPlistUnderstood else { return files }
            let name = entry.assetName ?? Located(entry.name, at: entry.location)
            let origin: BrokenName.Origin = entry.assetName == nil ? .plistKey : .plistAssetName
            return [checkCompiled(name, origin, of: entry)].compactMap { $0 }
        }
    }

    private func check(_ name: String, _ origin: BrokenName.Origin, at location: Location) -> BrokenName? {
        let icon = context.icon(name) ?? byCaselessName[name.caseless]
        guard icon?.name != name || icon?.artwork == nil else { return nil }
        let spelling = icon?.artwork == nil ? nil : icon?.name
        guard let cause = spelling.map(BrokenName.Cause.otherCase) ?? absence(of: name) else { return nil }
        return BrokenName(icon: icon?.name ?? name, name: name, origin: origin, location: location, cause: cause)
    }

    private func check(_ file: InfoPlist.FileName, of entry: InfoPlist.Alternate) -> BrokenName? {
        let cause: BrokenName.Cause
        switch file.nearMiss {
        case .otherCase(let spelling): cause = .otherCase(spelling)
        case .some: cause = .nothing
        case nil: return checkCompiled(Located(file.name, at: file.location), .plistFile, of: entry)
        }
        return BrokenName(icon: entry.name, name: file.name, origin: .plistFile, location: file.location, cause: cause)
    }

    /// For a name in an entry that is known to lead to nothing compiled.
    private func checkCompiled(_ name: Located<String>, _ origin: BrokenName.Origin, of entry: InfoPlist.Alternate)
        -> BrokenName?
    {
        let icon = [context.icon(name.value), byCaselessName[name.value.caseless]].compactMap { $0 }.first {
            $0.artwork?.isCompiled == true && $0.artwork?.name == $0.name
        }
        let cause: BrokenName.Cause? =
            icon.map { $0.name == name.value ? .notCompiled : .otherCase($0.name) } ?? absence(of: name.value)
        let owner = if case .otherCase(let spelling) = cause { spelling } else { entry.name }
        return cause.map {
            BrokenName(icon: owner, name: name.value, origin: origin, location: name.location, cause: $0)
        }
    }

    /// Nil when a catalog that we do not have may hold the name.
    private func absence(of name: String) -> BrokenName.Cause? {
        let resources = context.inventory.resources
        guard resources.isComplete else { return nil }
        // Previews often share their icon's name, so artwork outside the target is the likelier cause.
        return resources.artworkOutsideTarget[name] == nil
            ? resources.imageSets[name].map { .imageSet($0) } ?? .nothing : .nothing
    }
}
