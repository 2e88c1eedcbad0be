//! Scripts on which other compilers failed. Each `cases/NAME.ssl` must print `NAME.txt`.

use crate::Sandbox;
use std::path::Path;

#[test]
fn every_case_prints_the_right_lines_at_every_level() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/cases");
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let scripts: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "ssl")
        .collect();
    assert!(!scripts.is_empty());
    let sandbox = Sandbox::with(&[]);
    for script in scripts {
        sandbox.write("main.ssl", std::fs::read(&script).unwrap());
        let expected = std::fs::read_to_string(script.with_extension("txt")).unwrap();
        for level in 0..=2 {
            let ran = sandbox.run(&format!("run main.ssl -O{level}"));
            assert_eq!(ran.code, 0, "{script:?} at -O{level}: {}", ran.stderr);
            assert!(
                ran.stdout.lines().eq(expected.lines()),
                "{script:?} at -O{level}: {}",
                ran.stdout
            );
        }
    }
}
