//! Which music, speech and effects a playthrough has to offer.

use crate::stage::{Stage, fallout_mod, files, game};
use wayworn_engine::dialogue::Line;
use wayworn_engine::game::{Music, Theme};
use wayworn_engine::play::{Deed, Named};
use wayworn_engine::{Command, Game, Project};

const HERE: &str = "maps/here.hex";
const YARD: &str = "@r..\n---\n[legend]\nr = { critter = 'rat', id = 'rat', script = 'rat' }";

fn file(name: &str) -> Music {
    Music::File(format!("sound/music/{name}"))
}

fn yard(more: &[(&str, &str)]) -> Stage {
    let critters = (
        "critters.toml",
        "rat = { name = 'Salt rat', hit_points = 900 }",
    );
    let idle = ("scripts/rat.ssl", "procedure start begin end");
    Stage::on_map(&[&[(HERE, YARD), critters, idle], more].concat())
}

#[test]
fn a_file_replaces_a_stock_tune_and_the_settings_choose_others() {
    let settings = "[music]\nworld = 'Trail'\nfight = ''\nending = 'market'";
    let game = game(&[
        ("wayworn.toml", settings),
        ("sound/music/Title.OGG", ""),
        ("sound/music/trail.wav", ""),
    ]);
    assert_eq!(game.music_for(Theme::Title), file("title.ogg"));
    assert_eq!(Stage::new(&game, 1, &[]).play.music(), file("trail.wav"));
    assert_eq!(game.music_for(Theme::Fight), Music::Silence);
    assert_eq!(game.music_for(Theme::Ending), Music::Stock(Theme::Market));
    assert_eq!(game.music_for(Theme::Town), Music::Stock(Theme::Town));
}

#[test]
fn a_map_has_its_own_music_until_a_script_or_a_fight_changes_it() {
    assert_eq!(yard(&[]).play.music(), Music::Stock(Theme::Town));
    let script = r#"procedure talk_p_proc begin set_map_music(cur_map_index, "danger"); end"#;
    let mut stage = yard(&[
        ("wayworn.toml", "[map_music]\nHere = 'market'"),
        ("scripts/rat.ssl", script),
    ]);
    assert_eq!(stage.play.music(), Music::Stock(Theme::Market));
    let rat = stage.find("rat");
    stage.act(Command::Talk { to: rat });
    assert_eq!(stage.play.music(), Music::Stock(Theme::Danger));
    stage.act(Command::Attack { target: rat });
    assert_eq!(stage.play.music(), Music::Stock(Theme::Fight));
}

#[test]
fn dying_and_winning_sound_different() {
    for (deed, theme) in [
        ("end_game", Theme::Ending),
        ("kill_critter(dude_obj, 0)", Theme::Death),
    ] {
        let script = format!("procedure talk_p_proc begin {deed}; end");
        let mut stage = yard(&[("scripts/rat.ssl", &script)]);
        stage.act(Command::Talk {
            to: stage.find("rat"),
        });
        assert_eq!(stage.play.music(), Music::Stock(theme));
    }
}

#[test]
fn a_slip_in_the_settings_is_named_with_its_line() {
    for (settings, hint) in [
        ("[music]\ntitel = 'town'", "did you mean `title`?"),
        ("[music]\ntitle = 'trial'", "did you mean `trail`?"),
        ("[map_music]\nhere = 'town'", "no map named `here`"),
    ] {
        let sources = [("wayworn.toml", settings), ("sound/music/trail.ogg", "")];
        let problem = Game::open(Project::game(files(&sources, "")))
            .err()
            .unwrap();
        assert_eq!(problem.line, Some(2));
        assert!(problem.message.contains(hint), "{problem}");
    }
}

#[test]
fn a_mod_lists_the_music_and_ambient_sounds_of_its_maps() {
    let list = "[Map 000]\nlookup_name=Here\nmap_name=here\nmusic=05RAIDER\n\
        ambient_sfx=wind:20, dog:15 dog:10, bare, bats:5\n";
    let without = Stage::new(
        &fallout_mod(&[("data/maps.txt", list), (HERE, "@.")]),
        1,
        &[],
    );
    assert_eq!(
        without.begun_on("here").play.music(),
        Music::Stock(Theme::Town)
    );
    let game = fallout_mod(&[
        ("data/maps.txt", list),
        (HERE, "@."),
        ("sound/music/05raider.acm", ""),
        ("sound/music/07desert.acm", ""),
    ]);
    assert_eq!(game.music_for(Theme::Title), file("07desert.acm"));
    let play = Stage::new(&game, 1, &[]).begun_on("here").play;
    assert_eq!(play.music(), file("05raider.acm"));
    let ambient = [("wind".into(), 20), ("dog".into(), 15), ("bats".into(), 5)];
    assert_eq!(play.ambient_sounds(), ambient);
}

#[test]
fn recordings_are_found_by_name_or_by_first_words() {
    let script =
        r#"procedure Hi begin Reply("Hm."); end procedure talk_p_proc begin Converse(Hi); end"#;
    let mut stage = yard(&[
        ("scripts/rat.ssl", script),
        ("sound/speech/rat/whos_there_speak_up_now.ogg", ""),
        ("sound/speech/rat1.lip", ""),
        ("sound/sfx/salt_rat_death.wav", ""),
    ]);
    let id = stage.find("rat");
    let play = &stage.act(Command::Talk { to: id }).play;
    let path = play.speech_path(&"Who's there? Speak up, now, or else.".into());
    assert_eq!(path.unwrap(), "sound/speech/rat/whos_there_speak_up_now");
    assert_eq!(play.speech_path(&"Hm.".into()), None);
    let named = Line {
        speech: Some("RAT1".into()),
        ..Line::default()
    };
    assert_eq!(play.speech_path(&named).unwrap(), "sound/speech/rat1");

    let rat = Named {
        id,
        name: play.name_of(id),
    };
    assert_eq!(
        play.own_sound(&rat, Deed::Death).unwrap(),
        "sound/sfx/salt_rat_death.wav"
    );
    assert_eq!(play.own_sound(&rat, Deed::Hurt), None);
}
