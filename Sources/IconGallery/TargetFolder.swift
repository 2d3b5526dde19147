import Foundation
import IconGalleryIconModel
import IconGalleryText

/// One target's part of an output folder that holds several galleries.
struct TargetFolder: SiteStore {
    let name: String
    let parent: any SiteStore

    /// Names that are safe in a file system and an address, and distinct on a Mac.
    static func names(for targets: [String]) -> [String] {
        var taken: Set<String> = ["assets"]
        return targets.map { target in
            let words = target.split { !$0.isLetter && !$0.isNumber }
            let stem = words.joined(separator: "-").prefix(60).nonEmpty ?? "App"
            var name = stem
            var number = 1
            while !taken.insert(name.caseless).inserted {
                number += 1
                name = "\(stem)-\(number)"
            }
            return name
        }
    }

    static func address(of name: String, under site: String) -> String {
        let escaped = name.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? name
        return site + (site.hasSuffix("/") ? "" : "/") + escaped + "/"
    }

    func add(_ data: Data, at path: SitePath) throws { try parent.add(data, at: place(of: path)) }

    func keep(_ path: SitePath) -> Bool { parent.keep(place(of: path)) }

    func previous(_ path: SitePath) -> Data? { parent.previous(place(of: path)) }

    private func place(of path: SitePath) -> SitePath { SitePath("\(name)/\(path.string)") }
}
