package struct Token: Sendable {
    package enum Kind: Sendable {
        /// An identifier or a keyword.
        case word
        /// An identifier in backticks, which is never a keyword.
        case quotedWord
        case number
        case symbol
        case punctuation
        /// `@name`.
        case attribute
        /// `#name`.
        case directive
        /// A string literal is `stringStart`, then segments and parenthesized interpolations, then `stringEnd`.
        case stringStart, segment, stringEnd
        /// A regular expression, a bracket without a partner, or bytes that are not Swift.
        case other
    }

    package var kind: Kind
    package var text: String
    package var line: Int
    /// Offsets into the file's UTF-8. A string's segments have none of their own.
    package var range: Range<Int>
    package var startsLine: Bool = false
    var followsSpace: Bool = false
    /// The `///` comment before it.
    var documentation: String?
    /// For an opening bracket or quote, the index of the one that closes it.
    package var partner: Int?
    /// Code just before it was left out by an `#if` whose flag some build may set.
    var followsOptionalCode: Bool = false

    package var isName: Bool { kind == .word || kind == .quotedWord }

    /// Whether this is that keyword or sign, rather than text that spells it.
    package func spells(_ syntax: String) -> Bool { text == syntax && kind != .segment && kind != .quotedWord }
}

extension UInt8 {
    static var tab: UInt8 { 0x09 }
    static var newline: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var space: UInt8 { 0x20 }
    static var quote: UInt8 { 0x22 }
    static var hash: UInt8 { 0x23 }
    static var openParenthesis: UInt8 { 0x28 }
    static var closeParenthesis: UInt8 { 0x29 }
    static var star: UInt8 { 0x2A }
    static var comma: UInt8 { 0x2C }
    static var dot: UInt8 { 0x2E }
    static var slash: UInt8 { 0x2F }
    static var at: UInt8 { 0x40 }
    static var backslash: UInt8 { 0x5C }
    static var backtick: UInt8 { 0x60 }

    var isDigit: Bool { self >= 0x30 && self <= 0x39 }
    var isBlank: Bool { self == 0x20 || self == 0x09 || self == 0x0D }

    /// A letter, a digit, `_`, `$`, or part of a character beyond ASCII.
    var isWordPart: Bool {
        (self >= 0x61 && self <= 0x7A) || (self >= 0x41 && self <= 0x5A) || isDigit || self == 0x5F || self == 0x24
            || self >= 0x80
    }

    var isOperatorPart: Bool { Self.operatorParts.contains(self) }

    private static let operatorParts: [UInt8] = Array("=?!<>-+*/&|%^~".utf8)
}
