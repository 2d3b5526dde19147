/// What else the app holds that a name could refer to.
package struct Resources: Sendable {
    /// The target's image sets by name.
    package var imageSets: [String: Path] = [:]
    /// Every name that could load as an image: image sets and loose images anywhere in the repository.
    package var imageNames: Set<String> = []
    /// Icons that are on disk but not compiled into the target.
    package var artworkOutsideTarget: [String: Path] = [:]
    /// The target's asset catalogs.
    package var catalogs: [Path] = []
    /// False when the project names resources that are not on disk, such as generated ones or a submodule's.
    package var isComplete: Bool = true

    package init() {}
}
