import Foundation
import PackagePlugin

/// Compiles the `Themes` folder into the binary, so that a copy of the binary works alone.
@main
struct EmbedThemesPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let folder = context.package.directoryURL.appending(path: "Themes")
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted().filter { name in
            let file = folder.appending(path: name)
            return try !file.lastPathComponent.hasPrefix(".")
                && file.resourceValues(forKeys: [.isRegularFileKey]).isRegularFile == true
        }
        return [
            .buildCommand(
                displayName: "Embedding Themes",
                executable: try context.tool(named: "IconGalleryEmbedThemes").url,
                arguments: [output.path, folder.path] + names,
                inputFiles: names.map { folder.appending(path: $0) },
                outputFiles: [output])
        ]
    }
}
