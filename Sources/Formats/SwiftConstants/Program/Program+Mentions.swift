import IconGalleryDiagnostics

extension Program {
    /// Whether any code can reach all of an enum's cases without naming them.
    package func enumerates(_ type: Declaration) -> Bool {
        let isInside = blocks(of: type, containing: "allCases").contains { block in
            block.context.source.tokens[block.tokens].contains { $0.spells("allCases") }
        }
        var ways = [[type.name, ".", "allCases"], [type.name, ".", "self"]]
        if type.hasIntegerRawValues { ways.append([type.name, "(", "rawValue"]) }
        return isInside
            || ways.contains { way in
                files(naming: type, containing: way.joined()).contains { source in
                    source.tokens.indices.contains { start in
                        source.tokens[start...].starts(with: way) { $0.spells($1) }
                    }
                }
            }
    }

    /// The cases that code outside the enum names. A bare `.blue` may as well be a colour, so it is certain only where
    /// it is handed to a function or a type of the repository.
    package func casesMentioned(outside type: Declaration) -> (possible: Set<String>, certain: Set<String>) {
        let own = blocks(of: type)
        var possible: Set<String> = []
        var certain: Set<String> = []
        for source in files(naming: type, containing: type.name) {
            let tokens = source.tokens
            let inside = own.filter { $0.context.source === source }.map(\.tokens)
            guard tokens.contains(where: { $0.isName && $0.text == type.name }) else { continue }
            for index in tokens.indices.dropFirst() where tokens[index - 1].spells(".") {
                guard type.casePositions[tokens[index].text] != nil, !inside.contains(where: { $0.contains(index) })
                else {
                    continue
                }
                // `Color.blue` is not the enum's `.blue`.
                let isQualified = index > 1 && !tokens[index - 1].followsSpace && tokens[index - 2].isName
                guard !isQualified || tokens[index - 2].text == type.name else { continue }
                possible.insert(tokens[index].text)
                if isQualified || isOwnArgument(at: index, in: tokens) { certain.insert(tokens[index].text) }
            }
        }
        return (possible, certain)
    }

    private func isOwnArgument(at index: Int, in tokens: [Token]) -> Bool {
        let near = max(1, index - 32)..<index
        guard let bracket = near.last(where: { tokens[$0].partner ?? 0 > index }), tokens[bracket].spells("(") else {
            return false
        }
        return tokens[bracket - 1].spells("tag") || declares(tokens[bracket - 1].text)
    }

    /// The capitalized names that a file's code uses.
    package func typeNames(in file: Path) -> Set<String> {
        Set(
            (outline(of: file)?.source.tokens ?? []).filter { $0.isName && $0.text.first?.isUppercase == true }.map(
                \.text))
    }

    private func files(naming type: Declaration, containing needle: String) -> [SourceFile] {
        let outermost = type.context.path.first ?? ""
        return sources.filter { $0.contains(needle) && $0.contains(outermost) }.compactMap {
            outline(of: $0.path)?.source
        }
    }
}
