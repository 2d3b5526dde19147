import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Reads a Tuist project from its `Project.swift`, which is evaluated and never run.
enum TuistReader: ProjectReader {
    static func isManifest(_ path: Path, files: FileTree) -> Bool {
        guard path.string.hasSuffix("/Project.swift"), !path.components.contains("ProjectDescriptionHelpers") else {
            return false
        }
        // An app may have a type of its own in a file of this name.
        let source = try? Source(reading: path, from: files)
        return source?.digest.imports.contains { $0.hasPrefix("ProjectDescription") } == true
    }

    static func read(_ path: Path, files: FileTree) throws(Problem) -> Project {
        let paths = TuistPaths(manifest: path, files: files)
        try requireBalance(in: path, files: files)
        var project = try read(path, paths: paths, files: files, isEnvironmentEmpty: false)
        let doubts = project.doubts
        if !doubts.isEmpty {
            for helper in TuistManifest.helpers(under: paths.root, files: files) {
                try requireBalance(in: helper, files: files)
            }
            // A build that sets no variable shows more than a list of unknowns.
            var plain = try read(path, paths: paths, files: files, isEnvironmentEmpty: true)
            let remaining = Set(plain.doubts)
            if remaining.count < doubts.count {
                let message = "This depends on the environment, and is read as with no variable set."
                plain.gaps += doubts.filter { !remaining.contains($0) }.map {
                    Gap(.shipping, "\(message) \(Gap.tuistRemedy)", at: $0)
                }
                project = plain
            }
        }
        return project
    }

    /// Tuist generates nothing from a file in which a bracket or a quote has no partner.
    private static func requireBalance(in file: Path, files: FileTree) throws(Problem) {
        let signs: Set<String> = ["(", ")", "[", "]", "{", "}", "\""]
        let tokens = try Token.all(in: try files.text(at: file), file: file)
        let strays = tokens.filter { $0.kind == .other && signs.contains($0.text) }
        // What encloses the fault is left open too, so the innermost is the best lead.
        if let stray = strays.first(where: { $0.text == "\"" }) ?? strays.last {
            throw Problem("This `\(stray.text)` has no partner. Check the syntax.", in: file, line: stray.line)
        }
    }

    private static func read(_ path: Path, paths: TuistPaths, files: FileTree, isEnvironmentEmpty: Bool)
        throws(Problem) -> Project
    {
        let manifest = try onLargeStack(reading: path) {
            try TuistManifest.project(in: path, root: paths.root, files: files, isEnvironmentEmpty: isEnvironmentEmpty)
        }
        var project = Project(
            kind: .tuist, path: path, name: manifest["name"]?.text ?? path.parent.name, sourceRoot: path.parent)
        guard manifest.tag == "Project" else {
            project.gaps = [Gap(unknown: "The project", manifest)]
            return project
        }
        project.developmentLanguage = manifest["options"]?["developmentRegion"]?.text
        for entry in manifest.list("targets") {
            // What is known not to be an app cannot change the answer.
            if entry["product"]?.tag.map(product(named:)) == .other, entry["name"]?.text == nil { continue }
            guard ["target", "Target"].contains(entry.tag), let product = entry["product"]?.tag else {
                project.gaps.append(Gap(unknown: "A target", entry["product"] ?? entry))
                continue
            }
            let name = entry["name"]?.text ?? project.name
            var target = Target(name: name, product: Self.product(named: product), at: entry.location)
            if let written = entry["name"], written.text == nil {
                let assumption = "It goes by its project's name here. "
                target.gaps.append(Gap(unknown: "The target's name", written, assuming: assumption))
            }
            target.isWatchApp = product == "watch2App"
            TuistSettings(project: manifest, target: entry, paths: paths).apply(to: &target)
            TuistMembers(paths: paths).add(from: entry, to: &target)
            target.archivedConfiguration = archivedConfiguration(of: name, in: manifest.list("schemes"))
            target.scripts = entry.list("scripts").map { script in
                Located(
                    (script.strings(for: "script") + script.strings(for: "outputPaths")).joined(separator: "\n"),
                    at: script.location)
            }
            project.targets.append(target)
        }
        return project
    }

    private static func product(named name: String) -> Target.Product {
        name == "app" ? .application : ["appClip", "watch2App"].contains(name) ? .companion : .other
    }

    /// By the scheme that is named after the target, or else by the only one that archives it.
    private static func archivedConfiguration(of target: String, in schemes: [Document]) -> String? {
        let own = schemes.filter { $0["name"]?.text == target }
        let building = schemes.filter { scheme in
            scheme["buildAction"]?.list("targets").contains { ($0.text ?? $0["0"]?.text) == target } == true
        }
        let names = (own.isEmpty ? building : own).compactMap {
            $0["archiveAction"]?["configuration"]?.configurationName
        }
        return Set(names).count == 1 ? names.first : nil
    }
}

/// Where a manifest's paths start from.
struct TuistPaths: Sendable {
    let folder: Path
    /// The nearest folder that holds `Tuist` or `.git`.
    let root: Path

    init(manifest: Path, files: FileTree) {
        folder = manifest.parent
        var root = folder
        while root != .root, !["Tuist", "Tuist.swift", ".git"].contains(where: { (root / $0).kind != nil }) {
            root = root.parent
        }
        self.root = root != .root ? root : folder.isInside(files.root) ? files.root : folder
    }

    func split(_ written: String) -> (path: String, base: Path) {
        written.hasPrefix("//") ? (String(written.dropFirst(2)), root) : (written, folder)
    }

    func path(_ written: String) -> Path {
        let (path, base) = split(written)
        return Path(path, relativeTo: base)
    }
}

extension Project {
    /// The places of what is unknown and bears on an app's icons.
    fileprivate var doubts: [Location] {
        var places = gaps.map(\.location)
        for target in targets where target.product != .other {
            places += target.gaps.map(\.location)
            for layer in target.configurations.flatMap(\.layers).flatMap(\.flattened) {
                if case .unknown(_, let location) = layer { places.append(location) }
                let own = layer.assignments.filter { $0.name.contains("APPICON") }
                places += own.compactMap(\.doubt?.location)
            }
            guard let plist = target.infoPlist else { continue }
            var pending = plist.members?.filter { $0.key.hasPrefix("CFBundleIcons") }.map(\.value) ?? [plist]
            while let value = pending.popLast() {
                if case .unknown = value.content { places.append(value.location) }
                pending += value.items ?? value.members?.map(\.value) ?? []
            }
        }
        return places.uniqued()
    }
}

extension Gap {
    static let tuistRemedy: String =
        "Spell it with constants, or generate the Xcode project and name it with --project."

    /// For a part of a Tuist manifest that could not be followed.
    init(unknown subject: String, _ value: Document, assuming assumption: String = "") {
        self.init(
            .shipping, "\(subject) is unknown, because \(value.doubt). \(assumption)\(Self.tuistRemedy)",
            at: value.location)
    }
}
