import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryArtwork

@Suite struct ComposerReaderTests {
    private func read(_ json: String) throws -> (artwork: Artwork, scenes: [Appearance: ComposerScene]) {
        let sandbox = try Sandbox(["A.icon/icon.json": json, "A.icon/Assets/a.svg": "<svg/>"])
        let artwork = ComposerReader.read(sandbox.root / "A.icon", files: sandbox.files)
        guard case .composer(let document) = artwork.composition else { throw CocoaError(.fileReadCorruptFile) }
        return (artwork, document.scenes)
    }

    private func layer(_ keys: String) -> String { "{groups: [{layers: [{'image-name': 'a.svg', \(keys)}]}]}" }

    @Test func readsGroupsAndLayers() throws {
        let (artwork, scenes) = try read(
            """
            {"color-space-for-untagged-svg-colors": "display-p3", "supported-platforms": {"squares": "shared"},
             "groups": [{"shadow": {"kind": "layer-color", "opacity": 0.8}, "lighting": "combined", "specular": false,
               "translucency": {"enabled": false, "value": 0.5}, "blur-material": 0.25, "blend-mode": "plus-lighter",
               "layers": [{"image-name": "A.SVG", "glass": false, "opacity": 0.5,
                           "position": {"scale": 2, "translation-in-points": [3, -4]}}]}]}
            """)
        var (group, layer) = (ComposerScene.Group(), ComposerScene.Layer(name: "A", file: "A.SVG"))
        (layer.isGlass, layer.placement.opacity, layer.placement.scale) = (false, 0.5, 2)
        layer.placement.translation = [3, -4]
        (group.shadow, group.shadowOpacity, group.isLitAsOne, group.hasSpecular) = (.layerColor, 0.8, true, false)
        (group.translucency, group.blur, group.placement.blendMode, group.layers) = (0, 0.25, .plusLighter, [layer])
        #expect(scenes[.light]?.groups == [group])
        #expect(scenes[.light]?.hasDisplayP3Artwork == true)
        #expect(artwork.images.map(\.presence) == [.present])
        #expect(artwork.name == "A" && artwork.notes.isEmpty && artwork.defect == nil)
    }

    @Test func readsEveryKindOfFill() throws {
        let (gray, red) = (ComposerColor([0.5, 0.5, 0.5], alpha: 0.25), ComposerColor([1.2, 0, 0], isDisplayP3: true))
        let cases: [String: ComposerFill] = [
            "'none'": .none, "'system-dark'": .systemDark, "{solid: 'extended-gray:0.5,0.25'}": .solid(gray),
            "{'automatic-gradient': 'display-p3:1.2,0,0,1'}": .automaticGradient(red),
            "{'linear-gradient': ['srgb:.5,.5,.5,.25'], orientation: {start: {x: 1, y: 0}}}":
                .linearGradient([gray], start: [1, 0], stop: [0.5, 1]),
        ]
        for (text, fill) in cases {
            #expect(try read(layer("fill: \(text)")).scenes[.dark]?.layers.first?.fill == fill)
        }
    }

    @Test func picksTheSpecializationThatFitsBest() throws {
        let entries = """
            'opacity-specializations': [{appearance: 'dark', value: 0.4}, {idiom: 'iOS', value: 0.3},
              {idiom: 'square', value: 0.2}, {value: 0.1}, {idiom: 'watchOS', appearance: 'tinted', value: 0.9}]
            """
        let scenes = try read(layer(entries)).scenes
        #expect(Appearance.allCases.map { scenes[$0]?.layers.first?.placement.opacity } == [0.3, 0.4, 0.3])
    }

    @Test func theDarkBackgroundDoesNotInheritTheLightOne() throws {
        let scenes = try read("{fill: 'system-light'}").scenes
        #expect(Appearance.allCases.map { scenes[$0]?.background } == [.systemLight, .automatic, .automatic])
        #expect(scenes[.dark]?.lightBackground == .systemLight)
    }

    @Test func onlyLayersThatShowCanBeMissing() throws {
        let layers = """
            {'image-name': 'hidden.png', hidden: true}, {'image-name': 'clear.png', opacity: 0},
            {'image-name': 'night.png', 'hidden-specializations': [{value: true}, {appearance: 'dark', value: false}]}
            """
        let artwork = try read("{groups: [{layers: [\(layers)]}, {hidden: true, layers: [{'image-name': 'b'}]}]}")
            .artwork
        #expect(artwork.images.map(\.path.name) == ["night.png"])
        #expect(artwork.images.map(\.presence) == [.absent])
    }

    @Test func notesWhatItDoesNotKnowAndDrawsTheDefault() throws {
        let (artwork, scenes) = try read(layer("sparkle: 1, 'blend-mode': 'dissolve', position: {scale: 1e99}"))
        #expect(scenes[.light]?.layers == [ComposerScene.Layer(name: "a", file: "a.svg")])
        #expect(artwork.notes.count == 3)
        for word in ["sparkle", "dissolve", "scale"] { #expect(artwork.notes.contains { $0.contains(word) }) }
    }

    @Test func whatXcodeRefusesIsADefect() throws {
        #expect(try read("{fill: 'none'}").artwork.defect?.message.contains("groups") == true)
        let (artwork, scenes) = try read(layer("\n'fill-specializations': [{value: {'linear-gradient': ['#36c']}}]"))
        #expect(artwork.defect?.message.contains("#36c") == true && artwork.defect?.location?.line == 2)
        #expect(scenes[.light]?.layers.count == 1)
        #expect(try read("{groups: []}").artwork.defect == nil)
    }

    @Test func knowsTheKeysOfIconComposer2AndSaysWhatItDoesNotDraw() throws {
        let json = """
            {features: ['refractivity'], groups: [
              {hidden: true, layers: []},
              {'hidden-specializations': [{value: true}, {appearance: 'dark', value: false}], layers: []},
              {layers: [{'image-name': 'a.svg'}], 'specular-highlight-placement': 'inside',
               refractivity: {enabled: true, depth: 0.4, strength: 0.6}}]}
            """
        guard case .composer(let document) = try read(json).artwork.composition else { throw CancellationError() }
        #expect(document.features.map(\.value) == ["refractivity"] && document.features.first?.location.line == 1)
        #expect(document.visibleGroups.map(\.line) == [3, 4])
        #expect(document.gaps.map(\.location.line) == [5])
    }

    @Test func aCorruptFileIsADefectAtItsLine() throws {
        #expect(try read("{\n\"fill\": \"none\"\n\"groups\": []}").artwork.defect?.location?.line == 3)
        #expect(try read("[]").artwork.defect?.message.contains("not a JSON object") == true)
        #expect(try read("version https://git-lfs.github.com/spec/v1").artwork.defect?.message.contains("LFS") == true)
    }

    @Test func aLayerOutsideTheAppIsNeverDrawn() throws {
        let json = "{groups: [{layers: [{'image-name': '../../../secret.svg'}]}]}"
        let sandbox = try Sandbox(["app/A.icon/icon.json": json, "secret.svg": "<svg/>"])
        let artwork = ComposerReader.read(sandbox.root / "app/A.icon", files: FileTree(root: sandbox.root / "app"))
        guard case .composer(let document) = artwork.composition else { throw CocoaError(.fileReadCorruptFile) }
        #expect(artwork.images.map(\.presence) == [.outside] && document.files.isEmpty)
    }

    @Test func damageGivesADefectOrAllThreeAppearances() throws {
        var random = SeededRandom(seed: 5)
        let sound = layer("fill: {solid: 'srgb:1,0,0,1'}, position: {scale: 2, 'translation-in-points': [1, 2]}")
        for _ in 0..<100 {
            let (artwork, scenes) = try read(random.damaged(sound))
            #expect(scenes.count == 3 || (scenes.isEmpty && artwork.defect != nil))
        }
    }
}
