import IconGalleryDiagnostics
import IconGalleryFileSystem

/// An `.xcodeproj`.
package struct Project {
    package let path: Path
    package let targets: [Target]
    package let developmentLanguage: String?

    package init(at path: Path, files: FileTree) throws(Problem) {
        let graph = try ObjectGraph(project: path, files: files)
        let schemes = Scheme.all(of: path, files: files)
        self.path = path
        targets = graph.objects("targets", of: graph.root).filter { $0.isa == "PBXNativeTarget" }.map {
            Target(object: $0, graph: graph, schemes: schemes, files: files)
        }
        // Old projects spell the language out.
        developmentLanguage = graph.root["developmentRegion"].map { $0 == "English" ? "en" : $0 }
    }
}
