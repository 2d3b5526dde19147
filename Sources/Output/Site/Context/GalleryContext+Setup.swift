import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets

extension GalleryContext {
    func setup(_ snippets: [Snippet]) -> Fields {
        func alternates(_ isIncluded: (Icon) -> Bool) -> TemplateValue {
            let chosen = zip(inventory.icons, icons).filter { icon, _ in
                !icon.isPrimary && !icon.isCandidate && isIncluded(icon)
            }
            return .items(chosen.map { .object($1) })
        }
        let settings = inventory.settings
        let includesAll = settings?.includesAll == true
        let setup: Fields = [
            "primary": .fields(inventory.icons.firstIndex(where: \.isPrimary).map { icons[$0] }),
            "isExpo": .bool(inventory.app.kind == .expo),
            "shippingKind": .string(SnippetKind.forShipping(in: inventory).rawValue),
            "includesAll": .bool(includesAll),
            "usesList": .bool(!includesAll && settings?.listedNames.isEmpty == false),
            "compiled": alternates { $0.isShipped && $0.artwork?.isCompiled == true },
            "loose": alternates { $0.isShipped && $0.artwork?.isCompiled == false },
            "pending": alternates { $0.isIntended && !$0.isShipped },
            "leftOut": alternates { !$0.isIntended && $0.artwork?.isCompiled == true },
            "model": .init(inventory.model?.declarations.first?.value),
        ]
        return site.adding([
            "setup": .object(setup),
            "snippets": snippets.fields(in: inventory),
            "sharing": sharing(of: .setup, preview: nil),
        ])
    }
}
