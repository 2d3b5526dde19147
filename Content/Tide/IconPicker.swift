import SwiftUI
import UIKit

struct IconPicker: View {
    let hasPlus: Bool

    @State private var currentName: String?
    @State private var changeFailed: Bool = false

    var body: some View {
        List(AppIcon.allCases) { icon in
            Button {
                Task { await select(icon) }
            } label: {
                row(for: icon)
            }
            .buttonStyle(.plain)
            .disabled(isLocked(icon))
        }
        .navigationTitle("App Icon")
        .onAppear { currentName = UIApplication.shared.alternateIconName }
        .alert("The icon could not be changed.", isPresented: $changeFailed) {}
    }

    private func row(for icon: AppIcon) -> some View {
        HStack(spacing: 16) {
            Image(decorative: icon.previewName)
                .resizable()
                .frame(width: 60, height: 60)
                .clipShape(.rect(cornerRadius: 15.6))
            VStack(alignment: .leading) {
                Text(icon.title).font(.headline)
                Text(icon.description).font(.subheadline).foregroundStyle(.secondary)
            }
            Spacer()
            if icon.iconName == currentName {
                Image(systemName: "checkmark").foregroundStyle(.tint).accessibilityLabel("Selected")
            } else if isLocked(icon) {
                Image(systemName: "lock.fill").accessibilityLabel("Needs Tide Plus")
            }
        }
        .contentShape(.rect)
    }

    private func isLocked(_ icon: AppIcon) -> Bool {
        icon.tier == .plus && !hasPlus
    }

    private func select(_ icon: AppIcon) async {
        guard UIApplication.shared.supportsAlternateIcons, icon.iconName != currentName else { return }
        do {
            try await UIApplication.shared.setAlternateIconName(icon.iconName)
            currentName = icon.iconName
        } catch {
            changeFailed = true
        }
    }
}
