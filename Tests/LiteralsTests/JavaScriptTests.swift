import IconGalleryDiagnostics
import IconGalleryDocuments
import Testing

struct JavaScriptTests {
    @Test(arguments: [
        (
            #"const a = 'r'; const x = [`${a}eef`, a + "\u0041\x42\ud83c\udf0a", 1_000, -2.5] as const"#,
            "[reef rAB🌊 1000 -2.5]"
        ),
        ("const a = {p: 1, q: 2}, k = 'r'\nconst x = {...a, q: 3, [k]: 4, k} satisfies T", "{p:1 q:3 r:4 k:r}"),
        ("const {a, b: [c = 5], ...rest} = {a: 1, b: [], d: 2}; const x = [a, c, rest]", "[1 5 {d:2}]"),
        ("const x: Array<{a?: string}> = ['a', 'b'].map((n, i): T => ({n, i})).filter(r => r.i > 0)", "[{n:b i:1}]"),
        ("const x = f('a_b'); function f<T>(s: string): string { return s[0].toUpperCase() + s.slice(1) }", "A_b"),
        ("enum E { A = 'a', B = 2, C }\nconst x = [Object.values(E), E.A]", "[[a 2 3] a]"),
        (
            "const f = k => { switch (k) { case 1: case 2: return 'low'; default: return 'high' } }\nconst x = [2, 3].map(f)",
            "[low high]"
        ),
        ("const x = []; for (const n of [1, 2, 3]) { if (n === 2) continue; x.push(n) }", "[1 3]"),
        ("const x = []; for (let i = 1; i <= 2; i++) x.push(`n${i}`)", "[n1 n2]"),
        ("const x = {a: 1}[undefined] || 2", "2"),
        ("const x = {a: {}}; const alias = x.a; alias.b = 1", "{a:{b:1}}"),
        ("const x = Object.fromEntries(Object.entries({a: 1}).map(([k, v]) => [k + k, v + 1]))", "{aa:2}"),
        ("type A = { a: 1 } | B<C>\ninterface I { a(): void }\nconst r = /['\"(]/g\nconst x = null?.a ?? 4", "4"),
        (
            "const id = <T,>(a: T) => a\nconst x = <A b='c' d={id(1)} e>Don't {2}<B/></A>",
            "A{b:c d:1 e:true children:[Don't 2 B{}]}"
        ),
        ("class A { static list = ['a']; go(): void {} }\nconst x = A.list", "[a]"),
    ])
    func constants(source: String, expected: String) throws {
        #expect(try x(source) == expected)
    }

    @Test(arguments: [
        ("const x = [1, run(), process.env.A ? 2 : 3, process.env.A ? 4 : 4]", "[1 ? ? 4]"),
        ("const x = {a: 1, ...run(), b: 2}", "{a:? b:2}"),
        ("const x = {a: 1, ...(run() && {b: 2})}", "{a:1 b:?}"),
        ("const x = {a: 1, b: 1}; if (run()) x.a = 2", "{a:? b:1}"),
        ("const l = [1]; if (run()) l.push(2); const x = l.length", "?"),
        ("const f = () => { if (run()) return {a: 1, b: 1}; return {a: 1, b: 2} }; const x = f()", "{a:1 b:?}"),
        ("const f = () => { if (run()) throw new Error('no'); return 1 }; const x = f()", "1"),
        ("const x = {a: 1}; function f() { if (run()) return; x.a = 2 }\nf()", "{a:?}"),
        ("let x = 0; while (run()) x += 1", "?"),
        ("import merge from 'merge'; const x = {a: 1}; merge(x, other)", "{a:?}"),
        ("const l = [1, 2]; l.splice(0, 1); const x = l[0]", "?"),
        ("let x = 'a'; export function change(v) { x = v }\nstart()", "?"),
    ])
    func whatOnlyRunningCouldTellIsUnknown(source: String, expected: String) throws {
        #expect(try x(source) == expected)
    }

    @Test func imports() throws {
        let others = [
            "tsconfig.json": #"{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}"#,
            "src/a/index.ts": "export * from './b'\nexport default 'd'",
            "src/a/b.ts": "const inner = 'b'\nexport { inner as b }",
            "c.js": "module.exports = { c: require('./data.json').n }", "data.json": #"{"n": 3}"#,
        ]
        let source = "import d, { b as e, type T } from '@/a'\nimport * as all from './c'\nconst x = [d, e, all.c]"
        #expect(try x(source, beside: others) == "[d b 3]")
    }

    @Test func valuesKeepTheirLinesAndBytes() throws {
        let item = try #require(document("\u{FEFF}// é\r\nconst x = [\r  'a']").items?.first)
        #expect(item.location.line == 3)
        #expect(item.range == 21..<24)
    }
}
