import Foundation
import IconGalleryIconModel
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@testable import IconGalleryPictures

/// Pictures are 256 px, so a pixel is four points, and the square covers those from 64 to 192.
@Suite struct CompositionTests {
    private let sandbox: Sandbox
    private let store = MemoryStore()
    private let blue = ComposerFill.solid(ComposerColor([0, 0, 1]))

    init() throws {
        sandbox = try Sandbox()
    }

    private func artwork(_ assets: [String: Data]?, _ edit: (inout ComposerScene) -> Void) throws -> Artwork {
        try sandbox.composer("A", assets: assets ?? ["a": square("#fff")]) {
            $0.background = $0.appearance == .light ? blue : .automatic
            $0.groups = [.flat("a")]
            edit(&$0)
        }
    }

    private func draw(
        _ look: Look = .default, _ assets: [String: Data]? = nil, _ edit: (inout ComposerScene) -> Void = { _ in }
    )
        throws -> Bitmap
    {
        try sandbox.paint(artwork(assets, edit), PictureStyle(look: look, side: 256, mask: .none))
    }

    private func pictures(_ assets: [String: Data]? = nil, _ edit: (inout ComposerScene) -> Void = { _ in }) throws
        -> [Appearance: Picture]
    {
        try sandbox.look(at: artwork(assets, edit), store: nil).pictures["A"] ?? [:]
    }

    @Test func aGroupsPositionAppliesAfterItsLayers() throws {
        let picture = try draw {
            $0.groups[0].placement.scale = 2
            $0.groups[0].placement.translation = [0, 40]
            $0.groups[0].layers[0].placement.scale = 0.25
            $0.groups[0].layers[0].placement.translation = [20, -60]
        }
        // 256 points a side, around (552, 432).
        #expect(picture.colors(at: [106, 76], [169, 139]) == [0xFFFFFF, 0xFFFFFF])
        #expect(
            [picture[105, 76], picture[106, 75], picture[170, 139], picture[169, 140]].allSatisfy { $0 == 0x0000FF })
    }

    @Test func aMissingOrUnreadableLayerLeavesTheRest() throws {
        let assets = ["a": square("#fff"), "b": Data(), "c": square("#f00", side: 64)]
        let picture = try draw(.default, assets) { $0.groups = [.flat("c", "gone", "b", "a")] }
        #expect(picture.colors(at: [128, 128], [80, 80]) == [0xFF0000, 0xFFFFFF])
        let light = try pictures(assets) { $0.groups = [.flat("c", "gone", "b", "a")] }[.light]
        #expect(light?.layers.map(\.name) == ["Layer c", "Layer a"] && light?.isApproximation == true)
    }

    @Test func aLayersBlendModeStaysWithinItsGroup() throws {
        let picture = try draw(.default, ["a": square("#ff0"), "b": square("#0ff", side: 64)]) {
            $0.groups = [.flat("a", "b")]
            $0.groups[0].layers[0].placement.blendMode = .multiply
        }
        #expect(picture.colors(at: [128, 128], [80, 80]) == [0x00FF00, 0xFFFF00])
    }

    @Test func glassFadesDownwardOverWhatIsDrawn() throws {
        let padded = Data("<svg viewBox='0 0 1024 1024'><path d='M256 256h512v512H256z' fill='#fff'/></svg>".utf8)
        func red(_ layer: Data) throws -> [Int] {
            let picture = try draw(.default, ["a": layer]) {
                $0.groups[0].layers[0].isGlass = true
                $0.groups[0].translucency = 0.5
            }
            return [75, 128, 180].map { picture[128, $0] >> 16 }
        }
        let tight = try red(square("#fff"))
        #expect(tight[0] > 235 && tight[0] > tight[1] && tight[1] > tight[2] + 20)
        #expect(try red(padded) == tight)
    }

    @Test func glassCastsAShadowAndCatchesLightAtItsUpperLeft() throws {
        let picture = try draw(.default, ["a": square("#800")]) {
            $0.groups = [.init("a")]
            $0.groups[0].translucency = 0
        }
        #expect(picture[128, 194] & 0xFF < 252 && picture[128, 20] == 0x0000FF)
        #expect(picture[128, 128] == 0x880000 && picture[128, 64] >> 16 > picture[128, 191] >> 16)
    }

    @Test func frostBlursWhatIsBehindTheGlass() throws {
        func besideTheMark(blur: Double) throws -> Int {
            let picture = try draw(.default, ["a": square("#fff"), "b": square("#f00", side: 64)]) {
                $0.groups = [.flat("a"), .flat("b")]
                $0.groups[0].layers[0].isGlass = true
                $0.groups[0].translucency = 0.8
                $0.groups[0].blur = blur
            }
            return picture[128, 138] >> 16
        }
        #expect(try besideTheMark(blur: 0.5) > besideTheMark(blur: 0) + 5)
    }

    @Test func darkLendsTheLightBackgroundToWhiteGlyphs() throws {
        let lent = try draw(.dark) { $0.lightBackground = blue }
        #expect(lent[128, 128] == 0x0000FF && lent[10, 0] == 0x313131)
        let own = try draw(.dark) {
            $0.lightBackground = blue
            $0.background = .systemDark
        }
        #expect(own[128, 128] == 0xFFFFFF)
    }

    @Test func aBackgroundKeepsItsOrientationUnlessItIsTheEditorsDefault() throws {
        func atThreeQuarters(stop: SIMD2<Double>) throws -> Int {
            let colors = [ComposerColor(.one), ComposerColor(.zero)]
            return try draw { $0.background = .linearGradient(colors, start: [0.5, 0], stop: stop) }[10, 192]
        }
        #expect(try atThreeQuarters(stop: [0.5, 0.6]) == 0)
        #expect(try atThreeQuarters(stop: [0.5, 0.7]) == atThreeQuarters(stop: [0.5, 1]))
    }

    @Test func displayP3BecomesSRGB() throws {
        let picture = try draw { $0.background = .solid(ComposerColor([0.5, 0.4, 0.3], isDisplayP3: true)) }
        #expect(picture[0, 0] == 0x846549)
    }

    @Test func aLayerThatCannotBeDrawnIsAGapAndLeftToTheBrowser() throws {
        let text = Data("<svg viewBox='0 0 9 9'><!-- secret --><text y='9'>A</text></svg>".utf8)
        let lettered = try artwork(["a": square("#fff"), "b": text]) { $0.groups = [.flat("a", "b", "a")] }
        for isPublic in [false, true] {
            let set = try sandbox.look(at: lettered, store: store, isPublic: isPublic)
            #expect(set.gaps.map(\.location.file.name) == ["b"])
            let parts = store.embedded(in: set.pictures["A"]?[.light]?.thumbnail)
            #expect(parts.map(ImageFormat.init(of:)) == [.png, .svg, .png])
            #expect(String(decoding: parts.joined(), as: UTF8.self).contains("secret") == !isPublic)
        }
    }

    @Test func groupsPastTheLimitAreLeftOutWithOneGap() throws {
        let crowded = try artwork(["a": square("#fff", side: 128), "b": square("#f00")]) {
            $0.groups = [.flat("b"), .flat("a")] + Array(repeating: .flat("a"), count: 12)
        }
        let result = try IconPainter(files: sandbox.files).pngs(of: crowded, in: [PictureStyle(side: 32, mask: .none)])
        #expect(try PNGFixture.bitmap(of: result.pngs[0])[10, 10] == 0x0000FF)
        #expect(result.gaps.map(\.location.file.name) == ["a"])
    }

    @Test func theDigestFollowsValuesAndPixelsButNoName() throws {
        let png = PNGFixture.solid(side: 8)
        let recompressed = PNGFixture.solid(side: 8, alpha: 255)
        let first = try pictures(["a": png]).mapValues(\.digest)
        #expect(try pictures(["b": recompressed]) { $0.groups = [.flat("b")] }.mapValues(\.digest) == first)
        #expect(try pictures(["a": PNGFixture.solid(0, side: 8)])[.light]?.digest != first[.light])
        let nightly = try pictures(["a": png]) { if $0.appearance == .dark { $0.background = blue } }
        #expect(Appearance.allCases.map { nightly[$0]?.digest == first[$0] } == [true, false, true])
    }

    @Test func aStackKeepsItsProportionsAndOrder() throws {
        let back = PNGFixture.solid(0x0000FF, side: 40, height: 24)
        let front = PNGFixture.patterned(side: 40, height: 24) { x, _ in x < 20 ? PNGFixture.pixel(0xFF0000) : 0 }
        let artwork = try sandbox.stack("A", back, front)
        let picture = try sandbox.look(at: artwork, store: store).pictures["A"]?[.light]
        let original = try PNGFixture.bitmap(of: store[picture?.original])
        #expect(original.size == Dimensions(width: 40, height: 24))
        #expect(original.colors(at: [19, 5], [20, 5]) == [0xFF0000, 0x0000FF])
        #expect(picture?.layers.map(\.name) == ["Layer 1", "Layer 0"])
    }

    /// Galleries keep pictures and digests from build to build. When this fails, raise `PictureMaker.version` too.
    /// Colours are compared loosely, since processors round differently.
    @Test func theDrawingBelongsToItsVersion() throws {
        let expected = [0x578ABD, 0xFFF282, 0xFBF5E3, 0x2D6093]
        let picture = try draw(.default, ["a": square("#fc4"), "b": square("#fff", side: 256)]) {
            $0.background = .automaticGradient(ComposerColor([0.2, 0.4, 0.6]))
            $0.groups = [.init("b"), .init("a")]
            $0.groups[0].blur = 1
            $0.groups[0].shadow = .layerColor
        }
        let colors = [picture[9, 9], picture[128, 64], picture[128, 150], picture[128, 196]]
        #expect(PictureMaker.version == 4)
        #expect(zip(colors, expected).allSatisfy { isNear($0, $1) }, "\(colors.map { String($0, radix: 16) })")
    }
}
