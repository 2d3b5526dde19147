import Foundation
import IconGallery

func publishIcons(of repository: URL, to folder: URL) throws -> [String] {
    let app = try AppIcons(contentsOf: repository)
    let report = try app.check()
    if let error = report.findings.first(where: \.isError) { throw error.message }

    var options = AppIcons.GalleryOptions()
    options.isPublic = true
    try app.buildGallery(at: folder, options: options)

    let paid = app.icons.filter { $0.isPaid == true }.map(\.title)
    return paid + report.gaps.map { "Not read: \($0.message)" }
}
