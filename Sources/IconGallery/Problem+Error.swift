import IconGalleryDiagnostics
import IconGalleryMustache

extension Problem {
    /// Any error of the pipeline, in the one form that is shown to people.
    package init(_ error: any Error) {
        switch error {
        case let problem as Problem:
            self = problem
        case let error as TemplateError where error.file.hasPrefix("/"):
            self.init(error.message, in: Path(error.file), line: error.line)
        default:
            self.init(String(describing: error))
        }
    }
}
