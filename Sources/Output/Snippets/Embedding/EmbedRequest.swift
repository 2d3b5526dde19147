import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What a begin marker asks for.
package struct EmbedRequest: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case snippet(SnippetKind)
        /// It is no snippet that could be printed, since it needs pictures.
        case gallery
    }

    private enum Option: String, CaseIterable {
        case icon, tier, group, images, pictures, look, size, columns
    }

    package let kind: Kind
    package let name: String
    package let location: Location
    package private(set) var icon: String?
    private(set) var tier: String?
    private(set) var group: String?
    /// The address of a published gallery, whose thumbnails are shown.
    package private(set) var images: String?
    /// The folder for pictures of its own, relative to the document.
    package private(set) var pictures: String?
    package private(set) var look: Look = .default
    /// How wide a picture is shown.
    package private(set) var size: Int
    private(set) var columns: Int = 4

    /// Whether it lists icons, and is no code.
    var isListing: Bool { kind == .gallery || kind == .snippet(.table) }

    /// - Parameter words: The kind, then `OPTION=VALUE` for each option.
    init(words: [String], at location: Location) throws(Problem) {
        guard let name = words.first else {
            throw Problem("This marker names no snippet. Add a kind, as in `icon-gallery:begin table`.", at: location)
        }
        self.name = name
        self.location = location
        kind = name == "gallery" ? .gallery : .snippet(try SnippetKind(named: name, besides: ["gallery"], at: location))
        size = kind == .gallery ? 96 : 60
        var given: [Option] = []
        for word in words.dropFirst() {
            let parts = word.unicodeScalars.split(separator: "=", maxSplits: 1).map { String(Substring($0)) }
            guard parts.count == 2 else {
                throw fault("\(word.quoted) is not an option with a value. Write icon=NAME, or icon=\"Two Words\".")
            }
            guard let option = Option(rawValue: parts[0]) else {
                let advice = Option.allCases.map(\.rawValue).advice(forUnknown: parts[0])
                throw fault("A marker has no option \(parts[0].quoted). \(advice)")
            }
            guard !given.contains(option) else {
                throw fault("The option \(parts[0].quoted) is given twice. Remove one.")
            }
            given.append(option)
            try set(option, to: parts[1])
        }
        for option in given {
            guard let reason = objection(to: option) else { continue }
            throw fault("\(reason) Remove the option \(option.rawValue.quoted).")
        }
        guard kind != .gallery || images != nil || pictures != nil else {
            throw fault("A gallery needs pictures. Add pictures=FOLDER, or images=URL for a published gallery.")
        }
    }

    /// A problem at this marker.
    package func fault(_ message: String) -> Problem { Problem(message, at: location) }

    private mutating func set(_ option: Option, to value: String) throws(Problem) {
        switch option {
        case .icon: icon = value
        case .tier: tier = value
        case .group: group = value
        case .images: images = value
        case .pictures: pictures = value
        case .size: size = try number(value, in: 16...1024, for: option)
        case .columns: columns = try number(value, in: 1...24, for: option)
        case .look:
            guard let named = Look(rawValue: value) else {
                throw fault(
                    "There is no look \(value.quoted). \(Look.allCases.map(\.rawValue).advice(forUnknown: value))")
            }
            look = named
        }
    }

    private func number(_ text: String, in range: ClosedRange<Int>, for option: Option) throws(Problem) -> Int {
        if let number = Int(text), range.contains(number) { return number }
        let bounds = "from \(range.lowerBound) to \(range.upperBound)"
        throw fault("The option \(option.rawValue.quoted) takes a whole number \(bounds), not \(text.quoted).")
    }

    /// Why the option would have no effect here.
    private func objection(to option: Option) -> String? {
        switch option {
        case .icon: nil
        case .columns: kind == .gallery ? nil : "Only a gallery has columns."
        case _ where !isListing: "This option is for a table or a gallery."
        case .tier, .group, .pictures: nil
        case .images: pictures == nil ? nil : "The pictures come from pictures= or from images=, not both."
        case .look: pictures == nil ? "A look needs pictures=, since a published gallery has no file for each." : nil
        case .size: pictures == nil && images == nil ? "A size needs pictures= or images=." : nil
        }
    }
}

extension SnippetKind {
    /// The kind that a user asked for by name.
    /// - Parameter others: Further names that the user may have meant.
    package init(named name: String, besides others: [String] = [], at location: Location? = nil) throws(Problem) {
        guard let kind = SnippetKind(rawValue: name) else {
            let advice = (others + Self.allCases.map(\.rawValue)).advice(forUnknown: name)
            throw Problem("There is no snippet of the kind \(name.quoted). \(advice)", at: location)
        }
        self = kind
    }
}
