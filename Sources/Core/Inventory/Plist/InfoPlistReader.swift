import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

/// Reads the icon keys of an Info.plist, whether it is a file or a manifest spells it out:
///
///     CFBundleIcons, and the same again as CFBundleIcons~ipad
///       CFBundlePrimaryIcon
///       CFBundleAlternateIcons
///         <name>
///           CFBundleIconName = <compiled asset>
///           CFBundleIconFiles = [<base names of loose files>]
///
/// Xcode's editor leaves empty values of any type behind, so those are no defects.
struct InfoPlistReader {
    private typealias Member = Document.Member

    private enum Key {
        static let icons: String = "CFBundleIcons"
        static let padIcons: String = "CFBundleIcons~ipad"
        static let primary: String = "CFBundlePrimaryIcon"
        static let alternates: String = "CFBundleAlternateIcons"
        static let assetName: String = "CFBundleIconName"
        static let files: String = "CFBundleIconFiles"
        static let newsstand: String = "UINewsstandIcon"
    }

    private(set) var plist = InfoPlist()
    /// The primary's entry, which matters only where no build setting names one.
    private(set) var primary: InfoPlist.Alternate?
    /// The alternates as they are written: iPhone's, or else iPad's.
    private(set) var entries: [Document.Member] = []
    private(set) var displayName: String?
    private(set) var gaps: [Gap] = []
    private let isForTV: Bool
    /// Without them, variables stay as they are.
    private let settings: BuildSettings?

    init(file: Path, isForTV: Bool, settings: BuildSettings?) {
        self.isForTV = isForTV
        self.settings = settings
        plist.file = file
    }

    mutating func read(_ load: () throws(Problem) -> Document) throws(Problem) {
        let root: Document
        do throws(Problem) {
            root = try load()
        } catch {
            guard !error.isPastLimit, let location = error.location else { throw error }
            plist.defects = [error]
            plist.isKnown = false
            let message = "The Info.plist was not read, so any icons that it declares are unknown. \(error.message)"
            gaps = [Gap(.shipping, message, at: location)]
            return
        }
        let top = Dictionary(members(of: root, named: "The Info.plist", at: root.location).map { ($0.key, $0) }) { $1 }
        if let name = top["CFBundleDisplayName"]?.value, let text = name.scalar {
            displayName = try settings?.expanding(text, at: name.location).text ?? text
        }
        for icons in [Key.icons, Key.icons + "~iphone", Key.padIcons].compactMap({ top[$0] }) {
            plist.iconsLocation = plist.iconsLocation ?? icons.location
            try readIcons(icons)
        }
        for stray in [Key.alternates, Key.alternates + "~ipad"].compactMap({ top[$0] }) where !stray.value.isEmpty {
            misplaced(stray, in: "the top level", belongsIn: stray.key == Key.alternates ? Key.icons : Key.padIcons)
        }
        if primary == nil, let files = top[Key.files] {
            let defects = plist.defects
            primary = try entry("AppIcon", [files], at: files.location)
            plist.defects = defects
        }
    }

    /// Notes that the built plist may differ from what was read, whose faults then prove nothing.
    /// - Parameter reasons: Each completes "unknown, because …".
    mutating func distrust(because reasons: [Located<String>]) {
        guard !reasons.isEmpty else { return }
        plist.defects = []
        gaps = []
        for reason in reasons { markUnknown(because: reason.value, at: reason.location) }
    }

    private mutating func readIcons(_ icons: Member) throws(Problem) {
        for child in members(of: icons.value, named: icons.key, at: icons.location) {
            switch child.key {
            case Key.alternates:
                try readAlternates(child, isForPad: icons.key == Key.padIcons)
            case Key.primary:
                guard let fields = child.value.members else { continue }
                for stray in fields where stray.key == Key.alternates && !stray.value.isEmpty {
                    misplaced(stray, in: Key.primary, belongsIn: icons.key)
                }
                if primary == nil { primary = try entry("AppIcon", fields, at: child.location) }
            case Key.newsstand:
                plist.newsstandKeys.append(child.location)
            case Key.icons, Key.padIcons:
                if !child.value.isEmpty { misplaced(child, in: icons.key, belongsIn: "the top level") }
            default:
                if child.value.isIconEntry { misplaced(child, in: icons.key, belongsIn: Key.alternates) }
            }
        }
    }

    private mutating func readAlternates(_ list: Member, isForPad: Bool) throws(Problem) {
        let names = (list.value.items ?? []).compactMap { item in
            item.text.map { InfoPlist.Alternate(name: $0, isForPad: false, location: item.location) }
        }
        if isForTV, !names.isEmpty {
            plist.alternates += names
            return
        }
        if entries.isEmpty { entries = list.value.members ?? [] }
        for child in members(of: list.value, named: Key.alternates, at: list.location) where !child.key.isEmpty {
            switch child.key {
            case Key.newsstand:
                plist.newsstandKeys.append(child.location)
            case Key.primary, Key.alternates:
                if !child.value.isEmpty { misplaced(child, in: Key.alternates, belongsIn: Key.icons) }
            case Key.files, Key.assetName:
                guard !child.value.isEmpty else { continue }
                misplaced(child, in: Key.alternates, belongsIn: "a dictionary named after the icon")
            case "UIPrerenderedIcon":
                continue
            default:
                let fields = members(of: child.value, named: "The alternate \(child.key.quoted)", at: child.location)
                guard !fields.isEmpty else { continue }
                var alternate = try entry(child.key, fields, at: child.location)
                alternate.isForPad = isForPad
                plist.alternates.append(alternate)
            }
        }
    }

    private mutating func entry(_ name: String, _ fields: [Member], at location: Location) throws(Problem)
        -> InfoPlist.Alternate
    {
        var entry = InfoPlist.Alternate(name: name, isForPad: false, location: location)
        for field in fields where !field.value.isEmpty {
            if field.key == Key.assetName {
                if !field.value.mayBeText { wrongType(field.key, needs: "a string", at: field.location) }
                entry.assetName = try self.name(field.value)
            } else if field.key == Key.files {
                let items = field.value.items ?? [field.value]
                if field.value.scalar != nil || !items.allSatisfy(\.mayBeText) {
                    wrongType(field.key, needs: "an array of strings", at: field.location)
                }
                for item in items.uniqued(by: \.scalar) where item.scalar != "" {
                    guard let file = try self.name(item) else { continue }
                    entry.files.append(InfoPlist.FileName(name: file.value, location: file.location))
                }
            } else if field.value.isIconEntry {
                misplaced(field, in: "another icon's entry", belongsIn: Key.alternates)
            }
        }
        return entry
    }

    /// The name of an asset or a file, with its variables expanded.
    private mutating func name(_ value: Document) throws(Problem) -> Located<String>? {
        if case .unknown(let reason) = value.content { markUnknown(because: reason, at: value.location) }
        guard let text = value.text else { return nil }
        let expanded = try settings?.expanding(text, at: value.location)
        if let doubt = expanded?.doubt { markUnknown(because: doubt.value, at: doubt.location) }
        return Located(expanded?.text ?? text, at: value.location)
    }

    /// A dictionary's members by key. Of two with one key, the last counts.
    private mutating func members(of value: Document, named name: String, at location: Location) -> [Member] {
        if case .unknown(let reason) = value.content {
            markUnknown(because: reason, at: value.location)
        } else if value.members == nil, !value.isEmpty {
            wrongType(name, needs: "a dictionary", at: location)
        }
        return (value.members ?? []).reversed().uniqued(by: \.key).sorted { $0.key < $1.key }
    }

    private mutating func markUnknown(because reason: String, at location: Location) {
        plist.isKnown = false
        let message = "The icons that the Info.plist declares are not all known, because \(reason)."
        gaps.append(Gap(.shipping, "\(message) Spell its icon keys out.", at: location))
    }

    private mutating func wrongType(_ name: String, needs type: String, at location: Location) {
        plist.defects.append(Problem("\(name) has the wrong type, so iOS ignores it. Make it \(type).", at: location))
    }

    private mutating func misplaced(_ member: Member, in parent: String, belongsIn home: String) {
        let message = "\(member.key) is in \(parent), where iOS does not look for it. Move it into \(home)."
        plist.defects.append(Problem(message, at: member.location))
    }
}

extension Document {
    /// Whether it says nothing: no text, or no items but empty strings.
    fileprivate var isEmpty: Bool {
        switch content {
        case .null: true
        case .string(let text): text.isEmpty
        case .array(let items): items.allSatisfy { $0.text == "" }
        case .object(let members): members.isEmpty
        case .bool, .number, .unknown: false
        }
    }

    fileprivate var mayBeText: Bool { if case .unknown = content { true } else { text != nil } }

    fileprivate var isIconEntry: Bool {
        ["CFBundleIconFiles", "CFBundleIconName"].contains { self[$0]?.isEmpty == false }
    }
}
