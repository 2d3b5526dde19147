import Foundation
import IconGallery
import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySite
import IconGalleryText

/// Findings in the formats that other programs read.
struct FindingReport {
    /// One for each target that was checked.
    let verdicts: [Verdict]
    /// Whether each finding says which target it is about.
    var namesTargets: Bool = false

    var findings: [Finding] { verdicts.flatMap(worded) }
    var gaps: [Gap] { verdicts.flatMap(\.gaps).uniqued() }

    /// For people.
    var folded: [Finding] { verdicts.flatMap { worded($0).folded } }

    var json: [String: TemplateValue] {
        func entries(_ list: (Verdict) -> TemplateValue) -> TemplateValue {
            let all: [TemplateValue] = verdicts.flatMap { verdict -> [TemplateValue] in
                guard case .list(let items) = list(verdict) else { return [] }
                return items.map { entry -> TemplateValue in
                    guard namesTargets, case .object(let fields) = entry else { return entry }
                    return .object(fields.merging(["target": .string(verdict.inventory.targetName)]) { $1 })
                }
            }
            return .list(all)
        }
        return [
            "formatVersion": TemplateValue(Manifest.formatVersion),
            "findings": entries { Manifest.findings($0.findings, in: $0.inventory) },
            "gaps": entries { Manifest.gaps($0.gaps, in: $0.inventory) },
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
    private var root: Path { verdicts.first.map { $0.inventory.folder.repository ?? $0.inventory.folder } ?? .root }

    private func worded(_ verdict: Verdict) -> [Finding] {
        verdict.findings.map { finding in
            var finding = finding
            if namesTargets { finding.message = "In \(verdict.inventory.targetName): \(finding.message)" }
            return finding
        }
    }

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

extension FindingReport {
    /// "no findings", or such as "1 error and 2 warnings, 1 gap".
    var tally: String {
        let severities = findings.map(\.severity)
        let counts = Severity.allCases.map { severity in (severities.count { $0 == severity }, severity.rawValue) }
        let text = counts.filter { $0.0 > 0 }.map { $0.counting($1) }.inWords().nonEmpty ?? "no findings"
        return gaps.isEmpty ? text : "\(text), \(gaps.count.counting("gap"))"
    }
}

extension Invocation {
    func status(after findings: [Finding]) -> ExitStatus { has(.strict) && !findings.isEmpty ? .foundFault : .done }
}
