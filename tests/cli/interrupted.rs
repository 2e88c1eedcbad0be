//! Nothing is lost when the disk fills, or the program is killed while it writes. A limit on the
//! size of files does both at a chosen byte: it kills, unless its signal is ignored.
#![cfg(unix)]

use crate::Sandbox;
use std::io::Write;
use std::process::{Command, Stdio};

const ORDERS: &str = "rest 1\nsave\n";

fn run_limited(sandbox: &Sandbox, command: &str, blocks: u32, is_killed: bool) -> Option<i32> {
    let trap = if is_killed { "" } else { "trap '' XFSZ;" };
    let mut child = Command::new("sh")
        .arg("-c")
        .arg(format!(
            "{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {command}"
        ))
        .arg(env!("CARGO_BIN_EXE_wayworn"))
        .current_dir(sandbox.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(ORDERS.as_bytes());
    child.wait().unwrap().code()
}

/// `command` is cut short at each of the sizes, in blocks of 512 bytes, and then run again.
fn survives(prepare: impl Fn() -> Sandbox, command: &str, sizes: &[u32]) {
    let whole = prepare();
    let before = whole.files();
    assert_eq!(whole.run_typing(command, ORDERS).code, 0);
    let after = whole.files();
    assert!(before != after);
    for is_killed in [true, false] {
        let sandbox = prepare();
        for &blocks in sizes {
            let code = run_limited(&sandbox, command, blocks, is_killed);
            assert_eq!(code.is_none(), is_killed, "{command} at {blocks}");
            let mut left = sandbox.files();
            left.retain(|path, _| !(is_killed && path.contains(".wayworn-draft-")));
            assert!(left == before, "{command} at {blocks}: {:?}", left.keys());
        }
        assert_eq!(sandbox.run_typing(command, ORDERS).code, 0);
        let left = sandbox.files();
        assert!(left == after, "{command}: {:?}", left.keys());
    }
}

fn after(command: &str) -> Sandbox {
    let sandbox = Sandbox::copying("tests/samples");
    assert_eq!(sandbox.run_typing(command, "save\n").code, 0);
    sandbox
}

#[test]
fn saving() {
    let play = "play tests/samples/game --terminal --saves saves --seed";
    survives(
        || after(&format!("{play} 1")),
        &format!("{play} 2"),
        &[0, 1, 3, 0],
    );
}

#[test]
fn building() {
    let script = format!(
        "procedure start begin display_msg(\"{}\"); end",
        "a".repeat(2000)
    );
    let prepare = || Sandbox::with(&[("in/a.ssl", &script), ("out/a.int", "earlier")]);
    survives(prepare, "build in --out out", &[1, 2, 0]);
}

#[test]
fn generating() {
    let nothing = || Sandbox::with(&[("game/notes.txt", "mine")]);
    survives(nothing, "new game --size 20x16", &[1, 40]);
    let earlier = || after("new game --size 20x16");
    survives(earlier, "world --size 20x16 --seed 5 --into game", &[40]);
}

#[test]
fn importing() {
    let prepare = || {
        let sandbox = Sandbox::with(&[("game/wayworn.toml", "title = 'mine'")]);
        let block = [9, 0, 1, 0, 0, 0, 0, 0, 0, 2, 4];
        sandbox.write("geo.dax", [&block[..], &[0x10; 1026]].concat());
        sandbox
    };
    survives(prepare, "import geo.dax --out game", &[1]);
}

/// As a kill between two renames leaves it.
#[test]
fn files_of_two_worlds_are_all_known_to_be_generated() {
    let [first, second, third] =
        [1, 2, 3].map(|seed| after(&format!("new game --size 20x16 --seed {seed}")));
    let (old, new) = (first.files(), second.files());
    let ledger = "game/.generated";
    first.write(ledger, [&old[ledger][..], &new[ledger]].concat());
    for (path, bytes) in new
        .iter()
        .filter(|(path, _)| path.starts_with("game/maps/"))
    {
        first.write(path, bytes);
    }
    first.run("world --size 20x16 --seed 3 --into game");
    assert!(first.files() == third.files());
}
