import IconGalleryRaster

/// What the stages of reading one file share.
final class Reading {
    private static let mostPhrases: Int = 20

    let options: SVGDrawing.Options
    var text: Allowance = Allowance(.text)
    private(set) var undrawn: [String] = []

    init(options: SVGDrawing.Options) {
        self.options = options
    }

    func leaveOut(_ phrase: String) {
        let phrase = undrawn.count < Self.mostPhrases ? phrase : "more"
        if !undrawn.contains(phrase) { undrawn.append(phrase) }
    }

    /// - Parameter kind: Such as "the colour".
    func leaveOut(_ kind: String, _ value: String) {
        let start = value.unicodeScalars.prefix(40).map { $0.properties.generalCategory == .control ? " " : $0 }
        leaveOut("\(kind) \"\(String(String.UnicodeScalarView(start)))\(value.unicodeScalars.count > 40 ? "…" : "")\"")
    }
}
