import IconGalleryTestSupport
import Testing

@Suite struct PlistRuleTests {
    private let app: Sandbox
    private let universal: FakeProject.Fields = ["TARGETED_DEVICE_FAMILY": "1,2"]

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon")
        try app.addLoose("Coral")
    }

    private func declare(_ body: String, _ settings: FakeProject.Fields = [:]) throws {
        try app.addPlist(body)
        try app.addProject(settings)
    }

    private func icons(_ body: String) -> String { "<key>CFBundleIcons</key> <dict> \(body) </dict>" }

    private func alternates(_ body: String) -> String {
        icons("<key>CFBundleAlternateIcons</key> <dict> \(body) </dict>")
    }

    @Test(arguments: [
        ("Coral-60", "plist-file-missing Sunny", "Change it to \"Coral\""),
        ("Icons/Coral", "plist-file-missing Sunny", "\"Coral\""),
        ("Coral@1x", "plist-file-missing Sunny", "ITMS-90032"), ("Kelp", "plist-file-missing Sunny", "Add Kelp@2x.png"),
        ("coral", "name-case-mismatch Sunny", "Change it to \"Coral\""),
    ])
    func aFileNameThatMatchesNothing(file: String, finding: String, hint: String) throws {
        try declare(
            Sandbox.alternates(["Sunny": [file]]) + Sandbox.alternates(["Sunny": [file]], key: "CFBundleIcons~ipad"))
        #expect(try app.expect(finding, hint: hint).first?.text == "<string>\(file)</string>")
    }

    @Test func aDefectElsewhereHidesNoMissingFile() throws {
        try declare(Sandbox.alternates(["Sunny": ["Kelp"]]) + "<key>CFBundleIcons~ipad</key> <true/>")
        try app.expect("plist-malformed", "plist-file-missing Sunny")
    }

    @Test func filesMustLandWhereTheEntrySays() throws {
        try app.addPlist(Sandbox.alternates(["Coral": ["Coral"]]))
        try app.addProject(references: ["Tide/Icons"])
        try app.expect("plist-file-missing Coral", hint: "Change it to \"Icons/Coral\"")
        try app.addProject(excluded: ["Tide/Icons"])
        try app.expect("plist-file-missing Coral", hint: "outside the target")
    }

    @Test func anEntryMayNameOnlyWhatIsCompiled() throws {
        try app.addIcons("Reef")
        let entry = alternates("<key>Blue</key> <dict> <key>CFBundleIconName</key> <string>Reef</string> </dict>")
        try declare(entry)
        try app.expect("alternate-missing Blue", hint: "ITMS-90895")
        try declare(entry, [FakeProject.list: "Reef"])
        try app.expect()
        try declare(Sandbox.alternates(["Reef": ["Reef"]]))
        try app.expect("plist-file-missing Reef", hint: "never compiled")
        try declare(Sandbox.alternates(["Reef": ["Reef"]]), universal.merging([FakeProject.list: "Reef"]) { $1 })
        try app.expect()
    }

    @Test func aSlipInAnEntryIsNotBlamedOnTheModelToo() throws {
        try app.addIcons("Reef")
        try app.addModel("Reef", "Blue")
        let entry = "<key>Blue</key> <dict> <key>CFBundleIconName</key> <string>reef</string> </dict>"
        try declare(alternates(entry), [FakeProject.list: "Reef"])
        #expect(try app.expect("name-case-mismatch Reef").first?.text == "<string>reef</string>")
    }

    @Test func anEntryPointsAtAnImageSet() throws {
        try app.addSet("Dune.imageset", slots: [])
        try declare(Sandbox.alternates(["Sand": ["Dune"]]))
        try app.expect("alternate-is-imageset Sand")
    }

    @Test func offeredFilesNeedAnEntry() throws {
        try app.addIcons("Reef")
        try app.addModel("Reef", "Coral")
        try declare("", [FakeProject.list: "Reef"])
        try app.expect("offered-not-shipped Coral", hint: "CFBundleAlternateIcons")
    }

    @Test func padsNeedEntriesAndSizes() throws {
        let phone = Sandbox.alternates(["Coral": ["Coral"]])
        try declare(phone, universal)
        try app.expect("plist-ipad-missing")
        let both = phone + Sandbox.alternates(["Coral": ["Coral"]], key: "CFBundleIcons~ipad")
        try app.addLoose("Coral", sizes: ["@2x~ipad": 152])
        try declare(both, universal)
        try app.expect("ipad-size-missing Coral", hint: "no 167 px")
        try app.addLoose("Coral", sizes: ["83.5x83.5@2x~ipad": 167])
        try declare(both, universal)
        try app.expect()
    }

    @Test func wrongNestingIsOneFindingAndSilencesTheModel() throws {
        try app.addModel("Coral")
        let files = "<key>CFBundleIconFiles</key> <array> <string>Coral</string> </array>"
        let entry = "<key>Coral</key> <dict> \(files) </dict>"
        let loose = "<key>CFBundleAlternateIcons</key> <dict> \(entry) </dict>"
        let bodies = [
            loose, icons(entry), alternates(files), icons("<key>CFBundlePrimaryIcon</key> <dict> \(loose) </dict>"),
            alternates("<key>Coral</key> <string>Coral</string>"), "<key>CFBundleIcons</key> <string>x</string>",
            "<key>",
            alternates("<key>Coral</key> <dict> <key>CFBundleIconFiles</key> <string>Coral</string> </dict>"),
        ]
        for body in bodies {
            try declare(body)
            try app.expect("plist-malformed")
        }
    }

    @Test func whatXcodesEditorLeavesBehind() throws {
        let empty = "<dict> <key>CFBundleIconFiles</key> <array> <string></string> </array> </dict>"
        try declare(
            icons(
                "<key>CFBundlePrimaryIcon</key> \(empty) <key>CFBundleAlternateIcons</key> <array/> <key>Own</key> <true/>"
            ))
        try app.expect()
        try declare(icons("<key>UINewsstandIcon</key> \(empty)"))
        #expect(try app.expect("plist-newsstand-key", hint: "ITMS-90138").first?.text == "<key>UINewsstandIcon</key>")
    }
}
