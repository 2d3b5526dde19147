import Foundation

struct HTTPResponse {
    enum Status: String {
        case ok = "200 OK"
        case badRequest = "400 Bad Request"
        case forbidden = "403 Forbidden"
        case notFound = "404 Not Found"
        case methodNotAllowed = "405 Method Not Allowed"
        case tooLarge = "431 Request Header Fields Too Large"
        case brokenInput = "500 Internal Server Error"
    }

    private static let textTypes: [String: String] = [
        "html": "text/html", "css": "text/css", "js": "text/javascript", "json": "application/json",
    ]
    private static let binaryTypes: [String: String] = [
        "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "webp": "image/webp", "svg": "image/svg+xml",
        "gif": "image/gif", "ico": "image/x-icon", "woff": "font/woff", "woff2": "font/woff2", "ttf": "font/ttf",
        "otf": "font/otf",
    ]

    let status: Status
    let contentType: String
    let body: Data

    /// What has no type of its own, such as a snippet, is plain text.
    init(_ status: Status = .ok, body: Data, fileExtension: String = "") {
        self.status = status
        self.body = body
        contentType =
            Self.binaryTypes[fileExtension] ?? "\(Self.textTypes[fileExtension] ?? "text/plain"); charset=utf-8"
    }

    init(_ status: Status) {
        self.init(status, body: Data((status.rawValue + "\n").utf8))
    }

    func bytes(includingBody: Bool) -> Data {
        let head = [
            "HTTP/1.1 \(status.rawValue)", "Content-Type: \(contentType)", "Content-Length: \(body.count)",
            "Allow: GET, HEAD", "Cache-Control: no-store", "X-Content-Type-Options: nosniff", "Connection: close", "",
            "",
        ]
        return Data(head.joined(separator: "\r\n").utf8) + (includingBody ? body : Data())
    }
}
