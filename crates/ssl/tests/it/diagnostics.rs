use crate::{compile, in_start, messages};
use proptest::prelude::*;

/// The source has exactly these diagnostics, each known by its start.
#[track_caller]
fn reports(source: &str, expected: &[&str]) {
    let found = messages(&compile(source, 1));
    let matches = found.len() == expected.len()
        && found
            .iter()
            .zip(expected)
            .all(|(found, start)| found.starts_with(start));
    assert!(matches, "{found:#?}");
}

#[test]
fn each_slip_is_named_once() {
    for (body, expected) in [
        (
            "dispaly_msg(1);",
            "2:1: error: unknown name `dispaly_msg` (did you mean `display_msg`?)",
        ),
        (
            "a := random(1);",
            "2:6: error: `random` takes 2 arguments, but is given 1 (random(",
        ),
        ("a := 1\na := 2;", "2:6: error: expected `;` after this"),
        (
            "if a = 1 then begin a := 2; end else a := 3;",
            "2:6: error: expected `then`, found `=`",
        ),
        ("while a begin break; end", "2:9: error: expected `do`"),
        (
            "if a && a then a := 1;",
            "2:6: error: expected `then`, found `&&` (SSL writes `and`)",
        ),
        ("begin end;", "2:10: error: this `;` ends no statement"),
        ("a := 1 < a < 3;", "2:12: error: comparisons do not chain"),
        ("a := a / 0;", "2:8: error: division by zero"),
        (
            "a := \"open;",
            "2:6: error: this string has no closing quote",
        ),
        ("a := 12x;", "2:6: error: `12x` is not a number"),
        (
            "a := display_msg(1);",
            "2:6: error: `display_msg` gives no value",
        ),
        (
            "random(1, 2);",
            "2:1: error: the result of `random` must be used",
        ),
        (
            "start;",
            "2:1: error: a procedure used as a statement needs `call`",
        ),
        (
            "start := 1;",
            "2:1: error: `start` is a procedure, not a variable",
        ),
        (
            "call start(1);",
            "2:6: error: `start` takes 0 arguments, but is given 1",
        ),
        ("variable A;", "2:10: error: `A` is already defined"),
        ("continue;", "2:1: error: `continue` is outside any loop"),
        (
            "a := \"Привет\" + b2c3;",
            "2:17: error: unknown name `b2c3`",
        ),
        (
            "while a do begin variable b := 1; end",
            "2:27: warning: `b` gets this value once",
        ),
        (
            "#defnie A",
            "2:2: error: unknown directive `#defnie` (did you mean `#define`?)",
        ),
        ("#ifdef A", "2:2: error: this conditional has no `#endif`"),
        ("#error stop here", "2:2: error: stop here"),
        ("/* open", "2:1: error: this comment is never closed"),
        (
            "#define F(x, y) x\na := F(1);",
            "3:6: error: the macro `F` takes 2 arguments, but is given 1",
        ),
        (
            "#define F(x) x\na := F(1;",
            "3:6: error: the `(` after the macro `F` is never closed",
        ),
        (
            "#define LIMIT 1\na := limit;",
            "3:6: error: unknown name `limit` (did you mean `LIMIT`? Letter case",
        ),
        (
            "#define A 1\n#define A 1\n#define A 2",
            "4:9: warning: `A` is defined again",
        ),
    ] {
        reports(&in_start(body), &[expected]);
    }
}

#[test]
fn one_run_finds_errors_in_every_procedure() {
    let source = "variable v := 1 + 2;\nprocedure one begin\nv := (;\nv := nope;\nend\nprocedure two begin call three; end\nprocedure three begin end";
    let later = "6:26: error: unknown name `three` (it is defined further down";
    reports(
        source,
        &[
            "1:17: error: only a constant",
            "3:7: error: expected a value",
            "4:6: error: unknown name",
            later,
        ],
    );
}

#[test]
fn lines_count_alike_however_they_end() {
    let source = in_start("#define A \\\n 1\n// one\n/* two\n\n*/\n\na := A + nope;");
    for ending in ["\n", "\r\n", "\r"] {
        reports(
            &source.replace('\n', ending),
            &["9:10: error: unknown name `nope`"],
        );
    }
}

#[test]
fn indentation_shows_which_block_lacks_its_end() {
    let source = "procedure start begin\n if 1 then begin\n  if 2 then begin\n end\nend\nprocedure next begin end";
    reports(source, &["3:13: error: this `begin` has no `end`"]);
}

#[test]
fn a_body_is_needed_only_where_it_can_be_reached() {
    let unreachable =
        "procedure lost; procedure dead begin call lost; end procedure start begin end";
    assert!((0..=2).all(|level| compile(unreachable, level).output.is_some()));
    let reached = "procedure lost; procedure start begin call lost; end";
    reports(
        reached,
        &["1:11: error: `lost` is declared, but never defined"],
    );
}

#[test]
fn an_error_inside_macros_is_shown_at_the_author_s_line() {
    let source = "#define INNER nope\n#define OUTER(x) x + INNER\nprocedure start begin\n  return OUTER(1);\nend";
    let expected = "\
error: unknown name `nope`
 --> main.ssl:4:10
  |
4 |   return OUTER(1);
  |          ^^^^^
  |
  = help: did you mean `noop`?
note: in the macro `OUTER`
 --> main.ssl:2:22
  |
2 | #define OUTER(x) x + INNER
  |                      ^^^^^
note: in the macro `INNER`
 --> main.ssl:1:15
  |
1 | #define INNER nope
  |               ^^^^";
    assert_eq!(compile(source, 1).diagnostics[0].render(false), expected);
}

const PIECES: &str = "procedure variable import export inline pure begin end if then else while do for foreach in when \
    switch case default return break call cancel include start a b F 1 .5 'c' \"s\" \" ' @ ( ) [ ] { } , ; : := = += ++ . + - / \
    and not == # ## \\ é /* */ // random self_obj giq_option addregion \n \n#define \n#if \n#else \n#endif \n#include \n#line ...";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_scripts_compile_or_say_why_not(
        sample in proptest::sample::select(crate::bytes::SAMPLES),
        edits in proptest::collection::vec((any::<usize>(), proptest::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..3_usize), 1..4),
        level in 0..3_u8,
    ) {
        let mut words: Vec<_> = sample.1.split(' ').collect();
        for (at, piece, removed) in edits {
            let at = at % words.len();
            words.splice(at..(at + removed).min(words.len()), [piece]);
        }
        let outcome = compile(&words.join(" "), level);
        prop_assert_eq!(outcome.output.is_none(), outcome.errors().next().is_some());
        prop_assert!(outcome.diagnostics.iter().all(|it| it.render(false).contains("-->")));
    }
}
