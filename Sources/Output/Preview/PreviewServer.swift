import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics

/// Serves a site on 127.0.0.1, one request a connection and one thread a connection, so that an idle client
/// holds up nobody.
package final class PreviewServer: Sendable {
    /// Well below the 256 open files that macOS allows by default.
    private static let connectionLimit: Int = 128
    private static let requestSeconds: TimeInterval = 10
    private static let responseSeconds: TimeInterval = 30

    package let port: UInt16
    private let listener: Socket
    private let site: PreviewSite
    /// Oldest first.
    private let connections = Locked<[Socket]>([])
    private let isStopped = Locked(false)

    /// Takes the port at once; clients wait until `start`.
    package init(port: UInt16, site: PreviewSite) throws(Problem) {
        (listener, self.port) = try Socket.listening(on: port)
        self.site = site
    }

    package var address: String { "http://127.0.0.1:\(port)/" }

    package func start() {
        Thread.detachNewThread { [self] in
            while !isStopped.withLock({ $0 }) {
                if let connection = listener.nextConnection(until: Date() + 0.2) { admit(connection) }
            }
        }
    }

    package func stop() {
        isStopped.withLock { $0 = true }
        for connection in connections.withLock({ $0 }) { connection.abort() }
    }

    private func admit(_ connection: Socket) {
        connections.withLock { open in
            if open.count >= Self.connectionLimit { open.removeFirst().abort() }
            open.append(connection)
        }
        Thread.detachNewThread { [self] in
            answer(connection)
            connections.withLock { $0.removeAll { $0 === connection } }
        }
    }

    private func answer(_ connection: Socket) {
        let deadline = Date() + Self.requestSeconds
        var head: [UInt8] = []
        while !HTTPRequest.isComplete(head), head.count <= HTTPRequest.sizeLimit {
            let bytes = connection.receive(until: deadline)
            guard !bytes.isEmpty else { return }
            head += bytes
        }
        let isTooLarge = head.count > HTTPRequest.sizeLimit
        let request = isTooLarge ? nil : HTTPRequest(head)
        let response = request.map(site.response(to:)) ?? HTTPResponse(isTooLarge ? .tooLarge : .badRequest)
        connection.transmit(
            response.bytes(includingBody: request?.method != "HEAD"), until: Date() + Self.responseSeconds)

        // Closing with unread input would reset the connection, and the client could lose the response.
        connection.finishSending()
        let lingering = Date() + 1
        while !connection.receive(until: lingering).isEmpty {}
    }
}
