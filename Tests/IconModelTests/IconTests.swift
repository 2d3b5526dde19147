import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

@Suite struct IconTests {
    private func image(_ name: String, side: Int, presence: ArtworkImage.Presence = .present, isForTarget: Bool = true)
        -> ArtworkImage
    {
        var image = ArtworkImage(path: Path(name), presence: presence, declaration: Location(.root))
        (image.slotSize, image.isForTarget) = (PixelSize(side: side), isForTarget)
        return image
    }

    @Test func theLargestPresentImageOfTheTargetStandsForAnAppearance() {
        let images = [
            image("small", side: 120), image("mac", side: 1024, isForTarget: false), image("large", side: 180),
            image("gone", side: 1024, presence: .absent),
        ]
        let artwork = Artwork(name: "Reef", storage: .catalog, path: .root, images: images)
        #expect(artwork.candidates(for: .light).map(\.path.name) == ["large", "small", "mac"])
        #expect(artwork.source(for: .dark) == nil)
    }

    @Test func aShowcaseDropsHiddenIconsAndTheirTiers() {
        var (shown, secret, draft) = (Icon(name: "Reef"), Icon(name: "Secret"), Icon(name: "Draft"))
        (shown.tier, secret.tier, secret.isHidden, draft.isShipped) = ("Free", "Launch", true, false)
        var inventory = IconInventory(folder: .root, app: App(name: "Tide"), icons: [shown, secret, draft])
        inventory.tiers = [Tier(name: "Free", isPaid: false), Tier(name: "Launch", isPaid: true)]
        #expect(inventory.showcase.icons.map(\.name) == ["Reef"])
        #expect(inventory.showcase.tiers.map(\.name) == ["Free"])
    }
}
