import IconGalleryDiagnostics
import IconGalleryText

extension Git {
    func commit(named name: String) throws(Problem) -> String? {
        try text("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
    }

    /// The merge base of `name` and `HEAD`: what a pull request into `name` starts from.
    func mergeBase(with name: String) throws(Problem) -> String {
        let commit = try commit(named: name)
        if let commit, let base = try text("merge-base", commit, "HEAD") { return base }
        let cause =
            commit == nil
            ? "\(name.quoted) is neither a folder nor a revision." : "\(name.quoted) and HEAD share no commit."
        guard try text("rev-parse", "--is-shallow-repository") != "true" else {
            let remedy = "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
            throw Problem("\(cause) This clone is shallow. \(remedy)")
        }
        let references = try text("for-each-ref", "--format=%(refname:short)")?.lines.map(String.init) ?? []
        let near = commit == nil ? references.nearest(to: name).first : nil
        throw Problem("\(cause) \(near.map { "Did you mean \($0.quoted)?" } ?? "Run `git fetch`, or name another.")")
    }
}
