import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryLiterals
import IconGalleryTestSupport

/// The document of the name `x` in the file `main.EXTENSION`.
func document(_ source: String, _ fileExtension: String = "tsx", beside others: [String: String] = [:]) throws
    -> Document
{
    let sandbox = try Sandbox(others)
    let path = try sandbox.write(source, to: "main." + fileExtension)
    return try withLargeStack {
        let evaluator = Evaluator(files: sandbox.files, sources: others.keys.sorted().map { sandbox.root / $0 })
        let module = try evaluator.module(at: path)
        let location = module.root.location
        let value = evaluator.member("x", of: Value(.module(module), at: location), at: location)
        evaluator.renewBudget()
        return evaluator.document(value)
    }
}

/// That value in short, with `?` for what is unknown.
func x(_ source: String, _ fileExtension: String = "tsx", beside others: [String: String] = [:]) throws -> String {
    try document(source, fileExtension, beside: others).outline
}

extension Document {
    var outline: String {
        switch content {
        case .null: "null"
        case .bool(let flag): String(flag)
        case .number(let text), .string(let text): text
        case .unknown: "?"
        case .array(let items): "[" + items.map(\.outline).joined(separator: " ") + "]"
        case .object(let members):
            "\(tag ?? ""){" + members.map { "\($0.key):\($0.value.outline)" }.joined(separator: " ") + "}"
        }
    }

    var reason: String { if case .unknown(let reason) = content { reason } else { "" } }
}
