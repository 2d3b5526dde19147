import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Finds the column that a picker shows as each icon's title.
struct TitleReader {
    let keyed: KeyedSet
    let picker: PickerCode
    let names: KnownNames
    let evaluator: Evaluator

    var column: Column? {
        let labels = picker.labels(for: keyed.set)
        for role in [FieldRole.title, .name] {
            let candidates = columns(of: role)
            // `title` is likelier than `label`, which may be a badge.
            let ordered = candidates.filter { $0.name != "label" } + candidates.filter { $0.name == "label" }
            for candidate in ordered where isTitle(candidate, isNamedAsOne: role == .title) {
                return translated(candidate, shownBy: labels)
            }
        }
        let shown = labels.filter(showsOwnName).map(column(shownBy:)).filter(isDistinctText)
        // Where the picker shows the key too, that is a stand-in for a missing picture or a second line.
        if let column = shown.first(where: { !repeatsKey($0) && !Self.isProse($0) }) ?? shown.first { return column }
        let description = columns(of: .description).first { isTitle($0, isNamedAsOne: false) }
        let isProse = description.map(Self.isProse) ?? true
        return ((isProse ? spokenRawValues : nil) ?? description).map { translated($0, shownBy: labels) }
    }

    /// Raw values that name no icon and are written as phrases, as in `case reef = "Coral reef"`, can only be for people.
    private var spokenRawValues: Column? {
        guard let column = keyed.table.fields.first(where: { $0.path == ["rawValue"] }).map(keyed.table.column) else {
            return nil
        }
        let texts = column.values.compactMap(\.string)
        let arePhrases = texts.contains { $0.contains(" ") } && !texts.contains { $0.first?.isLowercase == true }
        return arePhrases && isTitle(column, isNamedAsOne: false) ? column : nil
    }

    private func columns(of role: FieldRole) -> [Column] {
        keyed.table.columns(keyPath: keyed.key.path) { $0 == role }
    }

    private func column(shownBy label: Usage) -> Column {
        var column = picker.column(of: [label], for: keyed.table.values)
        // Text around the value, as in "Current: Red", makes it a sentence.
        if label.hasLiteralText, !column.values.allSatisfy(\.isLocalizedText) { column.values = [] }
        column.path = label.members.suffix(1)
        return column
    }

    private func showsOwnName(_ label: Usage) -> Bool {
        let properties = label.members.filter { member in keyed.table.fields.contains { $0.path == [member] } }
        return properties.allSatisfy { property in
            let role = FieldRole(ofProperty: property)
            guard role == nil else { return role == .name || role == .title || role == .description }
            return ["rawValue", "id", "value", "0", "1", keyed.key.name].contains(property)
                || property.identifierWords.contains(where: ["name", "title"].contains)
        }
    }

    private func isDistinctText(_ column: Column) -> Bool {
        let texts = column.values.compactMap(\.string)
        return texts.count == keyed.table.values.count && Set(texts).count > 1
    }

    private func isTitle(_ column: Column, isNamedAsOne: Bool) -> Bool {
        let texts = column.values.compactMap(\.string)
        guard !texts.isEmpty else {
            return column.values.contains { $0.unknownReason != nil } && (isNamedAsOne || !column.name.mentionsIcons)
        }
        guard texts.count < 3 || Set(texts).count > 1 else { return false }
        if column.values.contains(where: \.isLocalizedText) || isKeyColumn(column) { return true }
        let repeatsKey = repeatsKey(column)
        let isTechnical = texts.count { Self.isIdentifier($0) } * 2 > texts.count
        if isNamedAsOne { return !(repeatsKey && isTechnical) }
        let namesImages =
            texts.allSatisfy(names.images.contains) || (texts.count > 1 && texts.allSatisfy(names.icons.contains))
        let isSlug = texts.allSatisfy { $0.first?.isLowercase == true && !$0.contains(" ") }
        return !repeatsKey && !isTechnical && !namesImages && !isSlug
            && !(column.name.mentionsIcons && keyed.set.isEnum)
    }

    /// Equal text that is written out a second time is a title in its own right.
    private func repeatsKey(_ column: Column) -> Bool {
        zip(column.values, keyed.key.values).allSatisfy { title, key in
            key.string == nil || (title.string == key.string && title.origin == key.origin)
        }
    }

    private static func isProse(_ column: Column) -> Bool {
        let texts = column.values.compactMap(\.string)
        return texts.count { $0.hasSuffix(".") || $0.count(where: \.isWhitespace) > 3 } * 2 > texts.count
    }

    private static func isIdentifier(_ text: String) -> Bool {
        !text.contains(" ")
            && (text.contains("_") || text.looksLikeKey || (text.mentionsIcons && text.writtenWords.count > 1))
    }

    /// Whether its texts are keys, which the app looks up where it shows them.
    private func isKeyColumn(_ column: Column) -> Bool {
        column.values.compactMap(\.string).contains { text in
            (text.looksLikeKey || column.name.hasSuffix("Key")) && names.icon(named: text) == nil
                && evaluator.translation(of: text, near: column.origin.location.file) != nil
        }
    }

    private func translated(_ column: Column, shownBy labels: [Usage]) -> Column {
        guard !column.values.contains(where: \.isLocalizedText) else { return column }
        var result = column
        let shown = labels.lazy.filter { ($0.members + $0.variables).contains(column.name) }.map(self.column(shownBy:))
        if let localized = shown.first(where: { $0.values.contains(where: \.isLocalizedText) }) {
            result.values = localized.values
        } else {
            let areKeys = isKeyColumn(column)
            result.values = column.values.map { value in
                guard let key = value.string else { return value }
                if areKeys, let text = evaluator.translation(of: key, near: column.origin.location.file) {
                    return .string(text)
                }
                let isUntranslatedKey = key.looksLikeKey && (areKeys || column.name.hasSuffix("Key"))
                return isUntranslatedKey ? .unknown("no string table has the key \(key.quoted)") : value
            }
        }
        return result
    }
}

extension Value {
    fileprivate var isLocalizedText: Bool {
        if case .text(let text) = self { text.isLocalized } else { false }
    }
}
