import IconGalleryChecks
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryPictures
import IconGalleryTestSupport
import IconGalleryText
import Testing

extension Sandbox {
    var pictured: PicturedInventory {
        get throws {
            let inventory = try InventoryReader(files: files).read().inventory
            return PicturedInventory(
                inventory: inventory, pictures: try PictureMaker(files: files).look(at: inventory, store: nil))
        }
    }

    /// Expects exactly these findings, each as "rule" or "rule icon", and `hint` in the first one's message.
    @discardableResult
    func expect(_ expected: String..., hint: String = "", sourceLocation: SourceLocation = #_sourceLocation) throws
        -> [Finding]
    {
        let findings = Checker.findings(in: try pictured)
        let found = findings.map { [$0.rule, $0.icon].compactMap { $0 }.joined(separator: " ") }
        #expect(found == expected, sourceLocation: sourceLocation)
        if !hint.isEmpty {
            #expect(findings.first?.message.contains(hint) == true, "\(findings)", sourceLocation: sourceLocation)
        }
        return findings
    }
}

extension Finding {
    /// The line that it points at.
    var text: String { get throws { try location.file.readText().lines[(location.line ?? 1) - 1].trimmed } }
}
