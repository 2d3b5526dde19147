import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Reads an Expo app, whose config declares its icons and whose Xcode project is made by the prebuild.
enum ExpoReader: ProjectReader {
    static let staticNames: [String] = ["app.config.json", "app.json"]
    /// The first that exists counts.
    private static let names: [String] =
        ["ts", "js", "mts", "cts", "mjs", "cjs"].map { "app.config." + $0 } + staticNames

    static func isManifest(_ path: Path, files: FileTree) -> Bool {
        guard names.contains(path.name), first(of: names, in: path.parent) == path else { return false }
        // Other tools use these file names too. A file that cannot be read says nothing, and its neighbour may.
        let mentions = { (name: String, words: [String]) -> Bool in
            let text = (try? files.text(at: path.parent / name)) ?? ""
            return words.contains { text.contains($0) }
        }
        let isExpo = mentions("package.json", ["\"expo\""]) || mentions("app.json", ["\"expo\""])
        guard path.extension != "json" else {
            return mentions(path.name, ["\"expo\"", "\"slug\""])
                || (isExpo && !mentions(path.name, ["\"displayName\""]))
        }
        return isExpo || mentions(path.name, ["expo/", "expo-", "expo:", "slug:"])
    }

    static func first(of names: [String], in folder: Path) -> Path? {
        names.lazy.map { folder / $0 }.first { $0.kind == .file }
    }

    static func read(_ path: Path, files: FileTree) throws(Problem) -> Project {
        let target = try onLargeStack(reading: path) { try self.target(of: path, files: files) }
        var project = Project(kind: .expo, path: path, name: target.name, sourceRoot: path.parent)
        project.targets = [target]
        return project
    }

    private static func target(of path: Path, files: FileTree) throws(Problem) -> Target {
        let strict = try ExpoIcons(ExpoConfig(at: path, files: files, isEnvironmentEmpty: false))
        var declared = strict.declared
        if !strict.gaps.isEmpty || declared.appName == nil {
            // The gaps stand, but a build that sets no variable shows more than a list of unknowns.
            let plain = try ExpoIcons(ExpoConfig(at: path, files: files, isEnvironmentEmpty: true)).declared
            let known = Dictionary(plain.icons.map { ($0.isPrimary ? nil : $0.name, $0) }) { first, _ in first }
            let filled = declared.icons.map { $0.hasArtwork ? $0 : known[$0.isPrimary ? nil : $0.name] ?? $0 }
            declared.icons = (filled + plain.icons.filter { !$0.isPrimary }).uniqued(by: \.name)
            declared.plugin = declared.plugin ?? plain.plugin
            declared.appName = declared.appName ?? plain.appName
            declared.doubts = strict.gaps.uniqued()
        }
        var target = Target(name: declared.appName ?? path.parent.name, product: .application, at: Location(path))
        target.declared = declared
        target.gaps = (strict.gaps + strict.faults).uniqued()
        return target
    }
}

extension DeclaredIcon {
    fileprivate var hasArtwork: Bool { bundle != nil || !images.isEmpty }
}
