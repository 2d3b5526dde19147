import Foundation
import IconGalleryIconModel

extension AppIcons {
    /// One app icon.
    public struct Icon: Hashable, Identifiable, Sendable {
        /// What `setAlternateIconName` takes.
        public let name: String
        /// The app's own title for it, or else one made from the name.
        public let title: String
        public let summary: String?
        public let tier: String?
        /// Nil where the app does not say.
        public let isPaid: Bool?
        public let group: String?
        public let author: String?
        public let isPrimary: Bool
        /// A draft that is not in the app yet.
        public let isCandidate: Bool
        /// Whether the built app holds it.
        public let isShipped: Bool
        /// Whether the app's picker lists it; nil where that is unknown.
        public let isOffered: Bool?
        /// Its icon set, `.icon` or stack, or the folder of its files; nil for a name with nothing behind it.
        public let artwork: URL?

        public var id: String { name }

        init(_ icon: IconGalleryIconModel.Icon) {
            name = icon.name
            title = icon.title
            summary = icon.description
            tier = icon.tier
            isPaid = icon.isPaid
            group = icon.group
            author = icon.author
            isPrimary = icon.isPrimary
            isCandidate = icon.isCandidate
            isShipped = icon.isShipped
            isOffered = icon.isOffered
            artwork = icon.artwork?.path.url
        }
    }
}
