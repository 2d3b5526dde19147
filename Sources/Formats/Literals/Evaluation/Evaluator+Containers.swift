import IconGalleryDiagnostics

// Every change to a list or an object goes through here, so that it can be made doubtful afterwards.
extension Evaluator {
    /// Adds one item of a literal.
    func add(_ node: Node, to container: Value, in scope: Scope) {
        let parts = node.children
        switch node.kind {
        case .spread: spread(evaluate(parts[0], in: scope), into: container)
        case .pair where container.record != nil:
            let key = evaluate(parts[0], in: scope)
            guard let name = key.spelling else { return forget(container, because: key) }
            set(name, of: container, to: evaluate(parts[1], in: scope))
        case .conditional where parts.count == 2 || parts.contains { $0.kind == .spread || $0.kind == .pair },
            .iteration, .block:
            _ = run(node, in: scope) { inner, innerScope in
                self.add(inner, to: container, in: innerScope)
                return .next
            }
        case .unread: spread(evaluate(node, in: scope), into: container)
        default: append([evaluate(node, in: scope)], to: container)
        }
    }

    func spread(_ value: Value, into container: Value) {
        if let items = value.items {
            append(items, to: container)
        } else if let record = value.record {
            if let rest = record.rest { forget(container, because: rest) }
            for entry in record.entries where spend(1) { set(entry.key, of: container, to: entry.value) }
        } else if let options = value.doubt?.options, !options.isEmpty {
            for option in options { doubting(because: value) { spread(option, into: container) } }
        } else if value.isTrue != false {
            // Items before it keep their values, while any member may be replaced.
            if container.items == nil { return forget(container, because: value) }
            append([oneOf([], because: value, isSpread: true)], to: container)
        }
    }

    func append(_ added: [Value], to list: Value) {
        guard spend(added.count) else { return forget(list, because: pastLimit(at: list.location)) }
        guard let first = list.items?.count else { return }
        editItems(of: list) { $0 += added }
        noteChange(to: list) { [unowned self] in
            editItems(of: list) { items in
                for index in first..<first + added.count where index < items.count && !items[index].isSpread {
                    items[index] = oneOf([items[index]], because: frame.cause ?? list, isSpread: true)
                }
            }
        }
    }

    func replaceItems(of list: Value, with items: [Value]) {
        guard spend(items.count) else { return forget(list, because: pastLimit(at: list.location)) }
        list.content = .list(items)
        list.range = nil
        noteChange(to: list) { [unowned self] in forget(list, because: frame.cause ?? list) }
    }

    func set(_ key: String, of object: Value, to value: Value) {
        guard let old = object.record.map({ $0[key] ?? $0.rest ?? Value(.null, at: value.location) }) else { return }
        editRecord(of: object) { $0.set(key, to: value) }
        noteChange(to: object) { [unowned self] in
            let merged = either(old, object[key] ?? value, because: frame.cause ?? old)
            editRecord(of: object) { $0.set(key, to: merged) }
        }
    }

    /// After a change that cannot be followed. What it held stays as a possibility.
    func forget(_ container: Value, because cause: Value) {
        let unknown = vague(cause, at: container.location)
        if let items = container.items {
            container.content = .list([oneOf(items + [unknown], because: unknown, isSpread: true)])
        } else if var record = container.record {
            for entry in record.entries { record.set(entry.key, to: oneOf([entry.value, unknown], because: unknown)) }
            record.rest = unknown
            container.content = .record(record)
        }
    }

    // These two let go of the content first, so that the edit copies nothing.
    private func editItems(of list: Value, _ edit: (inout [Value]) -> Void) {
        guard var items = list.items else { return }
        list.content = .null
        edit(&items)
        list.content = .list(items)
    }

    private func editRecord(of object: Value, _ edit: (inout Value.Record) -> Void) {
        guard var record = object.record else { return }
        object.content = .null
        edit(&record)
        object.content = .record(record)
    }

    // MARK: Reading

    /// The items of a list, unless their number is in doubt.
    func certainItems(of list: Value) -> [Value]? {
        list.items.flatMap { spend($0.count / 16) && !$0.contains(where: \.isSpread) ? $0 : nil }
    }

    func item(_ key: Value, of container: Value, at location: Location) -> Value {
        if let index = key.integer, let items = certainItems(of: container) {
            return items.indices.contains(index) ? items[index] : Value(.null, at: location)
        }
        if let index = key.integer, index >= 0, let text = container.text, spend(index / 16) {
            return Value(.string(String(text.dropFirst(index).prefix(1))), at: location)
        }
        if case .null = key.content, container.record != nil { return member("undefined", of: container, at: location) }
        guard let name = key.spelling, container.items == nil else { return vague(key, at: location) }
        return member(name, of: container, at: location)
    }

    package func member(_ name: String, of receiver: Value, at location: Location) -> Value {
        if let own = ownMember(name, of: receiver, at: location) { return own }
        if let built = builtIn(name, of: receiver, arguments: nil, at: location) { return built }
        switch receiver.content {
        case .null: return receiver
        case .record(let record) where record.type == nil && receiver.tag == nil:
            return record.rest ?? Value(.null, at: location)
        case .module(let module): return export(name, of: module, at: location)
        case .unknown(let doubt) where !doubt.path.isEmpty: return external(doubt.path + [name], at: location)
        default: return vague(receiver, at: location)
        }
    }
}
