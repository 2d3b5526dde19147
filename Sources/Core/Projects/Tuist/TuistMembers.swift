import IconGalleryDiagnostics
import IconGalleryDocuments

/// The files of a Tuist target: its sources, its resources and its buildable folders.
struct TuistMembers {
    let paths: TuistPaths

    func add(from entry: Document, to target: inout Target) {
        for item in entry.list("sources") {
            add(glob(item, onlyCode: true), orDoubt: item, named: "A source", taking: "**/*.swift", to: &target)
        }
        for item in entry.list("resources") {
            let folder = item.tag == "folderReference" ? item["path"]?.text : nil
            let member = folder.map { Member(item: paths.path($0), at: item.location) } ?? glob(item, onlyCode: false)
            add(member, orDoubt: item, named: "A resource", taking: "**", to: &target)
        }
        for item in entry.list("buildableFolders") {
            add(folder(item), orDoubt: item, named: "A buildable folder", taking: "**", to: &target)
        }
    }

    private func add(
        _ member: Member?, orDoubt item: Document, named subject: String, taking glob: String, to target: inout Target
    ) {
        let condition = item["inclusionCondition"]
        let platforms = condition?.list("0").map(\.tag) ?? []
        if var member, condition == nil || (condition?.tag == "when" && !platforms.contains(nil)) {
            member.platforms = platforms.compactMap { $0 == "visionos" ? SDK.xros.filterName : $0 }
            return target.members.append(member)
        }
        let unknown = item.members?.flatMap(\.value.listed).first { $0.text == nil } ?? item
        target.hasAllMembers = false
        target.gaps.append(
            Gap(unknown: "\(subject) of the target", unknown, assuming: "All in the manifest's folder are taken. "))
        target.members.append(Member(matching: [PathPattern(glob, in: paths.folder)], at: item.location))
    }

    /// A string, or `.glob` with what it excludes. A glob of sources takes no catalog that it happens to match.
    private func glob(_ item: Document, onlyCode: Bool) -> Member? {
        let isGlob = ["glob", "generated", "SourceFileGlob"].contains(item.tag)
        guard let text = isGlob ? (item["pattern"] ?? item["0"])?.text : item.text else { return nil }
        let excluded = item.list("excluding")
        guard excluded.allSatisfy({ $0.text != nil }) else { return nil }
        let code =
            text.hasSuffix("**") ? text + "/*.{swift,m,mm,h}" : text.hasSuffix("*") ? text + ".{swift,m,mm,h}" : text
        return Member(
            matching: [pattern(onlyCode ? code : text, takesFolders: false)],
            excluding: excluded.compactMap(\.text).map { pattern($0, takesFolders: true) }, at: item.location)
    }

    private func pattern(_ written: String, takesFolders: Bool) -> PathPattern {
        let (glob, base) = paths.split(written)
        return PathPattern(glob, in: base, takesFolders: takesFolders)
    }

    private func folder(_ item: Document) -> Member? {
        guard let folder = (item.tag == "folder" ? item["0"]?.text : item.text).map(paths.path) else { return nil }
        let excluded = item.list("exceptions").flatMap { $0.tag == "exception" ? $0.list("excluded") : [$0] }
        guard excluded.allSatisfy({ $0.text != nil }) else { return nil }
        let patterns = excluded.compactMap(\.text).map { PathPattern($0, in: folder) }
        return Member(matching: [PathPattern(exactly: folder)], excluding: patterns, at: item.location)
    }
}
