import IconGallery
import IconGalleryPictures

/// The flags that several commands take.
extension Flag {
    static let help = Flag("--help", help: "Show this help")
    static let strict = Flag("--strict", help: "Exit with 1 on any finding, warnings too")
    static let theme = Flag("--theme", .folder, help: "Override the default theme, file by file")
    static let open = Flag("--open", help: "Open the gallery in a browser")
    static let `public` = Flag("--public", help: "Leave out findings, snippets, paths, and hidden or unshipped icons")
    static let thumbnailSize = Flag(
        "--thumbnail-size", .number("PX", GalleryBuild.thumbnailSizes),
        help: "The longer side of thumbnails (default: \(PictureMaker.usualThumbnailSize))")
    static let allTargets = Flag("--all-targets", help: "Take every application target in turn")
    static let url = Flag("--url", .address, help: "Where the gallery is published, for link previews")

    static let config = Flag("--config", .file, help: "The description file (default: icon-gallery.json in PATH)")
    static let project = Flag("--project", .file, help: "The .xcodeproj or the manifest to read")
    static let target = Flag("--target", .text("NAME"), help: "The target to read")
    static let configuration = Flag("--configuration", .text("NAME"), help: "The build configuration to read")
    static let catalog = Flag("--catalog", .folder, help: "Read this asset catalog and no other; may be repeated")
    static let candidates = Flag("--candidates", .folder, help: "Show a folder of drafts too; may be repeated")
    static let model = Flag("--enum", .text("FILE[:Type]"), help: "The app's icon model")
    static let locale = Flag("--locale", .text("CODE"), help: "The language of titles and pages, such as ja or zh-Hans")

    /// The flags of every command that reads an app.
    static let app: [Flag] = [config, project, target, configuration, catalog, candidates, model, locale]

    static func format(_ choices: [String]) -> Flag {
        Flag("--format", .choice(choices), help: "What to print (default: \(choices.first ?? ""))")
    }
}
