import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryLiterals

/// The value of an Expo app's config: the static file, or what the dynamic one makes of it.
final class ExpoConfig {
    let path: Path
    let files: FileTree
    let evaluator: Evaluator
    private(set) var value: Value
    /// The calls that wrap the config in a package's function, such as `withInfoPlist(config, …)`.
    private(set) var mods: [Node] = []
    /// The lists given to `withPlugins`.
    private(set) var appliedPlugins: [Value] = []

    init(at path: Path, files: FileTree, isEnvironmentEmpty: Bool) throws(Problem) {
        self.path = path
        self.files = files
        evaluator = Evaluator(files: files)
        value = evaluator.value(Document(.object([]), at: Location(path)))
        if let file = ExpoReader.first(of: ExpoReader.staticNames, in: path.parent) {
            let document = try Document(json5: files.text(at: file), file: file)
            _ = try (document["expo"] ?? document).object("The config")
            value = evaluator.value(document["expo"] ?? document)
        }
        guard path.extension != "json" else { return }
        let module = try evaluator.module(at: path)
        if let mistake = module.mistake { throw mistake }
        evaluator.meaning = { [unowned self] node, scope in
            let isVariable = node.kind != .call && node.children.first?.spelling == "process.env"
            return isVariable && isEnvironmentEmpty ? Value(.null, at: node.location) : wrapped(by: node, in: scope)
        }
        var exported = evaluator.defaultExport(of: module)
        if exported.function != nil {
            let folder = Value(.string(path.parent.string), at: value.location)
            let context = evaluator.record(["config": value, "projectRoot": folder], at: value.location)
            exported = evaluator.apply(exported, to: [context], at: exported.location)
        }
        value = exported.record?["expo"] ?? exported
        if evaluator.isExhausted { value = .unknown(Evaluator.exhaustion, at: value.location) }
    }

    /// Such a function gives the config back, with steps for the prebuild added.
    private func wrapped(by node: Node, in scope: Scope) -> Value? {
        guard node.kind == .call, node.name.hasPrefix("with"), let config = node.arguments.first,
            evaluator.evaluate(node.children[0], in: scope).doubt?.path.isEmpty == false
        else { return nil }
        if node.name == "withPlugins" {
            appliedPlugins += node.arguments.dropFirst().map { evaluator.evaluate($0, in: scope) }
        } else {
            mods.append(node)
        }
        return evaluator.evaluate(config, in: scope)
    }

    /// The major version that package.json asks for.
    func version(of package: String) throws(Problem) -> Int? {
        guard let file = ExpoReader.first(of: ["package.json"], in: path.parent) else { return nil }
        let manifest = try Document(json5: files.text(at: file), file: file)
        let range = (manifest["dependencies"]?[package] ?? manifest["devDependencies"]?[package])?.text ?? ""
        return Int(range.drop { "^~=v".contains($0) }.prefix(while: \.isNumber))
    }
}
