//! These run on a test thread's 2 MB of stack, unoptimised.

use crate::{compile, in_start, int, messages};
use wayworn_ssl::limits::NESTING;

#[track_caller]
fn is_refused(source: &str, because: &str) {
    let found = messages(&compile(source, 1));
    assert!(found.len() == 1 && found[0].contains(because), "{found:?}");
}

fn nested([open, inside, close]: [&str; 3], depth: usize) -> String {
    format!("{}{inside}{}", open.repeat(depth), close.repeat(depth))
}

fn nestings(depth: usize) -> Vec<String> {
    let values = [
        ["(", "1", ")"],
        ["[", "1", "]"],
        ["abs(", "1", ")"],
        ["not ", "a", ""],
        ["a or a < a + a * (", "a", ")"],
        ["1 if a else ", "2", ""],
        ["", "a", "[0]"],
        ["F(", "1", ")"],
    ];
    let statements = [
        ["begin ", "", "end "],
        ["if a then ", "noop;", ""],
        ["while a do begin ", "", "end "],
        ["switch a begin case 1: ", "", "end "],
        ["foreach (a in a) ", "noop;", ""],
    ];
    let values = values.map(|shape| format!("#define F(x) x\na := {};", nested(shape, depth)));
    let condition = format!("#if {}\n#endif", nested(["(", "1", ")"], depth));
    let bodies = values
        .into_iter()
        .chain(statements.map(|shape| nested(shape, depth)));
    bodies
        .chain([condition])
        .map(|body| in_start(&body))
        .collect()
}

#[test]
fn nesting_up_to_the_limit_compiles() {
    for source in nestings(NESTING as usize - 4) {
        assert!(int(&source, 2).len() <= int(&source, 0).len());
    }
}

#[test]
fn deeper_nesting_is_refused() {
    for source in nestings(NESTING as usize * 2) {
        is_refused(&source, "nest");
    }
    is_refused(
        &in_start(&format!("a := {};", nested(["(", "1", ")"], 100_000))),
        "nest more than",
    );
}

#[test]
fn chains_may_be_of_any_length() {
    for chain in [
        format!("a := a{};", " + a".repeat(20_000)),
        format!("if a{} then a := 1;", " andalso a".repeat(20_000)),
        format!("{} a := 0;", "if a then return; else ".repeat(10_000)),
        format!("switch a begin {} end", "case 1: a := 2;".repeat(10_000)),
    ] {
        assert!(int(&in_start(&chain), 2).len() > 200_000);
    }
}

#[test]
fn recursion_is_refused() {
    is_refused("#include \"main.ssl\"", "includes nest more than");
    is_refused("include \"main.ssl\"", "too large");
    is_refused(
        &in_start("#define X Y\n#define Y X\na := X;"),
        "is recursive",
    );
}

/// Thirty definitions, each of which uses the one before twice.
fn doubling(define: impl Fn(usize, usize) -> String) -> String {
    (1..=30).map(|level| define(level, level - 1)).collect()
}

#[test]
fn bombs_are_refused() {
    let macros = doubling(|new, old| format!("#define M{new} M{old} M{old}\n"));
    is_refused(
        &format!("#define M0 {}\n{macros}M30", "; ".repeat(100)),
        "too large",
    );
    let long = format!("#define M0 \"{}\"\n{macros}M13", "x".repeat(60_000));
    is_refused(&long, "too large");
    let hollow = format!(
        "#define F(x) {}\n{}",
        "x ".repeat(8000),
        "F() ".repeat(4100)
    );
    is_refused(&hollow, "too large");
    let pastes = format!(
        "#define P(x) x##x\n#define D(x) P(x)\n{}",
        nested(["D(", "a", ")"], 40)
    );
    is_refused(&pastes, "longer than");
    let inlines = doubling(|new, old| {
        format!("inline procedure p{new} begin call p{old}; call p{old}; end\n")
    });
    is_refused(
        &format!("inline procedure p0 begin end {inlines}"),
        "too large",
    );
}

#[test]
fn a_string_must_fit_its_table() {
    is_refused(
        &in_start(&format!("a := \"{}\";", "x".repeat(70_000))),
        "70000 bytes long",
    );
}
