import IconGalleryDiagnostics
import IconGalleryIconModel

package enum SnippetKind: String, CaseIterable, Sendable {
    case xcconfig
    case xcconfigIncludeAll = "xcconfig-include-all"
    case pbxproj, xcodegen, tuist, plist
    case plistLegacy = "plist-legacy"
    case `enum`, picker, uikit, table

    package enum Language: String, Sendable {
        case xcconfig, pbxproj, yaml, swift, xml, markdown
    }

    package var language: Language {
        switch self {
        case .xcconfig, .xcconfigIncludeAll: .xcconfig
        case .pbxproj: .pbxproj
        case .xcodegen: .yaml
        case .tuist, .enum, .picker, .uikit: .swift
        case .plist, .plistLegacy: .xml
        case .table: .markdown
        }
    }

    /// Its name in a gallery's `snippets` folder.
    package var fileName: String {
        switch language {
        case .xcconfig, .swift, .xml: "\(rawValue).\(language.rawValue)"
        case .pbxproj: "\(rawValue).txt"
        case .yaml: "\(rawValue).yml"
        case .markdown: "\(rawValue).md"
        }
    }
}

/// Text to paste, and where it goes.
package struct Snippet: Sendable {
    package var kind: SnippetKind
    package var text: String
    package var placement: Placement
    /// Icons that this kind has to leave out, such as those without a PNG in `plist-legacy`.
    package var skippedIcons: [String] = []
}

/// Where a snippet goes. It is data, so that a page can put it in its own language.
package struct Placement: Sendable {
    package enum Action: String, CaseIterable, Sendable {
        /// The project already ships these icons, as set at `location`.
        case alreadySet
        /// Include-all, set at `location`, already ships them.
        case includedByAll
        /// Xcode writes these Info.plist entries itself.
        case writtenByXcode
        /// The icon is stored as loose files, which Info.plist ships and build settings do not.
        case notASetting
        /// It replaces the assignment that wins today, at `location`.
        case replaceSetting
        /// It goes after the assignment at `location`, whose names it keeps.
        case extendSetting
        /// The assignment that wins today is in the project file, at `location`, where it may override an xcconfig.
        case moveSetting
        /// Nothing sets it yet. It goes in the target's settings, at `location` if there is a project.
        case addSetting
        /// It goes in the app target of XcodeGen's or Tuist's manifest.
        case addToManifest
        /// It goes in the target's Info.plist, at `location` if there is one.
        case addToPlist
        /// It goes in the app's Swift source; `location` is the app's present model.
        case addToSource
        case addToDocs
    }

    package var action: Action
    package var location: Location?
    /// The build setting concerned.
    package var setting: IconSettings.Key?
}
