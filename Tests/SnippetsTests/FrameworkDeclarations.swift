/// The parts of Combine, SwiftUI and UIKit that the snippets call, with their isolation, overloads and defaults.
/// `UIApplication` also records its calls, and fails on request.
let frameworkDeclarations: String = """
    extension Error { var localizedDescription: String { "failed" } }

    protocol ObservableObject: AnyObject {}
    @propertyWrapper struct Published<Value> { var wrappedValue: Value }

    @MainActor final class UIApplication {
        static let shared = UIApplication()
        static var calls: [String?] = []
        static var isFailing = false
        var supportsAlternateIcons: Bool { true }
        private(set) var alternateIconName: String?
        func setAlternateIconName(_ name: String?) async throws {
            Self.calls.append(name)
            if Self.isFailing { throw CancellationError() }
            alternateIconName = name
        }
    }
    final class UIImage: Sendable {
        init() {}
        init?(named name: String) {}
    }

    @MainActor protocol View {
        associatedtype Body: View
        @ViewBuilder var body: Body { get }
    }
    extension Never: View { var body: Never { fatalError() } }
    protocol Primitive: View {}
    extension Primitive { var body: Never { fatalError() } }
    struct Built: Primitive { nonisolated init() {} }
    struct Either<First, Second>: Primitive { nonisolated init() {} }
    extension Optional: View where Wrapped: View { var body: Never { fatalError() } }
    @resultBuilder enum ViewBuilder {
        static func buildBlock<Content: View>(_ content: Content) -> Content { content }
        static func buildBlock<First: View, Second: View>(_ first: First, _ second: Second) -> Built { Built() }
        static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
        static func buildEither<First: View, Second: View>(first: First) -> Either<First, Second> { Either() }
        static func buildEither<First: View, Second: View>(second: Second) -> Either<First, Second> { Either() }
    }

    struct Binding<Value> {}
    @propertyWrapper struct State<Value> {
        init(wrappedValue: Value) {}
        var wrappedValue: Value { get { fatalError() } nonmutating set {} }
        var projectedValue: Binding<Value> { Binding() }
    }
    @MainActor @propertyWrapper struct StateObject<Object: ObservableObject> {
        @dynamicMemberLookup struct Wrapper {
            subscript<Value>(dynamicMember path: ReferenceWritableKeyPath<Object, Value>) -> Binding<Value> { Binding() }
        }
        nonisolated init(wrappedValue: @autoclosure @escaping () -> Object) {}
        var wrappedValue: Object { fatalError() }
        var projectedValue: Wrapper { Wrapper() }
    }

    struct LocalizedStringKey: ExpressibleByStringLiteral { init(stringLiteral: String) {} }
    enum Alignment { case top, bottomTrailing }
    enum ButtonRole { case cancel }
    enum PrimitiveButtonStyle { case plain }
    enum Font { case caption, title3 }
    enum TextAlignment { case center }
    enum Color { case white, accentColor }
    enum RoundedCornerStyle { case continuous }
    enum AccessibilityChildBehavior { case ignore }
    struct AccessibilityTraits: OptionSet {
        let rawValue: Int
        static let isSelected = Self(rawValue: 1)
    }
    struct RoundedRectangle { init(cornerRadius: Double, style: RoundedCornerStyle) {} }
    struct GridItem {
        enum Size { case adaptive(minimum: Double) }
        init(_ size: Size, spacing: Double? = nil, alignment: Alignment? = nil) {}
    }

    struct Text: Primitive {
        init(_ key: LocalizedStringKey) {}
        @_disfavoredOverload init(_ content: some StringProtocol) {}
        init(verbatim content: String) {}
    }
    struct Image: Primitive {
        init(uiImage: UIImage) {}
        init(systemName: String) {}
        func resizable() -> Image { self }
    }
    struct Button<Label: View>: Primitive {
        init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {}
        init(_ title: LocalizedStringKey, role: ButtonRole?, action: @escaping @MainActor () -> Void) where Label == Text {}
    }
    struct ScrollView<Content: View>: Primitive { init(@ViewBuilder content: () -> Content) {} }
    struct VStack<Content: View>: Primitive { init(spacing: Double?, @ViewBuilder content: () -> Content) {} }
    struct LazyVGrid<Content: View>: Primitive {
        init(columns: [GridItem], spacing: Double?, @ViewBuilder content: () -> Content) {}
    }
    struct ForEach<Data: RandomAccessCollection, Content: View>: Primitive where Data.Element: Identifiable {
        init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {}
    }

    extension View {
        func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
        func accessibilityElement(children: AccessibilityChildBehavior) -> some View { self }
        func accessibilityLabel(_ label: Text) -> some View { self }
        func accessibilityValue(_ value: Text) -> some View { self }
        func alert(
            _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
            @ViewBuilder message: () -> some View
        ) -> some View { self }
        func buttonStyle(_ style: PrimitiveButtonStyle) -> some View { self }
        func clipShape(_ shape: RoundedRectangle) -> some View { self }
        func disabled(_ isDisabled: Bool) -> some View { self }
        func font(_ font: Font?) -> some View { self }
        func foregroundStyle(_ primary: Color, _ secondary: Color) -> some View { self }
        func frame(width: Double?, height: Double?) -> some View { self }
        func multilineTextAlignment(_ alignment: TextAlignment) -> some View { self }
        func navigationTitle(_ title: LocalizedStringKey) -> some View { self }
        func offset(x: Double, y: Double) -> some View { self }
        func overlay(alignment: Alignment, @ViewBuilder content: () -> some View) -> some View { self }
        func padding() -> some View { self }
        func scaledToFit() -> some View { self }
    }
    """
