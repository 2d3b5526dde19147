import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let sizesDiffer = Rule(
        id: "sizes-differ", severity: .warning,
        summary: "The images of one appearance do not show the same picture.",
        explanation: """
            Usually one size was left behind when the icon was redrawn, and the old artwork shows in Settings or in \
            notifications. Export every size again, or switch the set to Single Size. Each PNG is compared with the \
            largest at 16 px, so artwork that is only simplified for small sizes is the same picture.
            """
    ) { context in
        context.shippedFlat.compactMap { icon, artwork in
            let odd = Appearance.allCases.flatMap { appearance -> [(path: Path, largest: Path)] in
                let paths = artwork.candidates(for: appearance).filter(\.isForTarget).map(\.path).uniqued()
                guard paths.count > 1, let largest = context.sample(of: paths[0]) else { return [] }
                let others = paths.dropFirst().filter {
                    context.sample(of: $0)?.differs(from: largest, tolerance: 0.13) == true
                }
                return others.map { ($0, paths[0]) }
            }
            guard let first = odd.first else { return nil }
            let state = "\(first.path.name.quoted) shows another picture than \(first.largest.name.quoted),"
            let message = "\(state) so \(icon.name.quoted) changes with its size. Export both from one artwork."
            return Violation(icon.name, at: Location(first.path), message + odd.andOthers("image"))
        }
    }
}
