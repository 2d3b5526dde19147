import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let slotMissing = Rule(
        id: "slot-missing", severity: .warning,
        summary: "A set with an image for each size lacks one that App Store Connect asks for.",
        explanation: """
            An iPhone app needs 120 px, an iPad app 152 and 167 px, and the primary icon 1024 px too (ITMS-90022, \
            90023, 90890 and 90892). Fill those slots, or switch the set to Single Size, from which Xcode makes them all.
            """
    ) { context in
        // Without a project, it is only assumed that the app runs on iPad.
        let devices = context.inventory.app.devices.filter { $0 == .iphone || context.settings != nil }
        return context.shippedFlat.compactMap { icon, artwork in
            let slots = artwork.images.filter { $0.isForTarget && $0.appearance == .light }
            func hasSlot(_ side: Int, _ idioms: String...) -> Bool {
                slots.contains { $0.slotSize == PixelSize(side: side) && idioms.contains($0.idiom ?? "") }
            }
            let isSingleSize = slots.count == 1 && slots[0].idiom == "universal" || hasSlot(1024, "universal")
            guard artwork.storage == .catalog, artwork.platform == .iOS, artwork.preparation == nil, !slots.isEmpty,
                slots.allSatisfy({ $0.slotSize != nil }), !isSingleSize
            else { return nil }
            let needs: [(side: Int, idiom: String, isNeeded: Bool)] = [
                (120, "iphone", devices.contains(.iphone)), (152, "ipad", devices.contains(.ipad)),
                (167, "ipad", devices.contains(.ipad)), (1024, "ios-marketing", icon.isPrimary),
            ]
            let missing = needs.filter { $0.isNeeded && !hasSlot($0.side, $0.idiom, "universal") }.map { "\($0.side)" }
            guard !missing.isEmpty else { return nil }
            let state = "\(icon.name.quoted) has no image of \(missing.inWords(joinedBy: "or")) px,"
            let symptom = icon.isPrimary ? "refuses the app" : "warns after every upload"
            let message = "\(state) so App Store Connect \(symptom). Add it, or switch the set to Single Size."
            return Violation(icon.name, at: Location(slots[0].declaration.file), message)
        }
    }
}
