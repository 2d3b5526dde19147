import Foundation
import IconGalleryDiagnostics
import IconGalleryText

// The pure part of each language's standard library, under the names that all three give it.
extension Evaluator {
    private static let copies: Set<String> = [
        "toList", "toSet", "copy", "mutableCopy", "cast", "allObjects", "boolValue", "integerValue", "init",
    ]

    /// - Parameter arguments: Nil for a property.
    func builtIn(_ name: String, of receiver: Value, arguments: [Value]?, at location: Location) -> Value? {
        let given = arguments ?? []
        if Self.copies.contains(name), receiver.doubt == nil {
            return make(receiver.content, at: location).tagged(like: receiver)
        }
        switch (name, receiver.content) {
        case ("isEqualToString:", _), ("isEqual:", _):
            return given.first.flatMap(receiver.equals).map { Value(.bool($0), at: location) }
        case ("objectForKey:", _), ("valueForKey:", _), ("objectAtIndex:", _), ("elementAt", _), ("charAt", _):
            return given.first.map { item($0, of: receiver, at: location) }
        case ("toString", _) where arguments != nil: return receiver.spelling.map { Value(.string($0), at: location) }
        case ("alloc", .type), ("new", .type), ("alloc", .unknown), ("new", .unknown):
            guard let tag = receiver.tag ?? receiver.doubt?.path.first else { return nil }
            let content: Value.Content = tag.hasSuffix("Array") ? .list([]) : .record(Value.Record())
            return keep(Value(content, at: location, tag: tag.hasPrefix("NS") ? nil : tag))
        case ("array", .unknown(let doubt)) where doubt.path == ["NSMutableArray"]: return make(.list([]), at: location)
        case (_, .string(let text)):
            guard spend(text.utf8.count / 16) else { return nil }
            return textMethod(name, text, given, at: location).map { make($0, at: location) }
        case (_, .list(let items)): return listMethod(name, receiver, items, given, at: location)
        case (_, .record(let record)) where record.type == nil:
            return recordMethod(name, receiver, arguments, at: location)
        default: return nil
        }
    }

    private func textMethod(_ name: String, _ text: String, _ arguments: [Value], at location: Location) -> Value
        .Content?
    {
        let first = arguments.first?.text
        let second = (arguments.dropFirst().first?["withString"] ?? arguments.dropFirst().first)?.text
        switch (name, first, second) {
        case ("length", _, _): return .number(Double(text.utf16.count))
        case ("isEmpty", _, _), ("isNotEmpty", _, _): return .bool(text.isEmpty == (name == "isEmpty"))
        case ("toUpperCase", _, _), ("uppercaseString", _, _): return .string(text.uppercased())
        case ("toLowerCase", _, _), ("lowercaseString", _, _): return .string(text.lowercased())
        case ("capitalizedString", _, _): return .string(text.capitalized)
        case ("trim", _, _): return .string(text.trimmed)
        case ("startsWith", let part?, _), ("hasPrefix:", let part?, _): return .bool(text.hasPrefix(part))
        case ("endsWith", let part?, _), ("hasSuffix:", let part?, _): return .bool(text.hasSuffix(part))
        case ("includes", let part?, _), ("contains", let part?, _): return .bool(part.isEmpty || text.contains(part))
        case ("stringByAppendingString:", let part?, _): return .string(text + part)
        case ("split", let separator?, _):
            let pieces = separator.isEmpty ? text.map(String.init) : text.components(separatedBy: separator)
            return .list(pieces.map { Value(.string($0), at: location) })
        case ("replace", let old?, let new?), ("replaceFirst", let old?, let new?):
            return .string(text.range(of: old).map { text.replacingCharacters(in: $0, with: new) } ?? text)
        case ("replaceAll", let old?, let new?),
            ("stringByReplacingOccurrencesOfString:withString:", let old?, let new?):
            guard spend(text.utf8.count * new.utf8.count / 16) else { return nil }
            return .string(text.replacingOccurrences(of: old, with: new))
        case ("slice", _, _), ("substring", _, _), ("substringFromIndex:", _, _):
            return Self.bounds(arguments, count: text.count).map { .string(String(Array(text)[$0])) }
        default: return nil
        }
    }

    private static func bounds(_ arguments: [Value], count: Int) -> Range<Int>? {
        let ends = arguments.compactMap(\.integer).map { $0 < 0 ? max(0, count + $0) : min($0, count) }
        guard ends.count == arguments.count else { return nil }
        let start = ends.first ?? 0
        return start..<max(start, ends.dropFirst().first ?? count)
    }

    private func recordMethod(_ name: String, _ object: Value, _ arguments: [Value]?, at location: Location) -> Value? {
        guard let record = object.record else { return nil }
        let part: (Value, Value) -> Value
        switch name {
        case "keys", "allKeys": part = { key, _ in key }
        case "values", "allValues": part = { _, value in value }
        case "entries":
            part = { key, value in
                let location = value.location
                return arguments == nil
                    ? self.record(["key": key, "value": value], at: location)
                    : self.make(.list([key, value]), at: location)
            }
        case "containsKey", "hasOwnProperty":
            guard let key = arguments?.first?.spelling, record.rest == nil else { return nil }
            return Value(.bool(record[key] != nil), at: location)
        default: return nil
        }
        let items = record.entries.map { part(Value(.string($0.key), at: $0.value.location), $0.value) }
        let rest = record.rest.map { [oneOf([], because: $0, isSpread: true)] } ?? []
        return make(.list(items + rest), at: location)
    }

    /// Functions that the code imports or the language supplies, known by the end of their path.
    func library(_ path: [String], _ arguments: [Value], at location: Location) -> Value? {
        guard let name = path.last, let first = arguments.first else { return nil }
        switch (path.dropLast().last ?? "", name) {
        case ("Object", "keys"), ("Object", "values"), ("Object", "entries"):
            return recordMethod(name, first, [], at: location) ?? vague(first, at: location)
        case ("Object", "assign"):
            for source in arguments.dropFirst() { spread(source, into: first) }
            return first
        case ("Object", "fromEntries"), ("Map", "fromEntries"):
            let object = make(.record(Value.Record()), at: location)
            for entry in first.items ?? [first] {
                guard let pair = entry.items, pair.count == 2, let key = pair[0].spelling else {
                    return vague(entry, at: location)
                }
                set(key, of: object, to: pair[1])
            }
            return object
        case ("Object", "freeze"), ("List", "unmodifiable"), (_, "useCallback"), (_, "defineConfig"): return first
        case ("Array", "from"), ("List", "from"), ("List", "of"), (_, "arrayWithArray:"), (_, "Set"):
            return first.items.flatMap { arguments.count == 1 ? make(.list($0), at: location) : nil }
        case ("Array", "isArray"): return first.doubt == nil ? Value(.bool(first.items != nil), at: location) : nil
        case (_, "arrayWithObjects:"): return make(.list(Array(arguments.prefix { !$0.isNull })), at: location)
        case (_, "useMemo"): return apply(first, to: [], at: location)
        case ("", "Boolean"): return first.isTrue.map { Value(.bool($0), at: location) } ?? vague(first, at: location)
        case ("", "String"): return first.spelling.map { Value(.string($0), at: location) }
        case (_, "stringWithFormat:"): return first.text.flatMap { format($0, arguments.dropFirst(), at: location) }
        case ("path", "join"), ("path", "resolve"), ("node:path", "join"), ("node:path", "resolve"):
            let pieces = arguments.compactMap(\.text)
            return pieces.count == arguments.count ? make(.string(pieces.joined(separator: "/")), at: location) : nil
        default: return nil
        }
    }

    private func format(_ pattern: String, _ arguments: ArraySlice<Value>, at location: Location) -> Value? {
        var remaining = arguments
        let pieces = pattern.split(separator: "%", omittingEmptySubsequences: false)
        var text = String(pieces[0])
        for piece in pieces.dropFirst() {
            let rest = piece.drop { $0 == "l" || $0 == "z" }
            guard let kind = rest.first, "@diu".contains(kind), let value = remaining.popFirst()?.spelling,
                spend(value.utf8.count / 16)
            else { return nil }
            text += value + rest.dropFirst()
        }
        return make(.string(text), at: location)
    }

    // MARK: Lists

    private func listMethod(
        _ name: String, _ list: Value, _ items: [Value], _ arguments: [Value], at location: Location
    ) -> Value? {
        guard spend(items.count / 16) else { return nil }
        switch name {
        case "push", "add", "addObject:": append(arguments, to: list)
        case "addAll", "addObjectsFromArray:": arguments.first.map { spread($0, into: list) }
        case "unshift": replaceItems(of: list, with: arguments + items)
        case "concat", "flat", "arrayByAddingObjectsFromArray:":
            return flattened(name == "flat" ? items : [list] + arguments, at: location)
        case "map", "flatMap", "expand", "forEach", "filter", "where":
            return arguments.first.map { transform(items, by: $0, name, at: location) }
        default: return certainItems(of: list).flatMap { query(name, $0, arguments, at: location) }
        }
        return Value(.null, at: location)
    }

    private func flattened(_ parts: [Value], at location: Location) -> Value {
        let result = make(.list([]), at: location)
        for part in parts {
            if part.items == nil, part.doubt == nil || part.isSpread {
                append([part], to: result)
            } else {
                spread(part, into: result)
            }
        }
        return result
    }

    private func transform(_ items: [Value], by function: Value, _ name: String, at location: Location) -> Value {
        var results: [Value] = []
        var index: Value? = Value(.number(0), at: location)
        for item in items {
            if item.isSpread { index = nil }
            let position = index ?? vague(item, at: location)
            let visit = { (value: Value) in self.apply(function, to: [value, position], at: location) }
            index = index?.number.map { Value(.number($0 + 1), at: location) }
            if name == "filter" || name == "where" {
                let verdict = item.isSpread ? item : visit(item)
                let doubtful = {
                    self.oneOf(item.possibilities.filter { $0.isTrue != false }, because: verdict, isSpread: true)
                }
                if verdict.isTrue != false { results.append(verdict.isTrue == nil ? doubtful() : item) }
            } else if item.isSpread {
                results.append(
                    oneOf(doubting(because: item) { item.possibilities.map(visit) }, because: item, isSpread: true))
            } else {
                results.append(visit(item))
            }
        }
        return name == "flatMap" || name == "expand"
            ? flattened(results, at: location) : make(.list(results), at: location)
    }

    private func query(_ name: String, _ items: [Value], _ arguments: [Value], at location: Location) -> Value? {
        switch (name, arguments.first) {
        case ("length", _), ("count", nil): return Value(.number(Double(items.count)), at: location)
        case ("first", nil), ("firstObject", _): return items.first
        case ("last", nil), ("lastObject", _): return items.last
        case ("slice", _), ("sublist", _):
            return Self.bounds(arguments, count: items.count).map { make(.list(Array(items[$0])), at: location) }
        case ("join", let separator):
            let pieces = items.compactMap(\.spelling)
            guard pieces.count == items.count, let joint = separator?.text,
                spend(pieces.reduce(0) { $0 + $1.utf8.count + joint.utf8.count } / 16)
            else { return nil }
            return make(.string(pieces.joined(separator: joint)), at: location)
        case ("includes", let wanted?), ("contains", let wanted?), ("containsObject:", let wanted?),
            ("has", let wanted?):
            let matches = items.map(wanted.equals)
            return matches.contains(nil) && !matches.contains(true)
                ? nil : Value(.bool(matches.contains(true)), at: location)
        case ("find", let test?), ("firstWhere", let test?), ("firstWhereOrNull", let test?), ("some", let test?),
            ("any", let test?):
            let wantsFlag = name == "some" || name == "any"
            for item in items {
                let verdict = apply(test, to: [item], at: location)
                guard let holds = verdict.isTrue else { return vague(verdict, at: location) }
                if holds { return wantsFlag ? Value(.bool(true), at: location) : item }
            }
            return name == "firstWhere" ? nil : Value(wantsFlag ? .bool(false) : .null, at: location)
        case ("reduce", let function?) where arguments.count == 2:
            return items.reduce(arguments[1]) { apply(function, to: [$0, $1], at: location) }
        default: return nil
        }
    }
}

extension Value {
    fileprivate func tagged(like other: Value) -> Value {
        tag = other.tag
        return self
    }
}
