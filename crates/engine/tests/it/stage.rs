//! Small games for tests to play.

use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Event, Game, Playthrough, Project, Setup};
use wayworn_formats::files::{Layer, SearchPath};

pub const PLAYER: ObjectId = ObjectId::PLAYER;

/// Files in memory. Each `.ssl` file that includes nothing gets `prelude` on its first line.
pub fn files(files: &[(&str, &str)], prelude: &str) -> SearchPath {
    let contents = |(path, text): &(&str, &str)| {
        let is_bare = path.ends_with(".ssl") && !text.contains("#include");
        let text = format!("{}{text}", if is_bare { prelude } else { "" });
        (path.to_string(), text.into_bytes())
    };
    Layer::memory("", files.iter().map(contents)).into()
}

/// A Wayworn game. Its scripts have the standard header without asking.
pub fn game(sources: &[(&str, &str)]) -> Game {
    Game::open(Project::game(files(sources, "#include \"wayworn.h\"\n"))).unwrap()
}

/// A Fallout mod, with its sources in `src`.
pub fn fallout_mod(sources: &[(&str, &str)]) -> Game {
    Game::open(Project::fallout_mod(files(sources, ""), "src")).unwrap()
}

/// A playthrough, and every event that it has given.
#[derive(Clone)]
pub struct Stage {
    pub play: Playthrough,
    pub events: Vec<Event>,
}

impl Stage {
    /// With `settings` as for `--set`, and nothing begun.
    pub fn new(game: &Game, seed: u64, settings: &[(&str, &str)]) -> Self {
        let settings = settings
            .iter()
            .map(|(key, value)| (key.to_string(), value.to_string()))
            .collect();
        let play = Playthrough::new(game, &Setup { seed, settings }).unwrap();
        Self {
            play,
            events: Vec::new(),
        }
    }

    /// A game made of `sources`, begun on its map `here`.
    pub fn on_map(sources: &[(&str, &str)]) -> Self {
        Self::new(&game(sources), 1, &[]).begun_on("here")
    }

    pub fn begun_on(mut self, map: &str) -> Self {
        self.play
            .begin(Some(self.play.game().map_named(map).unwrap()));
        self.collect();
        self
    }

    /// Carries out a command, which must not be refused.
    #[track_caller]
    pub fn act(&mut self, command: Command) -> &mut Self {
        self.events.extend(self.play.command(command).unwrap());
        self.collect()
    }

    /// Why a command is refused, as it must be.
    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> String {
        let refusal = self.play.command(command).unwrap_err();
        self.collect();
        refusal.0
    }

    /// The object with this `id` in the map's legend.
    #[track_caller]
    pub fn find(&self, id: &str) -> ObjectId {
        self.play.tagged(id).unwrap()
    }

    /// The messages since the last call, in order. Any script fault among them fails the test.
    #[track_caller]
    pub fn said(&mut self) -> Vec<String> {
        let text = |event| match event {
            Event::Message { text } | Event::Debug { text } | Event::Float { text, .. } => {
                Some(text)
            }
            Event::Fault { text, .. } => panic!("{text}"),
            _ => None,
        };
        self.collect().events.drain(..).filter_map(text).collect()
    }

    fn collect(&mut self) -> &mut Self {
        self.events.extend(self.play.take_events());
        self
    }
}
