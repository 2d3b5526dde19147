// SwiftPM makes this file the entry point in place of libFuzzer's, so libFuzzer's loop is started by hand.

import Foundation

typealias Arguments = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
typealias Callback = @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
func runFuzzer(_ count: UnsafeMutablePointer<Int32>, _ arguments: UnsafeMutablePointer<Arguments>, _ test: Callback)
    -> Int32

/// An error is a parser's right answer to bad input. Only a trap or a hang is a fault.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
    try? Parsers.chosen(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}

var count: Int32 = CommandLine.argc
var arguments: Arguments = CommandLine.unsafeArgv
exit(runFuzzer(&count, &arguments, testOneInput))
