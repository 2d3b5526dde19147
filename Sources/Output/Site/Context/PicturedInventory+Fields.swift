import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache

/// What every kind of page knows of an app, its icons and their pictures. `docs/themes.md` lists the variables.
extension PicturedInventory {
    func siteFields(isPublic: Bool) -> Fields {
        let icons = [inventory.primary].compactMap { $0 } + inventory.icons
        let logo: Icon? = icons.first { pictures[$0, .light] != nil }
        let settings = inventory.site
        let name: Fields = ["name": .string(settings.appName ?? inventory.app.name)]
        let color: String? = settings.accent ?? logo.flatMap { pictures[$0, .light]?.dominantColor }
        let site: Fields = [
            "intro": .init(settings.intro),
            "logo": .init(pictures.logo?.string),
            "appStore": .init(settings.appStore),
        ]
        return [
            "app": .object(Manifest.app(of: inventory, isPublic: isPublic).adding(name)),
            "site": .object(site),
            "accent": .fields(color.flatMap { Accent(hex: $0)?.fields }),
            "sharing": .null,
            "public": .bool(isPublic),
            "logo": .fields(logo.map { fields(of: $0) }),
        ]
    }

    /// The manifest's keys, and what it takes to draw the icon.
    func fields(of icon: Icon) -> Fields {
        var appearances = Fields()
        var present = [TemplateValue]()
        for appearance in Appearance.allCases {
            let picture = pictureFields(of: icon, in: appearance)
            appearances[appearance.rawValue] = .fields(picture)
            if let picture { present.append(.object(picture)) }
        }
        return Manifest.fields(of: icon).adding([
            "appearances": .object(appearances),
            "pictures": .list(present),
            "cover": present.first ?? .null,
            "shape": .init(shape(of: icon)),
            "onPhone": .bool(platform(of: icon) == .iOS),
            "weight": .size(icon.byteCount > 0 ? icon.byteCount : nil),
        ])
    }

    /// The picture behind each look. Only iOS derives the looks that the artwork lacks.
    func lookFields(of icon: Icon) -> [Fields] {
        Look.allCases.compactMap { look in
            let appearance: Appearance? = pictures.picture(of: icon, for: look)?.appearance
            let isDerived = appearance != look.appearance
            guard let appearance, platform(of: icon) == .iOS || (look.appearance != .tinted && !isDerived)
            else { return nil }
            return pictureFields(of: icon, in: appearance)?.adding([
                "look": .string(look.rawValue),
                "lookWords": .words("look", look.rawValue),
                "derived": .bool(isDerived),
            ])
        }
    }

    func pictureFields(of icon: Icon, in appearance: Appearance) -> Fields? {
        guard let picture = pictures[icon, appearance] else { return nil }
        let suffix = appearance == .light ? "" : "-\(appearance.rawValue)"
        let fileExtension = Path(picture.original.string).extension
        return [
            "appearance": .init(appearance.rawValue),
            "appearanceWords": .words("appearance", appearance.rawValue),
            "thumbnail": .link(picture.thumbnail),
            "original": .link(picture.original),
            "downloadName": .init("\(icon.name)\(suffix).\(fileExtension)"),
            "format": .init(fileExtension.uppercased()),
            "width": .init(picture.size.width),
            "height": .init(picture.size.height),
            "transparent": .bool(pictures.facts[picture.source]?.transparency == .transparentPixels),
            "approximation": .bool(picture.isApproximation),
        ]
    }

    func platform(of icon: Icon) -> Platform { icon.artwork?.platform ?? inventory.app.platform }

    /// The outline that the system gives the icon. A Mac's icon set has its outline drawn in.
    private func shape(of icon: Icon) -> String {
        switch platform(of: icon) {
        case .iOS: "rounded"
        case .macOS: icon.artwork?.storage == .composer ? "rounded" : "free"
        case .tvOS: "wide"
        case .visionOS, .watchOS: "circle"
        }
    }
}
