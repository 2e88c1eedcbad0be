//! A way to each screen that a project has, and something to do there.

use egui::Key::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, C, Enter, Escape, F1, I, J, L, N, O, S, U,
};
use wayworn_engine::game::MapName;
use wayworn_engine::object::{ObjectId, Role};
use wayworn_engine::{Command, Game, Mode, Playthrough, Project, Setup};
use wayworn_formats::files::Layer;

pub struct Act {
    pub name: &'static str,
    /// Without one, the window opens at the title.
    pub play: Option<Playthrough>,
    /// Pressed first.
    pub keys: &'static [Key],
    pub doing: Doing,
}

#[derive(Clone, Copy)]
pub enum Doing {
    Pointing,
    Clicking,
    Holding(&'static [Key]),
    Tapping(&'static [Key]),
}

const SCROLLING: Doing = Doing::Holding(&[ArrowLeft, ArrowDown, ArrowRight, ArrowUp]);
const BROWSING: Doing = Doing::Tapping(&[ArrowDown]);

pub fn all(game: &Game, map: &MapName) -> Vec<Act> {
    use Doing::*;
    let act = |name, play, keys, doing| Act {
        name,
        play,
        keys,
        doing,
    };
    let mut acts = vec![
        act("title", None, &[][..], Pointing),
        act("character creation", None, &[N], Pointing),
    ];
    acts.extend(
        game.intro()
            .map(|_| act("introduction", None, &[N, Enter], Pointing)),
    );
    let mut add = |name, play: &Option<Playthrough>, keys, doing| {
        acts.extend(play.is_some().then(|| act(name, play.clone(), keys, doing)));
    };
    let world = fresh(game, 12).filter(|_| game.atlas().width() > 0);
    add("world map, scrolling", &world, &[], SCROLLING);
    add("world map, travelling", &world, &[], Clicking);

    let (day, night) = (on_map(game, map, 12), on_map(game, map, 23));
    add("hex map, scrolling", &day, &[], SCROLLING);
    add("hex map, walking", &day, &[], Clicking);
    add("hex map, at night", &night, &[], Clicking);
    let beside = |is_wanted: &dyn Fn(&Playthrough, ObjectId) -> bool,
                  commands: &dyn Fn(ObjectId) -> Vec<Command>,
                  mode| {
        let play = day.as_ref()?;
        let objects = play
            .objects()
            .iter()
            .filter(|(_, object)| object.spot().is_some() && !object.is_hidden());
        objects
            .filter(|(id, _)| is_wanted(play, *id))
            .find_map(|(id, _)| {
                let mut play = play.clone();
                play.stand_beside(id);
                commands(id)
                    .into_iter()
                    .for_each(|command| drop(play.command(command)));
                (play.mode() == mode).then_some(play)
            })
    };
    let is_stranger = |play: &Playthrough, id| play.critter(id).is_some() && !play.is_in_party(id);
    let is_container = |play: &Playthrough, id| {
        play.objects()
            .get(id)
            .is_some_and(|it| it.role == Role::Container && !it.contents().is_empty())
    };
    let fight = beside(
        &is_stranger,
        &|target| vec![Command::Attack { target }],
        Mode::Combat,
    );
    add("combat", &fight, &[], Tapping(&[U]));
    add("death", &fight.and_then(lost), &[], Pointing);
    let talk = beside(
        &is_stranger,
        &|to| vec![Command::Talk { to }],
        Mode::Talking,
    );
    add("conversation", &talk, &[], Pointing);
    let barter = beside(
        &is_stranger,
        &|to| vec![Command::Talk { to }, Command::Barter],
        Mode::Bartering,
    );
    add("barter", &barter, &[], BROWSING);
    let loot = beside(
        &is_container,
        &|object| vec![Command::Use { object }],
        Mode::Searching,
    );
    add("loot", &loot, &[], BROWSING);

    let is_grid = |name: &&MapName| game.map(name).is_ok_and(|plan| plan.grid.is_some());
    let dungeon = game
        .maps()
        .find(is_grid)
        .and_then(|name| on_map(game, name, 12));
    add(
        "dungeon",
        &dungeon,
        &[],
        Tapping(&[ArrowUp, ArrowUp, ArrowLeft, ArrowRight, ArrowRight]),
    );

    add("inventory", &day, &[I], BROWSING);
    for (name, keys) in [
        ("character", &[C][..]),
        ("quests", &[J]),
        ("save", &[Escape, S]),
        ("load", &[Escape, L]),
        ("options", &[Escape, O]),
        ("help", &[F1]),
    ] {
        add(name, &day, keys, Pointing);
    }
    acts
}

/// No command ends a game, so a script that does is laid over the project.
pub fn ending(mut project: Project) -> Option<Act> {
    let script = b"procedure start begin endgame_slideshow; end".to_vec();
    let layer = Layer::memory("", [("scripts/bench_ending.ssl", script)]);
    project.files = project.files.with_first(layer);
    let game = Game::open(project).ok()?;
    let mut play = fresh(&game, 12)?;
    play.run_script(game.script_named("bench_ending").ok()?);
    play.take_events();
    (play.mode() == Mode::Over).then_some(Act {
        name: "ending",
        play: Some(play),
        keys: &[],
        doing: Doing::Pointing,
    })
}

/// The fight, once the player has stood still in it to the death.
fn lost(mut fight: Playthrough) -> Option<Playthrough> {
    const MOST_TURNS: usize = 100;
    fight.set("hit_points", "1").ok()?;
    for _ in 0..MOST_TURNS {
        fight.command(Command::EndTurn).ok()?;
        if fight.mode() == Mode::Over {
            return Some(fight);
        }
    }
    None
}

/// With the health to last through a fight.
fn fresh(game: &Game, hour: u8) -> Option<Playthrough> {
    let settings = [("hour", hour.to_string()), ("max_hit_points", "999".into())];
    let settings = settings.map(|(key, value)| (key.to_owned(), value)).into();
    Playthrough::new(game, &Setup { seed: 0, settings }).ok()
}

/// `None` if the map holds the player in a conversation or a question.
fn on_map(game: &Game, map: &MapName, hour: u8) -> Option<Playthrough> {
    let mut play = fresh(game, hour)?;
    play.begin(Some(map.clone()));
    play.take_events();
    matches!(play.mode(), Mode::Map | Mode::Dungeon | Mode::Combat).then_some(play)
}
