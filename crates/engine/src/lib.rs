//! Wayworn's game rules.
//!
//! A [`Game`] is loaded content and never changes. A [`Playthrough`] is all the state of one
//! game being played: it takes [`Command`]s, returns [`Event`]s, and is cheap to clone.
//!
//! ```
//! use wayworn_engine::{Command, Event, Game, Playthrough, Project, Setup};
//! use wayworn_formats::files::Layer;
//!
//! let files = [
//!     ("wayworn.toml", "title = 'Toll'"),
//!     ("scripts/keeper.ssl", r#"
//!         #include "wayworn.h"
//!         procedure Greet begin
//!             Reply("Two coins to cross.");
//!             Option("I'll swim.", Node999);
//!         end
//!         procedure talk_p_proc begin Converse(Greet); end
//!     "#),
//! ];
//! let files = files.map(|(path, text)| (path, text.as_bytes()));
//! let game = Game::open(Project::game(Layer::memory("toll", files).into()))?;
//!
//! let mut play = Playthrough::new(&game, &Setup::default())?;
//! let keeper = play.add_stand_in(game.script_named("keeper")?);
//! play.command(Command::Talk { to: keeper })?;
//! assert_eq!(play.conversation().unwrap().options[0].line.text, "I'll swim.");
//! assert!(play.command(Command::Choose { option: 1 })?.contains(&Event::TalkEnded));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod character;
pub mod combat;
pub mod dialogue;
pub mod dice;
pub mod dungeon;
pub mod game;
pub mod object;
pub mod play;
pub mod script;
pub mod time;
pub mod words;
pub mod world;

mod barter;
mod bounded;
mod save;
mod save_name;
mod transcript;
mod wanderer;

pub use game::{Game, Project};
pub use play::{Command, Event, Mode, Playthrough, Refusal, Setup};
pub use save_name::SaveName;
pub use transcript::Transcript;
pub use wanderer::Wanderer;

use wayworn_formats::unknown_name;
