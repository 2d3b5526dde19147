import IconGalleryConcurrency
import IconGalleryIconModel
import IconGalleryMustache

/// The template data that a gallery's pages share. Each kind of page adds its own in an extension.
struct GalleryContext: Sendable {
    let survey: Survey
    let isPublic: Bool
    let findings: [Finding]
    /// For each icon, in the inventory's order.
    let pages: [SitePath]
    let icons: [Fields]
    let site: Fields

    var inventory: IconInventory { survey.inventory }

    init(_ survey: Survey, findings: [Finding], isPublic: Bool) throws {
        let inventory = survey.inventory
        let pages = PageNames.paths(for: inventory.icons.map(\.name))
        self.survey = survey
        self.isPublic = isPublic
        self.findings = isPublic ? [] : findings
        self.pages = pages
        site = survey.siteFields(isPublic: isPublic)
        let findingsByIcon: [String?: [Finding]] = Dictionary(grouping: self.findings, by: \.icon)
        icons = try Array(pages.indices).concurrentMap { index in
            let icon = inventory.icons[index]
            let own: [Finding] = findingsByIcon[icon.name] ?? []
            return survey.fields(of: icon).adding(["page": .link(pages[index]), "findings": own.summary(in: inventory)])
        }
    }

    func description(ofTier name: String?) -> String? { inventory.tiers.first { $0.name == name }?.description }
}
