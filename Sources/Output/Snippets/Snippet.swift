import IconGalleryDiagnostics
import IconGalleryIconModel

package enum SnippetKind: String, CaseIterable, Sendable {
    case xcconfig
    case xcconfigIncludeAll = "xcconfig-include-all"
    case pbxproj, xcproj, xcodegen, tuist, expo, plist
    case plistLegacy = "plist-legacy"
    case `enum`, picker, uikit, table

    package enum Language: String, Sendable {
        case xcconfig, pbxproj, json, yaml, swift, xml, markdown
    }

    package var language: Language {
        switch self {
        case .xcconfig, .xcconfigIncludeAll: .xcconfig
        case .pbxproj: .pbxproj
        case .xcproj, .expo: .json
        case .xcodegen: .yaml
        case .tuist, .enum, .picker, .uikit: .swift
        case .plist, .plistLegacy: .xml
        case .table: .markdown
        }
    }

    /// The kind that changes which alternates this app ships.
    package static func forShipping(in inventory: IconInventory) -> SnippetKind {
        inventory.app.kind == .expo ? .expo : SnippetKind(SettingAdvice(for: .alternates, in: inventory))
    }

    init(_ advice: SettingAdvice) {
        self = SnippetKind(rawValue: advice.snippetName) ?? .xcconfig
    }

    /// Its name in a gallery's `snippets` folder.
    package var fileName: String {
        switch language {
        case .xcconfig, .swift, .xml: "\(rawValue).\(language.rawValue)"
        case .json where self == .expo: "\(rawValue).json"
        case .pbxproj, .json: "\(rawValue).txt"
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
        /// The assignment that wins today is in the project file or manifest, at `location`, and may override an xcconfig.
        case moveSetting
        /// Nothing sets it yet. It goes in the target's settings, at `location` if there is a project.
        case addSetting
        /// It goes in the app target of XcodeGen's or Tuist's manifest, at `location` if that was read.
        case addToManifest
        /// It goes among the plugins of an Expo config, at `location` if there is one.
        case addToConfig
        /// The project keeps this in another form, at `location`, which the kind `instead` has.
        case otherFormat
        /// It goes in the target's Info.plist, at `location` if there is one.
        case addToPlist
        /// The same keys go among those that a manifest gives the Info.plist, at `location`.
        case addToInlinePlist
        /// It goes in the app's Swift source; `location` is the app's present model.
        case addToSource
        case addToDocs
    }

    package var action: Action
    package var location: Location?
    /// The build setting concerned.
    package var setting: IconSettings.Key?
    /// The kind that suits the project, where this one does not.
    package var instead: SnippetKind?
}
