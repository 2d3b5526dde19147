import Files
import IconModel

/// Finds and reads the app's own list of icons.
struct ModelReader {
    private let request: ModelRequest

    init(_ request: ModelRequest) {
        self.request = request
    }

    /// Throws only for a pin that cannot be honoured.
    func read() throws -> (model: AppModel?, warnings: [Problem]) { (nil, []) }
}
