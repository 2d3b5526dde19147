import Foundation
import IconGalleryIconModel
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@testable import IconGalleryPictures

@Suite struct CompositionTests {
    private let sandbox: Sandbox
    private let store = MemoryStore()
    private let white = Data("<svg viewBox='0 0 200 100'><path fill='#fff'/></svg>".utf8)
    private let blue = ComposerFill.solid(ComposerColor([0, 0, 1]))

    init() throws {
        sandbox = try Sandbox()
    }

    private func pictures(
        _ assets: [String: Data]? = nil, thumbnailSize: Int = 256, _ edit: (inout ComposerScene) -> Void = { _ in }
    ) throws -> [Appearance: Picture] {
        let artwork = try sandbox.composer("A", assets: assets ?? ["a": white]) {
            $0.groups = [.init("a")]
            edit(&$0)
        }
        return try sandbox.look(at: artwork, store: store, thumbnailSize: thumbnailSize).pictures["A"] ?? [:]
    }

    private func drawing(_ appearance: Appearance = .light, _ edit: (inout ComposerScene) -> Void) throws -> String {
        store.text(try pictures(nil, edit)[appearance]?.thumbnail)
    }

    @Test func aGroupsPositionAppliesAfterItsLayers() throws {
        let text = try drawing {
            ($0.groups[0].placement.scale, $0.groups[0].placement.translation) = (2, [0, 7])
            ($0.groups[0].layers[0].placement.scale, $0.groups[0].layers[0].placement.translation) = (0.25, [10, -20])
        }
        #expect(text.contains(#"x="-100" y="-50" width="200" height="100""#))
        #expect(text.contains("translate(532 479) scale(0.5)"))
    }

    @Test func thumbnailsHoldOnlyThePixelsThatTheyShow() throws {
        let png = PNGFixture.solid(side: 400)
        let light = try pictures(["a": png]) { $0.groups[0].layers[0].placement.scale = 0.5 }[.light]
        #expect(try store.embedded(in: light?.thumbnail).map { try PNG($0).size.width } == [50])
        #expect(store.embedded(in: light?.original) == [png])
        #expect(light?.isApproximation == true)
    }

    @Test func aMissingOrUnreadableLayerLeavesTheRest() throws {
        let light = try pictures(["a": white, "b": Data(), "c": white]) { $0.groups = [.init("c", "gone", "b", "a")] }[
            .light]
        #expect(store.embedded(in: light?.thumbnail).count == 1)
        #expect(light?.layers.map(\.name) == ["Layer c", "Layer a"])
    }

    @Test func glassEffectsFollowTheGroupsSettings() throws {
        let effects = ["mix-blend-mode:multiply", "mix-blend-mode:screen", "mask=", #"stdDeviation="24""#]
        func present(_ edit: (inout ComposerScene.Group) -> Void) throws -> [Bool] {
            let text = try drawing {
                $0.groups.append(.init("a"))
                for index in 0...1 { edit(&$0.groups[index]) }
            }
            return effects.map { text.contains($0) }
        }
        #expect(try present { $0.blur = 0.5 } == [true, true, true, true])
        #expect(try present { ($0.shadow, $0.translucency) = (.none, 0) } == [false, true, false, false])
        #expect(try present { $0.hasSpecular = false } == [true, false, true, false])
        #expect(try present { ($0.blur, $0.layers[0].isGlass) = (0.5, false) } == [false, false, false, false])
    }

    @Test func darkLendsTheLightBackgroundToWhiteGlyphs() throws {
        #expect(try drawing(.dark) { $0.lightBackground = blue }.contains("#0000ff"))
        #expect(try !drawing(.dark) { ($0.lightBackground, $0.background) = (blue, .systemDark) }.contains("#0000ff"))
        #expect(try drawing(.dark) { _ in }.contains("#313131"))
    }

    @Test func aBackgroundKeepsItsOrientationUnlessItIsTheEditorsDefault() throws {
        func gradient(to stop: SIMD2<Double>) throws -> String {
            try drawing { $0.background = .linearGradient([ComposerColor(.one)], start: [0.5, 0], stop: stop) }
        }
        #expect(try gradient(to: [0.5, 0.7]).contains(#"x2="0.5" y2="1""#))
        #expect(try gradient(to: [0.75, 0.7]).contains(#"x2="0.75" y2="0.7""#))
    }

    @Test func onlyTintedIsGray() throws {
        #expect(try Appearance.allCases.map { try drawing($0) { _ in }.contains("saturate") } == [false, false, true])
    }

    @Test func displayP3HasAnSRGBFallback() throws {
        let vivid = try drawing { $0.background = .solid(ComposerColor([1, 0, 0], isDisplayP3: true)) }
        #expect(vivid.contains(##"fill="#ff0000" style="fill:color(display-p3 1 0 0)""##))
        #expect(ComposerColor([0.4584, 0.9853, 0.2983], isDisplayP3: true).inSRGB.hexColor.hasSuffix("ff00"))
        #expect(ComposerColor([0.5, 0.4, 0.3], isDisplayP3: true).inSRGB.hexColor == "#846549")
    }

    @Test func theDigestFollowsValuesAndPixelsButNoName() throws {
        let (png, recompressed) = (PNGFixture.solid(side: 8), PNGFixture.solid(side: 8, alpha: 255))
        let first = try pictures(["a": png]).mapValues(\.digest)
        #expect(try pictures(["b": recompressed]) { $0.groups = [.init("b")] }.mapValues(\.digest) == first)
        #expect(try pictures(["a": PNGFixture.solid(0, side: 8)])[.light]?.digest != first[.light])
        let nightly = try pictures(["a": png]) { if $0.appearance == .dark { $0.background = blue } }
        #expect(Appearance.allCases.map { nightly[$0]?.digest == first[$0] } == [true, false, true])
    }

    @Test func aStackKeepsItsProportionsAndOrder() throws {
        let (back, front) = (PNGFixture.solid(1, side: 40, height: 24), PNGFixture.solid(2, side: 40, height: 24))
        let layers = [
            try sandbox.image(back, at: "Back.imagestacklayer/Content.imageset/a.png"),
            try sandbox.image(front, at: "Front.imagestacklayer/Content.imageset/a.png"),
        ]
        var artwork = Artwork(name: "A", storage: .stack, path: sandbox.root, images: layers)
        artwork.composition = .stack(layers: layers)
        let picture = try sandbox.look(at: artwork, store: store).pictures["A"]?[.light]
        let text = store.text(picture?.thumbnail)
        #expect(text.contains(#"viewBox="0 0 40 24""#))
        #expect(store.embedded(in: picture?.original) == [back, front])
        #expect(picture?.layers.map(\.name) == ["Front", "Back"])
    }

    /// Galleries keep pictures and digests from build to build. When this fails, raise `PictureMaker.version` too.
    @Test func theDrawingBelongsToItsVersion() throws {
        let all = try pictures {
            $0.background = .automaticGradient(ComposerColor([0.2, 0.4, 0.6], isDisplayP3: true))
            $0.groups = [.init("a", "a"), .init("a")]
            ($0.groups[0].blur, $0.groups[0].shadow) = (1, .layerColor)
        }
        let files = Appearance.allCases.map { store[all[$0]?.thumbnail] + store[all[$0]?.original] }
        let expected = "3 bd367a94de471e0cd3ec01e9"
        let pixels = try PNG(PNGFixture.solid(side: 9)).decode().pixelDigest
        #expect("\(PictureMaker.version) \(ContentDigest.of(Data(files.joined()) + Data(pixels.utf8)))" == expected)
    }
}
