// swift-tools-version: 6.1

import PackageDescription

let basics: [String] = ["Diagnostics", "Text"]
let disk: [String] = basics + ["Concurrency", "FileSystem"]

/// Each module's folder under `Sources`, with the modules that it may import. `docs/architecture.md` gives their jobs.
let modules: KeyValuePairs<String, [String]> = [
    "Commands": disk + ["IconGallery", "Preview"],
    "IconGallery": disk + ["Site", "Snippets", "Checks", "Edits", "Pictures", "Inventory", "Git"],
    "Output/Preview": disk,
    "Output/Site": disk + ["IconModel", "Snippets", "Mustache", "Themes"],
    "Output/Snippets": basics + ["IconModel", "Mustache", "Themes", "Concurrency"],
    "Output/Themes": [],
    "Core/Edits": disk + ["IconModel", "Projects", "JSON5", "PropertyLists", "YAML", "Literals", "SwiftConstants"],
    "Core/Checks": basics + ["IconModel", "Concurrency"],
    "Core/Pictures": disk + ["IconModel", "Raster", "SVG"],
    "Core/Inventory": disk + ["IconModel", "Projects", "Artwork", "ModelDiscovery", "JSON5", "PropertyLists"],
    "Core/ModelDiscovery": disk + ["IconModel", "SwiftConstants", "Literals", "JSON5", "PropertyLists", "YAML"],
    "Core/Artwork": disk + ["IconModel", "JSON5", "Raster"],
    "Core/Projects": disk + ["IconModel", "JSON5", "PropertyLists", "YAML", "SwiftConstants", "Literals", "Git"],
    "Core/IconModel": basics,
    "Formats/Literals": disk + ["Documents", "JSON5"],
    "Formats/SwiftConstants": disk + ["Documents", "JSON5", "PropertyLists"],
    "Formats/YAML": disk + ["Documents"],
    "Formats/PropertyLists": disk + ["Documents"],
    "Formats/JSON5": disk + ["Documents"],
    "Formats/Documents": basics,
    "Formats/SVG": ["Raster", "Concurrency"],
    "Formats/Raster": ["Zlib"],
    "Formats/Mustache": [],
    "Support/Git": disk,
    "Support/FileSystem": basics + ["Concurrency"],
    "Support/Diagnostics": ["Text"],
    "Support/Concurrency": [],
    "Support/Text": [],
]

/// A prefix keeps the names from clashing in the graph of a package that depends on this one.
func moduleName(_ folder: String) -> String {
    let name = String(folder.split(separator: "/").last ?? "")
    return name == "IconGallery" ? name : "IconGallery" + name
}

// Unsafe flags would stop other packages from depending on this one, so only these variables turn them on.
/// Set by `Tests/Fuzz/run`. The flags go on the libraries alone, since the build's own tools must not get them.
let isFuzzing: Bool = Context.environment["ICON_GALLERY_FUZZ"] != nil
/// Optimizes the pixel loops in a debug build.
let hasFastPixels: Bool = Context.environment["ICON_GALLERY_FAST_PIXELS"] != nil

let libraries: [Target] = modules.map { folder, imports in
    let isOptimized = hasFastPixels && ["Formats/Raster", "Formats/SVG", "Core/Pictures"].contains(folder)
    let fuzzFlags = ["-sanitize=fuzzer"] + (folder.hasPrefix("Formats/") ? ["-O"] : [])
    let flags = isFuzzing ? fuzzFlags : isOptimized ? ["-O"] : []
    return .target(
        name: moduleName(folder),
        dependencies: imports.map(moduleName).map { .target(name: $0) },
        path: "Sources/" + folder, swiftSettings: flags.isEmpty ? [] : [.unsafeFlags(flags)],
        plugins: folder == "Output/Themes" ? ["IconGalleryEmbedThemesPlugin"] : [])
}

/// Tested through the modules that use them.
let untested: Set<String> = [
    "Output/Themes", "Formats/YAML", "Formats/PropertyLists", "Formats/JSON5", "Support/Concurrency",
]

let tests: [Target] = modules.map(\.key).filter { !untested.contains($0) }.map { folder in
    let name = String(folder.split(separator: "/").last ?? "") + "Tests"
    // Rules and edits are tested on apps as they are read from disk.
    let readers = ["Core/Checks", "Core/Edits"].contains(folder) ? ["Inventory", "Pictures", "Checks"] : []
    // The readers of the document tree share their property tests.
    let formats = folder == "Formats/Documents" ? ["JSON5", "PropertyLists", "YAML"] : []
    let imports = Set(([folder, "TestSupport"] + readers + formats).map(moduleName)).sorted()
    return .testTarget(name: name, dependencies: imports.map { .target(name: $0) })
}

let fuzzer: Target = .executableTarget(
    name: "Fuzz", dependencies: ["IconGallery", "IconGalleryPreview"], path: "Tests/Fuzz", exclude: ["run"],
    linkerSettings: [.unsafeFlags(["-sanitize=fuzzer"])])

let package = Package(
    name: "icon-gallery",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "icon-gallery", targets: ["icon-gallery"]),
        .library(name: "IconGallery", targets: ["IconGallery"]),
        .plugin(name: "IconGalleryCommandPlugin", targets: ["IconGalleryCommandPlugin"]),
    ],
    targets: libraries + tests + (isFuzzing ? [fuzzer] : []) + [
        .executableTarget(name: "icon-gallery", dependencies: ["IconGalleryCommands"]),
        .systemLibrary(name: "IconGalleryZlib", path: "Sources/Formats/Zlib", providers: [.apt(["zlib1g-dev"])]),
        .plugin(
            name: "IconGalleryEmbedThemesPlugin", capability: .buildTool(), dependencies: ["IconGalleryEmbedThemes"],
            path: "Sources/Plugins/EmbedThemesPlugin"),
        .plugin(
            name: "IconGalleryCommandPlugin",
            capability: .command(
                intent: .custom(verb: "icon-gallery", description: "Builds, checks and documents an iOS app's icons"),
                permissions: [
                    .writeToPackageDirectory(reason: "To write the gallery, and the files that you ask it to change")
                ]),
            dependencies: ["icon-gallery"], path: "Sources/Plugins/CommandPlugin"),
        .executableTarget(name: "IconGalleryEmbedThemes", path: "Sources/Plugins/EmbedThemes"),
        .target(
            name: "IconGalleryTestSupport",
            dependencies: ["IconGalleryFileSystem", "IconGalleryIconModel", "IconGalleryRaster"],
            path: "Tests/TestSupport"),
    ]
)
