import Foundation

/// The templates, styles, scripts and words that pages and snippets are made from.
package struct Theme: Sendable {
    package enum Content: Sendable {
        case text(String)
        /// An image or a font, which only a user's theme has.
        case binary(Data)
    }

    package struct File: Sendable {
        package let content: Content
        /// What a message calls the file.
        package let origin: String

        package init(content: Content, origin: String) {
            self.content = content
            self.origin = origin
        }

        package var text: String? {
            if case .text(let text) = content { text } else { nil }
        }

        package var data: Data {
            switch content {
            case .text(let text): Data(text.utf8)
            case .binary(let data): data
            }
        }
    }

    /// The `Themes` folder, as compiled into the binary.
    package static let standard = Theme(
        files: Dictionary(
            uniqueKeysWithValues: embeddedFiles.map { ($0, File(content: .text($1), origin: "Themes/\($0)")) }))

    /// Files by their path within the theme, such as `snippets/xcconfig.mustache`.
    package let files: [String: File]

    package func overridden(by overrides: [String: File]) -> Theme {
        Theme(files: files.merging(overrides) { $1 })
    }
}
