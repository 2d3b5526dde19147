import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

@testable import IconGalleryProjects

struct TuistTests {
    private static let list = "ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES"
    private static let primary = "ASSETCATALOG_COMPILER_APPICON_NAME"

    private func read(_ manifest: String, besides others: [String: String] = [:]) throws -> Project {
        let all = others.merging([
            "App/Project.swift": "import ProjectDescription\n" + manifest, "Tuist/Package.swift": "",
        ]) { $1 }
        let sandbox = try Sandbox(all)
        return try withExtendedLifetime(sandbox) {
            try TuistReader.read(sandbox.root / "App/Project.swift", files: sandbox.files)
        }
    }

    private func app(_ arguments: String) -> String {
        "let project = Project(name: \"Tide\", targets: [.target(name: \"Tide\", destinations: .iOS, product: .app, \(arguments))])"
    }

    /// The assignment that wins; `?` if it or a layer above it is unknown.
    private func value(of name: String, in project: Project, configuration: String = "Release") -> String? {
        let layers = project.targets.first?.configurations.first { $0.name == configuration }?.layers ?? []
        for layer in layers.flatMap(\.flattened).reversed() {
            if case .unknown = layer { return "?" }
            guard case .assignments(let all) = layer, let found = all.last(where: { $0.name == name }) else { continue }
            return found.doubt == nil ? found.value : "?"
        }
        return nil
    }

    @Test func followsHelpersThatExtendTuistsTypes() throws {
        let helpers = """
            import ProjectDescription
            extension ConfigurationName { static var store: Self { .configuration("Store") } }
            extension [Configuration] { static let all: Self = [.debug(name: .debug), .release(name: .store, settings: ["B": true])] }
            extension SettingsDictionary {
                func icons(_ names: String...) -> Self { merging(["\(Self.list)": .array(names)]) }
            }
            extension ProjectDescription.Target {
                static func app(_ name: String) -> Target {
                    target(name: name, destinations: [.iPad], product: Product.app,
                        settings: .settings(base: SettingsDictionary().swiftVersion("6").icons("Reef", "Dune"), configurations: .all))
                }
            }
            extension Project {
                init(module: String) { self.init(name: module, targets: [module].map { .app($0) }) }
            }
            """
        let project = try read(
            #"let project = Project(module: "Tide")"#, besides: ["Tuist/ProjectDescriptionHelpers/All.swift": helpers])
        #expect(project.gaps == [] && project.targets.map(\.product) == [.application])
        #expect(project.targets.first?.releaseConfiguration?.name == "Store")
        let values = [Self.list, Self.primary, "B", "TARGETED_DEVICE_FAMILY"].map {
            value(of: $0, in: project, configuration: "Store")
        }
        #expect(values == ["Reef Dune", "AppIcon", "YES", "2"])
    }

    @Test func readsTheHelpersOfALocalPlugin() throws {
        let project = try read(
            app("settings: .settings(base: Brand.settings)"),
            besides: [
                "Tuist/Config.swift":
                    #"let config = Config(plugins: [.local(path: .relativeToRoot("Plugins/Brand"))])"#,
                "Plugins/Brand/ProjectDescriptionHelpers/A.swift":
                    "enum Brand { static let settings = [\"\(Self.primary)\": \"Sea\"] }",
            ])
        #expect(value(of: Self.primary, in: project) == "Sea")
    }

    @Test(arguments: [
        (#"base["A"] = "2""#, "2"), (#"base.merge(["A": "3"]) { $1 }"#, "3"),
        (#"if Environment.ci.getBoolean(default: false) { base["B"] = "2" }"#, "1"),
        (#"if Plugin.isOn { base["A"] = "2" }"#, "?"), ("change(&base)", "?"),
        (#"base["A"] = .string(Environment.name.getString(default: "x"))"#, "?"), ("base = .fromPlugin", "?"),
    ])
    func followsTopLevelCode(statement: String, expected: String) throws {
        let project = try read(
            "var base: SettingsDictionary = [\"A\": \"1\"]\n\(statement)\n" + app("settings: .settings(base: base)"))
        #expect(value(of: "A", in: project) == expected)
    }

    @Test(arguments: [
        (".recommended", "AppIcon"), (".essential", nil), (".recommended(excluding: [\"\(primary)\"])", nil),
    ])
    func defaultsGiveThePrimary(defaults: String, expected: String?) throws {
        #expect(
            value(of: Self.primary, in: try read(app("settings: .settings(defaultSettings: \(defaults))"))) == expected)
    }

    @Test func readsAnInfoPlistInEitherForm() throws {
        let inline = try read(
            app(#"infoPlist: .extendingDefault(with: ["CFBundleIcons": .dictionary(["A": [true]])])"#))
        #expect(inline.targets.first?.infoPlist?["CFBundleIcons"]?["A"]?.items?.first?.flag == true)
        let file = try read(app(#"infoPlist: .file(path: .relativeToRoot("Support/Info.plist"))"#))
        #expect(value(of: "INFOPLIST_FILE", in: file) == "../Support/Info.plist")
    }

    @Test func whatCannotBeFollowedIsAGapWithItsLine() throws {
        #expect(try read("\nlet project = Plugin.project()").gaps.map(\.location.line) == [3])
        #expect(
            try read("let project = Project(name: \"A\", targets: [\n.remote(name: \"A\")])").gaps.map(\.location.line)
                == [3])
        let target = try read("\n" + app("resources: findResources()")).targets.first
        #expect(target?.gaps.map(\.location.line) == [3] && target?.hasAllMembers == false)
    }

    @Test(arguments: [
        "Environment.pro.getBoolean(default: false)", #"Environment.kind.getString(default: "") == "pro""#,
        #"ProcessInfo.processInfo.environment["TUIST_PRO"] != nil"#,
        "{ if case let .string(kind) = Environment.kind { return true } else { return false } }()",
    ])
    func whatDependsOnTheEnvironmentIsReadWithoutItAndIsAGap(condition: String) throws {
        let project = try read(
            "let isPro = \(condition)\n"
                + app("settings: .settings(base: [\"\(Self.list)\": isPro ? \"Gold\" : \"Reef\"])"))
        #expect(value(of: Self.list, in: project) == "Reef" && project.gaps.map(\.location.line) == [3])
    }

    @Test(arguments: [
        (#".shared.merging(["A": "2"])"#, "2"), (#".shared.merging(["A": "2"]) { old, _ in old }"#, "1"),
        (#".shared.swiftVersion("6").raised()"#, "3"), (#".absent.merging(["B": "2"])"#, "?"),
        (#"Dictionary(uniqueKeysWithValues: ["A"].map { ($0, "4") })"#, "4"), (#"["A": .lookUp("x")]"#, "?"),
    ])
    func followsMethodsOfABareMember(base: String, expected: String) throws {
        let helpers = """
            extension SettingsDictionary {
                static let shared: Self = ["A": "1"]
                func raised() -> Self { merging(["A": "3"]) }
            }
            """
        let project = try read(
            app("settings: .settings(base: \(base))"), besides: ["Tuist/ProjectDescriptionHelpers/A.swift": helpers])
        #expect(value(of: "A", in: project) == expected)
    }

    /// Each leaves `names` as A and B.
    @Test(arguments: [
        (#"var names = ["A"]; func add() { names.append("B") }; add()"#, true),
        (#"var names = ["A", "B"], other = [1]; func add() { other.shuffle() }; add()"#, true),
        (#"struct C { var all = ["A"] }; var c = C(); func f() { c.all += ["B"] }; f(); let names = c.all"#, true),
        (#"func f() -> [String] { var n = ["A"]; g(); return n; func g() { n.append("B") } }; let names = f()"#, true),
        (#"var names = ["A"]; func add() { names.append("B") }; if Disk.isFull { add() }"#, false),
        (#"var names = ["A"]; let add = { if Disk.isFull { names.append("B") } }; add()"#, false),
        (#"var names = ["A"]; func f(_ n: inout [String]) -> Int { n += ["B"]; return 1 }; let x = f(&names)"#, false),
        (#"var names = ["A", "B", "C"]; let last = names.removeLast()"#, false),
        (#"var names = ["A"], x = 1; (names, x) = (["A", "B"], 2)"#, false),
        (#"enum C { static var all = ["A"] }; C.all.append("B"); let names = C.all"#, false),
        (#"class C { var all = ["A"] }; let c = C(), d = c; d.all.append("B"); let names = c.all"#, false),
        (#"var names = ["A"]; struct C { func add() { names += ["B"] } }; C().add()"#, false),
        (#"register("B"); let names = registered"#, false),
        (#"var names = ["A"]; func f() -> Int { spin(); names += ["B"]; return 1 }; let x = f()"#, false),
        (#"func f() -> Int { spin(); register("B"); return 1 }; let x = f(); let names = registered"#, false),
        (#"enum N: String, CaseIterable { case A; case 2nd }; let names = N.allCases.map(\.rawValue)"#, false),
    ])
    func aChangeIsFollowedOrLeavesItsVariableUnknown(code: String, isFollowed: Bool) throws {
        let helper = """
            var registered = ["A"]
            func register(_ name: String) { registered.append(name) }
            func spin() { for _ in 1...900 { for _ in 1...900 {} } }
            """
        let settings = #"settings: .settings(base: ["X": .string(names.joined(separator: " "))])"#
        let project = try read(
            code.replacing("; ", with: "\n") + "\n" + app(settings),
            besides: ["Tuist/ProjectDescriptionHelpers/A.swift": helper])
        #expect(value(of: "X", in: project) == (isFollowed ? "A B" : "?"))
    }

    @Test func aTVAppHasItsOwnDefaultIcon() throws {
        let project = try read(app("settings: nil").replacing(".iOS", with: ".tvOS"))
        #expect(value(of: Self.primary, in: project) == "App Icon & Top Shelf Image")
    }

    @Test func settingsAndADictionaryMayShareAName() throws {
        let helpers = """
            extension Settings { static let app: Settings = .settings(configurations: [.release(name: "Release", settings: .app)]) }
            extension SettingsDictionary { static let app = (["A": "1"] as Self).merging(.more), more: Self = ["B": "2"] }
            """
        let project = try read(app("settings: .app"), besides: ["Tuist/ProjectDescriptionHelpers/A.swift": helpers])
        #expect(value(of: "A", in: project) == "1" && value(of: "B", in: project) == "2")
    }

    @Test func aResourceMayBeForOnePlatform() throws {
        let project = try read(
            app(#"resources: ["A/**", .glob(pattern: "B/**", inclusionCondition: .when([.macos]))]"#))
        #expect(project.targets.first?.members.map(\.platforms) == [[], ["macos"]])
    }

    @Test func anAppWhoseNameIsUnknownIsStillRead() throws {
        let project = try read(
            "let project = Project(name: \"A\", targets: [\n.target(name: Plugin.name, destinations: .init([.iPad]), product: .app)])"
        )
        #expect(project.targets.map(\.name) == ["A"] && project.targets.first?.gaps.map(\.location.line) == [3])
    }

    @Test func anOpenBracketNamesItsLine() {
        #expect(#expect(throws: Problem.self) { try read("let project = Project(\ntargets: [") }?.location?.line == 3)
    }

    @Test func aConflictIsRefused() {
        #expect(throws: Problem.self) { try read("<<<<<<< HEAD\n" + app("")) }
    }

    @Test func onlyAFileThatImportsTuistIsAManifest() throws {
        let sandbox = try Sandbox([
            "A/Project.swift": "struct Project {}", "B/Project.swift": "import ProjectDescription",
        ])
        #expect(
            ["A", "B"].map { TuistReader.isManifest(sandbox.root / "\($0)/Project.swift", files: sandbox.files) } == [
                false, true,
            ])
    }
}
