import Foundation
import IconGalleryDiagnostics

extension AppIcons {
    /// A cause and its remedy, with the place that they are about. It is thrown when a job cannot be done.
    public struct Message: LocalizedError, Hashable, CustomStringConvertible, Sendable {
        /// Plain sentences in English.
        public let text: String
        public let file: URL?
        /// Counted from 1.
        public let line: Int?

        /// `file:line: text`.
        public var description: String {
            guard let file else { return text }
            return file.path(percentEncoded: false) + (line.map { ":\($0)" } ?? "") + ": " + text
        }

        public var errorDescription: String? { description }

        init(_ problem: Problem) {
            text = problem.message
            file = problem.location?.file.url
            line = problem.location?.line
        }

        static func catching<Result>(_ work: () throws -> Result) throws(Message) -> Result {
            do {
                return try work()
            } catch {
                throw Message(Problem(error))
            }
        }
    }
}
