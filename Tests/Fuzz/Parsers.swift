import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryLiterals
import IconGalleryModelDiscovery
import IconGalleryMustache
import IconGalleryPropertyLists
import IconGalleryRaster
import IconGallerySVG
import IconGallerySnippets
import IconGalleryThemes
import IconGalleryYAML
import IconGalleryZlib

@testable import IconGalleryInventory
@testable import IconGalleryPreview
@testable import IconGalleryProjects

/// Each parser, with as much of what follows it as an input can steer.
enum Parsers {
    static let chosen: @Sendable ([UInt8]) throws -> Void =
        switch ProcessInfo.processInfo.environment["ICON_GALLERY_FUZZ"] {
        case "png": png
        case "svg": svg
        case "yaml": { _ = try Document(yaml: text($0), file: folder) }
        case "json5": { _ = try Document(json5: text($0), file: folder) }
        case "plist": { _ = try Document(propertyList: Data($0), file: folder) }
        case "javascript": { try literals($0, fileExtension: "tsx") }
        case "dart": { try literals($0, fileExtension: "dart") }
        case "objc": { try literals($0, fileExtension: "m") }
        case "swift": swift
        case "xcconfig": xcconfig
        case "mustache": mustache
        case "description": description
        case "markers": markers
        default: http
        }

    private static let folder = Path(FileManager.default.currentDirectoryPath) / ".build/fuzz/files-\(getpid())"
    private static let inventory = IconInventory(
        folder: folder, app: App(name: "Tide"), icons: ["AppIcon", "AppIcon-Dawn", "Reef"].map { Icon(name: $0) })

    private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

    private static func saved(_ bytes: [UInt8], as name: String) throws -> Path {
        try folder.createFolder()
        try (folder / name).writeDraft(Data(text(bytes).utf8))
        return folder / name
    }

    private static func png(_ bytes: [UInt8]) throws {
        let image = try PNG(Data(bytes.first == 0x89 ? bytes : wrappedAsPNG(bytes)))
        _ = image.colorSpace.name
        _ = try image.decode(copiesAt: [image.size.fitting(7)]).copies.map { $0.png() }
        _ = try image.drawn(.rotation(degrees: 20), within: PixelBox(side: 9))
    }

    /// Takes the bytes for a header, a palette and raw rows, since checksums would stop nearly every mutation.
    private static func wrappedAsPNG(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.count > 8 else { return bytes }
        func bigEndian(_ value: UInt) -> [UInt8] { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
        func chunk(_ name: String, _ body: some Collection<UInt8>) -> [UInt8] {
            let content = Array(name.utf8) + body
            return bigEndian(UInt(body.count)) + content + bigEndian(crc32(0, content, UInt32(content.count)))
        }
        var rest = bytes.dropFirst(8)
        func take(_ count: UInt8) -> ArraySlice<UInt8> {
            defer { rest = rest.dropFirst(Int(count)) }
            return rest.prefix(Int(count))
        }
        var file: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10]
        file += chunk("IHDR", [0, 0, 0, bytes[0], 0, 0, 0, bytes[1], bytes[2], bytes[3], 0, 0, bytes[4]])
        let names: [String] = ["PLTE", "tRNS", ["iCCP", "cICP", "gAMA", "CgBI"][Int(bytes[7] % 4)]]
        for (name, count) in zip(names, bytes[5...7]) where count > 0 { file += chunk(name, take(count)) }
        var length = compressBound(UInt(rest.count))
        var packed = [UInt8](repeating: 0, count: Int(length))
        compress2(&packed, &length, Array(rest), UInt(rest.count), 0)
        file += chunk("IDAT", packed.prefix(Int(length)))
        return file + chunk("IEND", [])
    }

    private static func svg(_ bytes: [UInt8]) throws {
        let wrapped = Array(#"<svg viewBox="0 0 100 100">"#.utf8) + bytes + Array("</svg>".utf8)
        let image = try (try? SVGImage(Data(bytes))) ?? SVGImage(Data(wrapped))
        _ = try? image.withoutNotes()
        let drawing = try SVGDrawing(image)
        let limit = PixelBox(side: 24)
        let canvas = try drawing.drawn(.scale(24 / drawing.size.max()), within: limit)
        precondition(canvas.bounds.union(limit) == limit)
        canvas.forEachValue { _, _, color in precondition(color.sum().isFinite) }
    }

    /// Works out every name that the file declares.
    private static func literals(_ bytes: [UInt8], fileExtension: String) throws {
        let file = try saved(bytes, as: "main." + fileExtension)
        try withLargeStack {
            let evaluator = Evaluator(files: FileTree(root: folder, repository: folder), sources: [file])
            let module = try evaluator.module(at: file)
            _ = evaluator.document(evaluator.defaultExport(of: module))
            for node in module.root.all(where: { $0.kind == .constant || $0.kind == .variable }).prefix(20) {
                _ = evaluator.document(evaluator.finalValue(of: node))
            }
            for node in module.root.all(where: { $0.kind == .call }).suffix(3) {
                _ = evaluator.document(evaluator.value(of: node))
            }
        }
    }

    private static func swift(_ bytes: [UInt8]) throws {
        let file = try saved(bytes, as: "AppIcon.swift")
        let names = Set(inventory.icons.map(\.name) + ["Dune", "AppIcon-Coral", "AppIcon-Neon"])
        let files = FileTree(root: folder, repository: folder)
        var request = ModelRequest(files: files, items: [file], iconNames: names, imageNames: [])
        request.pin = bytes.count.isMultiple(of: 2) ? ModelPin(file: file, typeName: nil) : nil
        _ = try ModelReader(request).read()
    }

    private static func xcconfig(_ bytes: [UInt8]) throws {
        let file = try saved(bytes, as: "A.xcconfig")
        var reader = XCConfigReader(files: FileTree(root: folder, repository: folder), projectFolder: folder)
        try reader.read(file)
        let settings = Expander(
            assignments: reader.assignments, unknown: nil, defaults: [:], sdk: .iphoneos, configuration: "Release")
        for assignment in reader.assignments { _ = try settings.value(of: assignment.name) }
    }

    private static func mustache(_ bytes: [UInt8]) throws {
        let parts = bytes.split(separator: 0, omittingEmptySubsequences: false).map { text(Array($0)) }
        let library = TemplateLibrary { TemplateSource(text: parts[$0.utf8.count % parts.count], file: $0) }
        _ = try library.render("", with: ["a": [["b": "<"], ["a": false]], "b": "a", "c": 1.5])
    }

    private static func description(_ bytes: [UInt8]) throws {
        var inventory = inventory
        _ = try DescriptionFile(text: text(bytes), file: folder).apply(to: &inventory, languages: ["zh-Hans"])
    }

    private static let writer = SnippetWriter(inventory: inventory, theme: .standard)

    /// What `embed` has just written must be current.
    private static func markers(_ bytes: [UInt8]) throws {
        let file = folder / ["a.md", "a.mdx", "a.html", "a.rst"][bytes.count % 4]
        let (fresh, _) = try MarkedDocument(text: text(bytes), file: file).refreshed(by: writer)
        precondition((try? MarkedDocument(text: fresh, file: file).refreshed(by: writer))?.staleBlocks.isEmpty == true)
    }

    private static func http(_ bytes: [UInt8]) {
        _ = HTTPRequest.isComplete(bytes)
        _ = HTTPRequest(bytes).map(PreviewSite(folder: folder).response(to:))?.bytes(includingBody: true)
    }
}
