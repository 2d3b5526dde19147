import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

extension ProjectEditor {
    private static let listKey: String = IconSettings.Key.alternates.rawValue

    /// Changes the list of alternates in the chosen configuration, and in each other one that has the same fault and
    /// ships the same icons.
    /// - Parameters:
    ///   - names: Icons that are to ship.
    ///   - respelled: The right spelling of each name that is listed in another letter case.
    package func changeList(shipping names: [String], respelled: [String: String] = [:], droppingCommas: Bool = false)
        throws(Problem) -> [Edit]
    {
        guard let chosen = inventory.settings else { throw Problem("No project was read.") }
        guard chosen.isComplete else {
            throw Problem("The build settings could not be read in full.", at: chosen.location)
        }
        let all = [chosen] + chosen.siblings.filter(\.isComplete)
        func listed(in settings: IconSettings) -> [String] {
            let words = settings.listedNames.map(\.value)
            return (droppingCommas ? words.flatMap(IconSettings.names(separatedByCommasIn:)) : words).map {
                respelled[$0] ?? $0
            }
        }
        let usual = Set(listed(in: chosen))
        let hasNoAlternates = all.allSatisfy { $0.listedNames.isEmpty && !$0.includesAll }

        var changes: [SettingPlace: ListChange] = [:]
        var unset: [SettingPlace: [String]] = [:]
        var places: [SettingPlace] = []
        for (index, settings) in all.enumerated() where !settings.includesAll {
            if droppingCommas || !respelled.isEmpty {
                for place in settings.listSources.map(\.place) where place.syntax != .implied {
                    places.append(place)
                    changes[place, default: ListChange()].dropsCommas = droppingCommas
                    changes[place]?.respelled = respelled
                }
            }
            let own = Set(listed(in: settings))
            let isAlike = chosen.includesAll || usual.isEmpty ? !own.isEmpty : !own.isDisjoint(with: usual)
            let missing = names.filter { !own.contains($0) && $0 != settings.primaryName }
            guard index == 0 || hasNoAlternates || isAlike, !missing.isEmpty else { continue }
            if let place = settings.assignments[.alternates]?.place, place.syntax != .implied {
                // A list that inherits from one that gains the names must not repeat them.
                let inherited = Set(settings.listSources.flatMap { changes[$0.place]?.added ?? [] })
                places.append(place)
                changes[place, default: ListChange()].added += missing.filter { !inherited.contains($0) }
            } else if let place = settings.home ?? settings.targetPlace {
                places.append(place)
                unset[place] = (unset[place, default: []] + missing).uniqued()
            } else {
                throw Self.computed(at: settings.location)
            }
        }

        var edits: [Edit] = []
        // A dictionary that all configurations share must not hide a list that only some of them have.
        let inherits = all.contains { $0.assignments[.alternates] != nil }
        for place in places.uniqued() {
            if let change = changes[place] {
                edits += try apply(change, at: place)
            } else if let names = unset[place] {
                let text =
                    (inherits && place.syntax != .pbxproj ? "$(inherited) " : "") + ListChange(added: names).addedText
                edits += try assign(text, in: place, isTarget: place == chosen.targetPlace)
            }
        }
        return edits
    }

    private func apply(_ change: ListChange, at place: SettingPlace) throws(Problem) -> [Edit] {
        switch place.syntax {
        case .xcconfig:
            let source = try SourceText(at: place.location.file, files: files)
            let statements = source.lines.map { line -> (key: String, value: String) in
                let start = ListChange.valueStart(in: source.bytes[line]) ?? line.lowerBound
                return (
                    String(source[line.lowerBound..<start].dropLast()).trimmed, source[start..<line.upperBound].trimmed
                )
            }
            let number = place.location.line ?? 1
            let own = statements.dropFirst(max(0, number - 1)).first ?? ("", "")
            let twins = statements.indices.filter {
                Self.isForSimulator(statements[$0].key, beside: own.key) && statements[$0].value == own.value
            }
            var edits: [Edit] = []
            for line in [number] + twins.map({ $0 + 1 }) { edits += try change.edits(ofLine: line, inConfig: source) }
            return edits
        case .swift:
            let editor = try swiftLiteral(at: place)
            return try change.edits(of: editor.root, in: editor)
        default:
            let (value, editor) = try value(at: place)
            func isOwn(_ member: Document.Member) -> Bool { member.value.range == value.range }
            let members = editor.root.first { $0.members?.contains(where: isOwn) == true }?.members ?? []
            let key = members.first(where: isOwn)?.key ?? ""
            let twins = members.filter {
                Self.isForSimulator($0.key, beside: key) && $0.value.text == value.text
                    && $0.value.strings == value.strings
            }
            var edits: [Edit] = []
            for list in [value] + twins.map(\.value) { edits += try change.edits(of: list, in: editor) }
            return edits
        }
    }

    /// Settings are resolved for a device, yet people try an icon in the simulator, whose list may stand apart.
    private static func isForSimulator(_ key: String, beside own: String) -> Bool {
        key != own && key.hasPrefix(listKey)
            && [own.replacing("iphoneos", with: "iphonesimulator"), own + "[sdk=iphonesimulator*]"].contains(key)
    }

    /// A Swift string, or an array of them, reads as JSON5 if it has no escape but `\"`.
    private func swiftLiteral(at place: SettingPlace) throws(Problem) -> DocumentEditor {
        let source = try SourceText(at: place.location.file, files: files)
        guard let range = place.range, !source[range].replacing("\\\"", with: "").contains("\\"),
            let editor = try? DocumentEditor(source, language: .swift, literal: range)
        else { throw Self.computed(at: place.location) }
        return editor
    }

    /// Adds the setting to a dictionary of settings, or to a target that has none.
    private func assign(_ text: String, in place: SettingPlace, isTarget: Bool) throws(Problem) -> [Edit] {
        let setting = Document.new(members: [(Self.listKey, .new(text))])
        if place.syntax == .swift {
            let source = try SourceText(at: place.location.file, files: files)
            guard !isTarget, let range = place.range, source[range].hasPrefix("["), source[range].hasSuffix("]") else {
                throw Problem("The target has no dictionary of settings that is written out.", at: place.location)
            }
            let entry = Notation(language: .swift).entry(Self.listKey, .new(text), indent: "")
            return [source.prepend({ _ in entry }, inside: range)]
        }
        let (value, editor) = try value(at: place)
        guard isTarget else {
            // Xcode keeps settings in order.
            return try editor.add(setting.entries, to: value, at: value.members?.firstIndex { $0.key > Self.listKey })
        }
        guard place.syntax != .pbxproj else { throw Problem("The target has no build settings.", at: place.location) }
        let keys = place.syntax == .yaml ? ["settings", "base"] : ["build-settings"]
        return try editor.add(setting, under: keys, in: value)
    }
}
