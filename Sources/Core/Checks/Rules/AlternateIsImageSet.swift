import IconGalleryIconModel

extension Rule {
    static let alternateIsImageSet = Rule(
        id: "alternate-is-imageset", severity: .error,
        summary: "An alternate's name belongs to an image set, not to an app icon.",
        explanation: """
            iOS cannot use an image set as an app icon, so the switch fails. Make an app icon set of that name. \
            The image set can stay as the picker's preview.
            """
    ) { context in
        context.brokenNames.filter { $0.origin != .primary }.compactMap { broken in
            guard case .imageSet(let path) = broken.cause else { return nil }
            let message =
                "\(broken.usage), but \(context.relative(path)) is an image set, not an app icon, so \(broken.symptom)."
            return broken.violation(in: context, "\(message) Add an iOS App Icon set of that name to the catalog.")
        }
    }
}
