import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// The code that adds an icon to the app's enum, made by following its other cases.
package struct NewCase {
    /// One piece of it, for people to paste.
    package struct Line: Sendable {
        /// Such as `enum AppIcon` or `title`.
        package let place: String
        package let location: Location
        /// A value that cannot be told is an editor placeholder.
        package let code: String
    }

    /// What is known of the new icon.
    package struct IconDetails: Sendable {
        package var name: String
        package var title: String
        package var description: String?
        package var tier: String?
        /// The name of its preview, where the other cases leave that open.
        package var preview: String?

        package init(name: String, title: String, description: String?, tier: String?, preview: String?) {
            self.name = name
            self.title = title
            self.description = description
            self.tier = tier
            self.preview = preview
        }
    }

    package internal(set) var lines: [Line] = []
    package internal(set) var edits: [Edit] = []
    /// Why the edits must not be applied. With none, the code compiles.
    package internal(set) var obstacles: [Problem] = []
    /// What is left to do even then.
    package internal(set) var reminders: [Problem] = []
    /// The fields that the new code gives.
    package internal(set) var roles: Set<IconEnum.Role> = []

    let model: IconEnum
    let details: IconDetails
    var facts: Naming.Facts
    /// Whether the code, as the other cases use it, spells the icon's name.
    var carriesName: Bool = false
    /// The next icon's name, in an enum that makes names of its numbers.
    private var numberedName: String?
    /// The cases to follow. The primary is one only for lack of others.
    let examples: [IconEnum.Member]

    package var preview: String? { facts[.preview] }
    var caseName: String { facts[.caseName] ?? "" }

    package init(for details: IconDetails, in model: IconEnum) {
        self.model = model
        self.details = details
        let others = model.alternates.filter { $0.entry.name != details.name }
        examples = others.isEmpty ? model.members : others
        facts = [.name: details.name, .stem: model.affixes.stem(of: details.name), .title: details.title]
        facts[.description] = details.description ?? ""
        let present = model.members.first { $0.entry.name == details.name }
        facts[.caseName] = present?.name ?? freeCaseName()
        let previews = examples.compactMap { member in member.facts[.preview].map { (member.facts, $0) } }
        let naming = Naming(previews, from: [.name, .stem, .caseName, .title])
        facts[.preview] = present?.facts[.preview] ?? naming?.text(for: facts) ?? details.preview

        for file in model.files {
            for statement in file.source.switches { complete(statement, in: file) }
            findArraysByPosition(in: file)
        }
        extendLists()
        declare()
    }

    /// Notes whether the icon's name follows from a new text as the other icons' names do from theirs.
    mutating func noteName(from text: String, like others: [(member: IconEnum.Member, text: String)]) {
        if name(from: text, like: others) == details.name || text == details.name { carriesName = true }
    }

    private func name(from text: String, like others: [(member: IconEnum.Member, text: String)]) -> String? {
        let examples = others.compactMap { other in
            other.member.entry.name.map { ([Naming.Source.stem: other.text], $0) }
        }
        return Naming(examples, from: [.stem])?.text(for: [.stem: text])
    }

    private func freeCaseName() -> String {
        let casings: [Naming.Casing] = [.camel, .same, .pascal, .lower, .snake]
        let naming = Naming(examples.map { ($0.facts, $0.name) }, from: [.stem, .name, .title], casings: casings)
        var taken = Set(model.cases.map(\.name))
        for file in model.files {
            // A case may not share its name with a static member.
            let source = file.source
            let declared = file.scopes.flatMap(source.outermost).filter { source.spells("static", at: $0 - 2) }
            taken.formUnion(declared.map { source.tokens[$0].text })
        }
        // What the others add, as in `alt1`, may be glued only to a name like theirs.
        let isAlike = naming?.addedLength == 0 || facts[.stem] != facts[.name]
        if isAlike, let name = naming?.text(for: facts), SwiftNames.allows(name), !taken.contains(name) { return name }
        var names = SwiftNames(noun: "icon")
        while true {
            let name = names.take((facts[.stem] ?? "").words())
            if !taken.contains(name) { return name }
        }
    }

    private mutating func declare() {
        let source = model.home
        guard let last = model.cases.last(where: { !$0.isConditional }) ?? model.cases.last else { return }
        if model.cases.contains(where: \.hasValues) || last.isConditional {
            obstacles.append(Problem("Its cases have associated values, or depend on #if.", at: model.location))
        }
        let item = caseName + rawValue(after: last)
        if !carriesName {
            let message = "The enum makes its icons' names in a way that cannot give \(details.name.quoted)."
            let hint = numberedName.map { " Its next case would be \($0.quoted)." } ?? ""
            obstacles.append(Problem(message + hint, at: model.location))
        }
        lines.insert(
            Line(place: "enum \(model.name)", location: source.location(of: last.keyword), code: "case " + item), at: 0)

        let range = source.bytes(of: last.tokens)
        let keyword = source.tokens[last.keyword].range.lowerBound
        if last.tokens.lowerBound > last.keyword + 1 {
            let gap = source.text.gap(before: range.lowerBound)
            edits.append(source.text.insert("," + gap + item, at: range.upperBound))
        } else {
            let gap = source.text.startsLine(keyword) ? "\n" + source.text.indent(at: keyword) : "; "
            let place = gap == "; " ? range.upperBound : source.text.endOfLine(after: range.upperBound)
            edits.append(source.text.insert(gap + "case " + item, at: place))
        }
    }

    /// ` = value`, or nothing where the enum leaves raw values to Swift.
    private mutating func rawValue(after last: SwiftSource.Case) -> String {
        let source = model.home
        func raw(_ item: SwiftSource.Case) -> String {
            item.rawValue.flatMap { source.string(at: $0.lowerBound) } ?? item.name
        }
        guard model.hasTextValues else {
            // Swift counts on from the case before, so only a number that is taken needs one of its own.
            var numbers: [Int] = []
            for item in model.cases {
                let written = item.rawValue.map { Int(source.text[source.bytes(of: $0)]) }
                guard let number = written ?? numbers.last.map({ $0 + 1 }) ?? 0, number < Int.max - 1 else {
                    obstacles.append(Problem("Its raw values are neither text nor plain numbers.", at: model.location))
                    return " = <#value#>"
                }
                numbers.append(number)
            }
            let next = (numbers.max() ?? 0) + 1
            let byCase = Dictionary(zip(model.cases.map(\.name), numbers)) { first, _ in first }
            let numbered = examples.map { (member: $0, text: "\(byCase[$0.name] ?? 0)") }
            // Cases such as `alt1` explain the names as well, but only by chance.
            numberedName = model.hasNumbers && numbered.count > 1 ? name(from: "\(next)", like: numbered) : nil
            if numberedName == nil { noteName(from: caseName, like: examples.map { ($0, $0.name) }) }
            noteName(from: "\(next)", like: numbered)
            // A case under an `#if` at the end keeps its number, which people's settings may hold.
            let follows = last.rawValue == nil && last.name == model.cases.last?.name && numbers.last == numbers.max()
            return follows || !model.hasNumbers ? "" : " = \(next)"
        }
        let others = examples.map { (member: $0, text: raw($0.declaration)) }
        let isWritten = examples.count { $0.declaration.rawValue != nil } * 2 > examples.count
        if !isWritten { noteName(from: caseName, like: others) }
        guard isWritten || !carriesName else { return "" }
        let naming = Naming(others.map { ($0.member.facts, $0.text) }, from: [.name, .stem, .title, .caseName])
        let text = naming?.text(for: facts) ?? (carriesName ? caseName : details.name)
        noteName(from: text, like: others)
        if naming?.source == .title, naming?.addedLength == 0 { roles.insert(.title) }
        if model.cases.contains(where: { raw($0) == text && $0.name != caseName }) {
            obstacles.append(Problem("Another case has the raw value \(text.quoted).", at: model.location))
        }
        // Raw values that stand in a column stay in it.
        let width = last.rawValue.map {
            source.tokens[$0.lowerBound - 1].range.lowerBound - source.bytes(of: last.tokens).lowerBound
        }
        let isAligned = model.cases.contains { item in
            item.rawValue.map {
                source.tokens[$0.lowerBound - 1].range.lowerBound
                    - source.tokens[item.tokens.lowerBound].range.upperBound > 1
            } == true
        }
        let padding = isAligned ? max(1, (width ?? 0) - caseName.utf8.count) : 1
        return String(repeating: " ", count: padding) + "= " + Quoting.swift(text)
    }

}
