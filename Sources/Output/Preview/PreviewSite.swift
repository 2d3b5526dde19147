import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// Answers requests from a gallery's folder, and tells open pages when to reload.
package final class PreviewSite: Sendable {
    private struct State {
        var version: Int = 0
        var reloadScript: String = ""
        /// Shown in place of every page while the input is broken.
        var errorPage: String?
    }

    /// Another name means that some web page has pointed its own domain at this machine, to read the gallery.
    private static let hosts: Set<String> = ["127.0.0.1", "localhost"]
    private static let scriptPath: String = "/.preview/reload.js"
    private static let versionPath: String = "/.preview/version"

    private let folder: Path
    /// Starting from the clock makes a page of an earlier server on this port reload too.
    private let state = Locked(State(version: Int(Date().timeIntervalSince1970) * 1000))

    package init(folder: Path) {
        self.folder = folder
    }

    /// Reloads open pages.
    package func update(reloadScript: String, errorPage: String?) {
        state.withLock { $0 = State(version: $0.version + 1, reloadScript: reloadScript, errorPage: errorPage) }
    }

    func response(to request: HTTPRequest) -> HTTPResponse {
        guard let host = request.host else { return HTTPResponse(.badRequest) }
        guard Self.hosts.contains(host) else { return HTTPResponse(.forbidden) }
        guard request.method == "GET" || request.method == "HEAD" else { return HTTPResponse(.methodNotAllowed) }
        let state = state.withLock { $0 }
        return switch request.path {
        case Self.scriptPath: HTTPResponse(body: Data(state.reloadScript.utf8), fileExtension: "js")
        case Self.versionPath: HTTPResponse(body: Data(String(state.version).utf8))
        default: file(at: request.path, state: state)
        }
    }

    private func file(at path: String, state: State) -> HTTPResponse {
        // This refuses `..` along with the gallery's hidden bookkeeping.
        let parts = path.utf8.split(separator: UInt8(ascii: "/"))
        guard !parts.contains(where: { $0.first == UInt8(ascii: ".") }) else { return HTTPResponse(.notFound) }
        let file = folder / (".\(path)" + (path.hasSuffix("/") ? "index.html" : ""))
        let data = file.real.isInside(folder.real) ? try? file.readData() : nil
        guard file.extension == "html" else {
            return data.map { HTTPResponse(body: $0, fileExtension: file.extension) } ?? HTTPResponse(.notFound)
        }
        // A page that is not there may come back with the next save, so it listens too.
        let status: HTTPResponse.Status = state.errorPage != nil ? .brokenInput : data == nil ? .notFound : .ok
        let page = state.errorPage.map { Data($0.utf8) } ?? data ?? HTTPResponse(.notFound).body
        let script = "<script src=\"\(Self.scriptPath)\" data-version=\"\(state.version)\"></script>\n"
        return HTTPResponse(status, body: page + Data(script.utf8), fileExtension: "html")
    }
}
