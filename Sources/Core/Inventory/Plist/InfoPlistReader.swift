import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPropertyLists
import IconGalleryText

/// Reads the icon keys of an Info.plist:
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
    private enum Key {
        static let icons = "CFBundleIcons"
        static let padIcons = "CFBundleIcons~ipad"
        static let primary = "CFBundlePrimaryIcon"
        static let alternates = "CFBundleAlternateIcons"
        static let assetName = "CFBundleIconName"
        static let files = "CFBundleIconFiles"
        static let newsstand = "UINewsstandIcon"
    }

    private(set) var plist = InfoPlist()
    /// The primary's entry, which matters only where no build setting names one.
    private(set) var primary: InfoPlist.Alternate?
    private(set) var displayName: String?
    private let lines: PlistLines
    private let isForTV: Bool
    private let expand: (String) throws -> String

    init(file: Path, files: FileTree, isForTV: Bool, expand: @escaping (String) throws -> String) throws {
        (self.isForTV, self.expand, plist.file) = (isForTV, expand, file)
        lines = PlistLines(text: (try? files.text(at: file)) ?? "", file: file)
        let root: [String: PropertyList]
        do throws(Problem) {
            let remedy = "Xcode cannot build with it. `plutil -lint` shows the mistake."
            root = try PropertyList(data: try files.data(at: file), of: file, remedy: remedy).dictionary ?? [:]
        } catch {
            if error.isPastLimit { throw error }
            (plist.defects, plist.isKnown) = ([error], false)
            return
        }
        displayName = try root["CFBundleDisplayName"]?.string.map(expand)
        for key in [Key.icons, Key.icons + "~iphone", Key.padIcons] {
            guard let icons = root[key] else { continue }
            plist.iconsLocation = plist.iconsLocation ?? lines.key(key)
            try readIcons(icons, key: key)
        }
        for key in [Key.alternates, Key.alternates + "~ipad"] where root[key]?.isEmpty == false {
            misplaced(key, in: "the top level", belongsIn: key == Key.alternates ? Key.icons : Key.padIcons, after: nil)
        }
        if primary == nil, root[Key.files] != nil {
            let defects = plist.defects
            primary = try entry(
                "AppIcon", [Key.files: root[Key.files]].compactMapValues { $0 }, at: lines.key(Key.files))
            plist.defects = defects
        }
    }

    private mutating func readIcons(_ value: PropertyList, key: String) throws {
        let location = lines.key(key)
        for (name, child) in dictionary(value, named: key, at: location).sorted(by: { $0.key < $1.key }) {
            let place = lines.key(name, after: location)
            switch name {
            case Key.alternates:
                try readAlternates(child, isForPad: key == Key.padIcons, at: place)
            case Key.primary:
                if child[Key.alternates]?.isEmpty == false {
                    misplaced(Key.alternates, in: Key.primary, belongsIn: key, after: place)
                }
                primary = try primary ?? child.dictionary.map { try entry("AppIcon", $0, at: place) }
            case Key.newsstand:
                plist.newsstandKeys.append(place)
            case Key.icons, Key.padIcons:
                if !child.isEmpty { misplaced(name, in: key, belongsIn: "the top level", after: place) }
            default:
                if child.isIconEntry { misplaced(name, in: key, belongsIn: Key.alternates, after: location) }
            }
        }
    }

    private mutating func readAlternates(_ value: PropertyList, isForPad: Bool, at location: Location) throws {
        if isForTV, let names = value.array?.compactMap(\.string), !names.isEmpty {
            plist.alternates += names.map {
                .init(name: $0, isForPad: false, location: lines.string($0, after: location))
            }
            return
        }
        let entries = dictionary(value, named: Key.alternates, at: location).sorted { $0.key < $1.key }
        for (name, child) in entries where !name.isEmpty {
            let place = lines.key(name, after: location)
            switch name {
            case Key.newsstand:
                plist.newsstandKeys.append(place)
            case Key.primary, Key.alternates:
                if !child.isEmpty { misplaced(name, in: Key.alternates, belongsIn: Key.icons, after: place) }
            case Key.files, Key.assetName:
                guard !child.isEmpty else { continue }
                misplaced(name, in: Key.alternates, belongsIn: "a dictionary named after the icon", after: place)
            case "UIPrerenderedIcon":
                continue
            default:
                let fields = dictionary(child, named: "The alternate \(name.quoted)", at: place)
                guard !child.isEmpty, child.dictionary != nil else { continue }
                var alternate = try entry(name, fields, at: place)
                alternate.isForPad = isForPad
                plist.alternates.append(alternate)
            }
        }
    }

    private mutating func entry(_ name: String, _ fields: [String: PropertyList], at location: Location) throws
        -> InfoPlist.Alternate
    {
        var entry = InfoPlist.Alternate(name: name, isForPad: false, location: location)
        for (key, value) in fields.sorted(by: { $0.key < $1.key }) where !value.isEmpty {
            let place = lines.key(key, after: location)
            if key == Key.assetName, let text = value.string {
                entry.assetName = Located(try expand(text), at: lines.string(text, after: place))
            } else if key == Key.assetName {
                wrongType(key, needs: "a string", at: place)
            } else if key == Key.files {
                if value.array?.allSatisfy({ $0.string != nil }) != true {
                    wrongType(key, needs: "an array of strings", at: place)
                }
                entry.files = try (value.string.map { [$0] } ?? value.strings).uniqued().filter { !$0.isEmpty }.map {
                    InfoPlist.FileName(name: try expand($0), location: lines.string($0, after: place))
                }
            } else if value.isIconEntry {
                misplaced(key, in: "another icon's entry", belongsIn: Key.alternates, after: location)
            }
        }
        return entry
    }

    private mutating func dictionary(_ value: PropertyList, named name: String, at location: Location)
        -> [String: PropertyList]
    {
        if value.dictionary == nil, !value.isEmpty { wrongType(name, needs: "a dictionary", at: location) }
        return value.dictionary ?? [:]
    }

    private mutating func wrongType(_ name: String, needs type: String, at location: Location) {
        plist.defects.append(Problem("\(name) has the wrong type, so iOS ignores it. Make it \(type).", at: location))
    }

    private mutating func misplaced(_ key: String, in parent: String, belongsIn home: String, after: Location?) {
        let message = "\(key) is in \(parent), where iOS does not look for it. Move it into \(home)."
        plist.defects.append(Problem(message, at: lines.key(key, after: after)))
    }
}

extension PropertyList {
    /// Whether it says nothing: no text, or no items but empty strings.
    fileprivate var isEmpty: Bool {
        string?.isEmpty ?? array?.allSatisfy { $0.string == "" } ?? dictionary?.isEmpty ?? false
    }

    fileprivate var isIconEntry: Bool {
        ["CFBundleIconFiles", "CFBundleIconName"].contains { self[$0]?.isEmpty == false }
    }
}
