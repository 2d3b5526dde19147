import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryInventory

extension Sandbox {
    func reading(_ configure: (inout ReadOptions) -> Void = { _ in }) throws -> AppReading {
        var options = ReadOptions()
        configure(&options)
        return try InventoryReader(files: files, options: options).read()
    }

    var inventory: IconInventory { get throws { try reading().inventory } }

    /// The names that ship, the primary first.
    var shipped: [String] { get throws { try inventory.icons.filter(\.isShipped).map(\.name) } }
}

@Suite struct InventoryReaderTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Icon10", "Icon2")
    }

    @Test func theListDecidesWhatShips() throws {
        try app.addProject([FakeProject.list: "Icon10 Gone"])
        let icons = try app.inventory.icons
        #expect(icons.map(\.name) == ["AppIcon", "Gone", "Icon2", "Icon10"])
        #expect(icons.map(\.isShipped) == [true, true, false, true])
        #expect(icons[1].artwork == nil && icons[0].isPrimary && icons[0].isOffered == nil)
    }

    @Test func includeAllTakesOnlyTheTargetsArtworkForItsPlatform() throws {
        try app.addIcons("Draft", in: "Tide/Drafts.xcassets")
        try app.addSet("Watch.appiconset", slots: [Sandbox.slot("a.png", #""idiom": "watch""#)])
        try app.write("{}", to: "\(Sandbox.catalog)/AppIcon.solidimagestack/Contents.json")
        try app.write("{}", to: "\(Sandbox.catalog)/Ignored.icon/icon.json")
        try app.addProject(
            [FakeProject.includeAll: "YES", FakeProject.list: "Stale"], excluded: ["Tide/Drafts.xcassets"])
        #expect(try app.shipped == ["AppIcon", "Icon2", "Icon10"])
        #expect(try app.inventory.primary?.artwork?.storage == .catalog)
        #expect(try app.inventory.resources.artworkOutsideTarget.keys.sorted() == ["Draft", "Ignored"])
    }

    @Test func aSlipInTheListLeavesTheIconIntended() throws {
        try app.addProject([FakeProject.list: "icon2 Icon10,"])
        let icons = try app.inventory.icons.dropFirst()
        #expect(icons.map(\.name) == ["Icon2", "Icon10"])
        #expect(icons.allSatisfy { !$0.isShipped && $0.isIntended })
    }

    @Test(arguments: ["Winter", "Seasons/Winter"])
    func aNamespaceMayBeSpelledOrNot(name: String) throws {
        try app.addIcons("Seasons/Winter")
        try app.write(#"{"properties": {"provides-namespace": true}}"#, to: "\(Sandbox.catalog)/Seasons/Contents.json")
        try app.addProject([FakeProject.list: .string(name)])
        #expect(try app.inventory.icon(named: name)?.artwork?.path.stem == "Winter")
    }

    @Test func aPhoneAppWinsThenTheOneWithMostIcons() throws {
        let project = FakeProject()
        let all: FakeProject.Fields = [FakeProject.primary: "AppIcon", FakeProject.includeAll: "YES"]
        project.target("Mac", resources: [Sandbox.catalog], settings: all.merging(["SDKROOT": "macosx"]) { $1 })
        project.target("Widget", resources: [Sandbox.catalog], settings: all, product: "app-extension")
        project.target("Tide", resources: [Sandbox.catalog], settings: [FakeProject.primary: "AppIcon"])
        project.target(
            "Full", resources: [Sandbox.catalog], settings: [FakeProject.primary: "AppIcon", FakeProject.list: "Icon2"])
        try project.write(to: app)
        try app.write("not a project", to: "Broken.xcodeproj/project.pbxproj")
        let reading = try app.reading()
        #expect(reading.inventory.app.target == "Full")
        #expect(reading.choices.last == #"To choose otherwise: --target "Mac" or "Tide"; --configuration "Debug"."#)
        #expect(reading.inventory.gaps.map(\.location.file.parent.name) == ["Broken.xcodeproj"])
        #expect(try app.reading { $0.target = "widget" }.inventory.app.target == "Widget")
    }

    @Test func aBrokenXCConfigCostsItsProjectOnly() throws {
        try app.write("<<<<<<< HEAD", to: "Broken.xcconfig")
        let demo = FakeProject()
        demo.target("Demo", xcconfig: "Broken.xcconfig")
        try demo.write(to: app, as: "Demo")
        #expect(problem { try app.reading() } == .mergeConflict(at: Location(app.root / "Broken.xcconfig", line: 1)))
        try app.addProject()
        #expect(try app.inventory.app.target == "Tide")
    }

    @Test func unknownChoicesGetTheNearestName() throws {
        try app.addProject()
        #expect(problem { try app.reading { $0.target = "Tyde" } }?.message.hasSuffix("mean \"Tide\"?") == true)
        #expect(
            problem { try app.reading { $0.configuration = "Relase" } }?.message.hasSuffix("mean \"Release\"?") == true)
    }

    @Test func withoutAProjectEverythingShips() throws {
        try app.addSet("AppIcon.appiconset", slots: [], in: "AWidget/Assets.xcassets")
        try app.write("", to: "Tide.xcodeproj/xcshareddata/xcschemes/Tide.xcscheme")
        #expect(try app.shipped == ["AppIcon", "Icon2", "Icon10"])
        #expect(try app.inventory.primary?.artwork?.images.count == 1)
        try app.write("{primary: 'Icon2'}", to: "icon-gallery.json")
        #expect(try app.inventory.primary?.name == "Icon2")
    }

    @Test func withoutAProjectTheNilCaseIsThePrimary() throws {
        let cases = "case first = \"Icon10\", second = \"Icon2\""
        let key = "var iconName: String? { self == .first ? nil : rawValue }"
        try app.write("enum AppIcon: String { \(cases)\n\(key) }", to: "Tide/AppIcon.swift")
        #expect(try app.inventory.primary?.name == "Icon10")
        #expect(try app.inventory.primary?.isOffered == true)
    }

    @Test(arguments: ["\r\n", "\r"])
    func aModelReadsTheSameWithAnyLineEnding(newline: String) throws {
        try app.addModel("Icon2", members: "/// Quiet.\ncase other = \"Icon10\"")
        try app.write(try app.text("Tide/AppIcon.swift").replacing("\n", with: newline), to: "Tide/AppIcon.swift")
        let icon = try app.inventory.icon(named: "Icon10")
        #expect(icon?.description == "Quiet." && icon?.entry?.location.line == 6)
    }

    @Test func aDemoProjectDoesNotHideAGeneratedApp() throws {
        try app.write("include: generated.yml", to: "project.yml")
        let project = FakeProject()
        project.target("Demo")
        try project.write(to: app, as: "Tools/Demo")
        #expect(try app.inventory.app.project == nil)
        #expect(try app.inventory.gaps.first?.location.file.name == "project.yml")
    }

    @Test func everyApplicationTargetIsListed() throws {
        let project = FakeProject()
        project.target("Tide")
        project.target("Widget", product: "app-extension")
        try project.write(to: app)
        try app.write("targets: {Lite: {type: application}}", to: "Lite/project.yml")
        let targets = try InventoryReader(files: app.files).applicationTargets()
        #expect(targets.map { "\($0.project.name) \($0.name)" } == ["project.yml Lite", "Tide.xcodeproj Tide"])
    }

    @Test func theCompilersOwnFlagsShipIcons() throws {
        try app.addProject(["ASSETCATALOG_OTHER_FLAGS": "--alternate-app-icon Icon2"])
        #expect(try app.shipped == ["AppIcon", "Icon2"])
        try app.addProject(["ASSETCATALOG_OTHER_FLAGS": "--include-all-app-icons"])
        #expect(try app.shipped == ["AppIcon", "Icon2", "Icon10"])
    }

    @Test(arguments: ["YES": "Setting", "NO": "Plist"])
    func aGeneratedDisplayNameWins(generates: String, name: String) throws {
        try app.addPlist("<key>CFBundleDisplayName</key> <string>Plist</string>")
        try app.addProject([
            "GENERATE_INFOPLIST_FILE": .string(generates), "INFOPLIST_KEY_CFBundleDisplayName": "Setting",
        ])
        #expect(try app.inventory.app.name == name)
    }

    @Test func anUnassignedEntryIsNoSlotAndCostsNoBytes() throws {
        let image = Sandbox.artwork("Reef")
        let slots = [Sandbox.slot("a.png"), Sandbox.slot("b.png", #""unassigned": true"#)]
        try app.addSet("Reef.appiconset", slots: slots, images: ["a.png": image, "b.png": image])
        let icon = try app.inventory.icon(named: "Reef")
        #expect(icon?.artwork?.images.map(\.path.name) == ["a.png"] && icon?.byteCount == image.count)
    }

    @Test(arguments: [
        "coral": "otherCase(\"Coral\")", "Coral60x60": "bundled(as: \"Coral\")", "Kelp": "bundled(as: \"Kelp-2\")",
        "Foam": "",
    ])
    func aMissingLooseFileGetsItsNearMiss(name: String, expected: String) throws {
        try app.addLoose("Coral")
        try app.addLoose("Kelp-2")
        try app.addPlist(Sandbox.alternates(["Sunny": [name]]))
        try app.addProject()
        #expect(try app.inventory.plist.alternates[0].files[0].nearMiss.map { "\($0)" } ?? "" == expected)
    }

    @Test func looseFilesMatchWithAnySuffix() throws {
        try app.addLoose("Coral", sizes: ["@2x": 120, "83.5x83.5@2x~ipad": 167, "-Preview@2x": 400])
        try app.addLoose("Kelp", sizes: ["@2x": 120, "@3x": 180])
        try app.addPlist(
            Sandbox.alternates(["Sunny": ["Coral"], "Kelp": ["Kelp@2x.png"], "Alias": ["Icon2"]])
                + Sandbox.alternates(["Sunny": ["Coral"]], key: "CFBundleIcons~ipad"))
        try app.addProject([FakeProject.list: "Icon2", "INFOPLIST_FILE": "$(SRCROOT)/tide/info.plist"])
        let inventory = try app.inventory
        let sources = ["Sunny", "Kelp", "Alias"].map { inventory.icon(named: $0)?.artwork?.source(for: .light)?.name }
        #expect(sources == ["Coral83.5x83.5@2x~ipad.png", "Kelp@2x.png", "a.png"])
        #expect(inventory.icon(named: "Sunny")?.devices == [.iphone, .ipad])
        #expect(inventory.icon(named: "Kelp")?.devices == [.iphone])
    }

    @Test func aLoosePrimaryIsReadFromThePlist() throws {
        try app.addLoose("Main")
        let entry = "<key>CFBundleIconFiles</key> <array> <string>Main</string> </array>"
        try app.addPlist(
            "<key>CFBundleIcons</key> <dict> <key>CFBundlePrimaryIcon</key> <dict> \(entry) </dict> </dict>")
        try app.addProject([FakeProject.primary: ""], excluded: [Sandbox.catalog])
        #expect(try app.inventory.primary?.artwork?.source(for: .light)?.name == "Main@3x.png")
    }

    @Test func aPreprocessedPlistLetsOfferedFilesShip() throws {
        try app.addLoose("Coral")
        try app.write("#include \"icons.h\"", to: "Tide/Info.plist")
        try app.addModel("Coral")
        try app.addProject(["INFOPLIST_PREPROCESS": "YES"])
        #expect(try app.shipped == ["AppIcon", "Coral"])
        #expect(try app.inventory.plist.defects.isEmpty)
    }

    @Test func theTargetsConditionsDecideWhatTheModelOffers() throws {
        try app.addModel("Icon2", members: "\n#if STORE && MORE\ncase extra = \"Icon10\"\n#endif")
        try app.addProject(["SWIFT_ACTIVE_COMPILATION_CONDITIONS": "STORE", "OTHER_SWIFT_FLAGS": "-D MORE"])
        #expect(try app.inventory.icon(named: "Icon10")?.isOffered == true)
    }

    @Test func aStackIsReadBackFirst() throws {
        let stack = "\(Sandbox.catalog)/Brand.brandassets/Icon.imagestack"
        try app.write(#"{"assets": [{"filename": "Icon.imagestack"}]}"#, to: "\(stack)/../Contents.json")
        let layers = #"{"layers": [{"filename": "Front.imagestacklayer"}, {"filename": "Back.imagestacklayer"}]}"#
        try app.write(layers, to: "\(stack)/Contents.json")
        for name in ["Front", "Back"] {
            let slots = [#"{"filename": "\#(name).png"}"#]
            try app.addSet(
                "\(name).imagestacklayer/Content.imageset", slots: slots,
                images: ["\(name).png": Sandbox.artwork(name)], in: stack)
        }
        try app.addProject([FakeProject.primary: "Brand", FakeProject.includeAll: "YES", "SDKROOT": "appletvos"])
        #expect(try app.shipped == ["Brand"])
        guard case .stack(let images) = try app.inventory.primary?.artwork?.composition else {
            throw Problem("No stack")
        }
        #expect(images.map(\.path.stem) == ["Back", "Front"])
    }

    @Test(arguments: [
        ("AppIcon-darkMint2", "Dark Mint 2"), ("AppIcon", "App Icon"), ("AppIcon 7", "App Icon 7"),
        ("AppIcon-iOS6", "iOS 6"),
        ("rated_five_appicon", "Rated Five"), ("N64Icon", "N64"), ("GBCIcon", "GBC"), ("夜", "夜"), ("-", "-"),
        ("App Icon & Top Shelf", "App Icon & Top Shelf"),
    ])
    func namesAreMadeReadable(name: String, title: String) {
        #expect(name.readable == title)
    }
}
