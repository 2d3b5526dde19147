import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

/// Each source titles AppIcon, Reef and Dune as `ModelFixture.expectedTitles` does.
struct ScriptShapeTests {
    private func expectTitles(_ files: [String: String]) throws {
        let app = try ModelFixture(files)
        #expect(try app.titles() == ModelFixture.expectedTitles)
        #expect(try app.gaps() == [])
        #expect(try app.entries().allSatisfy { $0.source == .code && $0.isOffered })
    }

    @Test(arguments: [
        """
        const icons = [{ id: null, label: 'Classic' }, { id: 'Reef', label: `Coral reef` }, { id: "Dune", label: 'Sand dune' }]
        export const Picker = () => <View>{icons.map(i => <Row onPress={() => setAppIcon(i.id)} />)}</View>
        """,
        """
        export default function Picker() {
          const rows = useMemo(() => [{ key: 'default', name: 'Classic' }, { key: 'reef', name: 'Coral reef' },
            { key: 'dune', name: 'Sand dune' }] as const, [])
          const choose = useCallback((key: string) => { setAppIcon(key[0].toUpperCase() + key.slice(1)) }, [])
          return <FlatList data={rows} renderItem={({ item }) => <Row onPress={() => choose(item.key)} />} />
        }
        """,
        """
        const KEYS = ['plain', 're', 'du'] as const
        const apply = (key) => async () => {
          if (key === 'plain') { AppIcon.reset(); return }
          AppIcon.change({ name: isAndroid() ? key : key === 're' ? 'Reef' : 'Dune' })
        }
        function getIconName(key) { switch (key) { case 'plain': return 'Classic'; case 're': return 'Coral reef'; default: return 'Sand dune' } }
        const Picker = () => KEYS.map(key => <Item onClick={() => apply(key)}>{getIconName(key)}</Item>)
        """,
        """
        enum Look { Plain = 'AppIcon', Sea = 'Reef', Land = 'Dune' }
        const titles: Record<Look, string> = { [Look.Plain]: 'Classic', [Look.Sea]: 'Coral reef', [Look.Land]: 'Sand dune' }
        const Picker = () => Object.values(Look).map(look => <Row title={titles[look]} onPress={() => setAppIcon(look)} />)
        """,
        """
        const appIcons = { plain: { file: null, displayName: 'Classic' }, sea: { file: 'Reef', displayName: 'Coral reef' },
          land: { file: 'Dune', displayName: 'Sand dune' } }
        export const choose = (key) => setAppIcon(appIcons[key].file)
        """,
        """
        const rows = [{ id: null, text: 'Classic' }, { id: 'eef', text: 'Coral reef' }, { id: 'une', text: 'Sand dune' }]
        const full = { eef: 'Reef', une: 'Dune' }
        const Picker = () => rows.map(({ id, text }) => <Row onPress={() => setAppIcon(id ? full[id] : null)} />)
        """,
        """
        const N = { Classic: 'AppIcon', 'Coral reef': 'Reef', 'Sand dune': 'Dune' }
        const Picker = () => Object.keys(N).map(k => <Row onPress={() => setAppIcon(N[k])}>{k}</Row>)
        """,
        """
        const N = { AppIcon: 'Classic', Reef: 'Coral reef', Dune: 'Sand dune' }
        const Picker = () => Object.entries(N).map(([k, v]) => <Row onPress={() => setAppIcon(k)}>{v}</Row>)
        """,
        """
        const options = [{ value: 'default', label: 'Classic' }, { value: 'Reef', label: 'Coral reef' }, { value: 'Dune', label: 'Sand dune' }]
        function Picker() { const [chosen, choose] = useState(); useEffect(() => { setAppIcon(chosen) }, [chosen])
          return <Select options={options} onChange={choose} /> }
        """,
        """
        const Picker = () => <View>
          <Pressable onPress={() => setAppIcon(null)}><Text>Classic</Text></Pressable>
          <Button title="Coral reef" onPress={() => setAppIcon('Reef')} />
          <Button title="Sand dune" onPress={async () => { await setAppIcon('Dune') }} />
        </View>
        """,
        """
        const IconRow = ({ icon, title }) => <Pressable onPress={() => setAppIcon(icon)}><Text>{title}</Text></Pressable>
        const Picker = () => <View><IconRow icon={null} title="Classic" /><IconRow icon="Reef" title="Coral reef" />
          <IconRow icon="Dune" title="Sand dune" /></View>
        """,
    ])
    func typeScript(source: String) throws {
        try expectTitles(["src/Picker.tsx": "import { setAppIcon } from 'expo-dynamic-app-icon'\n" + source])
    }

    @Test(arguments: [
        """
        enum AppIcon { plain(null, 'Classic'), reef('Reef', 'Coral reef'), dune('Dune', 'Sand dune');
          const AppIcon(this.file, this.title); final String? file; final String title; }
        void choose(AppIcon icon) => FlutterDynamicIcon.setAlternateIconName(icon.file);
        """,
        """
        enum Look { plain, reef, dune }
        extension on Look { String label(BuildContext context) => switch (this) { Look.plain => 'Classic', Look.reef => 'Coral reef', _ => 'Sand dune' }; }
        Future<void> choose(Look look) async { await FlutterDynamicIconPlus.setAlternateIconName(
          iconName: look == Look.plain ? null : '${look.name[0].toUpperCase()}${look.name.substring(1)}'); }
        """,
        """
        class AppIcons { final String? id; final String title; const AppIcons._(this.id, this.title);
          static const plain = AppIcons._(null, 'Classic'), reef = AppIcons._('Reef', 'Coral reef'), dune = AppIcons._('Dune', 'Sand dune'); }
        void choose(AppIcons icon) => FlutterDynamicIcon.setAlternateIconName(icon.id);
        """,
        """
        class Choice { final String? id; final String name; const Choice({this.id, required this.name}); }
        const choices = [Choice(name: 'Classic'), Choice(id: 'Reef', name: 'Coral reef'), Choice(id: 'Dune', name: 'Sand dune')];
        Widget build() => Column(children: [for (final c in choices) Tile(onTap: () => channel.invokeMethod('setIcon', {'name': c.id}))]);
        """,
        """
        enum AppIcon { plain, reef, dune; String? get file => switch (this) { plain => null, reef => 'Reef', dune => 'Dune' }; }
        final _icons = [(icon: AppIcon.plain, name: (l) => 'Classic'), (icon: AppIcon.reef, name: (l) => 'Coral reef'),
          (icon: AppIcon.dune, name: (l) => 'Sand dune')];
        void choose(AppIcon icon) { channel.invokeMethod('setAlternateIcon', icon.file); }
        """,
        """
        enum AppIcon { plain, reef, dune; String? get file => switch (this) { plain => null, reef => 'Reef', dune => 'Dune' }; }
        const iconTitles = {AppIcon.plain: 'Classic', AppIcon.reef: 'Coral reef', AppIcon.dune: 'Sand dune'};
        void choose(AppIcon icon) { channel.invokeMethod('setAlternateIcon', icon.file); }
        """,
        """
        class Settings { String _choice = 'auto';
          Widget menu() => DropdownButton(items: const [DropdownMenuItem(value: 'auto', child: Text('By season')),
            DropdownMenuItem(value: 'plain', child: Text('Classic')), DropdownMenuItem(value: 'sea', child: Box(child: Text('Coral reef'))),
            DropdownMenuItem(value: 'land', child: Text('Sand dune'))]);
          void apply() { String? name;
            switch (_choice) { case 'auto': name = isSummer() ? 'Reef' : 'Dune'; case 'sea': name = 'Reef'; case 'land': name = 'Dune'; }
            channel.invokeMethod('changeIcon', {'iconName': name}); } }
        """,
        """
        class Picker { Widget build() => Column(children: [row(null, 'Classic'), row('Reef', 'Coral reef'), row('Dune', 'Sand dune')]);
          Widget row(String? id, String title) => ListTile(title: Text(title), onTap: () => FlutterDynamicIcon.setAlternateIconName(id)); }
        """,
        """
        Widget build() => Column(children: [
          ListTile(title: Text('Classic'), onTap: () => FlutterDynamicIcon.setAlternateIconName(null)),
          OutlinedButton.icon(label: Text('Coral reef'), onPressed: () async {
            try { if (await isSupported) { await FlutterDynamicIcon.setAlternateIconName('Reef'); return; } } on Failure {} }),
          TextButton(child: Text('Sand dune'), onPressed: () => FlutterDynamicIcon.setAlternateIconName('Dune'))]);
        """,
    ])
    func dart(source: String) throws {
        try expectTitles(["lib/picker.dart": source])
    }

    @Test(arguments: [
        """
        - (NSArray *)rows { return @[@[@{@"text": @"Classic"}, @{@"text": @"Coral reef", @"iconName": kReef}],
            @[@{@"text": DUNE, @"iconName": @"Dune"}]]; }
        - (void)choose:(NSIndexPath *)path { NSDictionary *row = self.rows[path.section][path.row];
            [app setAlternateIconName:row[@"iconName"] completionHandler:nil]; }
        """,
        """
        - (void)viewDidLoad { _names = @[@"AppIcon", kReef, @"Dune"]; self.titles = @[@"Classic", @"Coral reef", DUNE]; }
        - (id)cellAt:(NSIndexPath *)path { cell.textLabel.text = self.titles[path.row]; return cell; }
        - (void)choose:(NSIndexPath *)path { [app setAlternateIconName:path.row == 0 ? nil : _names[path.row] completionHandler:nil]; }
        """,
        """
        - (NSArray *)icons { return @[[[Icon alloc] initWithName:nil title:@"Classic"], [Icon iconWithName:kReef title:@"Coral reef"],
            [Icon iconWithName:@"Dune" title:DUNE]]; }
        - (void)choose:(Icon *)icon { [app setAlternateIconName:icon.name completionHandler:nil]; }
        """,
        """
        - (NSArray *)settings { return @[@{@"key": @"icon", @"values": @[@"AppIcon", @"Reef", @"Dune"],
            @"texts": @[@"Classic", @"Coral reef", DUNE], @"action": ^(NSString *name) { [app setAlternateIconName:name completionHandler:nil]; }}]; }
        """,
    ])
    func objectiveC(methods: String) throws {
        let start = "#define DUNE NSLocalizedString(@\"icon.dune\", nil)\nstatic NSString *const kReef = @\"Reef\";\n"
        try expectTitles([
            "App/Picker.m": start + "@implementation Picker\n\(methods)\n@end",
            "App/en.lproj/Localizable.strings": #""icon.dune" = "Sand dune";"#,
        ])
    }

    @Test func followsImportsAndWrappersAcrossFiles() throws {
        try expectTitles([
            "src/looks.js":
                "module.exports = { LOOKS: [['Default', 'Classic'], ['R', 'Coral reef'], ['D', 'Sand dune']].map(([id, label]) => ({ id, label })) }",
            "src/native.ts": """
            import { changeIcon } from 'react-native-change-icon'
            export function applyAppIcon(id) { return changeIcon({ R: 'Reef', D: 'Dune' }[id] ?? id) }
            """,
            "src/Settings.tsx": """
            import { LOOKS } from './looks'
            import { applyAppIcon } from './native'
            export default () => LOOKS.map(look => <Row onPress={() => applyAppIcon(look.id)} />)
            """,
        ])
    }
}
