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
    /// Why each catalog, `.icon` and loose image of the target is a member.
    package var memberships: [Path: Membership] = [:]
    /// Whether a new file at a path would be a member with no change to the project.
    package var wouldInclude: @Sendable (Path) -> Bool = { _ in false }

    package init() {}
}

package struct Membership: Sendable {
    /// The entry in the project file.
    package var location: Location
    /// Whether the entry is a synchronized folder or a glob, rather than the file's own.
    package var isByPattern: Bool

    package init(at location: Location, isByPattern: Bool) {
        self.location = location
        self.isByPattern = isByPattern
    }
}
