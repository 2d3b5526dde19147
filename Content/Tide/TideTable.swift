import SwiftUI

/// A day of made-up tides.
struct TideTable: View {
    @AppStorage("hasPlus") private var hasPlus: Bool = false

    var body: some View {
        List {
            Section("Today") {
                LabeledContent("Low, 0.6 m", value: "03:12")
                LabeledContent("High, 4.8 m", value: "09:25")
                LabeledContent("Low, 0.8 m", value: "15:37")
                LabeledContent("High, 4.6 m", value: "21:50")
            }
            Section("Settings") {
                Toggle("Tide Plus", isOn: $hasPlus)
                NavigationLink("App Icon") {
                    IconPicker(hasPlus: hasPlus)
                }
            }
        }
        .navigationTitle("Tide")
    }
}
