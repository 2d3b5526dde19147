import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryProjects

struct ExpoReaderTests {
    private func read(_ files: [String: String]) throws -> Target {
        let sandbox = try Sandbox(["package.json": #"{"dependencies": {"expo": "54"}}"#].merging(files) { $1 })
        let manifests = files.keys.map { sandbox.root / $0 }.filter { ExpoReader.isManifest($0, files: sandbox.files) }
        try #require(manifests.count == 1)
        return try ExpoReader.read(manifests[0], files: sandbox.files).targets[0]
    }

    /// Each icon as `NAME=FILE,FILE`.
    private func icons(_ target: Target) -> [String] {
        (target.declared?.icons ?? []).map { icon in
            let files = [icon.bundle] + Appearance.allCases.map { icon.images[$0] }
            return icon.name + "=" + files.compactMap { $0?.value.name }.joined(separator: ",")
        }
    }

    @Test(arguments: [
        (
            "'expo-alternate-app-icons', ['./a/dark-blue.png', 'Sea-green.png']",
            ["DarkBlue=dark-blue.png", "Sea-green=Sea-green.png"]
        ),
        ("'expo-alternate-app-icons', [{name: 'A', ios: {light: 'l', dark: 'd', tinted: 't'}}]", ["A=l,d,t"]),
        ("'expo-alternate-app-icons', [{name: 'A'}, {name: 'B', ios: 'b'}]", ["A=", "B="]),
        ("'expo-dynamic-app-icon', ['a', 'b']", ["0=a", "1=b"]),
        ("'@mozzius/expo-dynamic-app-icon', {a: {android: 'x'}, b: {ios: 'b'}}", ["b=b"]),
        ("'@howincodes/expo-dynamic-app-icon', {a: {ios: {light: 'l', dark: 'd'}}}", ["AppIcon-a=l,d"]),
        ("'expo-quick-actions/icon/plugin', {a: {image: 'a'}}", ["expo_ic_a=a"]),
        ("'expo-quick-actions', {iosIcons: {a: 'a'}}", []),
    ])
    func eachPluginNamesItsIcons(entry: String, expected: [String]) throws {
        let target = try read(["app.config.js": "module.exports = {icon: 'i', plugins: [[\(entry)]]}"])
        #expect(icons(target) == ["AppIcon=i"] + expected)
        #expect(target.gaps.isEmpty)
    }

    @Test func anOldPluginKeepsTheName() throws {
        let target = try read([
            "app.json": #"{"expo": {"plugins": [["expo-alternate-app-icons", ["dark.png"]]]}}"#,
            "package.json": #"{"dependencies": {"expo-alternate-app-icons": "^1.3.0"}}"#,
        ])
        #expect(icons(target) == ["AppIcon=", "dark=dark.png"])
        #expect(target.declared?.plugin?.optionsRange == 51..<63)
    }

    @Test func aDynamicConfigBuildsOnTheStaticOne() throws {
        let target = try read([
            "app.json": #"{"expo": {"name": "Tide", "icon": "i", "plugins": ["expo-font"]}}"#,
            "app.config.ts": """
            import { withSentry } from '@sentry/react-native/expo'
            export default ({ config }: Context): Config => {
              config.plugins.push(['expo-alternate-app-icons', ['Reef.png']])
              if (process.env.CI) config.plugins.push('expo-ci')
              return withSentry({ ...config, ios: { icon: './Sea.icon', supportsTablet: true, id: process.env.ID } })
            }
            """,
        ])
        #expect(icons(target) == ["Sea=Sea.icon", "Reef=Reef.png"])
        #expect(target.name == "Tide" && target.declared?.devices == [.iphone, .ipad] && target.gaps.isEmpty)
    }

    @Test(arguments: [
        ("icon: process.env.DEV ? 'dev' : 'store'", ["AppIcon=store"]),
        ("plugins: [['expo-alternate-app-icons', ['A.png', ...more()]]]", ["AppIcon=", "A=A.png"]),
        (
            "plugins: [process.env.PRO && ['expo-alternate-app-icons', ['A.png']]].filter(Boolean)",
            ["AppIcon=", "A=A.png"]
        ),
        ("plugins: [['expo-alternate-app-icons', [{name: 'A', ios: {light: 'l'}}]]]", ["AppIcon=", "A=l"]),
        ("plugins: ['./own', './other']", ["AppIcon="]),
        ("plugins: [c => withInfoPlist(c, addIcons)]", ["AppIcon="]),
        ("plugins: ['another-dynamic-app-icon']", ["AppIcon="]),
        ("plugins: ['change-icon', '@react-native-vector-icons/material-design-icons']", ["AppIcon="]),
        ("plugins: [['./other', [{ios: 'icon-a.png'}]]]", ["AppIcon="]),
        ("...base(), icon: 'i'", ["AppIcon=i"]),
    ])
    func whatCannotBeFollowedIsAGapOnItsLine(member: String, expected: [String]) throws {
        let target = try read([
            "app.config.js": "export default {\n\(member)\n}", "own.js": "require('./work')",
            "work.js": "write('A.appiconset')", "other.js": "withAndroidManifest(notificationIcon)",
        ])
        #expect(icons(target) == expected)
        #expect(target.gaps.map(\.location.line) == [2])
    }

    @Test(arguments: [
        ["app.config.js": "export default {\na: 1\nb: 2 }"],
        ["app.config.js": "export { default } from './b'", "b.js": "\n\n<<<<<<< HEAD\n"],
        ["app.json": "{\"expo\": {\n\n\"icon\": 3}}"],
    ])
    func aBrokenConfigNamesItsLine(files: [String: String]) {
        #expect(#expect(throws: Problem.self) { try read(files) }?.location?.line == 3)
    }

    @Test func aGapHoldsNoPathOfTheDisk() throws {
        let list = "require('fs').readdirSync(require('path').resolve(__dirname, 'icons')).sort()"
        let target = try read(["app.config.js": "module.exports = {plugins: [['expo-alternate-app-icons', \(list)]]}"])
        #expect(target.gaps.map { $0.message.contains("/") } == [false])
    }

    @Test func theNameIsThatOfABuildWithoutVariables() throws {
        let target = try read(["app.config.js": "module.exports = {name: process.env.DEV ? 'Dev' : 'Tide'}"])
        #expect(target.name == "Tide" && target.gaps.isEmpty)
    }

    @Test func otherToolsFilesAreNoManifests() throws {
        let sandbox = try Sandbox([
            "native/app.json": #"{"name": "Tide", "displayName": "Tide"}"#,
            "web/app.config.ts": "export const appConfig = { providers: [] }",
        ])
        for name in ["native/app.json", "web/app.config.ts"] {
            #expect(!ExpoReader.isManifest(sandbox.root / name, files: sandbox.files))
        }
    }
}
