import IconGallerySwiftConstants
import IconGalleryText

/// Finds the column that a picker shows as each icon's title.
struct TitleReader {
    let candidate: Candidate
    let names: KnownNames
    let strings: StringTables

    var column: Column? {
        let labels = candidate.table.picker?.shownTexts(for: candidate.table) ?? []
        for role in [FieldRole.title, .name] {
            let columns = candidate.columns(of: role)
            // `title` is likelier than `label`, which may be a badge.
            let ordered = columns.filter { $0.name != "label" } + columns.filter { $0.name == "label" }
            if let title = ordered.first(where: { isTitle($0, isNamedAsOne: role == .title) }) {
                return translated(title, shownBy: labels)
            }
        }
        let shown = labels.filter(showsOwnName).map(\.column).filter(isDistinctText)
        // Where the picker shows the key too, that is a stand-in for a missing picture or a second line.
        if let column = shown.first(where: { !repeatsKey($0) && !Self.isProse($0) }) ?? shown.first { return column }
        let description = candidate.columns(of: .description).first { isTitle($0, isNamedAsOne: false) }
        let isProse = description.map(Self.isProse) ?? true
        let spoken = ((isProse ? spokenRawValues : nil) ?? description).map { translated($0, shownBy: labels) }
        return spoken ?? labels.filter(showsOwnName).map(\.column).first(where: Self.isFailedLookup)
    }

    /// Raw values that name no icon and are written as phrases, as in `case reef = "Coral reef"`, can only be for people.
    private var spokenRawValues: Column? {
        guard let column = candidate.properties.all.first(where: { $0.path == ["rawValue"] }) else { return nil }
        let texts = column.texts
        let arePhrases = texts.contains { $0.contains(" ") } && !texts.contains { $0.first?.isLowercase == true }
        return arePhrases && isTitle(column, isNamedAsOne: false) ? column : nil
    }

    private func showsOwnName(_ label: ShownText) -> Bool {
        candidate.properties.all.filter { $0.path.count == 1 && label.members.contains($0.name) }.allSatisfy { column in
            if let role = column.role { return role == .name || role == .title || role == .description }
            return ["rawValue", "id", "key", "value", "row", "item", "0", "1", candidate.key.name].contains(column.name)
                || column.name.identifierWords.contains(where: ["name", "title"].contains)
        }
    }

    private func isDistinctText(_ column: Column) -> Bool {
        let texts = column.texts
        // Two texts for many records are a badge or a state.
        guard Set(texts).count >= min(max(texts.count, 2), 3) else { return false }
        // A look-up that fails for some records still shows what the others are called.
        return texts.count == column.cells.count || column.hasLocalizedText
    }

    private func isTitle(_ column: Column, isNamedAsOne: Bool) -> Bool {
        let texts = column.texts
        guard !texts.isEmpty else {
            return column.cells.contains { $0.unknownReason != nil } && (isNamedAsOne || !column.name.mentionsIcons)
        }
        guard texts.count < 3 || Set(texts).count > 1 else { return false }
        if column.hasLocalizedText || holdsKeys(column) { return true }
        let repeatsKey = repeatsKey(column)
        let isTechnical = texts.count { Self.isIdentifier($0) } * 2 > texts.count
        if isNamedAsOne { return !(repeatsKey && isTechnical) }
        let namesImages =
            texts.allSatisfy(names.images.contains) || (texts.count > 1 && texts.allSatisfy(names.icons.contains))
        let isSlug = texts.allSatisfy { $0.first?.isLowercase == true && !$0.contains(" ") }
        return !repeatsKey && !isTechnical && !namesImages && !isSlug
            && !(column.name.mentionsIcons && candidate.table.isEnum)
    }

    /// Equal text that is written out a second time is a title in its own right.
    private func repeatsKey(_ column: Column) -> Bool {
        zip(column.cells, candidate.key.cells).allSatisfy { title, key in
            key.string == nil || (title.string == key.string && title.place == key.place)
        }
    }

    /// A text of each record's own that could not be found is unknown, rather than absent.
    private static func isFailedLookup(_ column: Column) -> Bool {
        column.cells.count > 1 && Set(column.cells.compactMap(\.unknownReason)).count == column.cells.count
    }

    private static func isProse(_ column: Column) -> Bool {
        let texts = column.texts
        return texts.count { $0.hasSuffix(".") || $0.count(where: \.isWhitespace) > 3 } * 2 > texts.count
    }

    private static func isIdentifier(_ text: String) -> Bool {
        !text.contains(" ")
            && (text.contains("_") || text.looksLikeKey || (text.mentionsIcons && text.words().count > 1))
    }

    /// Whether its texts are keys, which the app looks up where it shows them.
    private func holdsKeys(_ column: Column) -> Bool {
        column.texts.contains { text in
            (text.looksLikeKey || column.name.hasSuffix("Key")) && names.icon(named: text) == nil
                && strings.text(for: text, near: column.origin.location.file) != nil
        }
    }

    private func translated(_ column: Column, shownBy labels: [ShownText]) -> Column {
        guard !column.hasLocalizedText else { return column }
        let shown = labels.first { ($0.members + $0.variables).contains(column.name) && $0.column.hasLocalizedText }
        if let shown { return column.replacingCells(with: shown.column.cells) }
        let areKeys = holdsKeys(column)
        let cells = column.cells.map { value -> Cell in
            guard let key = value.string else { return value }
            if areKeys, let text = strings.text(for: key, near: column.origin.location.file) {
                return PlainCell(.text(text))
            }
            let isUntranslatedKey = key.looksLikeKey && (areKeys || column.name.hasSuffix("Key"))
            return isUntranslatedKey ? PlainCell(.unknown("no string table has the key \(key.quoted)")) : value
        }
        return column.replacingCells(with: cells)
    }
}
