//! The slides that close a game.

use crate::stage::{Stage, fallout_mod, files, game};
use wayworn_engine::{Game, Project};

fn texts(game: &Game, settings: &[(&str, &str)]) -> Vec<String> {
    let slides = Stage::new(game, 0, settings).play.epilogue();
    slides.into_iter().map(|slide| slide.text).collect()
}

#[test]
fn a_slide_is_shown_while_its_variable_fits() {
    let manifest = "title_picture = 'sea dawn'
        globals = { well = 0 }
        endings = [
            { text = 'always', title = 'Home', picture = 'town dusk' },
            { text = 'set', global = 'well' },
            { text = 'two', global = 'well', value = 2 },
            { text = 'low', global = 'well', at_most = 1 },
            { text = 'middle', global = 'well', at_least = 2, at_most = 3 },
        ]";
    let game = game(&[("wayworn.toml", manifest)]);
    assert_eq!(game.title_picture(), Some("sea dawn"));
    let first = &game.endings()[0].slide;
    assert_eq!((&*first.title, &*first.picture), ("Home", "town dusk"));
    let at = |value| texts(&game, &[("gvar.well", value)]).join(" ");
    assert_eq!(at("0"), "always low");
    assert_eq!(at("2"), "always set two middle");
    assert_eq!(at("4"), "always set");
}

#[test]
fn a_test_that_makes_no_sense_is_a_mistake() {
    for (keys, cause) in [
        ("global = 'wel'", "did you mean `well`"),
        ("value = 1", "names no `global`"),
        ("global = 'well'\nvalue = 1\nat_most = 2", "not both"),
        ("global = 'well'\nat_least = 3\nat_most = 2", "never shown"),
    ] {
        let manifest = format!("[globals]\nwell = 0\n[[endings]]\ntext = ''\n{keys}");
        let project = Project::game(files(&[("wayworn.toml", &manifest)], ""));
        let problem = Game::open(project).err().unwrap();
        assert!(problem.message.contains(cause), "{problem}");
        assert!(problem.line >= Some(3), "{problem}");
    }
}

#[test]
fn a_mod_has_the_slides_of_its_list_with_their_subtitles() {
    let list = "# 1, 0, 0, no\r\n1, 0, 1, dry\r\n1, 2, 0, wet, -1\r\n2, 0, 9, lost # gone\r\n";
    let game = fallout_mod(&[
        ("data/endgame.txt", list),
        ("art/intrface/intrface.lst", "a.frm\nDUNES.FRM ; sand"),
        (
            "text/english/cuts/dry.txt",
            "1:He left.\r\n2:Note: dust.\r\n",
        ),
        ("text/english/cuts_female/dry.txt", "1:She left."),
    ]);
    assert_eq!(
        texts(&game, &[]),
        ["He left. Note: dust.", "[narration lost]"]
    );
    assert_eq!(texts(&game, &[("gender", "1")])[0], "She left.");
    assert_eq!(
        Stage::new(&game, 0, &[]).play.epilogue()[0].picture,
        "dunes"
    );
}
