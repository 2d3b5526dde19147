import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@Suite struct IconPainterTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    @Test(arguments: [(IconMask.ios, 0.94), (.classic, 0.956), (.none, 1)])
    func aMaskCutsTheCornersAndLeavesNoDarkFringe(mask: IconMask, area: Double) throws {
        let artwork = try sandbox.catalog("A", PNGFixture.solid(0xFFFFFF, side: 64))
        let pixels = try sandbox.paint(artwork, PictureStyle(side: 128, mask: mask)).pixels
        let covered = pixels.reduce(0) { $0 + Double($1.channel(3)) } / 255 / Double(pixels.count)
        #expect(abs(covered - area) < 0.008)
        #expect(pixels.allSatisfy { $0 == 0 || $0 & 0xFFFFFF == 0xFFFFFF })
    }

    @Test func flatArtworkHasSixDifferentLooks() throws {
        let artwork = try sandbox.catalog("A", PNGFixture.solid(0x3366CC, side: 8))
        let colors = try Look.allCases.map {
            try sandbox.paint(artwork, PictureStyle(look: $0, side: 8, mask: .none))[4, 4]
        }
        #expect(colors[0] == 0x3366CC && Set(colors).count == 6)
        #expect(colors[2...3].allSatisfy { $0 >> 16 == $0 & 0xFF })
    }

    @Test func darkArtworkStandsOnTheSystemsBackgroundAndTakesATint() throws {
        var artwork = try sandbox.catalog("A", PNGFixture.solid(side: 16))
        let glyph = PNGFixture.patterned(side: 16) { x, _ in x < 8 ? 0 : PNGFixture.pixel(0xFFFFFF) }
        artwork.images.append(try sandbox.image(glyph, at: "A/dark.png"))
        artwork.images[1].appearance = .dark
        let dark = try sandbox.paint(artwork, PictureStyle(look: .dark, side: 16, mask: .none))
        #expect(isNear(dark[2, 0], 0x313131) && dark[12, 8] == 0xFFFFFF)
        let style = PictureStyle(look: .tintedDark, side: 16, mask: .none, tint: Tint([0, 1, 0]))
        let tinted = try sandbox.paint(artwork, style)[12, 8]
        #expect(tinted & 0xFF00FF == 0 && tinted > 0xC000)
    }

    @Test func aJPEGGivesAGapAndNoPicture() throws {
        let artwork = try sandbox.catalog("A", JPEGFixture.header(width: 8, height: 8))
        let result = try IconPainter(files: sandbox.files).pngs(of: artwork, in: [PictureStyle()])
        #expect(result.pngs.isEmpty && result.gaps.map { $0.message.contains("JPEG") } == [true])
    }

    @Test func looseFilesHaveExactSizesAndNoOpaqueAlphaChannel() throws {
        let artwork = try sandbox.catalog("A", PNGFixture.solid(side: 150, alpha: 255))
        let copies = try IconPainter(files: sandbox.files).squarePNGs(of: artwork, sides: [120, 180]).pngs.map(PNG.init)
        #expect(copies.map(\.size) == [120, 180].map { Dimensions(width: $0, height: $0) })
        #expect(copies.map(\.hasAlphaChannel) == [false, false])
    }

    @Test func aPreviewIsASmallPNGOrAJPEG() throws {
        let painter = IconPainter(files: sandbox.files)
        let large = try painter.previewSet(of: sandbox.catalog("A", Data(), PNGFixture.solid(side: 400))).files
        #expect(large.map(\.name) == ["light.png", "Contents.json"])
        #expect(try PNG(large[0].data).size.width == 360)
        let photo = try sandbox.catalog("B", JPEGFixture.header(width: 1, height: 1))
        #expect(try painter.previewSet(of: photo).files.first?.name == "light.jpg")
    }

    @Test func aCatalogImageIsSquareLargeAndOpaque() throws {
        func image(_ data: Data) throws -> PNG {
            try PNG(IconPainter.catalogImage(from: data, file: sandbox.root / "a", keepsAlpha: false))
        }
        for data in [square("#f00"), PNGFixture.solid(side: 1030, alpha: 9)] {
            #expect(try image(data).size.width == 1024 && !image(data).hasAlphaChannel)
        }
        #expect(problem { try image(PNGFixture.solid(side: 512)) }?.message.contains("too small") == true)
        #expect(problem { try image(PNGFixture.solid(side: 8, height: 4)) }?.message.contains("not square") == true)
    }
}
