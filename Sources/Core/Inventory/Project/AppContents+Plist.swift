import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryPropertyLists
import IconGalleryText

extension AppContents {
    /// Returns the app's display name, where the plist gives one.
    mutating func readPlist(of target: Target, settings: BuildSettings, files: FileTree) throws(Problem) -> String? {
        let setting = try settings.value(of: "INFOPLIST_FILE")
        let name = setting.text.trimmingCharacters(in: ["\""])
        var reader: InfoPlistReader?
        if let inline = target.infoPlist {
            reader = InfoPlistReader(file: inline.location.file, isForTV: app.platform == .tvOS, settings: settings)
            try reader?.read { inline }
        } else if let file = files.find(settings.sourceRoot / name), file.kind == .file {
            reader = try readFile(file, settings: settings, files: files)
        } else if !name.isEmpty {
            let message =
                "The Info.plist, \(setting.written), is not on disk, so any icons that it declares are unknown."
            markPlistUnknown(
                "\(message) Generate it, or correct INFOPLIST_FILE.",
                at: setting.sources.last?.location ?? settings.location)
        } else if let doubt = setting.doubt {
            plist.isKnown = false
            if !gaps.contains(where: { $0.location == doubt.location }) {
                addGap("The Info.plist is unknown, because \(doubt.value). Spell its path out.", at: doubt.location)
            }
        }
        if let reader { adopt(reader) }
        plist.isInline = target.infoPlist != nil
        for script in target.scripts where Self.changesIconKeys(script.value, in: settings.sourceRoot, files: files) {
            let message = "A script of the build works on alternate icons or on icon keys, so other icons may ship."
            markPlistUnknown("\(message) Declare them in the Info.plist itself.", at: script.location)
        }
        return reader?.displayName
    }

    private func readFile(_ file: Path, settings: BuildSettings, files: FileTree) throws(Problem) -> InfoPlistReader {
        var reader = InfoPlistReader(file: file, isForTV: app.platform == .tvOS, settings: settings)
        // A binary plist has nothing to preprocess, and any other fault of the file shows when it is read.
        guard try settings.value(of: "INFOPLIST_PREPROCESS").isYes, let text = try? files.text(at: file),
            !text.hasPrefix("bplist")
        else {
            try reader.read { () throws(Problem) in try files.propertyList(at: file) }
            return reader
        }
        let flags = try settings.value(of: "INFOPLIST_OTHER_PREPROCESSOR_FLAGS").list
        let definitions = try settings.value(of: "INFOPLIST_PREPROCESSOR_DEFINITIONS").list + flags.definitions
        var preprocessor = Preprocessor(definitions: definitions, searching: settings.sourceRoot, files: files)
        let header = try settings.value(of: "INFOPLIST_PREFIX_HEADER")
        if !header.text.isEmpty {
            try preprocessor.include(header.text, at: header.sources.last?.location ?? settings.location)
        }
        let output = try preprocessor.process(text, of: file)
        try reader.read { () throws(Problem) in try Document(propertyList: output, file: file) }
        // A header that is not there often holds only the build number.
        let declaresIcons = !reader.plist.alternates.isEmpty || !reader.plist.defects.isEmpty
        let mayDeclareIcons = declaresIcons || text.contains("CFBundleAlternateIcons")
        reader.distrust(because: preprocessor.doubts.filter { mayDeclareIcons || $0.mayAddKeys }.map(\.reason))
        return reader
    }

    private mutating func markPlistUnknown(_ message: String, at location: Location) {
        plist.isKnown = false
        addGap(message, at: location)
    }

    /// Whether a script, or a script file that it names, speaks of the icon keys or of a tool for alternate icons.
    private static func changesIconKeys(_ script: String, in root: Path, files: FileTree) -> Bool {
        func mentionsKeys(_ text: String) -> Bool {
            let letters = text.caseless.filter { $0 != "-" && $0 != "_" }
            return ["cfbundleicons", "alternateicons", "alternateappicon"].contains { letters.contains($0) }
        }
        let words = script.replacing("\"", with: "").split { $0.isWhitespace || "';&|".contains($0) }
        let names = words.filter { word in
            [".sh", ".py", ".rb", ".swift", ".js", ".pl"].contains(where: word.hasSuffix)
        }
        // A variable at the start of a path is nearly always the project's folder.
        let relative = names.map { $0.hasPrefix("$") ? String($0.drop { $0 != "/" }.dropFirst()) : String($0) }
        let scriptFiles = relative.uniqued().compactMap { files.find(root / $0) }.filter(files.isPublishable)
        return mentionsKeys(script) || scriptFiles.contains { (try? files.text(at: $0)).map(mentionsKeys) ?? false }
    }
}
