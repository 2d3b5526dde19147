import Foundation
import IconGalleryIconModel
import IconGallerySite
import IconGalleryTestSupport
import IconGalleryThemes
import Testing

@Suite struct ReviewPageTests {
    private let old: PicturedInventory = makePictured([catalogIcon("Reef"), catalogIcon("Dune")])
    private let new: PicturedInventory = makePictured(
        [catalogIcon("Reef", [.light, .dark]), catalogIcon("Sand")], firstNumber: 10)

    private func page(_ changes: [IconChange], findings: [Finding] = []) throws -> String {
        let store = MemoryStore()
        try ReviewPage(theme: .standard)
            .write(changes: changes, old: old, new: new, baseName: "<main>", findings: findings, to: store)
        let page = try #require(store.text("index.html"))
        for asset in page.parts(between: "\"assets/", and: "\"") { #expect(store.text("assets/\(asset)") != nil) }
        return page
    }

    private func change(_ kind: IconChange.Kind, from before: Int?, to after: Int?) -> IconChange {
        let before = before.map { old.inventory.icons[$0] }
        let after = after.map { new.inventory.icons[$0] }
        return IconChange(kind: kind, name: (after ?? before)?.name ?? "", old: before, new: after)
    }

    private func pictures(on page: String) -> [String] {
        page.parts(between: "<main", and: "</main>").joined().parts(between: "<img src=\"images/", and: ".png")
    }

    @Test func redrawnAppearancesArePairedAndOnlyCompletePairsStack() throws {
        var redrawn = change(.artwork, from: 0, to: 0)
        redrawn.appearances = [.light, .dark]
        let page = try page([redrawn])
        #expect(pictures(on: page) == ["0-light-full", "10-light-full", "10-dark-full"])
        #expect(page.components(separatedBy: "data-stacks").count == 2)
    }

    @Test func aRemovedIconShowsItsOldPictureAndAnAddedOneItsNew() throws {
        let changes = [change(.removed, from: 1, to: nil), change(.added, from: nil, to: 1)]
        let page = try page(changes, findings: [makeFinding("People lose it.", icon: "Dune")])
        #expect(pictures(on: page) == ["11-light", "1-light"].flatMap { Array(repeating: $0, count: 6) })
        #expect(page.contains("2 changes since <code>&lt;main&gt;</code>") && page.contains("People lose it."))
    }

    @Test func aRenameShowsTheNameAndOtherChangedValues() throws {
        var renamed = change(.renamed, from: 1, to: 1)
        renamed.fields = [IconChange.Field(name: "tier", old: nil, new: "Plus")]
        let page = try page([renamed])
        #expect(page.parts(between: "<del>", and: "</del>") == ["Dune", "–"])
        #expect(page.parts(between: "<ins>", and: "</ins>") == ["Sand", "Plus"])
    }

    @Test(arguments: [(3, true), (4, false)])
    func manyFindingsAreFoldedSoThatThePicturesStayInView(count: Int, isOpen: Bool) throws {
        let findings = (0..<count).map { makeFinding("Finding \($0).", icon: nil) }
        #expect(try page([], findings: findings).contains("<details class=\"findings-summary\" open>") == isOpen)
    }

    @Test func noChangeIsSaidSo() throws {
        #expect(try page([]).contains("No icon has changed"))
    }
}
