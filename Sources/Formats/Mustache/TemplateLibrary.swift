import Foundation

/// Mustache templates by name. Each is loaded and parsed once, and any thread may render.
package final class TemplateLibrary: @unchecked Sendable {
    private let load: @Sendable (String) throws -> TemplateSource?
    private let lock = NSLock()
    private var templates: [String: Template?] = [:]

    /// - Parameter load: Gives nil for a name that has no template. As a partial, that renders as nothing.
    package init(load: @escaping @Sendable (String) throws -> TemplateSource?) {
        self.load = load
    }

    /// Throws a `TemplateError`, or what `load` throws.
    package func render(_ name: String, with data: TemplateValue) throws -> String {
        guard let template = try template(named: name) else {
            throw TemplateError(file: name, line: 1, message: "There is no such template. Check its name.")
        }
        var renderer = Renderer(template, data: data, library: self)
        return try renderer.run()
    }

    /// The names of the templates that rendering has used so far.
    package var loadedNames: Set<String> { Set(loaded.compactMapValues { $0 }.keys) }

    var loaded: [String: Template?] { lock.withLock { templates } }

    func template(named name: String) throws -> Template? {
        try lock.withLock {
            if let known = templates[name] { return known }
            let template = try load(name).map { try Parser.parse($0) }
            templates[name] = .some(template)
            return template
        }
    }
}
