extension Command {
    /// In the order of the help.
    static let all: [Command] = [
        .build, .list, .check, .add, .snippet, .embed, .pictures, .export, .render, .diff, .serve, .initialize, .rules,
        .schema,
        .completions,
    ]
}
