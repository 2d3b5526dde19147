import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGallerySwiftConstants

/// Evaluates `Project.swift` with its helpers. A call of Tuist's own becomes an object that is tagged with the call's
/// name and has its arguments as members, by label or else by position. Use it inside `withLargeStack`.
struct TuistManifest {
    /// The arguments that bear on icons, with the types that a `.name` may belong to there, since helpers extend them.
    private static let argumentTypes: [String: [String]] = [
        "name": ["ConfigurationName", "String"], "productName": ["String"],
        "targets": ["Target", "TargetReference", "Array"],
        "product": ["Product"], "platform": ["Platform"], "destinations": ["Destinations", "Destination", "Set"],
        "deploymentTarget": ["DeploymentTarget"], "devices": ["DeploymentDevice"],
        "settings": ["Settings", "SettingsDictionary", "Dictionary"], "base": dictionary, "debug": dictionary,
        "release": dictionary, "configurations": ["Configuration", "Array"], "xcconfig": ["Path"],
        "defaultSettings": ["DefaultSettings"], "infoPlist": ["InfoPlist"], "with": ["Dictionary"],
        "sources": ["SourceFilesList", "SourceFileGlob", "Array"], "globs": ["SourceFileGlob", "Array"],
        "resources": ["ResourceFileElements", "ResourceFileElement", "Array"], "path": ["Path"], "pattern": ["Path"],
        "excluding": ["Path"], "inclusionCondition": ["PlatformCondition"],
        "buildableFolders": ["BuildableFolder", "Array"],
        "exceptions": ["BuildableFolderExceptions"],
        "excluded": ["String"], "scripts": ["TargetScript", "Array"], "script": ["String"], "outputPaths": ["Path"],
        "options": ["Options"], "developmentRegion": ["String"], "schemes": ["Scheme", "Array"],
        "buildAction": ["BuildAction"], "archiveAction": ["ArchiveAction"], "configuration": ["ConfigurationName"],
    ]
    private static let dictionary: [String] = ["SettingsDictionary", "Dictionary"]
    /// Calls that stand for their first argument.
    private static let wrappers: Set<String> = [
        "string", "array", "dictionary", "boolean", "integer", "configuration", "resources", "paths", "exceptions",
        "sourceFilesList", "path", "relativeToManifest", "Path", "SettingValue", "ConfigurationName", "SourceFilesList",
        "ResourceFileElements", "ResourceFileElement",
    ]

    private let evaluator: Evaluator
    private let script: Script
    private let file: Path
    /// Shared parts can make a small manifest a vast tree.
    private var valuesLeft: Int = 200_000

    /// The value of the manifest's project.
    static func project(in file: Path, root: Path, files: FileTree, isEnvironmentEmpty: Bool) throws(Problem)
        -> Document
    {
        var sources: [Source] = [Source(ProjectDescription.methods, at: root / "Tuist/ProjectDescription.swift")]
        for path in [file] + helpers(under: root, files: files) {
            sources.append(try Source(reading: path, from: files))
        }
        let program = Program(sources: sources, conditions: BuildConditions(system: "macOS"))
        let unset = program.types(in: sources[0].path).flatMap(Evaluator(program).cases(of:)).first
        let library = ProjectDescription(sources: sources, unsetVariable: isEnvironmentEmpty ? unset : nil)
        let evaluator = Evaluator(program, library: library)
        var manifest = TuistManifest(evaluator: evaluator, script: try Script(file, evaluator: evaluator), file: file)
        let project = manifest.project()
        if let problem = program.problems.first { throw problem }
        return project
    }

    /// The shared code, and that of the local plugins which the configuration names.
    static func helpers(under root: Path, files: FileTree) -> [Path] {
        let configurations = [root / "Tuist.swift", root / "Tuist/Config.swift"].compactMap(files.find)
        let plugins = configurations.flatMap { file -> [Path] in
            // Without them, what they declare is unknown, and is reported where it matters.
            let tokens = try? Token.all(in: try files.text(at: file), file: file)
            let texts = (tokens ?? []).filter { $0.kind == .segment }.map { String($0.text.trimmingPrefix("//")) }
            return texts.flatMap { [Path($0, relativeTo: root), Path($0, relativeTo: file.parent)] }
        }
        let folders = ([root / "Tuist"] + plugins).compactMap { files.find($0 / "ProjectDescriptionHelpers") }
        return Set(folders.flatMap(files.items(under:))).filter { $0.extension == "swift" }.sorted()
    }

    private mutating func project() -> Document {
        let made = script.variables.last {
            if case .record(let record) = $0.value { record.maker == "Project" } else { false }
        }
        guard let variable = made ?? script.variables.last(where: { $0.name == "project" }) ?? script.variables.last
        else {
            return Document(.unknown(reason: "no variable holds a `Project`"), at: Location(file))
        }
        return document(variable.value, as: ["Project"], near: variable.location, depth: 0)
    }

    private mutating func document(_ written: Value, as types: [String], near outer: Location, depth: Int) -> Document {
        let value = resolved(written, as: types)
        let location = value.origin.flatMap { $0.location.line == nil ? nil : $0.location } ?? outer
        valuesLeft -= 1
        guard valuesLeft > 0, depth < 64 else { return Document(.unknown(reason: "it is too large"), at: location) }
        switch value {
        case .null: return Document(.null, at: location)
        case .bool(let flag): return Document(.bool(flag), at: location)
        case .integer(let number): return Document(.number(String(number)), at: location)
        case .text(let text):
            return Document(
                .string(text.string), at: location, range: text.origin.flatMap(evaluator.program.range(ofStringAt:)))
        case .array(let elements):
            let items = elements.map { document($0, as: types, near: location, depth: depth + 1) }
            return Document(.array(items), at: location, range: range(ofCollectionStartingWith: elements.first))
        case .dictionary(let entries): return object(entries, near: location, depth: depth)
        case .record(let record): return call(record.maker ?? "", record.fields, as: types, at: location, depth: depth)
        case .implicit(let name, let arguments, _):
            return call(name, arguments ?? [], as: types, at: location, depth: depth)
        default: return Document(.unknown(reason: value.unknownReason ?? "it is no value of Tuist's"), at: location)
        }
    }

    /// What a helper's static member comes to. It may give another, as far as a limit.
    private func resolved(_ value: Value, as types: [String], depth: Int = 0) -> Value {
        guard case .implicit(let name, _, let origin) = value, depth < 16 else { return value }
        for type in types {
            let result = evaluator.value(value, as: .named([type]), in: script.scope)
            if case .implicit(name, _, origin) = result { continue }
            return resolved(result, as: types, depth: depth + 1)
        }
        return value
    }

    private func range(ofCollectionStartingWith first: Value?) -> Range<Int>? {
        first?.origin.flatMap(evaluator.program.range(ofCollectionStartingAt:))
    }

    private mutating func object(_ entries: [(key: Value, value: Value)], near outer: Location, depth: Int) -> Document
    {
        var members: [Document.Member] = []
        for entry in entries {
            let key = document(entry.key, as: ["String"], near: outer, depth: depth + 1)
            guard let name = key.text else { return Document(.unknown(reason: key.doubt), at: key.location) }
            var value = document(entry.value, as: ["SettingValue", "Value"], near: key.location, depth: depth + 1)
            // An edit is safe only where the value is written beside its key, and not shared through a constant.
            if value.location.file != key.location.file
                || !(0...16).contains((value.range?.lowerBound ?? 0) - (key.range?.upperBound ?? Int.max / 2))
            {
                value.range = nil
            }
            members.append(Document.Member(key: name, location: key.location, range: key.range, value: value))
        }
        return Document(
            .object(members), at: members.first?.location ?? outer,
            range: range(ofCollectionStartingWith: entries.first?.key))
    }

    private mutating func call(
        _ name: String, _ arguments: Arguments, as types: [String], at location: Location, depth: Int
    ) -> Document {
        let isLiteral = arguments.first?.label?.hasSuffix("Literal") == true
        let isRelative = name == "relativeToRoot" || name == "relativeToCurrentFile"
        if let first = arguments.first, Self.wrappers.contains(name) || isLiteral || isRelative {
            let isList = first.label == "arrayLiteral"
            var inner = document(
                isList ? .array(arguments.map(\.value)) : first.value, as: types + ["String"], near: location,
                depth: depth + 1)
            if isRelative, let path = inner.text {
                inner.content = .string(
                    name == "relativeToRoot" ? "//" + path : Path(path, relativeTo: location.file.parent).string)
            }
            return inner
        }
        // In a plist or among settings, a call would pass for a dictionary of its arguments.
        guard !types.contains("Value") else {
            return Document(.unknown(reason: ProjectDescription.doubt(about: name)), at: location)
        }
        let members = arguments.enumerated().compactMap { position, argument -> Document.Member? in
            // A configuration's `settings` are a dictionary, and a target's are `Settings`.
            let label = argument.label == "settings" && ["debug", "release"].contains(name) ? "base" : argument.label
            guard let types = label.map({ Self.argumentTypes[$0] }) ?? ["Path"] else { return nil }
            let value = document(argument.value, as: types, near: location, depth: depth + 1)
            return Document.Member(key: argument.label ?? "\(position)", location: value.location, value: value)
        }
        return Document(.object(members.filter { !$0.value.isNull }), at: location, tag: name)
    }
}

extension Document {
    /// Why a manifest's value is not of the kind that was expected. It completes "unknown, because …".
    var doubt: String {
        if case .unknown(let reason) = content { return reason }
        return tag.map(ProjectDescription.doubt) ?? "it has an unexpected form"
    }
}
