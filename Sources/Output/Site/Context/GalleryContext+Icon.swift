import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets
import IconGalleryText

extension GalleryContext {
    func iconPage(at index: Int, snippets: [Snippet]) -> Fields {
        let icon = inventory.icons[index]
        let pictures: [Picture] = Appearance.allCases.compactMap { pictured.pictures[icon, $0] }
        let layers: [Fields] = (pictures.first?.layers ?? []).map {
            ["name": .init($0.name), "image": .link($0.image)]
        }
        let details: Fields = [
            "platform": .init(pictured.platform(of: icon).rawValue),
            "onPhone": .bool(pictured.platform(of: icon) == .iOS),
            "tierDescription": .init(description(ofTier: icon.tier)),
            "storageWords": icon.artwork.map { .words("storage", $0.storage.rawValue) } ?? .null,
            "deviceWords": .items(icon.devices.map { .words("device", $0.rawValue) }),
            "tagged": .bool(!icon.tags.isEmpty),
            "lacking": .fields(lackingAppearances(of: icon)),
            "layers": .items(layers.map { .object($0) }),
            "notes": .texts(isPublic ? [] : icon.artwork?.notes ?? []),
            "files": .fields(isPublic ? nil : icon.artwork.map { files(of: $0) }),
        ]
        return site.adding([
            "icon": .object(icons[index].adding(details)),
            "position": .init(index + 1),
            "total": .init(icons.count),
            "previous": .fields(index > 0 ? icons[index - 1] : nil),
            "next": .fields(index + 1 < icons.count ? icons[index + 1] : nil),
            "snippets": isPublic ? .null : snippets.fields(in: inventory),
        ])
    }

    /// What is still to draw. Only iOS has dark and tinted icons.
    private func lackingAppearances(of icon: Icon) -> Fields? {
        guard !isPublic, pictured.platform(of: icon) == .iOS, let artwork = icon.artwork else { return nil }
        let (dark, tinted) = (artwork.source(for: .dark) == nil, artwork.source(for: .tinted) == nil)
        return dark || tinted ? ["dark": .bool(dark), "tinted": .bool(tinted)] : nil
    }

    private func files(of artwork: Artwork) -> Fields {
        let rows: [Fields] = artwork.images.uniqued(by: \.path).map { image in
            let facts = pictured.pictures.facts[image.path]
            // Where a link leads outside the repository is nobody's business.
            let name = image.presence == .outside ? image.path.name : image.path.relative(to: artwork.path)
            return [
                "name": .init(name),
                "appearanceWords": image.appearance == .light ? .null : .words("appearance", image.appearance.rawValue),
                "missing": .bool(image.presence != .present),
                "unreadable": .bool(facts?.error != nil),
                "width": .init(facts?.size?.width),
                "height": .init(facts?.size?.height),
                "bytes": .init(facts?.byteCount),
                "size": .init(facts.map { Self.describe(byteCount: $0.byteCount) }),
                "colorProfile": .init(facts?.colorProfile),
            ]
        }
        return [
            "folder": .init(artwork.path.relative(to: inventory.folder)),
            "count": .count(rows.count),
            "items": .objects(rows),
        ]
    }

    /// In powers of 1,000, as the Finder counts, and the same in every locale.
    static func describe(byteCount: Int) -> String {
        let (kilobytes, tenths) = ((byteCount + 500) / 1_000, (byteCount + 50_000) / 100_000)
        if byteCount < 1_000 { return "\(byteCount) B" }
        return kilobytes < 1_000 ? "\(kilobytes) KB" : "\(tenths / 10).\(tenths % 10) MB"
    }
}
