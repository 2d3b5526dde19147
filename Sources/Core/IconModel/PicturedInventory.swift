import IconGalleryText

/// An inventory with its pictures: what rules judge, pages show and `diff` compares.
package struct PicturedInventory: Sendable {
    package var inventory: IconInventory
    package var pictures: PictureSet

    package init(inventory: IconInventory, pictures: PictureSet) {
        self.inventory = inventory
        self.pictures = pictures
    }

    /// What could not be read, then what could not be drawn.
    package var gaps: [Gap] { (inventory.gaps + pictures.gaps).uniqued() }
}
