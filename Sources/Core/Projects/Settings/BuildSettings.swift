import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// A target's build settings for one configuration and SDK.
package struct BuildSettings {
    /// A setting with its variables expanded.
    package struct Value: Sendable {
        package var text: String = ""
        /// The same as a list reads it, where what must stay one word is escaped.
        var listText: String = ""
        /// The winning assignment's text, with `$(inherited)` filled in and other variables left as they are.
        package var written: String = ""
        /// Every assignment that gave a part of the value, the winning one last.
        package var sources: [Assignment] = []
        /// The positions of those among all assignments, which are cheaper to pass down a long chain.
        var ranks: [Int] = []
        /// Whether it refers to a variable that nothing sets.
        package var usesUndefined: Bool = false
        /// Why the real value may differ. It completes "unknown, because …".
        package var doubt: Located<String>?

        /// Xcode goes by the first letter or digit.
        package var isYes: Bool { text.drop { "+-0".contains($0) }.first.map("YyTt123456789".contains) ?? false }

        package var list: [String] { WordList.split(listText) }

        /// The list's words, each with the assignment that spells it, or else the winning one.
        package var locatedList: [Located<String>] {
            guard let winner = sources.last else { return [] }
            let spelled = sources.flatMap { source in WordList.split(source.value).map { ($0, source.location) } }
            let locations = Dictionary(spelled) { $1 }
            return list.map { Located($0, at: locations[$0] ?? winner.location) }
        }
    }

    package let configuration: Configuration
    package let sdk: SDK
    /// The folder that relative paths start from.
    package let sourceRoot: Path
    /// The target's own settings for this configuration, or else the target.
    package let location: Location
    /// The xcconfigs that should be there and are not, each with the place that names it.
    package let missingFiles: [Located<Path>]
    let expander: Expander

    package func value(of name: String) throws(Problem) -> Value { try expander.value(of: name) }

    /// `text` with its variables expanded, as Xcode does for the values of an Info.plist.
    package func expanding(_ text: String, at location: Location) throws(Problem) -> Value {
        text.utf8.contains(UInt8(ascii: "$")) ? try expander.expand(text, at: location) : Value(text: text)
    }
}
