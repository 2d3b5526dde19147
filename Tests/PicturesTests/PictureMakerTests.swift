import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@testable import IconGalleryPictures

@Suite struct PictureMakerTests {
    private let sandbox: Sandbox
    private let store = MemoryStore()
    private let red = PNGFixture.solid(0xFF0000, side: 64, height: 32)

    init() throws {
        sandbox = try Sandbox()
    }

    @Test func onlyTheLargestImageIsPublishedButAllHaveFacts() throws {
        let artwork = try sandbox.catalog(
            "A", red, PNGFixture.solid(side: 8, alpha: 255), PNGFixture.solid(side: 4, alpha: 254))
        let set = try sandbox.look(at: artwork, store: store)
        let picture = try #require(set.pictures["A"]?[.light])
        #expect(store[picture.original] == red && picture.size == PixelSize(width: 64, height: 32))
        let thumbnail = try PNGFixture.bitmap(of: store[picture.thumbnail])
        #expect(thumbnail.size == Dimensions(width: 16, height: 8) && thumbnail.pixels[0] == PNGFixture.pixel(0xFF0000))
        #expect(Set(store.files.keys) == [picture.original, picture.thumbnail, PixelCache.path])
        let transparencies = artwork.images.map { set.facts[$0.path]?.transparency }
        #expect(transparencies == [.noAlphaChannel, .opaqueAlphaChannel, .transparentPixels])
        #expect(set.pictures["A"]?[.dark] == nil)
    }

    @Test func anUnreadableImageGivesWayToTheNext() throws {
        let pointer = Data("version https://git-lfs.github.com/spec/v1\n".utf8)
        let artwork = try sandbox.catalog("A", pointer, red.prefix(60), red)
        let set = try sandbox.look(at: artwork, store: store)
        #expect(set.facts[artwork.images[0].path]?.error?.contains("Git LFS pointer") == true)
        #expect(set.facts[artwork.images[1].path]?.error?.contains("cut short") == true)
        #expect(set.pictures["A"]?[.light]?.source == artwork.images[2].path)
    }

    @Test func aFilePastTheLimitEndsTheRun() throws {
        let artwork = try sandbox.catalog("A", red)
        try FileHandle(forWritingTo: artwork.images[0].path.url).truncate(atOffset: UInt64(Limits.fileBytes + 1))
        #expect(problem { try sandbox.look(at: artwork, store: nil) }?.isPastLimit == true)
    }

    @Test func aJPEGIsPassedThroughUnderItsOwnExtension() throws {
        let jpeg = JPEGFixture.header(width: 30, height: 20)
        let picture = try sandbox.look(at: sandbox.catalog("A", jpeg), store: store).pictures["A"]?[.light]
        #expect(picture?.thumbnail.string.hasSuffix(".jpg") == true && store[picture?.thumbnail] == jpeg)
    }

    @Test func anSVGIsNeverCopiedAsItIs() throws {
        let svg = Data("<svg viewBox='0 0 8 8'><script>alert(1)</script></svg>".utf8)
        let picture = try sandbox.look(at: sandbox.catalog("A", svg), store: store).pictures["A"]?[.light]
        #expect(ImageFormat(of: store[picture?.original]) == .png)
        #expect(store.files.keys.allSatisfy { !store.text($0).contains("<script") })
    }

    @Test func digestsFollowPixelsWithOrWithoutAStore() throws {
        let same = try sandbox.catalog("B", PNGFixture.solid(0xFF0000, side: 64, height: 32, alpha: 255))
        let other = try sandbox.catalog("C", PNGFixture.solid(0xFE0000, side: 64, height: 32))
        let digest = try sandbox.look(at: sandbox.catalog("A", red), store: store).pictures["A"]?[.light]?.digest
        let set = try sandbox.look(at: same, other, store: nil)
        #expect(set.pictures["B"]?[.light]?.digest == digest && set.pictures["C"]?[.light]?.digest != digest)
    }

    @Test func aRebuildMakesOnlyWhatChanged() throws {
        let raster = try sandbox.catalog("A", red)
        let layered = try sandbox.stack("B", red, PNGFixture.solid(side: 8, alpha: 9))
        _ = try sandbox.look(at: raster, layered, store: store)
        let (second, resized) = (MemoryStore(after: store), MemoryStore(after: store))
        _ = try sandbox.look(at: raster, layered, store: second)
        #expect(second.files == store.files && second.added.isEmpty)
        let picture = try sandbox.look(at: raster, store: resized, thumbnailSize: 8).pictures["A"]?[.light]
        #expect(try PNG(resized[picture?.thumbnail]).size.width == 8)
        #expect(resized.added == [PixelCache.path, picture?.thumbnail])
    }

    @Test func theCacheKeepsNothingOfAnIconThatIsLeftOut() throws {
        let (shown, secret) = (try sandbox.catalog("A", red), try sandbox.catalog("B", PNGFixture.solid(side: 4)))
        _ = try sandbox.look(at: shown, secret, store: store)
        let (rebuilt, fresh) = (MemoryStore(after: store), MemoryStore())
        for store in [rebuilt, fresh] { _ = try sandbox.look(at: shown, store: store) }
        #expect(rebuilt.files == fresh.files)
    }

    @Test func theCacheIsUsedOnlyWhenItIsSoundAndCurrent() throws {
        let (artwork, marker) = (try sandbox.catalog("A", red), String(repeating: "0", count: 24))
        func digest(after cache: String) throws -> String? {
            let last = MemoryStore()
            last.add(Data(cache.utf8), at: PixelCache.path)
            return try sandbox.look(at: artwork, store: MemoryStore(after: last)).pictures["A"]?[.light]?.digest
        }
        let images = #""images": {"\#(ContentDigest.of(red))": {"digest": "\#(marker)", "isOpaque": true}}"#
        #expect(try digest(after: #"{"version": \#(PictureMaker.version), \#(images)}"#) == marker)
        for cache in [#"{"version": 0, \#(images)}"#, "{", "[[[["] {
            #expect(try digest(after: cache) == PNG(red).decode().pixelDigest)
        }
    }

    @Test func aLinkPreviewShowsTheIconOnAShadeOfItsColour() throws {
        let icon = Icon(name: "A", artwork: try sandbox.catalog("A", PNGFixture.solid(0xFF0000, side: 8)))
        var inventory = IconInventory(folder: sandbox.root, app: App(name: "App"), icons: [icon])
        inventory.site.url = "https://tide.example/"
        let set = try PictureMaker(files: sandbox.files).look(at: inventory, store: store)
        #expect(set.pictures["A"]?[.light]?.dominantColor == "#ff0000" && set.setPreview == set.linkPreviews["A"])
        let preview = try PNGFixture.bitmap(of: store[set.setPreview])
        #expect(preview.size == Dimensions(width: 1200, height: 630))
        #expect(preview[600, 315] == 0xFF0000 && isNear(preview[0, 0], 0xFFE0E0))
    }

    @Test func progressCountsEveryIcon() throws {
        let steps = Locked<[Int]>([])
        let inventory = IconInventory(
            folder: sandbox.root, app: App(name: "A"), icons: ["A", "B"].map { Icon(name: $0) })
        _ = try PictureMaker(files: sandbox.files).look(at: inventory, store: nil) { done, total in
            steps.withLock { $0 += [done, total] }
        }
        #expect(steps.withLock { $0 } == [1, 2, 2, 2])
    }
}
