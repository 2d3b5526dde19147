/// The `icon.json` of an Icon Composer bundle.
public struct ComposerDocument: Sendable {
    public init() {}
}
