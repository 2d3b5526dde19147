extension String {
    /// The text on one line, with nothing in it that Markdown or a table would read as markup.
    public var quotedForMarkdown: String { Quoting.markdown(self) }
}
