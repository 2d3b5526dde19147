import IconGalleryIconModel
import IconGalleryText

extension Icon {
    /// The icon with the fields that its model entry gives, and defaults for the rest.
    func finished(for app: App) -> Icon {
        var icon = self
        let modelTitle = entry?.title.value?.nonEmpty
        icon.title = modelTitle ?? name.readable
        icon.titleSource = modelTitle == nil ? .name : entry?.source ?? .name
        icon.description = entry?.description.value?.nonEmpty
        icon.tier = entry?.tier.value?.name
        icon.isPaid = entry?.tier.value?.isPaid
        icon.group = entry?.group.value?.nonEmpty
        icon.author = entry?.author.value?.nonEmpty
        if devices.isEmpty {
            let platform = artwork?.platform ?? app.platform
            icon.devices = platform == app.platform ? app.devices : platform.devices
        }
        return icon
    }
}

extension Platform {
    var devices: [Device] {
        switch self {
        case .iOS: [.iphone, .ipad]
        case .tvOS: [.tv]
        case .visionOS: [.vision]
        case .macOS: [.mac]
        case .watchOS: [.watch]
        }
    }
}
