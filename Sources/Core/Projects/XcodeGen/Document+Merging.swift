import IconGalleryDiagnostics
import IconGalleryDocuments

// How XcodeGen puts a spec together.
extension Document {
    /// Maps merge deeply, lists append, and anything else is replaced, as is a key written `KEY:REPLACE`.
    func merged(onto base: Document) -> Document {
        var result = self
        if let items, let earlier = base.items {
            result.content = .array(earlier + items)
            result.range = nil
        } else if let members {
            var all = base.members ?? []
            var positions = Dictionary(all.enumerated().map { ($1.key, $0) }) { $1 }
            for var member in members {
                let replaces = member.key.hasSuffix(":REPLACE")
                if replaces { member.key.removeLast(":REPLACE".count) }
                if let position = positions[member.key] {
                    if !replaces { member.value = member.value.merged(onto: all[position].value) }
                    all[position] = member
                } else {
                    positions[member.key] = all.count
                    all.append(member)
                }
            }
            result.content = .object(all)
        }
        return result
    }

    /// The document with each `${NAME}` of its keys and strings filled in, where `variables` has it.
    func filling(_ variables: [String: String]) -> Document {
        var result = self
        switch content {
        case .string(let text):
            result.content = .string(text.filling(variables))
        case .array(let items):
            result.content = .array(items.map { $0.filling(variables) })
        case .object(var members):
            for index in members.indices {
                members[index].key = members[index].key.filling(variables)
                members[index].value = members[index].value.filling(variables)
            }
            result.content = .object(members)
        default:
            break
        }
        return result
    }

    /// XcodeGen takes text for a truth value too, since an environment variable gives text.
    var truth: Bool? { flag ?? scalar.map { BuildSettings.Value(text: $0).isYes } }
}

extension String {
    fileprivate func filling(_ variables: [String: String]) -> String {
        guard utf8.contains(UInt8(ascii: "$")) else { return self }
        let pieces = split(separator: "${", omittingEmptySubsequences: false)
        var result = String(pieces.first ?? "")
        for piece in pieces.dropFirst() {
            if let end = piece.firstIndex(of: "}"), let value = variables[String(piece[..<end])] {
                result += value
                result += piece[end...].dropFirst()
            } else {
                result += "${\(piece)"
            }
        }
        return result
    }
}
