import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Builds an app called Tide, file by file.
extension Sandbox {
    package static let catalog: String = "Tide/Assets.xcassets"

    /// A slot of an icon set.
    package static func slot(_ filename: String, size: Int = 64, _ fields: String = "") -> String {
        let defaults = fields.contains("idiom") ? "" : #""idiom": "universal", "platform": "ios", "#
        return #"{"filename": "\#(filename)", "size": "\#(size)x\#(size)", \#(defaults)\#(fields)}"#
    }

    package static func appearance(_ name: String) -> String {
        #""appearances": [{"appearance": "luminosity", "value": "\#(name)"}]"#
    }

    /// A small PNG whose colour follows `seed`.
    package static func artwork(_ seed: String, side: Int = 64) -> Data {
        PNGFixture.solid(seed.utf8.reduce(7) { ($0 * 31 + Int($1)) % 0xFF_FFFF }, side: side)
    }

    package func addSet(_ path: String, slots: [String], images: [String: Data] = [:], in catalog: String = catalog)
        throws
    {
        try write("{\"images\": [\n\(slots.joined(separator: ",\n"))\n]}", to: "\(catalog)/\(path)/Contents.json")
        for (name, data) in images { try write(data, to: "\(catalog)/\(path)/\(name)") }
    }

    /// Single-size icon sets, each in a colour of its own.
    package func addIcons(_ names: String..., in catalog: String = catalog) throws {
        for name in names {
            try addSet(
                "\(name).appiconset", slots: [Self.slot("a.png")], images: ["a.png": Self.artwork(name)], in: catalog)
        }
    }

    /// Loose files in `Tide/Icons`, by suffix and side.
    package func addLoose(_ name: String, sizes: [String: Int] = ["@2x": 120, "@3x": 180]) throws {
        for (suffix, side) in sizes { try write(Self.artwork(name, side: side), to: "Tide/Icons/\(name)\(suffix).png") }
    }

    /// An Info.plist with one element a line, from elements separated by spaces.
    package func addPlist(_ body: String) throws {
        let lines = body.replacing("> <", with: ">\n<")
        try write(
            "<?xml version=\"1.0\"?>\n<plist version=\"1.0\">\n<dict>\n\(lines)\n</dict>\n</plist>\n",
            to: "Tide/Info.plist")
    }

    /// The plist elements for alternates and their `CFBundleIconFiles`.
    package static func alternates(_ entries: KeyValuePairs<String, [String]>, key: String = "CFBundleIcons") -> String
    {
        let items = entries.map { name, files in
            let strings = files.map { "<string>\($0)</string> " }.joined()
            return "<key>\(name)</key> <dict> <key>CFBundleIconFiles</key> <array> \(strings)</array> </dict> "
        }
        return "<key>\(key)</key> <dict> <key>CFBundleAlternateIcons</key> <dict> \(items.joined())</dict> </dict> "
    }

    /// An enum that offers the primary and these names. The first name stands on line 3.
    package func addModel(_ names: String..., members: String = "") throws {
        let cases = names.enumerated().map { "    case icon\($0) = \($1.quoted)\n" }.joined()
        let key = "    var iconName: String? { self == .main ? nil : rawValue }\n"
        let source =
            "enum AppIcon: String, CaseIterable {\n    case main = \"AppIcon\"\n\(cases)\(key)    \(members)\n}\n"
        try write(source, to: "Tide/AppIcon.swift")
    }

    /// A project whose one target holds all that is in `Tide` now, but for `excluded`.
    package func addProject(
        _ settings: FakeProject.Fields = [:], excluded: [String] = [], references: [String] = [],
        configurations: KeyValuePairs<String, FakeProject.Fields> = ["Debug": [:], "Release": [:]],
        xcconfig: String? = nil
    ) throws {
        let items = files.items(under: root / "Tide").map { $0.relative(to: root) }
        let resources = items.filter { item in
            !(excluded + references + ["Tide/Info.plist"]).contains(where: item.hasPrefix)
        }
        var base: FakeProject.Fields = [FakeProject.primary: "AppIcon", "TARGETED_DEVICE_FAMILY": "1"]
        if items.contains("Tide/Info.plist") { base["INFOPLIST_FILE"] = "Tide/Info.plist" }
        let project = FakeProject()
        project.target(
            "Tide", resources: resources + references, settings: base.merging(settings) { $1 },
            configurations: configurations, xcconfig: xcconfig)
        try project.write(to: self)
    }

    /// Runs git in this folder, apart from the user's own configuration.
    package func git(_ arguments: String...) throws {
        let process = Process()
        process.executableURL = Path("/usr/bin/env").url
        process.arguments =
            ["git", "-C", root.string, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"] + arguments
        process.environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("GIT_") }
            .merging(["GIT_CONFIG_GLOBAL": "/dev/null"]) { $1 }
        (process.standardOutput, process.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus == 0 else { throw Problem("git \(arguments) failed.") }
    }

    package func commitAll() throws {
        if (root / ".git").kind == nil { try git("init", "--initial-branch", "main") }
        try git("add", "--all")
        try git("commit", "--allow-empty", "--message", "Change")
    }
}

/// The problem that `body` throws, or nil.
package func problem<Result>(in body: () throws -> Result) -> Problem? {
    do {
        _ = try body()
        return nil
    } catch {
        return error as? Problem
    }
}
