//! What is played, as heard by a speaker that only takes notes.

use crate::player::{Player, game};
use egui::Key;
use std::cell::RefCell;
use std::rc::Rc;
use wayworn_app::{App, Channel, Clip, Content, Host, Launch, MemoryHost, Opening, Speaker};
use wayworn_engine::{Command, Game, Playthrough, Project, Setup};
use wayworn_formats::files::Layer;

#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Vec<String>>>);

impl Speaker for Ear {
    fn play(&mut self, channel: Channel, clip: Clip) -> Result<(), String> {
        let layout = match clip.content {
            Content::Encoded(bytes) if bytes.is_empty() => return Err("it is empty".into()),
            Content::Samples(samples) if clip.name.ends_with(".acm") => {
                format!(" x{}", samples.channels)
            }
            _ => String::new(),
        };
        self.0
            .borrow_mut()
            .push(format!("{channel:?} {}{layout}", clip.name));
        Ok(())
    }

    fn stop(&mut self, channel: Channel) {
        self.0.borrow_mut().push(format!("stop {channel:?}"));
    }

    fn set_volume(&mut self, channel: Channel, gain: f32) {
        self.0
            .borrow_mut()
            .push(format!("volume {channel:?} {gain}"));
    }
}

impl Ear {
    fn at(player: &mut Player) -> Self {
        let ear = Self::default();
        player
            .window
            .state_mut()
            .as_mut()
            .unwrap()
            .connect(ear.clone());
        player.settle();
        ear
    }

    /// The notes that begin with `kind`, without it.
    fn heard(&self, kind: &str) -> Vec<String> {
        let notes = self.0.borrow();
        let notes = notes.iter().filter_map(|note| note.strip_prefix(kind));
        notes.map(|rest| rest.trim().to_owned()).collect()
    }
}

/// Shows a game for so many seconds, from the events that it has yet to give.
fn listen_to(play: Playthrough, seconds: u32) -> Ear {
    let (egui, ear) = (egui::Context::default(), Ear::default());
    let mut launch = Launch::new(play.game().clone(), MemoryHost::default());
    launch.opening = Opening::Save(play.into());
    let mut app = App::new(&egui, launch).unwrap();
    app.connect(ear.clone());
    for second in 0..seconds {
        let input = egui::RawInput {
            time: Some(second.into()),
            screen_rect: Some(egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                wayworn_app::LEAST_SIZE,
            )),
            ..Default::default()
        };
        egui.run_ui(input, |ui| app.show(ui)).textures_delta.clear();
    }
    ear
}

fn begun(game: &Game) -> Playthrough {
    let mut play = Playthrough::new(game, &Setup::default()).unwrap();
    play.begin(game.map_named("yard").ok());
    play
}

/// A yard with a rat, whose script is `script`.
fn yard(script: &str, more: &[(&str, &str)]) -> Game {
    let script = format!("#include \"wayworn.h\"\n{script}");
    let own = [
        ("wayworn.toml", "[start]\nmap = 'yard'"),
        ("critters.toml", "rat = { hit_points = 900 }"),
        (
            "maps/yard.hex",
            "@r..\n---\n[legend]\nr = { critter = 'rat', id = 'rat', script = 'rat' }",
        ),
        ("scripts/rat.ssl", &script),
    ];
    game(&[&own, more].concat())
}

#[test]
fn the_title_has_music_at_the_kept_volume_and_its_buttons_are_heard() {
    let mut host = MemoryHost::default();
    host.write("options.json", br#"{"music": 25, "speech": 250}"#)
        .unwrap();
    let mut player = Player::at_title(&game(&[("sound/sfx/Click.wav", "x")]), host);
    let ear = Ear::at(&mut player);
    assert_eq!(
        ear.heard("volume"),
        ["Music 0.25", "Effects 0.8", "Speech 1"]
    );
    player
        .press(Key::H)
        .press(Key::Escape)
        .press(Key::N)
        .comes_to_rest();
    assert_eq!(
        ear.heard("Effects"),
        ["page", "page", "sound/sfx/click.wav"]
    );
    assert_eq!(ear.heard("Music"), ["title"]);
}

#[test]
fn scripts_play_files_and_stock_effects_but_not_twice_at_once() {
    let script = r#"procedure map_enter_p_proc begin
        play_sfx("Gong"); play_sfx("bell"); play_sfx("bell"); play_sfx("unheard"); play_sfx("torn");
        critter_dmg(self_obj, 2000, 0); end"#;
    let files = [
        ("sound/sfx/gong.ogg", "x"),
        ("sound/sfx/torn.acm", "x"),
        ("sound/sfx/rat_death.mp3", "x"),
    ];
    let ear = listen_to(begun(&yard(script, &files)), 5);
    assert_eq!(
        ear.heard("Effects"),
        [
            "sound/sfx/gong.ogg",
            "bell",
            "blow",
            "sound/sfx/rat_death.mp3"
        ]
    );
    assert_eq!(ear.heard("Music"), ["town"]);
}

#[test]
fn a_fight_and_a_death_have_their_own_music() {
    let game = yard("procedure start begin end", &[]);
    let mut play = begun(&game);
    let target = play.tagged("rat").unwrap();
    play.command(Command::Attack { target }).unwrap();
    assert_eq!(listen_to(play, 3).heard("Music"), ["fight"]);
    let game = yard(
        "procedure map_enter_p_proc begin kill_critter(dude_obj, 0); end",
        &[],
    );
    assert_eq!(listen_to(begun(&game), 5).heard("Music"), ["death"]);
}

#[test]
fn a_mod_is_heard_in_the_channels_that_fallout_would_use() {
    let acm = |channels: u8| {
        let header = [
            0x97, 0x28, 3, 1, 0, 0, 0, 0, channels, 0, 0x22, 0x56, 0x17, 0,
        ];
        header.to_vec()
    };
    let list =
        "[Map 000]\nlookup_name=yard\nmap_name=yard\nmusic=dust\nambient_sfx=never:0, bats:9";
    let files = [
        ("data/maps.txt", list.into()),
        ("maps/yard.hex", "@.".into()),
        ("sound/music/dust.acm", acm(1)),
        ("sound/sfx/never.acm", acm(1)),
        ("sound/sfx/bats.acm", acm(2)),
    ];
    let game = Game::open(Project::fallout_mod(Layer::memory("", files).into(), "src")).unwrap();
    let ear = listen_to(begun(&game), 44);
    assert_eq!(ear.heard("Music"), ["sound/music/dust.acm x2"]);
    assert_eq!(ear.heard("Effects"), ["sound/sfx/bats.acm x1"; 2]);
}

#[test]
fn a_recorded_reply_is_spoken_until_it_is_answered() {
    let script = r#"procedure Hi begin Reply("Who goes there?"); Option("Me.", Node999); end
        procedure talk_p_proc begin Converse(Hi); end
        procedure map_enter_p_proc begin dialogue_system_enter; end"#;
    let game = yard(script, &[("sound/speech/rat/who_goes_there.ogg", "x")]);
    let ear = listen_to(begun(&game), 3);
    assert_eq!(ear.heard("Speech"), ["sound/speech/rat/who_goes_there.ogg"]);

    let mut player = Player::playing(&game, &[]);
    let ear = Ear::at(&mut player);
    assert!(!ear.heard("stop").contains(&"Speech".into()));
    player.sees("Me.").click("Me.");
    assert!(ear.heard("stop").contains(&"Speech".into()));
}
