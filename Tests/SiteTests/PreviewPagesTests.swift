import Foundation
import IconGallerySite
import IconGalleryThemes
import Testing

@Suite struct PreviewPagesTests {
    private let pages = PreviewPages(theme: .standard)

    @Test func theErrorPageShowsTheMessageAsTextAndNeedsNoOtherFile() throws {
        let page = try pages.errorPage(message: "a.json:1: <oops>\n  Fix it.")
        #expect(page.contains("<pre>a.json:1: &lt;oops&gt;\n  Fix it.</pre>"))
        #expect(page.parts(between: "href=\"", and: "\"") == ["data:,"] && !page.contains("src="))
    }

    @Test func theScriptAsksTheServerForItsVersion() {
        #expect(pages.reloadScript.contains("\"/.preview/version\""))
    }
}
