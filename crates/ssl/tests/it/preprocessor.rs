use crate::{compile, compiler, in_start, int, messages};
use wayworn_formats::files::{Layer, SearchPath};
use wayworn_ssl::{Compiler, Options};

fn expand_with(compiler: &Compiler, path: &str) -> String {
    let outcome = compiler.preprocess(path, str::to_owned);
    let problems = format!("{:?}", messages(&outcome));
    let text = String::from_utf8(outcome.output.expect(&problems)).unwrap();
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("#line"));
    lines.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn expands(source: &str, expected: &str) {
    assert_eq!(expand_with(&compiler(source, 1), "main.ssl"), expected);
}

#[test]
fn macros_expand_by_the_rules_of_c() {
    expands("#define A B\n#define B 2\nA", "2");
    expands("#define A A + B\n#define B A\nA B", "A + A A + B");
    expands(
        "#define F(x) [x]\nF(F(1)) F + F\n((a, b))",
        "[[1]] F + [ (a, b)]",
    );
    expands(
        "#define F(x) x * G\n#define G(x) F(x)\nF(2)(9)",
        "2 * 9 * G",
    );
    expands("#define F() 1\n#define G (x)\nF() G", "1 (x)");
    expands("#define A 1\nA\n#undef A\nA a", "1 A a");
    expands("#define M -1\n-M", "- -1");
    expands("\n__LINE__ __FILE__", "2 \"main.ssl\"");
}

#[test]
fn operators_take_arguments_as_written() {
    let macros = "#define S(x) #x\n#define X(x) S(x)\n#define C(a, b) a ## b\n#define V 1 +  2\n";
    expands(
        &format!(r#"{macros}S(V) X(V) S( a  "b\n" )"#),
        r#""V" "1 + 2" "a \"b\\n\"""#,
    );
    expands(
        &format!("{macros}C(Node, 01a) C(V, V) C(, V) x C(, ) C(a, ;)"),
        "Node01a VV 1 + 2 x a;",
    );
}

#[test]
fn variadic_macros_can_count_their_arguments() {
    let macros =
        "#define PICK(a, b, c, ...) c\n#define N(...) PICK(__VA_ARGS__, two, one)(__VA_ARGS__)\n";
    expands(&format!("{macros}N(1) N(1, 2)"), "one(1) two(1, 2)");
}

#[test]
fn conditionals_choose_one_arm() {
    let arms = "#if N == 1\na\n#elif N > 1 && defined(N)\n#ifdef Z\nz\n#endif\nb\n#else\nc\n#endif";
    for (value, expected) in [("1", "a"), ("(1 << 2) - 1", "b"), ("-010 + 8", "c")] {
        expands(&format!("#define N {value}\n{arms}"), expected);
    }
    expands(
        "#if 0 && 1 / 0\n#error no\ndon't \"\n#nonsense\n#endif\nok",
        "ok",
    );
    expands(
        "#define F(x) [x]\nF(\n#if 0\na\n#else\nb\n#endif\n)",
        "[ b]",
    );
}

#[test]
fn comments_and_joined_lines_vanish() {
    expands(
        "#define A 1 /* x\n y */ 2 \\  \r\n 3 // \\\n 4\nA lo\\\nng \"a//\\\nb\"",
        "1 2 3 long \"a//b\"",
    );
}

#[test]
fn a_file_compiles_alike_however_it_was_saved() {
    let clean = format!("#define TWO \\\n 2\n{}\n", in_start("a := TWO; // note"));
    let windows = format!(
        "\u{FEFF}{}\u{1A}",
        clean.replace('\n', "\r\n").replace(' ', "\t")
    );
    for saved in [
        windows,
        clean.replace('\n', "\r"),
        clean.replace(' ', "\u{A0}"),
    ] {
        assert_eq!(int(&saved, 1), int(&clean, 1));
    }
}

fn project(files: &[(&'static str, &'static str)], options: Options) -> Compiler {
    let files = files.iter().map(|&(name, text)| (name, text.as_bytes()));
    Compiler::new(SearchPath::from(Layer::memory("", files)), options)
}

#[test]
fn includes_ignore_case_and_slashes() {
    let files = [
        (
            "town/main.ssl",
            "#include \"..\\Headers\\A.H\"\n#define C <c.h>\n#include C\n#include \"../headers/b.h\"",
        ),
        ("headers/a.h", "a\n#include \"b.h\""),
        ("headers/b.h", "#pragma once\nb"),
        ("shared/c.h", "GIVEN"),
    ];
    let options = Options {
        include_dirs: vec!["shared".into()],
        defines: vec![("GIVEN".into(), "c".into())],
        ..Options::default()
    };
    assert_eq!(
        expand_with(&project(&files, options), "town/main.ssl"),
        "a b c"
    );
}

#[test]
fn an_include_cannot_leave_the_search_path() {
    let files = [
        ("a.ssl", "#include \"../a.h\""),
        ("b.ssl", "#include \"/a.h\""),
        ("a.h", ""),
    ];
    let compiler = project(&files, Options::default());
    for script in ["a.ssl", "b.ssl"] {
        assert!(
            compiler.compile(script).diagnostics[0]
                .missing_file
                .is_some()
        );
    }
}

#[test]
fn a_shared_header_follows_each_script_s_macros() {
    let files = [
        ("one.ssl", "#define TOWN 1\n#include \"h.h\"\nREP"),
        ("two.ssl", "#include \"h.h\"\nREP TOWN"),
        (
            "h.h",
            "#ifdef TOWN\n#define REP TOWN\n#else\n#define REP none\n#endif",
        ),
    ];
    let compiler = project(&files, Options::default());
    let results = ["one.ssl", "two.ssl", "one.ssl"].map(|script| expand_with(&compiler, script));
    assert_eq!(results, ["1", "none TOWN", "1"]);
}

#[test]
fn a_header_yields_its_integers() {
    let header = "#define B (A + 1)\n#define A 0x10\n#define S \"s\"\n#define F(x) 1\n#define E\n#define N n\n#define M -3";
    let defines = compiler(header, 1)
        .integer_defines("main.ssl")
        .output
        .unwrap();
    assert_eq!(
        defines,
        [("B".into(), 17), ("A".into(), 16), ("M".into(), -3)]
    );
}

#[test]
fn line_marks_lead_back_to_the_original_file() {
    let outcome = compile("# 40 \"old.ssl\" 1\nprocedure start begin\nx := 1; end", 1);
    assert_eq!(
        messages(&outcome),
        ["old.ssl:41:1: error: unknown name `x`"]
    );
}
