import Foundation

extension POSIXError {
    /// Throws what `errno` says if a system call returned a failure.
    package static func check(_ result: Int32) throws {
        guard result >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
}

extension Error {
    /// The `errno` behind an error of Foundation's.
    package var systemCode: Int32? {
        let error = self as NSError
        let cause = (error.userInfo[NSUnderlyingErrorKey] as? any Error).map { $0 as NSError } ?? error
        return cause.domain == NSPOSIXErrorDomain ? Int32(exactly: cause.code) : nil
    }

    /// The system's own short words where there are any, since Foundation's repeat the path.
    package var reason: String { systemCode.map { String(cString: strerror($0)) + "." } ?? localizedDescription }
}
