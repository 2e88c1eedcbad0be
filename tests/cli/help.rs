//! `--help` and `wayworn completions`.

use crate::Sandbox;

#[test]
fn help_ends_with_the_commands_own_examples() {
    let help = Sandbox::with(&[]).run("talk --help").stdout;
    let (_, examples) = help.split_once("Examples:\n").unwrap();
    assert!(examples.contains("--choose"));
    assert!(examples.lines().all(|it| it.starts_with("  wayworn talk ")));
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::with(&[])
            .run(&format!("completions {shell}"))
            .stdout;
        assert!(
            script.contains("xref") && script.contains("short-circuit"),
            "{shell}"
        );
    }
}
