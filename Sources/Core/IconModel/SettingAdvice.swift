/// Where an icon setting has to be changed for the change to take effect. Findings and snippets both go by it.
package struct SettingAdvice: Sendable {
    /// The language to write it in; never `.implied`.
    package let syntax: SettingSyntax
    /// The assignment that wins today, or else where a new one goes. Nil without a project.
    package let location: Location?
    /// Whether an assignment is written at `location`.
    package let isWritten: Bool
    /// Whether something that an xcconfig may be unable to override sets it today.
    package let outranksXCConfig: Bool

    /// The kind of snippet that is written in that language.
    package var snippetName: String {
        switch syntax {
        case .xcconfig, .implied: "xcconfig"
        case .pbxproj: "pbxproj"
        case .xcproj: "xcproj"
        case .yaml: "xcodegen"
        case .swift: "tuist"
        }
    }

    package init(for key: IconSettings.Key, in inventory: IconInventory) {
        let settings = inventory.settings
        let winner = settings?.assignments[key]?.place
        let written = winner?.syntax == .implied ? nil : winner
        let own = settings?.home ?? settings?.targetPlace
        let usual: SettingSyntax =
            switch inventory.app.kind {
            case .xcodegen: .yaml
            case .tuist: .swift
            case .xcode, .expo, nil: settings == nil ? .xcconfig : .pbxproj
            }
        syntax = written?.syntax ?? own?.syntax ?? usual
        location = written?.location ?? settings?.location
        isWritten = written != nil
        outranksXCConfig = winner != nil && winner?.syntax != .xcconfig
    }
}
