import IconGalleryDiagnostics
import IconGalleryText

extension Program {
    /// Each member of a file, in order, with a scope in which `self` is some instance and the parameters are unknown.
    /// - Parameter excluded: The members of a type that conforms to this protocol are left out.
    package func scopes(
        in file: Path, excluding excluded: String? = nil, where isWanted: (Member) -> Bool = { _ in true }
    ) -> [(member: Member, scope: Scope)] {
        guard let outline = outline(of: file) else { return [] }
        var found = outline.globals.filter(isWanted).map { (member: $0, scope: scope(of: $0, in: nil)) }
        for block in outline.declarations where !block.parentNames.contains(where: { $0 == excluded }) {
            let wanted = block.members.filter(isWanted)
            guard !wanted.isEmpty else { continue }
            let owner = block.kind == .extensionBlock ? type(qualified: block.context.path, from: block.context) : block
            found += wanted.map { (member: $0, scope: scope(of: $0, in: owner)) }
        }
        return found.sorted { $0.member.token < $1.member.token }
    }

    private func scope(of member: Member, in owner: Declaration?) -> Scope {
        var instance = Value.unknown(Unknown.runTime("self").reason)
        if let owner, owner.isInstantiable {
            var record = Value.Record(type: owner, fields: [], origin: member.origin)
            record.isOpaque = true
            instance = .record(record)
        }
        let scope = Scope(context: member.context, owner: owner, instance: member.isStatic ? nil : instance)
        for parameter in member.parameters { scope.declareUnknown(parameter.name) }
        return scope
    }

    /// The names of the type, its superclasses and its protocols, as far as the repository declares them.
    package func declaredLineage(of type: Declaration) -> [Declaration] {
        lineage(of: type).filter { $0.kind != .external }
    }
}

extension Scope {
    package func declareUnknown(_ name: String) {
        declare(name, .unknown(Unknown.runTime(name).reason))
    }
}

extension Member {
    /// Whether it starts as a text that is looked up, of which a file may have thousands.
    package var isTranslation: Bool {
        guard case .call(let callee, _, _) = initialValue else { return false }
        return callee.lastName?.soundsLocalizing == true
    }
}
