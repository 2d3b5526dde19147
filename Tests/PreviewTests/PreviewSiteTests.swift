import Foundation
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@testable import IconGalleryPreview

/// The sockets themselves are exercised by the browser tests, through the built tool.
@Suite struct PreviewSiteTests {
    private let sandbox: Sandbox
    private let site: PreviewSite

    init() throws {
        sandbox = try Sandbox([
            "site/index.html": "<p>Hello", "site/a b.svg": "<svg/>", "site/.icon-gallery/files.json": "SECRET",
            "secret": "SECRET",
        ])
        symlink("../secret", (sandbox.root / "site/link").string)
        site = PreviewSite(folder: sandbox.root / "site")
    }

    private func answer(_ line: String, host: String = "Host: 127.0.0.1:8000") -> HTTPResponse? {
        HTTPRequest(Array("\(line) HTTP/1.1\r\n\(host)\r\n\r\n".utf8)).map(site.response(to:))
    }

    private func text(_ line: String) -> String { String(decoding: answer(line)?.body ?? Data(), as: UTF8.self) }

    @Test func filesHaveTheirTypeAndPagesTheScript() {
        #expect(answer("GET /a%20b.svg?v=1")?.contentType == "image/svg+xml")
        #expect(text("GET /").hasPrefix("<p>Hello<script src=\"/.preview/reload.js\""))
        let head = String(decoding: answer("HEAD /a%20b.svg")?.bytes(includingBody: false) ?? Data(), as: UTF8.self)
        #expect(head.contains("Content-Length: 6") && head.hasSuffix("\r\n\r\n"))
    }

    @Test(arguments: ["/../secret", "/%2e%2e%2fsecret", "/link", "/.icon-gallery/files.json", "//etc/passwd", "/x/"])
    func nothingElseIsServed(path: String) {
        #expect(answer("GET \(path)")?.status == .notFound)
    }

    @Test func onlyReadingFromThisMachineIsAllowed() {
        #expect(answer("POST /")?.status == .methodNotAllowed)
        #expect(answer("GET /", host: "HOST: LocalHost")?.status == .ok)
        #expect(answer("GET /", host: "Host: localhost.example.invalid")?.status == .forbidden)
        #expect(answer("GET /", host: "Host: localhost\r\nHost: example.invalid")?.status == .badRequest)
        #expect(answer("GET /%00") == nil && answer("GET index.html") == nil)
    }

    @Test func aMistakeReplacesPagesUntilItIsMended() {
        let before = text("GET /.preview/version")
        site.update(reloadScript: "poll()", errorPage: "Broken")
        #expect(text("GET /").hasPrefix("Broken") && text("GET /.preview/reload.js") == "poll()")
        #expect(text("GET /.preview/version") != before)
        site.update(reloadScript: "poll()", errorPage: nil)
        #expect(answer("GET /")?.status == .ok)
    }

    @Test func noRequestReachesASecret() {
        var random = SeededRandom(seed: 6)
        let pieces = [
            "/", "..", ".", "%2e", "%2F", "%", "secret", "link", "site", ".icon-gallery", "files.json", "\\", "\u{301}",
        ]
        for _ in 0..<3000 {
            let line = "GET /" + random.text(from: pieces, count: 0...6)
            #expect(!text(random.pick([line, random.damaged(line)])).contains("SECRET"), "\(line)")
        }
    }

    @Test func aPortInUseIsNamed() throws {
        let first = try PreviewServer(port: 0, site: site)
        #expect(
            problem { try PreviewServer(port: first.port, site: site) }?.message.hasPrefix(
                "Port \(first.port) is in use") == true)
        first.stop()
    }

    @Test func theWatcherSeesWhatChangedSinceItWasRead() throws {
        let files = sandbox.files
        let watcher = Watcher()
        _ = files.entries(of: sandbox.root)
        _ = try files.text(at: sandbox.root / "secret")
        try sandbox.write("other", to: "secret")
        #expect(watcher.waitForChange(from: files.visited))
        watcher.cancel()
        #expect(!watcher.waitForChange(from: files.visited))
    }
}
