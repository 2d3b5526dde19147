import Foundation
import IconGalleryText

/// The head of an HTTP/1 request. A body is never read, since only GET and HEAD are served.
struct HTTPRequest: Equatable {
    static let sizeLimit: Int = 32_768

    let method: String
    /// Decoded, without the query.
    let path: String
    /// In lower case and without the port; nil if the header is absent or repeated.
    let host: String?

    /// Whether `bytes` reach the blank line that ends a head.
    static func isComplete(_ bytes: [UInt8]) -> Bool {
        bytes.firstRange(of: "\n\r\n".utf8) != nil || bytes.firstRange(of: "\n\n".utf8) != nil
    }

    /// Nil if it is malformed.
    init?(_ bytes: [UInt8]) {
        let lines = String(decoding: bytes, as: UTF8.self).lines.prefix { !$0.isEmpty }
        let parts = lines.first?.split(separator: " ") ?? []
        guard parts.count == 3, parts[1].utf8.first == UInt8(ascii: "/"), parts[2].hasPrefix("HTTP/1."),
            let path = parts[1].prefix(while: { $0 != "?" }).removingPercentEncoding, !path.utf8.contains(0)
        else { return nil }
        let hosts = lines.dropFirst().filter { $0.prefix(5).lowercased() == "host:" }.map { $0.dropFirst(5).trimmed }
        method = String(parts[0])
        self.path = path
        host = hosts.count == 1 ? hosts[0].prefix { $0 != ":" }.lowercased() : nil
    }
}
