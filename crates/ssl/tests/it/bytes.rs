//! The bytes written: sslc's at -O0 and -O1, and fewer at -O2.

use crate::{in_start, int};
use wayworn_formats::script::IntFile;
use wayworn_ssl::{Compiler, Options};

/// Scripts that between them use the whole language, each with the FNV-1a hash of what
/// sslc writes for it at `-O0`, `-O0 -s`, `-O1` and `-O1 -s`, end to end.
pub const SAMPLES: &[(&str, &str, u32)] = &[
    (
        "events",
        r#"procedure a in 5 begin end procedure b when (global_var(1) == 2) begin display_msg("x");
        end procedure start begin call a in 10; call b when 3 > 2; cancel(a); cancelall;
        wait(3); fork("a"); spawn("b"); exec("c"); callstart("d"); detach; exit; startcritical;
        endcritical; noop; end"#,
        0x23FE_A3CD,
    ),
    (
        "calls by name",
        r#"variable s; procedure p(variable x) begin end procedure start begin variable v := @P;
        call v(1); s := v(2) + "p"(3) + s(4); end"#,
        0x2CB8_99CD,
    ),
    (
        "imports and exports",
        r#"import variable a; import variable begin b; c; end export variable d := "x"; export
        variable begin e := -1.5; f; end import procedure q(variable x := 3); export procedure
        r(variable z); procedure r(variable z) begin a := z; end procedure start begin call q; b
        += 1; d[1] := 2; end"#,
        0x7594_0299,
    ),
    (
        "kinds of procedure",
        r#"critical procedure c begin if 1 then return 2; end pure procedure u(variable a, variable
        b := "s", variable c := (-2)) begin return a; end procedure start begin variable x :=
        u(1); call c; x := u(1,2); return; end"#,
        0xF2D5_BD7D,
    ),
    (
        "inlining",
        r#"inline procedure i(variable a, variable b) begin variable t; t := a + b; display_msg("i"
        + t); end inline procedure j begin call i(1,2); end procedure start begin variable z;
        call i(3,z); variable y; call j; if z then call j; end"#,
        0x05AC_C345,
    ),
    (
        "arrays",
        r#"procedure start begin variable a[3], b[2,1]; variable begin i; j := 4; k := i + 1; end
        a[1] += 2; a[i+1] *= 3; a[1][2] -= 1; a.x.y[i+1]++; a.k := [1,[2,3],{"a":[],2:{}}];
        b[j]--; end"#,
        0x2411_31D5,
    ),
    (
        "loops",
        r"procedure start begin variable a, k, v; foreach v in a begin continue; end foreach (k: v
        in [1] while v) break; foreach (variable x: y in a) begin for (k := 0; k < 3; k++) begin
        if k then continue; while v do continue; end end for k := 0; k; k += 1; v := 1; for
        (variable q := 0; q < 1; q++;) begin end end",
        0x7D3A_18E5,
    ),
    (
        "switch",
        r#"procedure start begin variable a; switch a begin case 1: case 2: a := 1; a := 2;
        default: a := 3; end switch (a + 1) begin case "s": a := 0; end switch random(1,2) begin
        case 1: a := 2; end end"#,
        0xF725_6B65,
    ),
    (
        "literals",
        r#"procedure start begin variable a; a := 'a' + '\n' + '\012' + 0x1F + 0XfF + 010 +
        4294967297 + .5 + 5. + 1.25; a := "a\tb\v\q\\\"" "c" + @"d\e"; a := true + textshadow +
        MouseOn; a := floor a + floor(1.5) - -a * not bwnot a ^ 2 div 3 % 4; end"#,
        0xE6EE_FB5D,
    ),
    (
        "operators",
        r"procedure start begin variable a; a := 1 if a else 2 if a > 1 and a or a else 3; a := a
        andalso a orelse a and 1; a = a bwand 1 bwor 2 bwxor 3 == 4; if 1then a:=1;else a:=2;
        end",
        0x3568_CF55,
    ),
    (
        "regions",
        r#"procedure start begin addregion "n" {1,2,3,4}; addregion {1,2}; addregion {}; end"#,
        0xC21A_77E5,
    ),
    (
        "an emptied string table",
        r#"procedure unused begin display_msg("gone"); end procedure start begin end"#,
        0x04F1_E70D,
    ),
    (
        "procedures as arguments",
        r"procedure p begin end procedure start begin giq_option(1,2,3,p if 1 else p,4);
        giq_option(1,2,p,(p),p); gsay_option(1,2,@p,3); end",
        0xC70F_D9C5,
    ),
    (
        "calls by name, put off",
        r#"variable s := "p"; procedure p begin end procedure start begin call p;
        call s in 3; call s when
        1; cancel(s); call "p"; call @"p"; end"#,
        0xC830_C0E5,
    ),
];

#[test]
fn the_bytes_are_those_of_sslc() {
    for &(name, source, expected) in SAMPLES {
        let stopping_early = format!("#pragma sce\n{source}");
        let files = [0, 1].map(|level| [int(source, level), int(&stopping_early, level)].concat());
        let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        assert_eq!(
            files.concat().into_iter().fold(0x811C_9DC5, fnv),
            expected,
            "{name}"
        );
    }
}

#[test]
fn the_optimiser_leaves_only_what_matters() {
    for (written, same_as) in [
        ("display_msg((2 + 3) * -4 bwor 1);", "display_msg(-19);"),
        ("variable b := 2; display_msg(b * b);", "display_msg(4);"),
        (
            "if 0 then display_msg(\"a\"); else if 1 then exit; else detach;",
            "exit;",
        ),
        ("while 1 > 2 do exit; a := 5;", ""),
        ("return 1; display_msg(\"a\");", "return 1;"),
        (
            "display_msg(1 andalso self_obj if 2 else 0);",
            "display_msg(self_obj);",
        ),
    ] {
        assert_eq!(
            int(&in_start(written), 2),
            int(&in_start(same_as), 2),
            "{written}"
        );
    }
}

#[test]
fn sums_that_engines_disagree_on_are_left_to_the_engine() {
    let size = |value| int(&in_start(&format!("display_msg({value});")), 2).len();
    for value in [
        "2147483647 + 1",
        "-90 / 4",
        "7 % -2",
        "1 / (1 - 1)",
        "65536 * 65536",
        "1.5 + 1",
    ] {
        assert!(size(value) > size("1"), "{value}");
    }
}

#[test]
fn procedures_that_a_string_may_name_are_kept() {
    let procedures =
        "procedure farewell begin end procedure Node1 begin end procedure other begin end";
    for (body, kept) in [
        ("a := \"FAREWELL\"; call a;", "farewell start"),
        ("a := \"Node\" + random(1, 2); call a;", "Node1 start"),
        ("giq_option(4, 1, 100, \"other\", 50);", "other start"),
        ("display_msg(\"farewell\");", "start"),
    ] {
        let file = IntFile::read(&int(&format!("{procedures} {}", in_start(body)), 1)).unwrap();
        let names: Vec<_> = file
            .identifiers
            .iter()
            .skip(1)
            .map(|(_, name)| name)
            .collect();
        assert_eq!(names.join(&b' '), kept.as_bytes());
    }
}

#[test]
fn the_original_language_leaves_newer_words_free() {
    let source = "variable for, abs; procedure start begin variable break break := for + abs; end";
    let compiles = |original_language| {
        let options = Options {
            original_language,
            ..Options::default()
        };
        Compiler::new([("a.ssl", source)], options)
            .compile("a.ssl")
            .output
            .is_some()
    };
    assert!(compiles(true) && !compiles(false));
}
