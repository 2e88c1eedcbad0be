//! What the player does in a scenario. The explorer acts through the same code, which is why
//! its paths replay.

use super::prototype_name;
use wayworn_engine::character::Skill;
use wayworn_engine::game::{MapName, ScriptId};
use wayworn_engine::object::ObjectId;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Game, Mode, Playthrough};
use wayworn_formats::proto::Pid;
use wayworn_vm::ProcId;

/// Those that need an object are done to whoever was met last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Talk,
    Use,
    UseItem(Pid),
    UseSkill(Skill),
    Examine,
    Push,
    /// A procedure of this script, as a grid map's event runs it.
    Run(ScriptId, ProcId),
    /// In ticks.
    Wait(u64),
    Rest(u32),
    /// By position, from 1.
    Choose(usize),
    /// Ends a barter or a search.
    Done,
}

impl Action {
    /// Its line in a scenario.
    pub fn line(self, game: &Game) -> String {
        match self {
            Self::Talk => "talk".into(),
            Self::Use => "use".into(),
            Self::UseItem(pid) => format!("use item {}", prototype_name(game, pid)),
            Self::UseSkill(skill) => format!("use skill {skill}"),
            Self::Examine => "examine".into(),
            Self::Push => "push".into(),
            Self::Run(script, procedure) => {
                format!("run {}", names(game, script, procedure).join(" "))
            }
            Self::Wait(ticks) => format!("wait {ticks} ticks"),
            Self::Rest(hours) => format!("rest {hours} hours"),
            Self::Choose(position) => format!("choose {position}"),
            Self::Done => "done".into(),
        }
    }

    /// Gives what happened, or why the player cannot even try.
    pub fn perform(
        self,
        play: &mut Playthrough,
        subject: Option<ObjectId>,
    ) -> Result<Vec<Event>, String> {
        match self.command(play, None) {
            Some(command) => play.command(command).map_err(|refusal| refusal.0),
            None => self.handle(play, at_hand(play, subject)?),
        }
    }

    /// The command that a player would give for it, if there is one.
    pub(super) fn command(self, play: &Playthrough, subject: Option<ObjectId>) -> Option<Command> {
        Some(match self {
            Self::Wait(ticks) => Command::Wait {
                ticks: Ticks(ticks),
            },
            Self::Rest(hours) => Command::Rest { hours },
            Self::Choose(option) => Command::Choose { option },
            Self::Done => Command::Done,
            Self::Use => Command::Use { object: subject? },
            Self::UseSkill(skill) => Command::UseSkill {
                skill,
                target: subject?,
            },
            Self::Examine => Command::Examine { object: subject? },
            Self::Push => Command::Push { critter: subject? },
            Self::UseItem(pid) => Command::UseItemOn {
                target: subject?,
                item: play.objects().stacks_of(ObjectId::PLAYER, pid).next()?.0,
            },
            Self::Talk | Self::Run(..) => return None,
        })
    }

    fn handle(self, play: &mut Playthrough, target: ObjectId) -> Result<Vec<Event>, String> {
        let command = match self {
            Self::Run(script, procedure) => {
                let [_, name] = names(play.game(), script, procedure);
                play.run_at_once(target, &name);
                return Ok(play.take_events());
            }
            Self::Talk if play.critter(target).is_some_and(|it| it.is_dead()) => {
                return Err(format!("{} is dead", play.name_of(target)));
            }
            Self::Talk => {
                play.talk_at_once(target);
                return Ok(play.take_events());
            }
            _ => (self.command(play, Some(target))).ok_or("the player does not carry that item")?,
        };
        if play.distance(ObjectId::PLAYER, target) != Some(1) {
            play.stand_beside(target);
        }
        Ok(attempt(play, command))
    }
}

fn names(game: &Game, script: ScriptId, procedure: ProcId) -> [String; 2] {
    game.script(script).map_or(Default::default(), |script| {
        let procedure = script.program.procedure_name(procedure).to_string();
        [script.name.clone(), procedure]
    })
}

/// What comes of a command. "It is locked" is an answer that a scenario may expect.
pub(super) fn attempt(play: &mut Playthrough, command: Command) -> Vec<Event> {
    play.command(command).unwrap_or_else(|refusal| {
        let mut events = play.take_events();
        events.push(Event::Message { text: refusal.0 });
        events
    })
}

/// Whether the player is in a place, and free to act.
pub(crate) fn is_at_large(play: &Playthrough) -> bool {
    matches!(play.mode(), Mode::Map | Mode::Dungeon)
}

fn at_hand(play: &Playthrough, subject: Option<ObjectId>) -> Result<ObjectId, String> {
    let subject = subject.ok_or("nobody has been met yet: write `meet SCRIPT` first")?;
    match play.mode() {
        Mode::Talking => Err("a conversation is still going on".into()),
        Mode::Bartering | Mode::Searching => Err("write `done` to end the barter or search".into()),
        Mode::Combat => Err("a fight is going on".into()),
        Mode::Over => Err("the game is over".into()),
        _ if !is_at_large(play) || play.objects().get(subject).is_none() => {
            Err("whoever was met last is not here any more".into())
        }
        _ => Ok(subject),
    }
}

/// Takes the party to a map, or to where the game begins.
pub(crate) fn enter(play: &mut Playthrough, map: Option<&MapName>) -> Result<(), String> {
    if let Some(map) = map {
        (play.game().map(map)).map_err(|problem| problem.to_string())?;
    }
    play.begin(map.cloned());
    Ok(())
}

/// The object here that has this script, or else a new stand-in.
pub(crate) fn meet(play: &mut Playthrough, script: ScriptId) -> ObjectId {
    play.holder_of(script)
        .unwrap_or_else(|| play.add_stand_in(script))
}
