import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryText

/// One `NAME[condition] = value` of a project file, a manifest or an xcconfig.
package struct Assignment: Sendable {
    let name: String
    /// As written, such as `[sdk=iphoneos*][config=Release]`.
    package let conditions: String
    package let value: String
    package let place: SettingPlace
    /// Why some of the value is unknown. It completes "unknown, because …".
    private(set) var doubt: Located<String>?

    package var location: Location { place.location }

    init(key: String, value: String, place: SettingPlace) {
        if let bracket = key.utf8.firstIndex(of: UInt8(ascii: "[")) {
            name = key[..<bracket].trimmed
            conditions = key[bracket...].trimmed
        } else {
            name = key
            conditions = ""
        }
        self.value = value
        self.place = place
    }

    /// A list is joined by spaces, so an item that holds a space is split again, as Xcode does.
    init(_ member: Document.Member, syntax: SettingSyntax) {
        var words: [String] = []
        var doubt: Located<String>?
        for item in member.value.items ?? [member.value] {
            switch item.content {
            case .string(let text), .number(let text): words.append(text)
            case .bool(let flag): words.append(flag ? "YES" : "NO")
            case .unknown(let reason): doubt = doubt ?? Located(reason, at: item.location)
            case .array, .object: doubt = doubt ?? Located("it is neither text nor a list", at: item.location)
            case .null: continue
            }
        }
        let place = SettingPlace(syntax, at: member.location, range: member.value.range)
        self.init(key: member.key, value: words.joined(separator: " "), place: place)
        self.doubt = doubt
    }

    /// The order of one name's keys in a dictionary. A condition on the configuration counts last, since it only
    /// stands for a dictionary of that configuration's own.
    var precedence: (String, Int, String) {
        let others = tests.filter { $0.subject != "config" }.map { "\($0.subject)=\($0.pattern)" }
        return (others.joined(separator: "]["), tests.count, conditions)
    }

    /// Each condition, such as `sdk` with `iphoneos*`.
    var tests: [(subject: String, pattern: String)] {
        conditions.split(whereSeparator: "[],".contains).compactMap { condition in
            let parts = condition.split(separator: "=", maxSplits: 1).map(\.trimmed)
            return parts.count == 2 ? (parts[0], parts[1]) : nil
        }
    }
}
