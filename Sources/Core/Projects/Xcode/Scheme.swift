import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// A shared `.xcscheme`: XML whose `BuildActionEntry` elements name targets and whose `ArchiveAction` names a
/// configuration. Three attributes are all that is needed, which is not worth linking an XML library on Linux.
struct Scheme {
    let name: String
    private(set) var archivedTargets: Set<String> = []
    private(set) var archiveConfiguration: String?

    init(name: String, archivedTargets: Set<String>, archiveConfiguration: String?) {
        self.name = name
        self.archivedTargets = archivedTargets
        self.archiveConfiguration = archiveConfiguration
    }

    init(name: String, xml: String, projectName: String) {
        self.name = name
        var isArchived = false
        for element in xml.split(separator: "<") {
            switch element.prefix(while: { !$0.isWhitespace && $0 != ">" }) {
            case "BuildActionEntry":
                isArchived = Self.attribute("buildForArchiving", of: element) != "NO"
            case "/BuildActionEntry":
                isArchived = false
            case "BuildableReference" where isArchived:
                let container = Self.attribute("ReferencedContainer", of: element) ?? projectName
                guard container.caseless.hasSuffix(projectName.caseless) else { continue }
                archivedTargets.formUnion(Self.attribute("BlueprintName", of: element).map { [$0] } ?? [])
            case "ArchiveAction":
                archiveConfiguration = Self.attribute("buildConfiguration", of: element)
            default:
                continue
            }
        }
    }

    /// The schemes of a project and of the workspaces beside it.
    static func all(of project: Path, files: FileTree, gaps: inout [Gap]) -> [Scheme] {
        let workspaces = files.entries(of: project.parent).map(\.path).filter { $0.extension == "xcworkspace" }
        let paths = ([project] + workspaces).flatMap { files.entries(of: $0 / "xcshareddata/xcschemes").map(\.path) }
        return paths.filter { $0.extension == "xcscheme" }.compactMap { path in
            do throws(Problem) {
                let xml = try files.text(at: path)
                if let conflict = Problem.leftByGit(in: Data(xml.utf8), of: path) { throw conflict }
                return Scheme(name: path.stem, xml: xml, projectName: project.name)
            } catch {
                let message = "This scheme, which may name the configuration that ships, was not read. \(error.message)"
                gaps.append(Gap(.shipping, message, at: error.location ?? Location(path)))
                return nil
            }
        }
    }

    private static func attribute(_ name: String, of element: Substring) -> String? {
        let pieces = element.split(separator: "\"", omittingEmptySubsequences: false)
        let pair = zip(pieces, pieces.dropFirst()).first { label, _ in
            label.split { $0.isWhitespace || $0 == "=" }.last == name[...]
        }
        return pair?.1.unescapedXML
    }
}

extension [Scheme] {
    /// The configuration that the schemes archive a target in, where they agree or one has the target's name.
    func archivedConfiguration(of target: String) -> String? {
        let own = filter { $0.archivedTargets.contains(target) }
        let archived = own.compactMap(\.archiveConfiguration).uniqued()
        return archived.count == 1 ? archived.first : own.first { $0.name == target }?.archiveConfiguration
    }
}
