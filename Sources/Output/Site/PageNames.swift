import Foundation
import IconGalleryIconModel
import IconGalleryText

extension SitePath {
    static let index = SitePath("index.html")
    static let setup = SitePath("setup.html")
}

/// Names each icon's page. People share these links, so a page's name depends on its own icon's name alone, unless
/// two names differ only in letter case.
enum PageNames {
    private static let longestStem: Int = 64
    /// Windows keeps these for devices, and a server would show `index.html` for the whole folder.
    private static let reservedStems: Set<String> = Set(
        ["index", "con", "prn", "aux", "nul"] + (0...9).flatMap { ["com\($0)", "lpt\($0)"] })

    /// One path for each name, in the same order.
    static func paths(for names: [String]) -> [SitePath] {
        var paths = names.map { _ in SitePath("") }
        var taken = Set<String>()
        for index in names.indices.sorted(by: { names[$0] < names[$1] }) {
            var stem = stem(for: names[index])
            while !taken.insert(stem).inserted { stem += "-" + digest(of: names[index]) }
            paths[index] = SitePath("icons/\(stem).html")
        }
        return paths
    }

    /// The name in lower case if that is safe in any file system and URL, else what is safe of it with a digest.
    private static func stem(for name: String) -> String {
        let words = name.caseless.decomposedStringWithCanonicalMapping.utf8.split { !isSafe($0) }
        let joined = String(decoding: Array(words.joined(separator: "-".utf8)), as: UTF8.self)
        // Jekyll, which GitHub Pages runs, skips a file that starts with an underscore.
        let stem = String(joined.drop { $0 == "_" || $0 == "-" }.prefix(longestStem))
        if stem.isEmpty { return digest(of: name) }
        return stem == name.caseless && !reservedStems.contains(stem) ? stem : "\(stem)-\(digest(of: name))"
    }

    private static func isSafe(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "0"..."9", "_": true
        default: false
        }
    }

    /// FNV-1a, of the composed form so that a Mac and Linux agree.
    private static func digest(of name: String) -> String {
        let hash: UInt32 = name.precomposedStringWithCanonicalMapping.utf8.reduce(0x811C_9DC5) {
            ($0 ^ UInt32($1)) &* 0x0100_0193
        }
        return String(hash, radix: 16)
    }
}
