use std::fs;

use tempfile::TempDir;

use super::*;

/// A folder in which each file holds its own path.
fn tree(paths: &[&str]) -> TempDir {
    let dir = TempDir::new().unwrap();
    for path in paths {
        let file = dir.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, path).unwrap();
    }
    dir
}

#[test]
fn every_kind_of_layer_answers_alike() {
    let paths = ["Text/English/A.MSG", "Text/b.txt", "Text.txt", "top.txt"];
    let files = paths.map(|path| (path, path.as_bytes()));
    let dir = tree(&paths);
    for layer in [
        Layer::folder(dir.path()),
        Layer::memory("", files),
        Layer::archive("a.dat", write_dat2(&files).unwrap()).unwrap(),
    ] {
        let files = SearchPath::from(layer.clone());
        assert_eq!(
            files.read_text(".\\TEXT//x/../english\\a.msg").unwrap(),
            paths[0]
        );
        assert!(!files.exists("text"));
        assert_eq!(files.read_optional("text/c.txt"), Ok(None));
        assert_eq!(files.list("TEXT/"), ["text/b.txt"]);
        assert_eq!(files.list(""), ["text.txt", "top.txt"]);
        assert_eq!(files.list_folders("text"), ["text/english"]);
        assert_eq!(
            files.list_recursive("text"),
            ["text/b.txt", "text/english/a.msg"]
        );

        let files = SearchPath::from(layer.mounted_at("In/Here"));
        assert!(files.exists("in/here/top.txt") && !files.exists("top.txt"));
        assert_eq!(files.list_folders(""), ["in"]);
        assert_eq!(files.list("in/here/text"), ["in/here/text/b.txt"]);
        assert_eq!(files.list_recursive("in").len(), 4);
    }
}

#[test]
fn an_archive_keeps_any_name() {
    // In Windows-1252, the bytes of the last would pass for the UTF-8 of the first.
    let files = ["é", "ж", "Ã©"].map(|path| (path, path.as_bytes()));
    let archive = SearchPath::from(Layer::archive("", write_dat2(&files).unwrap()).unwrap());
    for (path, bytes) in files {
        assert_eq!(archive.read(path).unwrap(), bytes);
    }
}

#[test]
fn messages_name_the_real_file() {
    let dir = tree(&["Maps/Town.GAM"]);
    let files = SearchPath::from(Layer::folder(dir.path()));
    let real = dir.path().join("Maps").join("Town.GAM");
    assert_eq!(files.display("maps/town.gam"), real.display().to_string());
    assert_eq!(
        files.read("maps\\x").unwrap_err().to_string(),
        "maps/x: no such file"
    );
}

#[test]
fn folders_that_differ_in_case_are_one() {
    let dir = tree(&["MAPS/a", "maps/b"]);
    let files = SearchPath::from(Layer::folder(dir.path()));
    assert_eq!(files.list("maps"), ["maps/a", "maps/b"]);
    assert_eq!(files.read_text("maps/a").unwrap(), "MAPS/a");
}

#[test]
fn refreshing_finds_new_files() {
    let dir = tree(&["a"]);
    let files = SearchPath::from(Layer::folder(dir.path()));
    assert!(!files.exists("b"));
    fs::write(dir.path().join("b"), "").unwrap();
    assert!(files.refreshed().exists("b"));
}

#[test]
fn paths_cannot_leave_the_root() {
    let dir = tree(&["game/a", "private"]);
    let files = SearchPath::from(Layer::folder(dir.path().join("game")));
    let absolute = dir.path().join("private").display().to_string();
    for path in ["../private", "x\\..\\..\\private", &absolute, "/a", "C:\\a"] {
        assert!(!files.exists(path), "{path}");
    }
    assert!(files.list("..").is_empty());
}

#[cfg(unix)]
#[test]
fn links_leave_the_root_only_where_allowed() {
    let dir = tree(&["game/own/a.h", "elsewhere/b.h"]);
    let root = dir.path().join("game");
    for (target, link) in [
        ("../elsewhere", "out"),
        ("own", "alias"),
        ("..", "own/loop"),
    ] {
        std::os::unix::fs::symlink(target, root.join(link)).unwrap();
    }
    let contained = SearchPath::from(Layer::folder(&root));
    assert!(contained.read("alias/a.h").is_ok());
    assert!(
        contained
            .read("out/b.h")
            .unwrap_err()
            .message
            .contains("symbolic link")
    );
    assert_eq!(contained.list_recursive(""), ["alias/a.h", "own/a.h"]);

    let free = SearchPath::from(Layer::folder(&root).within(&Bounds::new([dir.path()])));
    assert_eq!(free.read_text("OUT/B.H").unwrap(), "elsewhere/b.h");
    assert_eq!(free.list_recursive(""), ["alias/a.h", "out/b.h", "own/a.h"]);
}

#[test]
fn oversized_files_are_refused_unread() {
    let dir = tree(&[]);
    let file = fs::File::create(dir.path().join("big")).unwrap();
    file.set_len(MAX_FILE_SIZE + 1).unwrap();
    let problem = SearchPath::from(Layer::folder(dir.path()))
        .read("big")
        .unwrap_err();
    assert!(problem.message.contains("the limit is 256 MiB"));
}

#[test]
fn an_archive_cannot_lie_about_a_size() {
    for (declared, cause) in [(10, "does not unpack to"), (u32::MAX, "the limit is")] {
        let mut bytes = write_dat2(&[("a", &[0; 5000])]).unwrap();
        let size_at = bytes.len() - 20;
        bytes[size_at..][..4].copy_from_slice(&declared.to_le_bytes());
        let files = SearchPath::from(Layer::archive("a.dat", bytes).unwrap());
        let problem = files.read("a").unwrap_err();
        assert_eq!(problem.path, "a.dat/a");
        assert!(problem.message.contains(cause), "{problem}");
    }
}

#[test]
fn layouts_are_recognised() {
    use ProjectKind::*;
    let cases: [(&[&str], _, _, _); 6] = [
        (
            &["Data/Data/WORLDMAP.TXT", "Scripts_Src/maps/a.ssl"],
            FalloutMod,
            "Data",
            "Scripts_Src",
        ),
        (
            &["root/data/maps/a.map", "scripts_src/a/a.ssl"],
            FalloutMod,
            "root/data",
            "scripts_src",
        ),
        (
            &["data/worldmap.txt", "scripts/a.ssl"],
            FalloutMod,
            "",
            "scripts",
        ),
        (&["text/english/dialog/a.msg", "a.ssl"], FalloutMod, "", ""),
        (&["scripts_src/a.ssl"], FalloutMod, "", "scripts_src"),
        (&["a.ssl", "maps/b.ssl", "src/c.ssl"], Bare, "", ""),
    ];
    for (paths, kind, data, scripts) in cases {
        let dir = tree(paths);
        let layout = Layout::detect(dir.path(), None, None).unwrap();
        let expected = (kind, dir.path().join(data), dir.path().join(scripts));
        assert_eq!(
            (layout.kind, layout.data, layout.scripts),
            expected,
            "{paths:?}"
        );
    }
}

#[test]
fn the_manifest_decides_the_kind() {
    let dir = tree(&["data/maps/a.map"]);
    let detect = |manifest: &str| {
        fs::write(dir.path().join("Wayworn.toml"), manifest).unwrap();
        Layout::detect(dir.path(), None, None)
    };
    let game = detect("name = 'x'").unwrap();
    assert_eq!(
        (game.kind, game.scripts),
        (ProjectKind::Game, dir.path().join("scripts"))
    );
    let modded = detect("\u{feff}kind = 'fallout-mod'\r\n").unwrap();
    assert_eq!(
        (modded.kind, modded.data),
        (ProjectKind::FalloutMod, dir.path().join("data"))
    );
    let problem = detect("\nkind = 'fallout_mod'").unwrap_err();
    assert_eq!(problem.line, Some(2));
    assert!(
        problem.message.contains("did you mean `fallout-mod`"),
        "{problem}"
    );
}
