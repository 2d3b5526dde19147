import Foundation
import PackagePlugin

/// Runs the tool with the plugin's own arguments, in the folder of the package or the Xcode project.
@main
struct IconGalleryCommandPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        // Xcode puts the package's chosen targets before the command. They are no targets of an app.
        var rest = arguments[...]
        while rest.first == "--target" { rest = rest.dropFirst(2) }
        try run(context.tool(named: "icon-gallery").url, with: Array(rest), in: context.package.directoryURL)
    }

    private func run(_ tool: URL, with arguments: [String], in folder: URL) throws {
        let process = Process()
        process.executableURL = tool
        process.arguments = arguments
        process.currentDirectoryURL = folder
        // The plugin's own input is its channel to the package manager.
        process.standardInput = FileHandle.nullDevice
        try process.run()
        process.waitUntilExit()
        if process.terminationReason != .exit || process.terminationStatus != 0 {
            Diagnostics.error("icon-gallery ended with status \(process.terminationStatus).")
        }
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension IconGalleryCommandPlugin: XcodeCommandPlugin {
        func performCommand(context: XcodePluginContext, arguments: [String]) throws {
            // Xcode adds `--target` for each target that is ticked. Of several, the tool chooses the app itself.
            var extractor = ArgumentExtractor(arguments)
            let targets = extractor.extractOption(named: "target")
            let command = extractor.remainingArguments.isEmpty ? ["check"] : extractor.remainingArguments
            let target = targets.count == 1 ? ["--target"] + targets : []
            let tool = try context.tool(named: "icon-gallery").url
            try run(tool, with: command + target, in: context.xcodeProject.directoryURL)
        }
    }
#endif
