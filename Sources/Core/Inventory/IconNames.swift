import Foundation
import IconGalleryText

extension String {
    /// An icon's name as a title: `AppIcon-darkMint2` gives "Dark Mint 2".
    var readable: String {
        let all = self.words(.title)
        var words = all[...]
        for filler in [["app", "icon"], ["appicon"], ["icon"]] {
            if words.prefix(filler.count).map(\.caseless) == filler { words = words.dropFirst(filler.count) }
            if words.suffix(filler.count).map(\.caseless) == filler { words = words.dropLast(filler.count) }
        }
        // A bare number is no title, and neither is the rest of "App Icon & Top Shelf Image".
        if words.joined().allSatisfy(\.isNumber) || words.first == "&" { words = all[...] }
        let capitalized = words.map {
            $0.contains(where: \.isUppercase) ? $0 : $0.prefix(1).uppercased() + $0.dropFirst()
        }
        return capitalized.joined(separator: " ").nonEmpty ?? self
    }

    /// Orders "Icon2" before "Icon10".
    static func naturally(_ left: String, _ right: String) -> Bool {
        let order = left.compare(right, options: [.numeric, .caseInsensitive])
        return order == .orderedSame ? left < right : order == .orderedAscending
    }
}
