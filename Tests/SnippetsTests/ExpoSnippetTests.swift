import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets
import Testing

@Suite struct ExpoSnippetTests {
    private let config = Location(Path("/app/app.json"), line: 5)

    private func app(_ shape: IconPlugin.Shape, prefix: String = "") -> IconInventory {
        var declared = DeclaredIcons(at: config)
        declared.plugin = IconPlugin(name: "plugin", shape: shape, at: config)
        declared.plugin?.prefix = prefix
        declared.icons = ["Reef", "Dune"].map { key in
            var icon = DeclaredIcon(name: prefix + key, storage: .catalog, at: config)
            icon.images[.light] = Located(Path("/app/art/\(key).png"), at: config)
            return icon
        }
        var app = IconInventory([.primary, .stored(prefix + "Dune"), .stored(prefix + "Reef")])
        app.app.kind = .expo
        app.app.project = config.file
        app.app.declared = declared
        return app
    }

    private func compact(_ app: IconInventory, _ name: String? = nil) throws -> String {
        try app.snippet(.expo, name).text.filter { !$0.isWhitespace }
    }

    @Test func theEntryHasThePluginsShapeAndOrder() throws {
        #expect(try compact(app(.pathList)) == #"["plugin",["./art/Reef.png","./art/Dune.png"]]"#)
        #expect(
            try compact(app(.keyed(field: "image"), prefix: "ic_"))
                == #"["plugin",{"Reef":{"image":"./art/Reef.png"},"Dune":{"image":"./art/Dune.png"}}]"#)
        var named = app(.namedList)
        named.app.declared?.icons[0].images[.dark] = Located(Path("/night.png"), at: config)
        #expect(
            try compact(named, "Reef") == #"{"name":"Reef","ios":{"light":"./art/Reef.png","dark":"../night.png"}}"#)
    }

    @Test func everyOtherKindPointsToIt() throws {
        let app = app(.namedList)
        for kind in [SnippetKind.xcconfig, .pbxproj, .tuist, .plist, .picker] {
            let placement = try app.snippet(kind).placement
            #expect(placement.action == .otherFormat && placement.instead == .expo && placement.location == config)
        }
        #expect(try app.snippet(.expo).placement.action == .alreadySet && SnippetKind.forShipping(in: app) == .expo)
    }
}
