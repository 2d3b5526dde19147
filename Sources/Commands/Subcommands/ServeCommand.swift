import IconGallery
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryPreview
import IconGallerySite
import IconGalleryThemes

extension Command {
    private static let port = Flag("--port", .number("PORT", 0...65535), help: "The port; 0 picks one (default: 8000)")

    static let serve = Command(
        name: "serve", summary: "Preview the gallery on 127.0.0.1, and reload it on every save", operands: [.path],
        flags: [port, .theme, .public, .open], examples: ["serve --open", "serve --theme MyTheme --port 0"]
    ) { invocation in
        let source = try invocation.source(at: invocation.pathOperand(0))
        let watcher = Watcher()
        try watcher.cancellingOnInterrupt {
            let folder = try Path.temporaryFolder()
            defer { try? folder.remove() }
            var preview = LivePreview(
                source: source, build: invocation.galleryBuild(into: folder), console: invocation.console)
            let server = try PreviewServer(port: UInt16(clamping: invocation.number(port) ?? 8000), site: preview.site)
            defer { server.stop() }

            var stamps = try preview.refresh()
            server.start()
            try invocation.console.print("\(server.address)\n")
            invocation.console.say("Watching for changes. Press Ctrl-C to stop.")
            if invocation.has(.open) { invocation.console.openInBrowser(server.address) }
            while watcher.waitForChange(from: stamps) { stamps = try preview.refresh() }
        }
        return .done
    }
}

/// Keeps a served gallery in step with an app.
struct LivePreview {
    let site: PreviewSite
    private let source: AppSource
    private let build: GalleryBuild
    private let console: Console
    private var isFirst: Bool = true
    private var warnings: [Problem] = []
    private var failure: Problem?

    init(source: AppSource, build: GalleryBuild, console: Console) {
        self.source = source
        self.build = build
        self.console = console
        site = PreviewSite(folder: build.output)
    }

    /// Builds again, and returns the files to watch. A mistake in the input is shown rather than thrown.
    mutating func refresh() throws -> [Path: FileStamp?] {
        let files = FileTree(root: source.folder)
        defer { isFirst = false }
        do {
            let app = try source.read(through: files)
            if isFirst || app.reading.warnings != warnings { console.announce(app, isQuiet: !isFirst) }
            warnings = app.reading.warnings
            console.report(app.inventory.gaps)
            let outcome = try build.run(app)
            if outcome.hasChanged || failure != nil {
                console.announce(outcome, isPublic: build.isPublic)
                site.update(reloadScript: PreviewPages(theme: outcome.theme).reloadScript, errorPage: nil)
                console.say("\(isFirst ? "Built" : "Updated") \(outcome.summary).")
            }
            failure = nil
        } catch {
            try show(Problem(error))
        }
        // The file at fault may be one that is not there yet.
        let fault = (failure?.location?.file).map { [$0: FileStamp(of: $0)] } ?? [:]
        return files.visited.merging(fault) { visited, _ in visited }
    }

    private mutating func show(_ problem: Problem) throws {
        guard problem != failure else { return }
        failure = problem
        console.report(problem, as: .error)
        // The user's theme may be what is broken.
        let pages = PreviewPages(theme: .standard)
        let message = console.line(problem.message, at: problem.location, severity: .error)
        site.update(reloadScript: pages.reloadScript, errorPage: try pages.errorPage(message: message))
    }
}
