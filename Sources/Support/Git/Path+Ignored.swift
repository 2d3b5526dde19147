import IconGalleryDiagnostics
import IconGalleryFileSystem

extension Path {
    /// False for a file that is checked in, whatever the rules say, and where there is no repository or no git.
    package var isIgnoredByGit: Bool {
        guard repository != nil else { return false }
        return (try? Git(folder: parent).data(["check-ignore", "--quiet", "--", "./" + name])) != nil
    }
}
