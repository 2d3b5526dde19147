/// The language that a build setting is written in.
package enum SettingSyntax: Sendable {
    case xcconfig, pbxproj, xcproj, yaml, swift
    /// A generator's preset, which no file spells.
    case implied
}

/// Where a setting's value, a dictionary of settings or a target is written.
package struct SettingPlace: Hashable, Sendable {
    package var syntax: SettingSyntax
    package var location: Location
    /// The bytes of the value in its document. Nil in an xcconfig, where the line tells, and for what is computed.
    package var range: Range<Int>?

    package init(_ syntax: SettingSyntax, at location: Location, range: Range<Int>? = nil) {
        self.syntax = syntax
        self.location = location
        self.range = range
    }
}
