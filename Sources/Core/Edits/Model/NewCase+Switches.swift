import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

extension NewCase {
    private typealias Arm = SwiftSource.Arm

    /// An arm's body, as code with gaps for what differs between icons.
    private struct Body {
        /// Its tokens, with a mark for each gap.
        var skeleton: [String] = []
        /// A string, or the icon's own case after the enum's name.
        var gaps: [(tokens: Range<Int>, text: String, isString: Bool)] = []

        var whole: [String] { skeleton + gaps.map(\.text) }
    }

    /// A switch, seen from the cases to follow.
    private struct Study {
        let statement: SwiftSource.Switch
        let source: SwiftSource
        let place: String
        let role: IconEnum.Role?
        /// The first arm that names each case.
        let arms: [String: Arm]
    }

    /// Gives a switch over the enum the arm that it needs, and leaves any other switch alone.
    mutating func complete(_ statement: SwiftSource.Switch, in file: IconEnum.File) {
        let source = file.source
        let all = Set(model.cases.map(\.name))
        let named = Set(statement.arms.flatMap(\.names))
        let isExhaustive = statement.fallback == nil && named.isSuperset(of: all)
        let scope = file.scopes.first { $0.contains(statement.keyword) }
        let location = source.location(of: statement.keyword)
        let place = scope.flatMap { source.member(holding: statement.keyword, in: $0) } ?? "the switch"
        let isOwn = statement.isOverSelf && !named.isEmpty && named.isSubset(of: all)
        guard isExhaustive || scope != nil && isOwn else {
            let given = Set(statement.arms.flatMap { source.members(in: $0.body) })
            if scope != nil, examples.count > 1, examples.count(where: { given.contains($0.name) }) * 2 > examples.count
            {
                reminders.append(Problem("This gives other icons. Add .\(caseName) if it belongs here.", at: location))
            }
            return
        }
        // Another enum may have the same cases.
        if scope == nil, statement.isOverSelf, source.isInEnum(statement.keyword) { return }
        let arms = Dictionary(statement.arms.flatMap { arm in arm.names.map { ($0, arm) } }) { first, _ in first }
        let study = Study(statement: statement, source: source, place: place, role: model.role(of: place), arms: arms)
        // Outside the enum, a switch may be over another type with the same cases.
        let isSafe = scope != nil && (named == all || isOwn)
        let reminderCount = reminders.count
        if isSafe && statement.arms.allSatisfy(\.isSimple) && addArm(to: study) || statement.fallback != nil {
            if study.role == .title, !roles.contains(.title), reminders.count == reminderCount {
                remind("See that \(place) gives the new icon its title.", in: study)
            }
            return
        }
        let hint = study.role == .tier && details.tier == nil ? " It depends on the tier." : ""
        obstacles.append(
            Problem("The other cases do not tell what \(place) gives for the new one.\(hint)", at: location))
        lines.append(
            Line(place: place, location: location, code: "case .\(caseName): <#\(scope == nil ? "code" : place)#>"))
    }

    private mutating func addArm(to study: Study) -> Bool {
        let isText = study.role == .title || study.role == .description
        if isText, follow(examples, in: study) { return true }

        func body(of member: IconEnum.Member) -> [String]? {
            study.arms[member.name].map { self.body(of: $0, for: member, in: study).whole }
        }
        let byTier = Dictionary(grouping: model.members) { $0.entry.tier.value?.name.caseless }
        if let peers = byTier[details.tier?.caseless], details.tier != nil, byTier.count > 1,
            study.role == .tier || peers.count > 1 && byTier.values.allSatisfy({ Set($0.map(body)).count == 1 }),
            let peer = peers.last, join(peer, in: study)
        {
            if study.role == .tier { roles.insert(.tier) }
            return true
        }
        guard study.role != .tier || details.tier == nil, let last = examples.last else { return false }

        // One example tells only if its value is plainly not its own.
        let plainWords: Set<String> = ["return", "nil", "true", "false", "self", ".", "rawValue", "break"]
        let isShared = examples.count > 1 || body(of: last)?.allSatisfy(plainWords.contains) != false
        if isShared, Set(examples.map(body)).count == 1, study.role != .tier || byTier.count == 1 {
            return join(last, in: study)
        }
        let usesFallback = examples.count { study.arms[$0.name] == nil } * 2 > examples.count
        return study.role != .tier && !usesFallback && follow(examples, in: study)
    }

    private func body(of arm: Arm, for member: IconEnum.Member, in study: Study) -> Body {
        let source = study.source
        var body = Body()
        var index = arm.body.lowerBound
        while index < arm.body.upperBound {
            let token = source.tokens[index]
            let isOwnCase =
                token.isName && token.text == member.name && source.spells(".", at: index - 1)
                && [model.name, "Self"].contains(source.tokens[index - 2].text)
            let string = source.string(at: index)
            let end = index + (string == nil ? 1 : 3)
            if string != nil || isOwnCase { body.gaps.append((index..<end, string ?? token.text, string != nil)) }
            body.skeleton.append(string != nil ? "\"\"" : isOwnCase ? "``" : token.text)
            index = end
        }
        return body
    }

    /// The new case does what `member` does.
    private mutating func join(_ member: IconEnum.Member, in study: Study) -> Bool {
        guard let arm = study.arms[member.name] else { return study.statement.fallback != nil }
        guard arm.names.count > 1, !arm.isConditional else { return append(like: arm, filling: [], in: study) }
        let text = study.source.text
        let last = study.source.bytes(of: arm.colon - 2..<arm.colon)
        let gap = text.gap(before: last.lowerBound)
        edits.append(text.insert(",\(gap).\(caseName)", at: last.upperBound))
        record(spelling(of: arm, filling: [], in: study), in: study)
        return true
    }

    /// The new case gets an arm in the commonest shape, with each gap filled as the others' are.
    private mutating func follow(_ members: [IconEnum.Member], in study: Study) -> Bool {
        let samples = members.compactMap { member in
            study.arms[member.name].map { (member: member, arm: $0, body: body(of: $0, for: member, in: study)) }
        }
        let shapes = Dictionary(grouping: samples, by: \.body.skeleton)
        guard let alike = shapes.values.first(where: { $0.count * 2 > samples.count }), let sample = alike.last,
            !sample.body.gaps.isEmpty
        else { return false }

        var fillings: [(tokens: Range<Int>, code: String)] = []
        var result = self
        for (position, gap) in sample.body.gaps.enumerated() {
            let others = alike.map { (member: $0.member, text: $0.body.gaps[position].text) }
            let isComment = study.source.tokens[gap.tokens.lowerBound - 2].text == "comment"
            guard let text = gap.isString ? result.fill(others, isComment: isComment, in: study) : caseName else {
                return false
            }
            fillings.append((gap.tokens, gap.isString ? Quoting.swift(text) : text))
        }
        guard result.append(like: sample.arm, filling: fillings, in: study) else { return false }
        self = result
        return true
    }

    private mutating func fill(_ others: [(member: IconEnum.Member, text: String)], isComment: Bool, in study: Study)
        -> String?
    {
        if others.count > 1, Set(others.map(\.text)).count == 1 { return others[0].text }
        let examples = others.map { ($0.member.facts, $0.text) }
        let fields: [IconEnum.Role: Naming.Source] = [.title: .title, .description: .description, .preview: .preview]
        if let role = study.role, let field = fields[role],
            let naming = Naming(examples, from: [field], casings: [.same]),
            naming.addedLength == 0, let text = facts[field]
        {
            roles.insert(role)
            if text.isEmpty { remind("Write what \(study.place) says of the new icon.", in: study) }
            noteName(from: text, like: others)
            return text
        }
        guard let naming = Naming(examples, from: Naming.Source.allCases), let text = naming.text(for: facts) else {
            return isComment ? "" : nil
        }
        noteName(from: text, like: others)
        if naming == Naming(.title) { roles.insert(.title) }
        if naming == Naming(.description) { roles.insert(.description) }
        let isKnown = [details.name, preview, details.title, details.description].contains(text)
        if !isKnown, !isComment {
            remind("Its \(study.place) is \(text.quoted). If that names a string or an image, add it.", in: study)
        }
        return text
    }

    private mutating func remind(_ message: String, in study: Study) {
        reminders.append(Problem(message, at: study.source.location(of: study.statement.keyword)))
    }

    private func spelling(of arm: Arm, filling gaps: [(tokens: Range<Int>, code: String)], in study: Study) -> String {
        let source = study.source
        var code = "case .\(caseName)"
        var position = source.tokens[arm.colon].range.lowerBound
        for gap in gaps {
            let range = source.bytes(of: gap.tokens)
            code += source.text[position..<range.lowerBound] + gap.code
            position = range.upperBound
        }
        code += source.text[position..<max(position, source.bytes(of: arm.colon..<arm.body.upperBound).upperBound)]
        return code.lines.joined(separator: "\n")
    }

    /// Puts a new arm after the last one that is always compiled.
    private mutating func append(like sample: Arm, filling gaps: [(tokens: Range<Int>, code: String)], in study: Study)
        -> Bool
    {
        let source = study.source
        guard let last = study.statement.arms.last(where: { !$0.isConditional }),
            !(sample.body.map { source.tokens[$0] } + last.body.map { source.tokens[$0] }).contains(where: {
                $0.spells("fallthrough")
            })
        else { return false }
        let code = spelling(of: sample, filling: gaps, in: study)
        let start = source.tokens[last.keyword].range.lowerBound
        let end = source.bytes(of: last.colon..<last.body.upperBound).upperBound
        if source.text.startsLine(start) {
            let isSpaced = source.text[source.text.start(from: start, while: .blanks)..<start].lines.count > 2
            let gap = (isSpaced ? "\n\n" : "\n") + source.text.indent(at: start)
            edits.append(source.text.insert(gap + code, at: source.text.endOfLine(after: end)))
        } else {
            edits.append(source.text.insert("; " + code, at: end))
        }
        record(code, in: study)
        return true
    }

    private mutating func record(_ code: String, in study: Study) {
        let source = study.source
        let indent = source.text.indent(at: source.tokens[study.statement.arms[0].keyword].range.lowerBound)
        let location = source.location(of: study.statement.keyword)
        lines.append(Line(place: study.place, location: location, code: code.replacing("\n" + indent, with: "\n")))
    }
}
