import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// What the `.gitignore` files above a path say, which tells a generated project from one that is checked in.
enum IgnoreRules {
    private struct Rule {
        let pattern: PathPattern
        let isException: Bool
    }

    /// The last rule that matches counts, and nothing in an ignored folder can be excepted.
    static func ignore(_ path: Path, files: FileTree) -> Bool {
        let top = files.root.repository ?? files.root
        var rules: [Rule] = []
        for step in path.ancestry.reversed() where step != top && step.isInside(top) {
            rules += self.rules(in: step.parent, files: files)
            let rule = rules.last { rule in
                rule.pattern.branches?.contains { branch in
                    step.isInside(branch.base)
                        && branch.matches(step.components.dropFirst(branch.base.components.count))
                } == true
            }
            if rule?.isException == false { return true }
        }
        return false
    }

    private static func rules(in folder: Path, files: FileTree) -> [Rule] {
        // Most folders have none, and without one that can be read, the project counts as checked in.
        guard let text = try? files.text(at: folder / ".gitignore") else { return [] }
        return text.lines.map(\.trimmed).filter { !$0.isEmpty && !$0.hasPrefix("#") }.map { line in
            let glob = line.trimmingPrefix("!")
            let isAnchored = glob.dropLast().contains("/")
            // A final `**` stands for what is in a folder, and not for the folder.
            let whole = (isAnchored ? "./" : "**/") + glob + (glob.hasSuffix("/**") ? "/*" : "")
            return Rule(
                pattern: PathPattern(whole, in: folder, takesFolders: false),
                isException: line.hasPrefix("!"))
        }
    }
}
