import IconGalleryDiagnostics
import IconGalleryProjects
import IconGalleryTestSupport
import Testing

extension Sandbox {
    func project(_ name: String) throws -> Project { try ProjectFinder(files: files, items: []).read(root / name) }

    /// Writes empty files.
    func touch(_ names: String...) throws {
        for name in names { try write("", to: name) }
    }
}

extension Project {
    func settings(in sandbox: Sandbox, target: Int = 0, configuration: String = "Release") throws -> BuildSettings {
        let chosen = try #require(targets[target].configurations.first { $0.name == configuration })
        return try SettingsResolver(files: sandbox.files).settings(for: chosen, of: targets[target], in: self)
    }

    /// What a release holds: `?` follows what is not on disk, and `>` comes before a folder of the bundle.
    func members(in sandbox: Sandbox, target: Int = 0) throws -> [String] {
        let settings = try settings(in: sandbox, target: target)
        return try TargetFiles(of: targets[target], settings: settings, files: sandbox.files).all.map { file in
            let destination = file.destination.isEmpty ? "" : ">\(file.destination)"
            return "\(file.path.relative(to: sandbox.root))\(file.exists ? "" : "?")\(destination)"
        }
    }
}
