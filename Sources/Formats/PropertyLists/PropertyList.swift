import Foundation
import IconGalleryDiagnostics

/// A value of a property list in any of its formats: XML, binary, or the text of `project.pbxproj`.
/// Parts are typed only when asked for, since most of a project file is never looked at.
package struct PropertyList {
    private let value: Any

    /// - Parameter remedy: What to tell the user if the file does not parse.
    package init(data: Data, of file: Path, remedy: String) throws(Problem) {
        do {
            value = try PropertyListSerialization.propertyList(from: data, format: nil)
        } catch {
            if let problem = Problem.leftByGit(in: data, of: file) { throw problem }
            // Foundation tries XML and then the old text format, and keeps the error of each.
            let details = (error as NSError).userInfo
            let isXML = data.prefix(8).contains(UInt8(ascii: "<"))
            let detail = details[isXML ? NSDebugDescriptionErrorKey : "kCFPropertyListOldStyleParsingError"]
            let words = "\(detail ?? "")".split { !$0.isLetter && !$0.isNumber }
            let line = words.drop { $0 != "line" }.dropFirst().first.flatMap { Int($0) }
            throw Problem("This is not a valid property list. \(remedy)", in: file, line: line)
        }
    }

    private init(value: Any) {
        self.value = value
    }

    package var string: String? { value as? String }
    package var array: [PropertyList]? { (value as? [Any])?.map(PropertyList.init(value:)) }
    package var dictionary: [String: PropertyList]? { (value as? [String: Any])?.mapValues(PropertyList.init(value:)) }

    /// The strings of an array.
    package var strings: [String] { array?.compactMap(\.string) ?? [] }

    package subscript(key: String) -> PropertyList? { (value as? [String: Any])?[key].map(PropertyList.init(value:)) }
}
