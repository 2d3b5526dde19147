// swift-tools-version: 6.0

import PackageDescription

/// Each module with the modules that it may import. `docs/architecture.md` gives their jobs.
let modules: KeyValuePairs<String, [String]> = [
    "Commands": [
        "Preview", "Site", "Snippets", "Checks", "Pictures", "Inventory", "IconModel", "Files", "Mustache", "Themes",
    ],
    "Preview": ["Files"],
    "Site": ["IconModel", "Snippets", "Mustache", "Themes", "Files"],
    "Snippets": ["IconModel", "Mustache", "Themes"],
    "Checks": ["IconModel"],
    "Pictures": ["IconModel", "Imaging", "Files"],
    "Inventory": ["IconModel", "XcodeProject", "SwiftConstants", "Files"],
    "XcodeProject": ["Files"],
    "SwiftConstants": ["Files"],
    "IconModel": ["Files"],
    "Files": [],
    "Imaging": ["CZlib"],
    "Mustache": [],
]

/// Set by `Tests/Fuzz/run`. The flags go on the libraries alone, since the build's own tools must not get them.
let isFuzzing: Bool = Context.environment["ICON_GALLERY_FUZZ"] != nil
let fuzzing: [SwiftSetting] = isFuzzing ? [.unsafeFlags(["-sanitize=fuzzer", "-enable-testing"])] : []

/// Unoptimized, the pixel loops would make tests and debug runs take minutes.
let alwaysOptimized: SwiftSetting = .unsafeFlags(["-O"], .when(configuration: .debug))

let libraries: [Target] = modules.map { name, imports in
    .target(
        name: name, dependencies: imports.map { .target(name: $0) },
        swiftSettings: fuzzing + (name == "Imaging" ? [alwaysOptimized] : []))
}

let tests: [Target] = modules.map { name, _ in
    // Rules are tested on apps as they are read from disk.
    let readers: [Target.Dependency] = name == "Checks" ? ["Inventory", "Pictures"] : []
    return .testTarget(name: "\(name)Tests", dependencies: [.target(name: name), "TestSupport"] + readers)
}

let fuzzer: Target = .executableTarget(
    name: "Fuzz", dependencies: ["Inventory", "Imaging", "Preview", "Snippets"], path: "Tests/Fuzz", exclude: ["run"],
    linkerSettings: [.unsafeFlags(["-sanitize=fuzzer"])])

let package = Package(
    name: "icon-gallery",
    platforms: [.macOS(.v13)],
    products: [.executable(name: "icon-gallery", targets: ["icon-gallery"])],
    targets: libraries + tests + (isFuzzing ? [fuzzer] : []) + [
        .executableTarget(name: "icon-gallery", dependencies: ["Commands"]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        .target(name: "Themes", plugins: ["EmbedThemesPlugin"]),
        .plugin(
            name: "EmbedThemesPlugin", capability: .buildTool(), dependencies: ["EmbedThemes"],
            path: "Sources/EmbedThemesPlugin"),
        .executableTarget(name: "EmbedThemes"),
        .target(name: "TestSupport", dependencies: ["Files", "IconModel", "Imaging"], path: "Tests/TestSupport"),
    ]
)
