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
            "looks": .objects(pictured.lookFields(of: icon)),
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
            "snippets": snippets.isEmpty ? .null : snippets.fields(in: inventory),
            "sharing": sharing(of: pages[index], preview: pictured.pictures.linkPreviews[icon.name]),
        ])
    }

    /// What is still to draw. Only iOS has dark and tinted icons.
    private func lackingAppearances(of icon: Icon) -> Fields? {
        guard !isPublic, pictured.platform(of: icon) == .iOS, let artwork = icon.artwork else { return nil }
        let dark = artwork.source(for: .dark) == nil
        let tinted = artwork.source(for: .tinted) == nil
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
                "size": .size(facts?.byteCount),
                "colorProfile": .init(facts?.colorProfile),
            ]
        }
        return [
            "folder": .init(artwork.path.relative(to: inventory.folder)),
            "count": .count(rows.count),
            "items": .objects(rows),
        ]
    }
}
