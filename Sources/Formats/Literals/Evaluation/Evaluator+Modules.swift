import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryText

/// One parsed source file.
package final class Module {
    package let script: Script
    package let root: Node
    /// Something in it that is certainly a mistake, though the rest could be read.
    package let mistake: Problem?
    /// The modules that it imports, as it names them.
    package let imports: [String]
    /// The assignments to each variable or property, by its name.
    let assignments: [String: [Node]]
    /// The members that it adds to each type.
    let extensions: [String: [Node]]
    /// Nil until its names are first needed.
    var scope: Scope?

    package init(_ script: Script) throws(Problem) {
        let lexer = Lexer(script)
        let parser = Parser(try lexer.allTokens(), of: script)
        let root = parser.file()
        self.script = script
        self.root = root
        mistake = parser.mistake
        imports =
            lexer.preprocessor.imports
            + root.children.filter { [.importing, .reexporting].contains($0.kind) }.map(\.text)
        assignments = Dictionary(
            grouping: root.all { $0.kind == .assignment && $0.parent?.kind != .list && $0.parent?.kind != .pair },
            by: \.name)
        extensions = Dictionary(grouping: root.children.filter { $0.kind == .typeExtension }, by: \.text)
            .mapValues { $0.flatMap(\.children) }
    }
}

extension Evaluator {
    private static let moduleLimit: Int = 300

    /// In the order of their paths.
    package var loadedModules: [Module] { finder.loaded }

    package func module(at path: Path) throws(Problem) -> Module {
        if let known = modules[path] { return try known.get() }
        let result = Result { () throws(Problem) -> Module in
            guard modules.count < Self.moduleLimit else {
                throw Problem("The imports pass the limit of \(Self.moduleLimit) files.", in: path, isPastLimit: true)
            }
            return try Module(Script(files.text(at: path), at: path, dialect: Dialect(of: path) ?? .javaScript))
        }
        modules[path] = result
        let module = try result.get()
        finder.add(module)
        return module
    }

    func module(of node: Node) -> Module? { try? modules[node.script.path]?.get() }

    /// The file that an import names; nil for a package.
    package func file(imported name: String, from importer: Path) -> Path? {
        finder.files(named: name, from: importer, dialect: Dialect(of: importer) ?? .javaScript).first
    }

    private func load(_ path: Path) -> Module? {
        do {
            return try module(at: path)
        } catch {
            if !problems.contains(error) { problems.append(error) }
            return nil
        }
    }

    /// Constants are worked out when they are needed, so that one import does not draw in the whole app. A script
    /// whose statements change things runs from top to bottom instead.
    package func scope(of module: Module) -> Scope {
        if let scope = module.scope { return scope }
        let scope = newScope(in: nil)
        module.scope = scope
        let statements = module.root.children
        let location = module.root.location
        hoist(statements, into: scope)
        for node in statements where node.kind == .importing {
            for pair in node.children {
                scope.define(pair.children[1].text) { [unowned self] in imported(pair.name, from: node) }
            }
        }
        for node in statements where node.kind == .constant || node.kind == .variable { declareLazily(node, in: scope) }
        guard !module.script.dialect.isTyped else { return scope }
        let holder = make(.record(Value.Record()), at: location)
        let exports = make(.record(Value.Record()), at: location)
        set("exports", of: holder, to: exports)
        scope.define("module", as: holder)
        scope.define("exports", as: exports)
        if scope.variables["__dirname"] == nil {
            scope.define("__dirname", as: Value(.string(module.script.path.parent.string), at: location))
        }
        if statements.contains(where: \.hasEffects) { runScript(module, in: scope) }
        return scope
    }

    private func runScript(_ module: Module, in scope: Scope) {
        let script = Scope.Variable()
        script.pending = { [unowned self] in
            _ = execute(module.root.children, in: scope)
            for node in module.root.children where node.kind == .variable {
                let isState =
                    module.assignments[node.name]?.contains { $0.ancestors.contains(where: \.isFunction) } == true
                if isState, scope.variables[node.name]?.value?.isContainer == false {
                    scope.define(node.name, as: .unknown("\(node.name) is set as the app runs", at: node.location))
                }
            }
            return Value(.null, at: module.root.location)
        }
        _ = read(script, at: module.root.location)
    }

    func declareLazily(_ declaration: Node, in scope: Scope) {
        let pattern = declaration.children[0]
        guard pattern.kind != .name else {
            return scope.define(pattern.text) { [unowned self] in stored(declaration, in: scope) }
        }
        let bound = pattern.all {
            $0.kind == .name && !($0.parent?.kind == .assignment && $0.parent?.children[1] === $0)
        }
        for name in bound {
            scope.define(name.text) { [unowned self] in
                let inner = newScope(in: scope)
                _ = execute(declaration, in: inner)
                return inner.variables[name.text]?.value ?? external([name.text], at: name.location)
            }
        }
    }

    // MARK: JavaScript

    private func imported(_ name: String, from node: Node) -> Value {
        let whole = required(node.text, by: node)
        if case .module = whole.content, name != "*" { return member(name, of: whole, at: node.location) }
        if name == "default", let named = whole.record?["default"] { return named }
        return name == "*" || name == "default" ? whole : member(name, of: whole, at: node.location)
    }

    func required(_ name: String, by node: Node) -> Value {
        // A bundler gives an object for an image, which is certainly no text.
        if ["png", "jpg", "jpeg", "webp", "svg"].contains(Path(name).extension) {
            return Value(.record(Value.Record()), at: node.location, range: node.range, tag: "image")
        }
        guard let path = file(imported: name, from: node.script.path) else {
            return external([name], at: node.location)
        }
        if path.extension == "json" {
            do {
                let document = try Document(json5: files.text(at: path), file: path)
                return spend((path.byteCount ?? 0) / 64) ? value(document) : pastLimit(at: node.location)
            } catch {
                if !problems.contains(error) { problems.append(error) }
            }
        } else if let module = load(path) {
            return exports(of: module)
        }
        return .unknown("\(path.name) cannot be read", at: node.location)
    }

    /// What `module.exports` was given, or else the module itself.
    private func exports(of module: Module) -> Value {
        let exports = scope(of: module).variables["module"]?.value?["exports"]
        return exports.flatMap { $0.record?.keys.isEmpty == true && $0.range == nil ? nil : $0 }
            ?? Value(.module(module), at: module.root.location)
    }

    package func defaultExport(of module: Module) -> Value {
        let whole = exports(of: module)
        guard case .module = whole.content else { return whole.record?["default"] ?? whole }
        return export("default", of: module, at: module.root.location)
    }

    func export(_ name: String, of module: Module, at location: Location) -> Value {
        if let variable = scope(of: module).variables[name] { return read(variable, at: location) }
        for node in module.root.children where node.kind == .reexporting {
            guard let value = deeper({ imported(name, from: node) }) else { return pastLimit(at: location) }
            if value.doubt == nil { return value }
        }
        let unread = module.root.children.first { $0.kind == .unread }.map(value(of:))
        return unread ?? .unknown("\(module.script.path.name) has no export \(name.quoted)", at: location)
    }

    // MARK: Dart and Objective-C

    /// A name that one of the files in the script's reach declares.
    func imported(_ name: String, by script: Script) -> Scope.Variable? {
        guard let importer = try? modules[script.path]?.get() else { return nil }
        for path in finder.files(declaring: name, for: importer) {
            if let variable = load(path).flatMap({ scope(of: $0).variables[name] }) { return variable }
        }
        return nil
    }
}

extension Node {
    /// Whether a statement may change a variable or a list, rather than declare one or call out.
    var hasEffects: Bool {
        switch kind {
        case .assignment, .conditional, .choice, .iteration, .loop, .block, .jump, .unread, .binary, .unary: true
        case .call: children[0].kind == .member || !arguments.isEmpty || parent?.parent == nil
        default: false
        }
    }
}
