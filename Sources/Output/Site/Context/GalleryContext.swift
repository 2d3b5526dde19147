import IconGalleryConcurrency
import IconGalleryIconModel
import IconGalleryMustache

/// The template data that a gallery's pages share. Each kind of page adds its own in an extension.
struct GalleryContext: Sendable {
    let pictured: PicturedInventory
    let isPublic: Bool
    let findings: [Finding]
    /// For each icon, in the inventory's order.
    let pages: [SitePath]
    let icons: [Fields]
    let site: Fields
    /// Whether there are snippets and a set-up page. Drafts alone have no app to set up.
    let hasSetup: Bool

    var inventory: IconInventory { pictured.inventory }

    init(_ pictured: PicturedInventory, findings: [Finding], isPublic: Bool) {
        let inventory = pictured.inventory
        let pages = PageNames.paths(for: inventory.icons.map(\.name))
        self.pictured = pictured
        self.isPublic = isPublic
        self.findings = isPublic ? [] : findings
        self.pages = pages
        let hasOnlyCandidates = !inventory.icons.isEmpty && inventory.icons.allSatisfy(\.isCandidate)
        hasSetup = !isPublic && !hasOnlyCandidates
        site = pictured.siteFields(isPublic: isPublic).adding(["onlyCandidates": .bool(hasOnlyCandidates)])
        let findingsByIcon: [String?: [Finding]] = Dictionary(grouping: self.findings, by: \.icon)
        icons = Array(pages.indices).concurrentMap { index in
            let icon = inventory.icons[index]
            let own: [Finding] = findingsByIcon[icon.name] ?? []
            return pictured.fields(of: icon).adding([
                "page": .link(pages[index]), "findings": own.summary(in: inventory),
            ])
        }
    }

    /// What other sites need to show a link to the page; null until the gallery has an address.
    func sharing(of page: SitePath, preview: SitePath?) -> TemplateValue {
        guard let address = inventory.site.address(of: page) else { return .null }
        let image: SitePath? = preview ?? pictured.pictures.setPreview
        return .object(["url": .string(address), "image": .init(image.flatMap { inventory.site.address(of: $0) })])
    }

    func description(ofTier name: String?) -> String? { inventory.tiers.first { $0.name == name }?.description }
}
