import Commands
import Foundation

exit(Tool.run(Array(CommandLine.arguments.dropFirst()), in: .ofProcess()).rawValue)
