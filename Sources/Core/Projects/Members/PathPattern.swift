import IconGalleryDiagnostics
import IconGalleryText

/// A manifest's glob. `*`, `?` and `[a-z]` stop at a slash, `**` stands for any folders, and `{a,b}` for either text.
package struct PathPattern: Sendable {
    /// The pattern with one choice made in each pair of braces.
    struct Branch: Sendable {
        /// The part before the first wildcard.
        var base: Path
        var steps: [Step] = []
        /// Whether what lies in a matching folder matches too.
        var takesFolders: Bool = true
    }

    enum Step: Sendable {
        case folders
        /// In lower case, as a Mac finds it in any.
        case name(String)
        case glob(Glob, text: String)
    }

    /// Each pair of braces multiplies them.
    static let branchLimit: Int = 1024

    /// Nil past the limit.
    let branches: [Branch]?

    /// This path, and all that is in it.
    package init(exactly path: Path) {
        branches = [Branch(base: path)]
    }

    /// - Parameter takesFolders: Whether what lies in a matching folder matches too.
    package init(_ glob: String, in folder: Path, takesFolders: Bool = true) {
        branches = Self.expandingBraces(in: glob)?.map { text in
            let parts = text.split(separator: "/")
            let plain = parts.prefix { !Self.hasWildcard($0) }
            let prefix = (text.hasPrefix("/") ? "/" : "") + plain.joined(separator: "/")
            let steps = parts.dropFirst(plain.count).filter { $0 != "." }.map { part -> Step in
                if part == "**" { return .folders }
                return Self.hasWildcard(part) ? .glob(Glob(String(part)), text: String(part)) : .name(part.lowercased())
            }
            return Branch(base: Path(prefix, relativeTo: folder), steps: steps, takesFolders: takesFolders)
        }
    }

    private static func hasWildcard(_ part: Substring) -> Bool { part.contains(where: "*?[".contains) }

    private static func expandingBraces(in glob: String) -> [String]? {
        var finished: [String] = []
        var pending: [String] = [glob]
        var rounds = 0
        while let text = pending.popLast() {
            rounds += 1
            guard rounds + pending.count <= branchLimit else { return nil }
            guard let close = text.firstIndex(of: "}"), let open = text[..<close].lastIndex(of: "{") else {
                finished.append(text)
                continue
            }
            let choices = text[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
            let before = String(text[..<open])
            let after = String(text[close...].dropFirst())
            pending += choices.prefix(branchLimit + 1).reversed().map { "\(before)\($0)\(after)" }
        }
        return finished.uniqued()
    }
}

extension PathPattern.Branch {
    /// Whether it matches the path with these components below `base`.
    func matches(_ components: some Collection<String>) -> Bool {
        // All positions in the pattern are tried at once, so that many `**` cost no more than one.
        var positions = skippingFolders(from: [0])
        for name in components {
            if takesFolders, positions.contains(steps.count) { return true }
            let next = positions.filter { $0 < steps.count }.compactMap { position -> Int? in
                switch steps[position] {
                case .folders: position
                case .name(let wanted): name.caseless == wanted ? position + 1 : nil
                case .glob(let glob, _): glob.matches(name) ? position + 1 : nil
                }
            }
            if next.isEmpty { return false }
            positions = skippingFolders(from: next)
        }
        return positions.contains(steps.count)
    }

    /// A catalog or a `.icon` is built whole, so a pattern that reaches into one takes all of it.
    var stoppingAtBundle: Self {
        func isBundle(_ name: String) -> Bool { [".xcassets", ".icon"].contains(where: name.caseless.hasSuffix) }
        if let bundle = base.ancestry.last(where: { isBundle($0.name) }) { return Self(base: bundle) }
        let last = steps.firstIndex { step in
            switch step {
            case .folders: false
            case .name(let text), .glob(_, let text): isBundle(text)
            }
        }
        return last.map { Self(base: base, steps: Array(steps[...$0]), takesFolders: takesFolders) } ?? self
    }

    /// `positions` is in rising order, and so is the result.
    private func skippingFolders(from positions: [Int]) -> [Int] {
        var result: [Int] = []
        for var position in positions where position > result.last ?? -1 {
            result.append(position)
            while position < steps.count, case .folders = steps[position] {
                position += 1
                result.append(position)
            }
        }
        return result
    }
}
