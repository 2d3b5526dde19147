import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Reads an `.xcodeproj` in either of its formats, with its shared schemes.
enum XcodeReader: ProjectReader {
    /// Where the project is generated, people often check in its schemes and its workspace alone.
    static func isManifest(_ path: Path, files: FileTree) -> Bool {
        path.extension == "xcodeproj" && !projectFiles(in: path, files: files).isEmpty
    }

    static func read(_ path: Path, files: FileTree) throws(Problem) -> Project {
        let all = projectFiles(in: path, files: files)
        let known = all.filter { ["project.pbxproj", "project.xcproj"].contains($0.name.caseless) }
        guard let file = known.last else {
            let found = all.isEmpty ? "" : ", only \(all.map(\.name).inWords(atMost: 3))"
            let remedy = "Restore it from version control, or update this tool if the format is new."
            throw Problem("This project has no project.pbxproj or project.xcproj\(found). \(remedy)", in: path)
        }
        var project =
            file.extension == "pbxproj"
            ? try PBXProject(file: file, files: files).project : try XCProject(file: file, files: files).project
        if known.count > 1 {
            let message = "The project also has a project.pbxproj, which was not read. Delete the one that is stale."
            project.gaps.append(Gap(.shipping, message, at: Location(file)))
        }
        let schemes = Scheme.all(of: path, files: files, gaps: &project.gaps)
        for index in project.targets.indices {
            project.targets[index].archivedConfiguration = schemes.archivedConfiguration(
                of: project.targets[index].name)
        }
        // Old projects spell the language out.
        if project.developmentLanguage == "English" { project.developmentLanguage = "en" }
        return project
    }

    static func projectFiles(in project: Path, files: FileTree) -> [Path] {
        files.entries(of: project).filter { !$0.isFolder && $0.path.stem.caseless == "project" }.map(\.path)
    }
}
