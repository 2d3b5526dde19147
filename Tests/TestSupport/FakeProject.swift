import Foundation
import IconGalleryDiagnostics
import IconGalleryText

/// Writes a `project.pbxproj` in Xcode's layout around files that a test names.
package final class FakeProject {
    /// A value of the project file.
    package indirect enum Value: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
        case string(String)
        case array([Value])
        case dictionary([String: Value])

        package init(stringLiteral text: String) { self = .string(text) }
        package init(arrayLiteral items: Value...) { self = .array(items) }
        package init(dictionaryLiteral pairs: (String, Value)...) { self = .dictionary(Dictionary(pairs) { $1 }) }

        fileprivate func text(indent: String) -> String {
            switch self {
            case .string(let text):
                let isBare =
                    !text.isEmpty && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
                return isBare ? text : text.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").quoted
            case .array(let items):
                return "(\n" + items.map { "\(indent)\t\($0.text(indent: indent + "\t")),\n" }.joined() + indent + ")"
            case .dictionary(let pairs):
                let rows = pairs.sorted { ($0.key == "isa" ? "" : $0.key) < ($1.key == "isa" ? "" : $1.key) }.map {
                    "\(indent)\t\(Value.string($0).text(indent: "")) = \($1.text(indent: indent + "\t"));\n"
                }
                return "{\n" + rows.joined() + indent + "}"
            }
        }
    }

    package typealias Fields = [String: Value]

    package static let primary: String = "ASSETCATALOG_COMPILER_APPICON_NAME"
    package static let list: String = "ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES"
    package static let includeAll: String = "ASSETCATALOG_COMPILER_INCLUDE_ALL_APPICON_ASSETS"

    private var objects: [String: Fields] = [:]
    private var children: [Value] = []
    private var targets: [Value] = []

    package init() {}

    /// Adds an object, and returns its id.
    package func add(_ isa: String, _ fields: Fields) -> Value {
        let id = "A\(1000 + objects.count)"
        objects[id] = fields.merging(["isa": .string(isa)]) { $1 }
        return .string(id)
    }

    /// Adds a child of the main group.
    @discardableResult
    package func child(_ path: String, isa: String = "PBXFileReference", _ fields: Fields = [:]) -> Value {
        let id = add(isa, fields.merging(["path": .string(path), "sourceTree": "<group>"]) { own, _ in own })
        children.append(id)
        return id
    }

    /// - Parameter configurations: What each configuration sets on top of `settings`.
    @discardableResult
    package func target(
        _ name: String, resources: [String] = [], settings: Fields = [:],
        configurations: KeyValuePairs<String, Fields> = ["Debug": [:], "Release": [:]], xcconfig: String? = nil,
        product: String = "application", phases: [Value] = [], fields: Fields = [:]
    ) -> Value {
        let files = resources.map { add("PBXBuildFile", ["fileRef": child($0)]) }
        let merged = configurations.map { ($0, settings.merging($1) { $1 }) }
        let own: Fields = [
            "name": .string(name), "productType": .string("com.apple.product-type." + product),
            "buildPhases": .array([add("PBXResourcesBuildPhase", ["files": .array(files)])] + phases),
            "buildConfigurationList": configurationList(merged, xcconfig: xcconfig),
        ]
        let id = add("PBXNativeTarget", own.merging(fields) { $1 })
        targets.append(id)
        return id
    }

    /// Sets a field of an object that exists, for objects that refer to each other.
    package func set(_ key: String, of object: Value, to value: Value) {
        if case .string(let id) = object { objects[id]?[key] = value }
    }

    @discardableResult
    package func write(to sandbox: Sandbox, as name: String = "Tide", settings: Fields = [:], xcconfig: String? = nil)
        throws
        -> Path
    {
        let list = configurationList([("Debug", settings), ("Release", settings)], xcconfig: xcconfig)
        let group = add("PBXGroup", ["children": .array(children), "sourceTree": "<group>"])
        let root = add("PBXProject", ["buildConfigurationList": list, "mainGroup": group, "targets": .array(targets)])
        let document = Value.dictionary([
            "objects": .dictionary(objects.mapValues(Value.dictionary)), "rootObject": root,
        ])
        return try sandbox.write(
            "// !$*UTF8*$!\n\(document.text(indent: ""))\n", to: "\(name).xcodeproj/project.pbxproj"
        ).parent
    }

    private func configurationList(_ configurations: [(String, Fields)], xcconfig: String?) -> Value {
        let base: Fields = xcconfig.map { ["baseConfigurationReference": child($0)] } ?? [:]
        let ids = configurations.map { name, settings in
            add(
                "XCBuildConfiguration",
                base.merging(["name": .string(name), "buildSettings": .dictionary(settings)]) { $1 })
        }
        return add("XCConfigurationList", ["buildConfigurations": .array(ids)])
    }
}
