import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache

/// The inventory as JSON: `icons.json`, and what `list` and `check` print.
package enum Manifest {
    package static let formatVersion: Int = 1

    /// The inventory alone, with no file of a gallery in it.
    package static func listing(_ inventory: IconInventory, isPublic: Bool) -> TemplateValue {
        let icons: [Fields] = inventory.icons.map { icon in
            var appearances = Fields()
            for appearance in Appearance.allCases {
                guard let path = icon.artwork?.source(for: appearance) else { continue }
                appearances[appearance.rawValue] = .object(source(path, in: inventory, isPublic: isPublic))
            }
            return fields(of: icon).adding(["appearances": .object(appearances)])
        }
        return .object(document(inventory, icons: icons, isPublic: isPublic))
    }

    package static func findings(_ findings: [Finding], in inventory: IconInventory) -> TemplateValue {
        .objects(findings.map { fields(of: $0, in: inventory) })
    }

    package static func gaps(_ gaps: [Gap], in inventory: IconInventory) -> TemplateValue {
        .objects(gaps.map { fields(of: $0, in: inventory) })
    }

    package static func json(_ value: TemplateValue) throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(value) + Data("\n".utf8)
    }

    /// `icons.json`. An appearance whose image is unreadable is left out, so that every path in it is a file.
    static func gallery(_ pictured: PicturedInventory, pages: [SitePath], findings: [Finding], isPublic: Bool)
        -> TemplateValue
    {
        let inventory = pictured.inventory
        let icons: [Fields] = zip(inventory.icons, pages).map { icon, page in
            var appearances = Fields()
            for appearance in Appearance.allCases {
                guard let picture = pictured.pictures[icon, appearance] else { continue }
                let files: Fields = [
                    "thumbnail": .init(picture.thumbnail.string), "original": .init(picture.original.string),
                ]
                appearances[appearance.rawValue] = .object(
                    files.adding(source(picture.source, in: inventory, isPublic: isPublic)))
            }
            return fields(of: icon).adding(["page": .init(page.string), "appearances": .object(appearances)])
        }
        var result = document(inventory, icons: icons, isPublic: isPublic)
        if !isPublic {
            result["findings"] = Self.findings(findings, in: inventory)
            result["gaps"] = gaps(pictured.gaps, in: inventory)
        }
        return .object(result)
    }

    static func app(of inventory: IconInventory, isPublic: Bool) -> Fields {
        let app = inventory.app
        return [
            "name": .init(app.name),
            "title": .init(app.title),
            "platform": .init(app.platform.rawValue),
            "project": .init(isPublic ? nil : app.project?.relative(to: inventory.folder)),
            "kind": .init(app.kind?.rawValue),
            "target": .init(app.target),
            "configuration": .init(app.configuration),
        ]
    }

    static func fields(of tier: Tier) -> Fields {
        ["name": .init(tier.name), "paid": .bool(tier.isPaid), "description": .init(tier.description)]
    }

    static func fields(of icon: Icon) -> Fields {
        [
            "name": .init(icon.name),
            "primary": .bool(icon.isPrimary),
            "shipped": .bool(icon.isShipped),
            "offered": .init(icon.isOffered),
            "hidden": .bool(icon.isHidden),
            "candidate": .bool(icon.isCandidate),
            "bytes": .init(icon.byteCount),
            "storage": .init(icon.artwork?.storage.rawValue),
            "devices": .texts(icon.devices.map(\.rawValue)),
            "tags": .texts(icon.tags),
            "since": .init(icon.since),
            "title": .init(icon.title),
            "titleSource": .init(icon.titleSource.rawValue),
            "description": .init(icon.description),
            "tier": .init(icon.tier),
            "paid": .init(icon.isPaid),
            "group": .init(icon.group),
            "author": .init(icon.author),
        ]
    }

    static func fields(of finding: Finding, in inventory: IconInventory) -> Fields {
        [
            "rule": .init(finding.rule),
            "severity": .init(finding.severity.rawValue),
            "icon": .init(finding.icon),
            "file": .init(finding.location.file.relative(to: inventory.folder)),
            "line": .init(finding.location.line),
            "message": .init(finding.message),
            "fixable": .bool(finding.isFixable),
        ]
    }

    static func fields(of gap: Gap, in inventory: IconInventory) -> Fields {
        [
            "about": .init(gap.about.rawValue),
            "file": .init(gap.location.file.relative(to: inventory.folder)),
            "line": .init(gap.location.line),
            "message": .init(gap.message),
        ]
    }

    private static func document(_ inventory: IconInventory, icons: [Fields], isPublic: Bool) -> Fields {
        [
            "formatVersion": .init(formatVersion),
            "app": .object(app(of: inventory, isPublic: isPublic)),
            "tiers": .objects(inventory.tiers.map { fields(of: $0) }),
            "icons": .objects(icons),
            "gaps": gaps(isPublic ? [] : inventory.gaps, in: inventory),
        ]
    }

    private static func source(_ path: Path, in inventory: IconInventory, isPublic: Bool) -> Fields {
        isPublic ? [:] : ["source": .init(path.relative(to: inventory.folder))]
    }
}
