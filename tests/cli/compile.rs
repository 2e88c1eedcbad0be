//! `wayworn compile`, used as build scripts use sslc.

use crate::Sandbox;

const SCRIPT: &str = "#include \"h.h\"\nprocedure spare begin end\nprocedure start begin display_msg(VALUE and GIVEN); end";

fn sandbox() -> Sandbox {
    Sandbox::with(&[
        ("a.ssl", SCRIPT),
        ("inc/h.h", "#define VALUE -1"),
        ("plain.ssl", "#define ignored\nprocedure start begin end"),
    ])
}

fn bytes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    std::fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn switches_change_the_output() {
    let sandbox = sandbox();
    let compiled = |switches: &str| {
        let ran = sandbox.run(&format!(
            "compile -q -l -p -Iinc -mGIVEN=-2 {switches} a.ssl"
        ));
        assert_eq!((ran.code, ran.stdout.as_str()), (0, "Compiling a.ssl\n"));
        bytes(&sandbox, "a.int")
    };
    assert_eq!(compiled(""), compiled("-O1"));
    assert_eq!(compiled("-O"), compiled("-O2"));
    let sizes = ["-O2", "-O1", "-O1 -s", "-O0 -s"].map(|switches| compiled(switches).len());
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

#[test]
fn preprocessed_text_compiles_to_the_same_bytes() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("compile -P -Iinc -mGIVEN a.ssl").code, 0);
    sandbox.run("compile a.preprocessed.ssl -o two-steps.int");
    sandbox.run("compile -p -Iinc -mGIVEN a.ssl");
    assert_eq!(bytes(&sandbox, "two-steps.int"), bytes(&sandbox, "a.int"));
}

#[test]
fn outputs_are_named_as_sslc_names_them() {
    let sandbox = sandbox();
    sandbox.write("town/One.ssl.tmp", "");
    sandbox.write("two.int", "");
    let ran =
        sandbox.run("compile -D plain.ssl -o x.int pl*.SSL town\\one.ssl.tmp two.int absent.ssl");
    assert!(ran.code == 0 && ran.stderr.contains("absent.ssl not found"));
    for name in [
        "x.int",
        "x_tree.txt",
        "plain.int",
        "town/One.ssl.int",
        "tw1.int",
    ] {
        assert!(sandbox.path(name).exists(), "{name}");
    }
}

#[test]
fn a_failure_exits_with_1_and_leaves_no_stale_output() {
    let sandbox = sandbox();
    sandbox.write("a.int", "old");
    let ran = sandbox.run("compile -l a.ssl plain.ssl");
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout
            .contains("[Error] <a.ssl>:3:35: unknown name `VALUE`"),
        "{}",
        ran.stdout
    );
    assert!(!sandbox.path("a.int").exists() && sandbox.path("plain.int").exists());
    assert_eq!(sandbox.run("compile").code, 1);
}

#[test]
fn debug_output_lists_what_is_left_out() {
    let ran = sandbox().run("compile -d -p -Iinc -mGIVEN a.ssl");
    assert!(ran.stdout.contains("unused procedure spare"));
}
