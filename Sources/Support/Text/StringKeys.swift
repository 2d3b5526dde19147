// The keys of string tables, and the names of the code that looks them up.
extension String {
    /// Like `icon.dark.title` or `icon_dark`, and unlike text for people.
    package var looksLikeKey: Bool {
        let parts = split { $0 == "." || $0 == "_" }
        return parts.count > 1 && parts.count { $0.first?.isLetter == true } > 1
            && allSatisfy { $0.isASCII && !$0.isWhitespace }
    }

    /// What is left of a key in the name that a generator gives it.
    package var symbolic: String { lowercased().filter { $0.isLetter || $0.isNumber } }

    /// Whether a function or a namespace is named like one that looks text up.
    package var soundsLocalizing: Bool {
        let lowered = lowercased()
        return ["tr", "t", "l", "loc", "l10n", "i18n", "translate", "translated"].contains(lowered)
            || lowered.containsBytes(of: "localiz") || lowered.containsBytes(of: "localis")
    }
}
