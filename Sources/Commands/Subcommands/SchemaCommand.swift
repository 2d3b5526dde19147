import IconGalleryChecks
import IconGalleryMustache
import IconGallerySite

extension Command {
    static let schema = Command(
        name: "schema", summary: "Print the JSON Schema of icon-gallery.json, for editors", readsApp: false,
        examples: ["schema > icon-gallery.schema.json"]
    ) {
        try $0.console.print(try Manifest.json(DescriptionSchema.document))
        return .done
    }
}

private enum DescriptionSchema {
    typealias Schema = [String: TemplateValue]

    static var document: TemplateValue {
        let levels: Schema = ["enum": ["off", "warning", "error"]]
        let rules = Dictionary(uniqueKeysWithValues: Rule.all.map { ($0.id, field(levels, $0.summary)) })
        var root = object([
            "$schema": field(string, "The path of this schema."),
            "title": field(text, "The gallery's heading."),
            "project": field(string, "The project or manifest to read, relative to this file."),
            "target": field(string, "The target to read."),
            "configuration": field(string, "The build configuration to read."),
            "catalogs": field(array(of: string), "The asset catalogs to read instead of the target's."),
            "enum": field(string, "The app's icon model, as FILE or FILE:Type."),
            "primary": field(string, "The primary icon's name, for an app without an Xcode project."),
            "locale": field(string, "The language of titles and pages, such as ja or zh-Hans."),
            "theme": field(string, "A folder of files that override the default theme."),
            "candidates": field(
                ["type": ["array", "string"], "items": .object(string)], "Folders of drafts to show beside the icons."),
            "site": field(site, "How the gallery presents the app."),
            "tiers": field(array(of: tier), "The tiers, in the order of the gallery."),
            "icons": field(array(of: icon), "What to say about icons. Later entries refine earlier ones."),
            "rules": field(object(rules), "The severity of rules."),
        ])
        root["$schema"] = "http://json-schema.org/draft-07/schema#"
        root["title"] = "icon-gallery.json"
        // Visual Studio Code reads these two.
        root["allowComments"] = true
        root["allowTrailingCommas"] = true
        return .object(root)
    }

    private static var site: Schema {
        let color: Schema = ["type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"]
        let link: Schema = ["type": "string", "pattern": "^https?://"]
        return object([
            "appName": field(text, "What pages call the app."),
            "intro": field(text, "A sentence or two under the heading."),
            "logo": field(string, "A PNG, SVG, JPEG or WebP file, relative to this file."),
            "accent": field(color, "The colour of links and buttons. The default comes from the primary icon."),
            "appStore": field(link, "The app's page in the App Store."),
            "url": field(link, "Where the gallery is published, which link previews need."),
        ])
    }

    private static var tier: Schema {
        let fields = [
            "name": field(text, "What icons and the gallery call the tier."),
            "paid": field(boolean, "Whether its icons need a purchase."),
            "description": field(text, "Shown above the tier's icons."),
        ]
        return object(fields).merging(["required": ["name"]]) { $1 }
    }

    private static var icon: Schema {
        let fields = [
            "name": field(string, "An icon's name, or a pattern with *, ? and [a-z]."),
            "title": field(text, "The icon's title."),
            "description": field(text, "A sentence about the icon."),
            "tier": field(text, "The name of its tier."),
            "group": field(text, "The section that it is shown in."),
            "author": field(text, "Who drew it."),
            "since": field(text, "The version of the app that first had it."),
            "tags": field(array(of: text), "Words to find it by."),
            "image": field(text, "In an Expo app: its image or .icon, or {light, dark, tinted}, where code adds it."),
            "hidden": field(boolean, "Leaves it out of a public gallery."),
            "ignore": field(array(of: ["enum": .list(Rule.all.map { .string($0.id) })]), "Rules not to apply to it."),
        ]
        return object(fields).merging(["required": ["name"]]) { $1 }
    }

    private static let string: Schema = ["type": "string"]
    private static let boolean: Schema = ["type": "boolean"]
    /// Text, or text by language code.
    private static let text: Schema = ["type": ["string", "object"], "additionalProperties": .object(string)]

    private static func array(of item: Schema) -> Schema { ["type": "array", "items": .object(item)] }

    private static func object(_ fields: Schema) -> Schema {
        ["type": "object", "properties": .object(fields), "additionalProperties": false]
    }

    private static func field(_ schema: Schema, _ description: String) -> TemplateValue {
        .object(schema.merging(["description": .string(description)]) { $1 })
    }
}
