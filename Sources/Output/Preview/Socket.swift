import Foundation
import IconGalleryDiagnostics

/// A TCP socket on the loopback interface, closed with this object. All of the module's unsafe and
/// platform-specific code is here.
final class Socket: Sendable {
    #if canImport(Darwin)
        private static let streamType: Int32 = SOCK_STREAM
        // macOS has a socket option for this instead.
        private static let sendFlags: Int32 = 0
    #else
        private static let streamType = Int32(SOCK_STREAM.rawValue)
        private static let sendFlags = Int32(MSG_NOSIGNAL)
    #endif

    private let descriptor: Int32

    private init(descriptor: Int32) {
        self.descriptor = descriptor
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
        #if canImport(Darwin)
            enable(SO_NOSIGPIPE)
        #endif
    }

    deinit {
        close(descriptor)
    }

    /// - Parameter port: 0 lets the system pick one.
    static func listening(on port: UInt16) throws(Problem) -> (socket: Socket, port: UInt16) {
        let listener = Socket(descriptor: socket(AF_INET, streamType, 0))
        listener.enable(SO_REUSEADDR)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener.descriptor, $0, length) == 0 && listen(listener.descriptor, SOMAXCONN) == 0
                    && getsockname(listener.descriptor, $0, &length) == 0
            }
        }
        guard isListening else {
            let cause = errno == EADDRINUSE ? "is in use" : "cannot be opened (\(String(cString: strerror(errno))))"
            throw Problem("Port \(port) \(cause). Choose another with --port, or let --port 0 pick one.")
        }
        return (listener, UInt16(bigEndian: address.sin_port))
    }

    func nextConnection(until deadline: Date) -> Socket? {
        let connection = wait(for: POLLIN, until: deadline) ? accept(descriptor, nil, nil) : -1
        return connection < 0 ? nil : Socket(descriptor: connection)
    }

    /// Empty once the peer has gone or the time is up.
    func receive(until deadline: Date) -> [UInt8] {
        var buffer = [UInt8](repeating: 0, count: 8192)
        let count = wait(for: POLLIN, until: deadline) ? recv(descriptor, &buffer, buffer.count, 0) : 0
        return Array(buffer.prefix(max(0, count)))
    }

    /// Gives up once the peer has gone or the time is up.
    func transmit(_ data: Data, until deadline: Date) {
        var rest = data
        while !rest.isEmpty, wait(for: POLLOUT, until: deadline) {
            let count = rest.withUnsafeBytes { send(descriptor, $0.baseAddress, $0.count, Self.sendFlags) }
            guard count > 0 || errno == EAGAIN || errno == EINTR else { return }
            rest = rest.dropFirst(max(0, count))
        }
    }

    /// Tells the peer that the response is over.
    func finishSending() { shutdown(descriptor, Int32(SHUT_WR)) }

    /// Ends any wait on this socket, from another thread.
    func abort() { shutdown(descriptor, Int32(SHUT_RDWR)) }

    private func enable(_ option: Int32) {
        var value: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }

    private func wait(for event: Int32, until deadline: Date) -> Bool {
        var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
        while case let seconds = deadline.timeIntervalSinceNow, seconds > 0 {
            let result = poll(&request, 1, Int32(min(seconds, 60) * 1000) + 1)
            if result > 0 { return true }
            if result < 0, errno != EINTR { return false }
        }
        return false
    }
}
