import Foundation
import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySite
import IconGalleryText

/// Findings in the formats that other programs read.
struct FindingReport {
    let findings: [Finding]
    let gaps: [Gap]
    let inventory: IconInventory

    var json: [String: TemplateValue] {
        [
            "formatVersion": TemplateValue(Manifest.formatVersion),
            "findings": Manifest.findings(findings, in: inventory),
            "gaps": Manifest.gaps(gaps, in: inventory),
        ]
    }

    /// GitHub Actions' workflow commands, which become annotations.
    var githubCommands: [String] {
        func escaped(_ text: String, also extra: String = "") -> String {
            let reserved = ("%\r\n" + extra).unicodeScalars
            let parts = text.unicodeScalars.map { reserved.contains($0) ? String(format: "%%%02X", $0.value) : "\($0)" }
            return parts.joined().printable
        }
        let root = root
        return findings.map { finding in
            let properties = [
                ("file", finding.location.file.relative(to: root)), ("line", finding.location.line.map { "\($0)" }),
                ("title", finding.rule),
            ]
            let list = properties.compactMap { name, value in value.map { "\(name)=\(escaped($0, also: ":,"))" } }
            return "::\(finding.severity.rawValue) \(list.joined(separator: ","))::\(escaped(finding.message))"
        }
    }

    /// SARIF 2.1.0.
    var sarif: TemplateValue {
        let rules: [TemplateValue] = Rule.all.map { rule in
            [
                "id": .string(rule.id), "shortDescription": ["text": .string(rule.summary)],
                "help": ["text": .string(rule.explanation), "markdown": .string(rule.explanation)],
                "defaultConfiguration": ["level": .string(rule.severity.rawValue)],
            ]
        }
        let driver: TemplateValue = [
            "name": .string(Tool.name), "version": .string(Tool.version), "rules": .list(rules),
        ]
        let root = root
        let notes: [TemplateValue] = gaps.map {
            [
                "level": "note", "message": ["text": .string($0.message)],
                "locations": locations($0.location, root: root),
            ]
        }
        let run: TemplateValue = [
            "tool": ["driver": driver], "results": .list(findings.map { result(for: $0, root: root) }),
            "invocations": [["executionSuccessful": true, "toolExecutionNotifications": .list(notes)]],
        ]
        return ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
    }

    /// Both services resolve paths from the top of the repository.
    private var root: Path { inventory.folder.repository ?? inventory.folder }

    private func result(for finding: Finding, root: Path) -> TemplateValue {
        [
            "ruleId": .string(finding.rule), "level": .string(finding.severity.rawValue),
            "message": ["text": .string(finding.message)], "locations": locations(finding.location, root: root),
        ]
    }

    private func locations(_ location: Location, root: Path) -> TemplateValue {
        let path = location.file.relative(to: root)
        let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? path
        var place: [String: TemplateValue] = ["artifactLocation": ["uri": .string(uri)]]
        place["region"] = location.line.map { ["startLine": TemplateValue($0)] }
        return [["physicalLocation": .object(place)]]
    }
}

extension [Finding] {
    /// "no findings", or such as "1 error and 2 warnings".
    var tally: String {
        let counts = Severity.allCases.map { severity in (count { $0.severity == severity }, severity.rawValue) }
        return counts.filter { $0.0 > 0 }.map { $0.counting($1) }.inWords().nonEmpty ?? "no findings"
    }
}

extension Invocation {
    func status(after findings: [Finding]) -> ExitStatus { has(.strict) && !findings.isEmpty ? .foundFault : .done }
}
