import Testing

struct TypedDialectTests {
    @Test(arguments: [
        (#"const a = 'r'; final x = <String>['$a' "eef", '${a}s', r'$a\n', '''it's'''];"#, #"[reef rs $a\n it's]"#),
        ("const Map<String, int> x = {'a': 1, if (false) 'b': 2, ...{'c': 3}};", "{a:1 c:3}"),
        ("final x = [for (final n in [1, 2]) 'n$n', for (var i = 0; i < 1; i++) i];", "[n1 n2 0]"),
        (
            """
            enum E { a('A'), b('B', isPro: true); const E(this.id, {this.isPro = false}); final String id; final bool isPro;
              String get title => switch (this) { E.a => 'One', _ => 'Two' }; }
            final x = E.values;
            """, "[E{id:A isPro:false title:One} E{id:B isPro:true title:Two}]"
        ),
        (
            """
            enum E { a, b }
            extension on E { String? get id { switch (this) { case E.a: return null; case E.b: return name; } } }
            final x = E.values.map((e) => e.id).toList();
            """, "[null b]"
        ),
        (
            """
            class O { final String a; final String? b; const O._({required this.a}) : b = 'k';
              static const List<O> all = [O._(a: 'z')]; }
            final x = O.all;
            """, "[O{a:z b:k}]"
        ),
        ("final x = const Row(1, child: Text('a'));", "Row{0:1 child:Text{0:a}}"),
        ("final x = [(a: 1, b: 'c')];", "[{a:1 b:c}]"),
        ("String state = 'a'; final x = state;", "?"),
    ])
    func dart(source: String, expected: String) throws {
        #expect(try x(source, "dart") == expected)
    }

    @Test(arguments: [
        (
            #"static NSString *const k = @"a" @"b"; NSArray<NSString *> *x = @[k, @YES, @(2), @{@"n": nil}];"#,
            "[ab true 2 {n:null}]"
        ),
        ("#define N @\"a\"\n#define F(s) \\\n [s uppercaseString]\n#define OPEN {\nid x = F(N);", "A"),
        (#"id x = [NSString stringWithFormat:@"%@-%ld", @"a", (long)2];"#, "a-2"),
        (#"id x = [[Icon alloc] initWithName:@"a" title:@"b"];"#, "Icon{name:a title:b}"),
        ("id x = @[\n#if DEBUG\n@1,\n#else\n@2,\n#endif\n#ifdef OTHER\n@3,\n#endif\n];", "[2 ?]"),
        (
            """
            typedef NS_ENUM(NSInteger, Kind) { KindA, KindB };
            @interface A : NSObject
            @property (nonatomic) NSArray *all;
            @end
            @implementation A
            + (NSString *)nameOf:(Kind)kind loud:(BOOL)loud { switch (kind) { case KindB: return @"b"; default: return nil; } }
            + (NSArray *)all { NSMutableArray *all = [NSMutableArray array]; [all addObject:[self nameOf:KindB loud:NO]]; return [all copy]; }
            @end
            id x = A.all;
            """, "[b]"
        ),
    ])
    func objectiveC(source: String, expected: String) throws {
        #expect(try x(source, "m") == expected)
    }

    @Test func importedNames() throws {
        let headers = ["K.h": "extern NSString *const kA;", "K.m": #"NSString *const kA = @"a";"#]
        #expect(try x("#import \"K.h\"\nid x = kA;", "m", beside: headers) == "a")
        let libraries = ["lib/all.dart": "export 'k.dart';", "lib/k.dart": "class K {\n  static const a = 'b';\n}"]
        #expect(try x("import 'package:app/all.dart';\nfinal x = K.a;", "dart", beside: libraries) == "b")
    }
}
