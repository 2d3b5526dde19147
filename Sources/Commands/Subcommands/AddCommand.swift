import IconGallery
import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryIconModel
import IconGalleryText

extension Flag {
    static let dryRun = Flag("--dry-run", help: "Print the changes as a unified diff, and write nothing")
}

extension Command {
    private static let artwork = Operand(
        name: "FILE", argument: .file, help: "A square PNG of 1024 px or more, an SVG or a .icon")
    private static let iconName = Flag("--name", .text("NAME"), help: "What the app calls the icon (required)")
    private static let dark = Flag("--dark", .file, help: "Its dark image")
    private static let tinted = Flag("--tinted", .file, help: "Its tinted image")
    private static let title = Flag("--title", .text("TEXT"), help: "Its title (default: from the name)")
    private static let about = Flag("--description", .text("TEXT"), help: "Its description")
    private static let tier = Flag("--tier", .text("NAME"), help: "Its tier, such as Free or Plus")

    static let add = Command(
        name: "add", summary: "Add an alternate icon to the app, and make it ship", operands: [artwork, .path],
        flags: [iconName, dark, tinted, title, about, tier, .dryRun],
        examples: ["add kelp.png --name AppIcon-Kelp --dry-run", "add Kelp.icon --name Kelp --title Kelp --tier Plus"]
    ) { invocation in
        let console = invocation.console
        guard let name = invocation[iconName] else { throw Problem("add needs the icon's name: \(iconName.usage).") }
        var icon = NewIcon(file: invocation.pathOperand(0), name: name)
        icon.dark = invocation.path(dark)
        icon.tinted = invocation.path(tinted)
        icon.title = invocation[title]
        icon.description = invocation[about]
        icon.tier = invocation[tier]

        try invocation.recover(at: invocation.pathOperand(1))
        let app = try invocation.readApp(at: invocation.pathOperand(1))
        let addition = try Addition(icon, to: app)
        guard !invocation.has(.dryRun) else {
            let plan = try addition.plan()
            try console.print(plan.edits.diff(relativeTo: app.inventory.folder))
            console.announce(plan.chores)
            console.say("Adding \(plan.name.quoted) would write \(plan.edits.changes.count.counting("file")).")
            return .done
        }
        let outcome = try addition.apply()
        let summary = outcome.addition
        console.announce(summary.edits)
        try console.print(lines: outcome.findings.map(console.line(for:)))
        console.announce(summary.chores)
        let state = outcome.isShipped ? "It ships" : "It does not ship yet"
        let rest = summary.chores.isEmpty ? "" : ", with \(summary.chores.count.counting("thing")) left to do"
        console.say("Added \(summary.name.quoted). \(state)\(rest).")
        return outcome.findings.contains { $0.severity == .error } ? .foundFault : .done
    }
}

extension Invocation {
    /// Undoes a run that was cut short, unless this one is to write nothing.
    func recover(at path: Path) throws {
        guard !has(.dryRun), let report = try source(at: path).recover() else { return }
        console.report(report, as: .warning)
    }

    /// Mends the findings that can be, and gives each target as it then is. A dry run prints the diff instead.
    func fix(_ apps: [AppIcons]) throws -> [AppIcons] {
        guard apps.count > 1 else { return try apps.map(mend) }
        // Targets share files, so each is read again before and after.
        for app in apps { _ = try mend(app.source.read()) }
        return try apps.map { try $0.source.read() }
    }

    private func mend(_ app: AppIcons) throws -> AppIcons {
        let fixes = try Fixes(for: app)
        let edits = try fixes.editSet()
        for obstacle in fixes.obstacles { console.report(obstacle, as: .warning) }
        let amount = "\(fixes.mended.count.counting("finding")) in \(edits.changes.count.counting("file"))"
        guard !edits.changes.isEmpty else {
            console.say("There is nothing that --fix can mend.")
            return app
        }
        guard !has(.dryRun) else {
            try console.print(edits.diff(relativeTo: app.inventory.folder))
            console.say("This would mend \(amount).")
            return app
        }
        let result = try fixes.apply(edits)
        console.announce(edits)
        console.say("Mended \(amount).")
        return result
    }
}

extension Console {
    fileprivate func announce(_ edits: EditSet) {
        for change in edits.changes { say("\(change.old == nil ? "Created" : "Changed") \(name(of: change.file))") }
    }

    fileprivate func announce(_ chores: [Addition.Chore]) {
        for chore in chores {
            say((chore.problem.location.map { name(of: $0) + ": " } ?? "") + "to do: " + chore.problem.message)
            for line in chore.code { say("    " + line) }
        }
    }
}
