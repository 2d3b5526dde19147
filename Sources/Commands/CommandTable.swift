extension Command {
    /// In the order of the help.
    static let all: [Command] = [
        .build,
        .list,
        .check,
        .initialize,
        .rules,
        .schema,
        .completions,
    ]
}
