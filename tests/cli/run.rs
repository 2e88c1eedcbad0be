use crate::Sandbox;

fn start(statements: &str) -> Sandbox {
    let source = format!("procedure start begin variable a;\n{statements}\nend\n");
    Sandbox::with(&[("a.ssl", &source)])
}

#[test]
fn source_and_compiled_scripts_print_the_same() {
    let sandbox = start(
        r#"set_global_var(3, 20); display_msg("да " + (global_var(3) + 1)); debug_msg("" + 0.5);"#,
    );
    assert_eq!(sandbox.run("compile a.ssl -o a.int").code, 0);
    for command in [
        "run a.ssl",
        "run a.ssl -O0",
        "run a.ssl -O2 -s",
        "run a.int",
    ] {
        let ran = sandbox.run(command);
        assert_eq!(
            (ran.code, &*ran.stdout, &*ran.stderr),
            (0, "да 21\n0.50000\n", "")
        );
    }
}

#[test]
fn a_fault_names_its_line_and_keeps_what_was_printed() {
    let ran = start("debug_msg(\"before\");\na := 1 / global_var(0);\ndebug_msg(\"\" + a);")
        .run("run a.ssl");
    assert_eq!((ran.code, &*ran.stdout), (1, "before\n"));
    assert!(
        ran.stderr
            .contains("a.ssl:3: in start of a: division by zero"),
        "{ran:?}"
    );
}

#[test]
fn an_endless_loop_ends() {
    // Costly steps, so that an unoptimised build reaches the limit quickly too.
    let ran =
        start("a := sprintf(\"%1000000d\", 1);\nwhile (a == a) do begin end").run("run a.ssl");
    assert_eq!(ran.code, 1);
    assert!(
        ran.stderr.contains("a.ssl:3") && ran.stderr.contains("endless loop"),
        "{ran:?}"
    );
}

#[test]
fn endless_recursion_ends() {
    let ran = start("call start;").run("run a.ssl");
    assert_eq!(ran.code, 1);
    assert!(
        ran.stderr.contains("endless recursion") && ran.stderr.lines().count() < 5,
        "{ran:?}"
    );
}

#[test]
fn a_file_that_is_no_script_is_unreadable_input() {
    let ran = Sandbox::with(&[("a.int", "text")]).run("run a.int");
    assert_eq!(ran.code, 2);
    assert!(
        ran.stderr.contains("a.int: this is not a compiled script"),
        "{ran:?}"
    );
}

#[test]
fn the_benchmark_needs_pairs_of_workloads() {
    let ran = start("").run("bench vm .");
    assert_eq!(ran.code, 2);
    assert!(
        ran.stderr.contains("no pair of NAME.ssl and NAME.lua"),
        "{ran:?}"
    );
}
