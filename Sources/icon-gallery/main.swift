import Foundation
import IconGalleryCommands

exit(Tool.run(Array(CommandLine.arguments.dropFirst()), in: .ofProcess()).rawValue)
