import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryText

/// A target of a project, in one configuration.
struct TargetChoice {
    let project: Project
    let target: Target
    /// Nil where the icons are declared outright.
    let settings: BuildSettings?

    fileprivate var kind: (Target.Product, Int) {
        (target.product, SDK.allCases.firstIndex(of: settings?.sdk ?? .iphoneos) ?? 0)
    }
}

/// Chooses the project, target and configuration: iOS before other platforms, then the most icons, then the target
/// that is named like its project, the nearest project, and `Tide` before `Tide-Admin`.
struct TargetChooser {
    private let files: FileTree
    private let items: [Path]
    private let options: ReadOptions
    private let catalogs: CatalogIndex
    private let resolver: SettingsResolver
    private let projects: [Project]
    private var failures: [ProjectFinder.Failure] = []
    private(set) var choices: [String] = []

    init(files: FileTree, items: [Path], options: ReadOptions, catalogs: CatalogIndex) throws(Problem) {
        self.files = files
        self.items = items
        self.options = options
        self.catalogs = catalogs
        resolver = SettingsResolver(files: files)
        let finder = ProjectFinder(files: files, items: items)
        if let named = options.project {
            projects = [try finder.read(named)]
        } else {
            let found = finder.readAll()
            projects = found.projects
            failures = found.failures
        }
    }

    /// Throws if any project cannot be read, since it may hold one of them.
    func applications() throws(Problem) -> [AppTarget] {
        if let failure = failures.first { throw failure.problem }
        return projects.flatMap { project in
            project.targets.filter { $0.product == .application }.map {
                AppTarget(project: project.path, name: $0.name)
            }
        }
    }

    mutating func choose() throws -> AppContents {
        let candidates = try candidates()
        if let failure = failures.first(where: \.problem.isPastLimit) { throw failure.problem }
        // Projects that gave no app, and say that they were read only in part.
        let withApps = Set(candidates.map(\.project.path))
        let partial = projects.filter { !withApps.contains($0.path) && !$0.gaps.isEmpty && options.target == nil }
        let unread = failures.map(\.path) + partial.map(\.path)
        guard let (chosen, best) = try best(of: candidates), !isBystander(best, beside: unread) else {
            if let failure = failures.first { throw failure.problem }
            if options.configuration != nil {
                throw Problem("There is no project with an app here, so no configuration to choose.", in: files.root)
            }
            choices = ["No project holds the app, so every icon found counts as shipped."]
            return try AppContents(
                folderItems: items, causes: partial.flatMap(\.gaps), options: options, catalogs: catalogs, files: files)
        }
        if let wanted = options.configuration, chosen.settings?.configuration.name.caseless != wanted.caseless {
            let advice = chosen.target.configurations.map(\.name).advice(forUnknown: wanted)
            throw Problem("There is no configuration named \(wanted.quoted). \(advice)", in: chosen.project.path)
        }
        choices = explanation(of: chosen, among: candidates)
        var contents = best
        for failure in failures {
            let message = "This project was skipped, and may hold the app. \(failure.problem.message)"
            contents.addGap(message, at: failure.problem.location ?? Location(failure.path))
        }
        // Beside an app without alternates, what could not be read is likely to be the real one.
        if contents.shippedCount <= 1 { contents.gaps += partial.flatMap(\.gaps) }
        addOtherConfigurations(of: chosen, to: &contents)
        return contents
    }

    private mutating func candidates() throws(Problem) -> [TargetChoice] {
        let names = projects.flatMap(\.targets).map(\.name)
        let wanted = options.target.map { name in
            names.first { $0 == name } ?? names.first { $0.caseless == name.caseless }
        }
        if let name = options.target, wanted == .some(nil) {
            let place = projects.count == 1 ? projects[0].path : files.root
            let message = "There is no target named \(name.quoted). \(names.advice(forUnknown: name))"
            throw failures.first?.problem ?? Problem(message, in: place)
        }
        var candidates: [TargetChoice] = []
        for project in projects {
            // All of a project's targets or none, lest a broken xcconfig hand the choice to its watch app.
            do throws(Problem) {
                let targets = project.targets.filter { target in
                    wanted.map { $0 == target.name } ?? (target.product != .other)
                }
                candidates += try targets.map { target throws(Problem) in try choice(of: target, in: project) }
            } catch {
                failures.append(ProjectFinder.Failure(path: project.path, problem: error))
            }
        }
        // A project may be checked in away from the manifest that made it.
        let checkedIn = Set(candidates.filter { $0.project.kind == .xcode }.map { [$0.project.name, $0.target.name] })
        return candidates.filter {
            $0.project.kind == .xcode || !checkedIn.contains([$0.project.name, $0.target.name])
        }
    }

    private func choice(of target: Target, in project: Project) throws(Problem) -> TargetChoice {
        guard target.declared == nil else { return TargetChoice(project: project, target: target, settings: nil) }
        let named = target.configurations.first { $0.name.caseless == options.configuration?.caseless }
        let configuration = named ?? target.releaseConfiguration ?? Configuration(name: "Release")
        let settings = try resolver.settings(for: configuration, of: target, in: project)
        return TargetChoice(project: project, target: target, settings: settings)
    }

    private func best(of candidates: [TargetChoice]) throws -> (TargetChoice, AppContents)? {
        guard let kind = candidates.map(\.kind).min(by: <) else { return nil }
        var best: (choice: TargetChoice, contents: AppContents, score: (Int, Int, Int, Int))?
        for choice in candidates where choice.kind == kind {
            let contents = try AppContents(choice, options: options, catalogs: catalogs, files: files)
            let isNamesake = choice.target.name.caseless == choice.project.name.caseless
            // A primary whose artwork is missing is a fault to report, and no reason to read a demo instead.
            let count = max(contents.shippedCount, isNamesake && contents.primaryName != nil ? 1 : 0)
            let name = choice.target.name
            let isVariant = candidates.contains {
                $0.kind == kind && $0.target.name != name && name.hasPrefix($0.target.name)
            }
            let score = (-count, isNamesake ? 0 : 1, choice.project.path.components.count, isVariant ? 1 : 0)
            if best.map({ score < $0.score }) ?? true { best = (choice, contents, score) }
        }
        return best.map { ($0.choice, $0.contents) }
    }

    /// Whether this is only a demo or a tool, beside an app whose own manifest could not be followed.
    private func isBystander(_ contents: AppContents, beside unread: [Path]) -> Bool {
        guard options.project == nil, options.target == nil, contents.shippedCount <= 1 else { return false }
        let folders = unread.map(\.parent)
        let others = items.filter { item in folders.contains(where: item.isInside) && !contents.catalogs.contains(item)
        }
        return Set(others.flatMap(catalogs.artwork(in:)).map(\.name)).count > contents.shippedCount
    }

    /// Adds what the other configurations and targets ship, which tells a forgotten icon from a beta's.
    private func addOtherConfigurations(of chosen: TargetChoice, to contents: inout AppContents) {
        for target in chosen.project.targets {
            let isChosen = target.name == chosen.target.name
            guard isChosen || target.product != .other else { continue }
            for configuration in target.configurations
            where !isChosen || configuration.name != contents.app.configuration {
                do throws(Problem) {
                    let build = try resolver.settings(for: configuration, of: target, in: chosen.project)
                    let other = try IconSettingsReading(build, of: target).settings
                    if let primary = other.primaryName { contents.settings?.otherPrimaries.insert(primary) }
                    guard isChosen else { continue }
                    let names = other.includesAll ? contents.sources.map(\.name) : other.listedNames.map(\.value)
                    contents.settings?.otherConfigurations[configuration.name] = Set(names).filter {
                        $0 != other.primaryName
                    }
                    contents.settings?.siblings.append(other)
                } catch {
                    let message = "The configuration \(configuration.name.quoted) was not compared. \(error.message)"
                    contents.addGap(message, at: error.location ?? target.location)
                }
            }
        }
    }

    private func explanation(of chosen: TargetChoice, among candidates: [TargetChoice]) -> [String] {
        let configuration = chosen.settings?.configuration.name
        let others = candidates.map(\.project.path).filter { $0 != chosen.project.path }
        let paths = [chosen.project.generator].compactMap { $0 } + others
        let targets = candidates.filter { $0.project.path == chosen.project.path }.map(\.target.name)
        let alternatives: [(flag: String, names: [String])] = [
            ("project", paths.map { $0.relative(to: files.root) }),
            ("target", targets.filter { $0 != chosen.target.name }),
            ("configuration", chosen.target.configurations.map(\.name).filter { $0 != configuration }),
        ]
        let ways = alternatives.filter { !$0.names.isEmpty }.map { flag, names in
            "--\(flag) \(names.uniqued().map(\.quoted).inWords(joinedBy: "or", atMost: 4))"
        }
        let details = configuration.map { ", target \(chosen.target.name.quoted), configuration \($0.quoted)" } ?? ""
        let reading = "Reading \(chosen.project.path.relative(to: files.root))\(details)."
        return ways.isEmpty ? [reading] : [reading, "To choose otherwise: \(ways.joined(separator: "; "))."]
    }
}
