import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

/// Chooses the project, target and configuration: iOS before other platforms, then the most icons, then the target
/// that is named like its project.
struct TargetChooser {
    private struct Candidate {
        let project: Project
        let target: Target
        let settings: BuildSettings

        var kind: (Target.Product, Int) { (target.product, SDK.allCases.firstIndex(of: settings.sdk) ?? 0) }
    }

    let files: FileTree
    let items: [Path]
    let options: ReadOptions
    let catalogs: CatalogIndex
    private(set) var warnings: [Problem] = []
    private(set) var choices: [String] = []

    init(files: FileTree, items: [Path], options: ReadOptions, catalogs: CatalogIndex) {
        (self.files, self.items, self.options, self.catalogs) = (files, items, options, catalogs)
    }

    /// Nil when no project holds the app.
    mutating func choose() throws -> AppContents? {
        let projects = try readProjects()
        let candidates = try candidates(in: projects)
        guard let (chosen, contents) = try best(of: candidates), !isBystander(contents) else {
            if let unreadable = warnings.first { throw unreadable }
            if options.configuration != nil {
                throw Problem(
                    "There is no Xcode project with an app here, so no configuration to choose.", in: files.root)
            }
            choices = ["No Xcode project holds the app, so every icon found counts as shipped."]
            return nil
        }
        if let wanted = options.configuration, chosen.settings.configuration.caseless != wanted.caseless {
            let advice = chosen.target.configurations.advice(forUnknown: wanted)
            throw Problem("There is no configuration named \(wanted.quoted). \(advice)", in: chosen.project.path)
        }
        warnings = warnings.map { Problem("Skipped a project. \($0.message)", at: $0.location) }
        choices = explanation(of: chosen, among: candidates)
        return comparing(contents, of: chosen)
    }

    private mutating func readProjects() throws -> [Project] {
        if let named = options.project {
            let path = named.name == "project.pbxproj" ? named.parent : named
            guard let found = files.find(path), found.extension == "xcodeproj" else {
                let advice = projectPaths.map { $0.relative(to: files.root) }.advice(forUnknown: path.name)
                throw Problem("There is no Xcode project here. \(advice)", in: named)
            }
            return [try Project(at: found, files: files)]
        }
        var projects: [Project] = []
        for path in projectPaths {
            do throws(Problem) {
                projects.append(try Project(at: path, files: files))
            } catch {
                warnings.append(error)
            }
        }
        return projects
    }

    /// Where the project is generated, people often check in its schemes alone.
    private var projectPaths: [Path] {
        items.filter { $0.extension == "xcodeproj" && files.find($0 / "project.pbxproj") != nil }
    }

    private mutating func candidates(in projects: [Project]) throws -> [Candidate] {
        let all = projects.flatMap { project in project.targets.map { (project: project, target: $0) } }
        var eligible = all.filter { $0.target.product != .other }
        if let wanted = options.target {
            let exact = all.filter { $0.target.name == wanted }
            eligible = exact.isEmpty ? all.filter { $0.target.name.caseless == wanted.caseless } : exact
            guard !eligible.isEmpty else {
                let advice = all.map(\.target.name).advice(forUnknown: wanted)
                let place = projects.count == 1 ? projects[0].path : files.root
                throw warnings.first ?? Problem("There is no target named \(wanted.quoted). \(advice)", in: place)
            }
        }
        var candidates: [Candidate] = []
        for project in projects {
            // All of a project's targets or none, lest a broken xcconfig hand the choice to its watch app.
            do throws(Problem) {
                let targets = eligible.filter { $0.project.path == project.path }.map(\.target)
                candidates += try targets.map { target throws(Problem) in try candidate(target, of: project) }
            } catch {
                warnings.append(error)
            }
        }
        return candidates
    }

    private func candidate(_ target: Target, of project: Project) throws(Problem) -> Candidate {
        let named = target.configurations.first { $0.caseless == options.configuration?.caseless }
        let settings = try target.settings(for: named ?? target.releaseConfiguration)
        return Candidate(project: project, target: target, settings: settings)
    }

    private func best(of candidates: [Candidate]) throws -> (Candidate, AppContents)? {
        guard let kind = candidates.map(\.kind).min(by: <) else { return nil }
        let scored = try candidates.filter { $0.kind == kind }.map { candidate in
            let contents = try AppContents(
                target: candidate.target, of: candidate.project, settings: candidate.settings, options: options,
                catalogs: catalogs, files: files)
            let isNamesake = candidate.target.name.caseless == candidate.project.path.stem.caseless
            let score = (-contents.shippedCount, isNamesake ? 0 : 1, candidate.project.path.components.count)
            return (candidate: candidate, contents: contents, score: score)
        }
        return scored.min { $0.score < $1.score }.map { ($0.candidate, $0.contents) }
    }

    /// Whether this is only a demo or a tool, beside an app whose own project is generated and not checked in.
    private func isBystander(_ contents: AppContents) -> Bool {
        guard options.project == nil, options.target == nil, contents.shippedCount <= 1 else { return false }
        let projectFolders = Set(projectPaths.map(\.parent))
        let manifests = items.filter(\.isProjectManifest)
        let generated = manifests.map(\.parent).filter { folder in !projectFolders.contains(where: folder.isInside) }
        let others = items.filter { item in
            generated.contains(where: item.isInside) && !contents.catalogs.contains(item)
        }
        return Set(others.flatMap(catalogs.artwork(in:)).map(\.name)).count > contents.shippedCount
    }

    /// Adds what the other configurations and targets ship, which tells a forgotten icon from a beta's.
    private func comparing(_ contents: AppContents, of chosen: Candidate) -> AppContents {
        var result = contents
        for target in chosen.project.targets {
            for configuration in target.configurations {
                let isChosenTarget = target.name == chosen.target.name
                guard !isChosenTarget || configuration != chosen.settings.configuration,
                    isChosenTarget || target.product != .other,
                    let other = try? IconSettings(target.settings(for: configuration))
                else { continue }
                result.settings?.otherPrimaries.formUnion([other.primaryName].compactMap { $0 })
                guard isChosenTarget else { continue }
                let names = other.includesAll ? contents.sources.map(\.name) : other.listedNames.map(\.value)
                result.settings?.otherConfigurations[configuration] = Set(names).filter { $0 != other.primaryName }
            }
        }
        return result
    }

    private func explanation(of chosen: Candidate, among candidates: [Candidate]) -> [String] {
        let configuration = chosen.settings.configuration
        let others = candidates.filter { $0.project.path == chosen.project.path }.map(\.target.name)
        let alternatives: [(flag: String, names: [String])] = [
            (
                "project",
                candidates.map(\.project.path).filter { $0 != chosen.project.path }.map { $0.relative(to: files.root) }
            ),
            ("target", others.filter { $0 != chosen.target.name }),
            ("configuration", chosen.target.configurations.filter { $0 != configuration }),
        ]
        let ways = alternatives.filter { !$0.names.isEmpty }.map { flag, names in
            "--\(flag) \(names.uniqued().map(\.quoted).inWords(joinedBy: "or", atMost: 4))"
        }
        let project = chosen.project.path.relative(to: files.root)
        return ["Reading \(project), target \(chosen.target.name.quoted), configuration \(configuration.quoted)."]
            + (ways.isEmpty ? [] : ["To choose otherwise: \(ways.joined(separator: "; "))."])
    }
}
