//! `play --watch`, and play where no window can open.

use crate::Sandbox;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

fn sign(text: &str) -> String {
    format!("procedure description_p_proc begin script_overrides; display_msg(\"{text}); end")
}

fn yard() -> Sandbox {
    Sandbox::with(&[
        ("wayworn.toml", "[start]\nmap = 'yard'"),
        (
            "maps/yard.hex",
            "@s\n---\n[legend]\ns = { scenery = 'sign', script = 'sign' }",
        ),
        ("scripts/sign.ssl", &sign("Keep out.\"")),
    ])
}

/// A running game, with both of its outputs as one.
struct Playing(Child, Receiver<String>);

impl Playing {
    /// Looks at the sign until a line holds `text`, since an edit takes a moment to arrive.
    fn look_until(&mut self, text: &str) {
        for _ in 0..600 {
            writeln!(self.0.stdin.as_ref().unwrap(), "examine sign").unwrap();
            while let Ok(line) = self.1.recv_timeout(Duration::from_millis(100)) {
                if line.contains(text) {
                    return;
                }
            }
        }
        panic!("never saw {text}");
    }
}

#[test]
fn edits_reach_the_running_game_and_a_broken_one_does_not() {
    let sandbox = yard();
    let (reader, writer) = std::io::pipe().unwrap();
    let process = Command::new(env!("CARGO_BIN_EXE_wayworn"))
        .args(["play", ".", "--watch"])
        .current_dir(sandbox.path(""))
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn();
    let (sender, lines) = channel();
    let mut output = BufReader::new(reader).lines();
    std::thread::spawn(move || output.try_for_each(|line| sender.send(line.unwrap())));
    let mut playing = Playing(process.unwrap(), lines);

    playing.look_until("Keep out.");
    sandbox.write("scripts/sign.ssl", sign("No closing quote"));
    playing.look_until("sign.ssl:1");
    playing.look_until("Keep out.");
    sandbox.write("scripts/sign.ssl", sign("Welcome.\""));
    playing.look_until("Welcome.");
    drop(playing.0.stdin.take());
    playing.0.wait().unwrap();
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn without_a_display_it_says_so_and_plays_as_text() {
    let sandbox = yard();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayworn"));
    command.args(["play", "."]).current_dir(sandbox.path(""));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    let ran = command.stdin(Stdio::null()).output().unwrap();
    assert!(ran.status.success());
    assert_eq!(
        String::from_utf8_lossy(&ran.stderr),
        "There is no display, so the game is played as text.\n"
    );
    assert!(String::from_utf8_lossy(&ran.stdout).contains("Type help"));
}
