// Usage: EmbedThemes OUTPUT.swift FOLDER NAME…
// Writes the named text files as string literals, which compile far faster than arrays of bytes.

import Foundation

let arguments = CommandLine.arguments
let entries: [String] = try arguments.dropFirst(3).map { name in
    let text = try String(contentsOfFile: "\(arguments[2])/\(name)", encoding: .utf8)
    return "    \(name.debugDescription): \(text.debugDescription),\n"
}
let source = "let embeddedFiles: KeyValuePairs<String, String> = [\n\(entries.joined())]\n"
try source.write(toFile: arguments[1], atomically: true, encoding: .utf8)
