//! Playing a scenario.

use super::action::attempt;
use super::expectation::plain;
use super::task::Task;
use super::{Action, Roll, Scenario, Step, Visits, enter, holds_text, meet, quoted};
use std::collections::VecDeque;
use wayworn_engine::object::ObjectId;
use wayworn_engine::script::Watcher;
use wayworn_engine::{Command, Event, Game, Playthrough, Setup};
use wayworn_formats::script::Function;
use wayworn_vm::{Observed, Origin, Site, Value};

/// What came of a scenario.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The line of the step that failed, and why it did.
    pub failure: Option<(u32, String)>,
    /// What the player had before them when it ended, a line to each text and option.
    pub scene: Vec<String>,
    pub visits: Visits,
}

impl Scenario {
    /// Plays it from a new game, up to its first failure. A script's fault is one.
    pub fn run(&self, game: &Game) -> Outcome {
        self.run_from(self.new_game(game))
    }

    /// The same from any point of a game, such as a save. Its seed is then of no use.
    pub fn run_from(&self, play: Playthrough) -> Outcome {
        let (stage, failure) = self.perform(play);
        let options = (1..).zip(stage.options());
        let options = options.map(|(position, text)| format!("{position}. {text}"));
        Outcome {
            failure,
            scene: stage.shown.iter().cloned().chain(options).collect(),
            visits: stage.listener.visits,
        }
    }

    pub(super) fn new_game(&self, game: &Game) -> Playthrough {
        let setup = Setup {
            seed: self.seed,
            ..Setup::default()
        };
        Playthrough::new(game, &setup).expect("only a setting can be refused")
    }

    pub(super) fn perform(&self, play: Playthrough) -> (Stage, Option<(u32, String)>) {
        let mut stage = Stage {
            play,
            listener: Listener::default(),
            shown: Vec::new(),
            commands: Vec::new(),
            has_walked: false,
        };
        let fails = |(line, step): &(u32, Step)| Some((*line, stage.take(step).err()?));
        let failure = self.steps.iter().find_map(fails);
        (stage, failure)
    }
}

pub(super) struct Stage {
    pub play: Playthrough,
    pub listener: Listener,
    /// The replies, messages and floating words that the last action brought.
    pub shown: Vec<String>,
    /// All that were given.
    pub commands: Vec<Command>,
    /// Whether the player came on foot to whoever was met last.
    has_walked: bool,
}

impl Stage {
    /// Whoever was met last.
    pub fn subject(&self) -> Option<ObjectId> {
        self.listener.subject
    }

    pub fn options(&self) -> impl Iterator<Item = String> {
        let options = self
            .play
            .conversation()
            .into_iter()
            .flat_map(|it| &it.options);
        let answers = self.play.question().into_iter().flat_map(|it| it.answers);
        options
            .map(|option| option.line.text.clone())
            .chain(answers)
    }

    fn take(&mut self, step: &Step) -> Result<(), String> {
        let subject = self.subject();
        match step {
            Step::Set(key, value) => key.write(&mut self.play, subject, *value),
            Step::Difficulty(name) => self.play.set("difficulty", name),
            Step::Roll(rolls) => {
                self.listener.rolls.extend(rolls);
                Ok(())
            }
            Step::Expect(expectation) => expectation.test(self),
            Step::Act(Action::Talk) if self.has_walked => self.take(&Step::Task(Task::Talk)),
            Step::Act(action) => self.act(*action),
            Step::Task(task) => {
                let (mut subject, mut commands) = (subject, Vec::new());
                self.watch(|play| task.run(play, &mut subject, &mut commands))?;
                self.commands.extend(commands);
                self.has_walked |= matches!(task, Task::Walk(_)) && self.play.dungeon().is_none();
                self.listener.subject = subject;
                Ok(())
            }
            Step::Do(command) => {
                self.commands.push(command.clone());
                self.watch(|play| Ok(attempt(play, command.clone())))
            }
            Step::ChooseText(words) => self.act(Action::Choose(self.position_of(words)?)),
            Step::Enter(_) | Step::Meet(_) | Step::Reload if self.play.conversation().is_some() => {
                Err("a conversation is still going on".into())
            }
            Step::Enter(map) => {
                self.listener.subject = None;
                self.watch(|play| enter(play, map.as_ref()).map(|()| play.take_events()))
            }
            Step::Meet(script) => {
                (self.play.game().script(*script)).map_err(|cause| cause.to_string())?;
                let mut met = None;
                self.watch(|play| {
                    met = Some(meet(play, *script));
                    Ok(play.take_events())
                })?;
                (self.listener.subject, self.has_walked) = (met, false);
                Ok(())
            }
            Step::Reload => self.watch(|play| {
                // A Wayworn game's save is exact, so loading it changes nothing.
                if play.game().is_mod() {
                    play.reload();
                }
                Ok(play.take_events())
            }),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), String> {
        let subject = self.subject();
        self.commands.extend(action.command(&self.play, subject));
        self.watch(|play| action.perform(play, subject))
    }

    fn watch(
        &mut self,
        act: impl FnOnce(&mut Playthrough) -> Result<Vec<Event>, String>,
    ) -> Result<(), String> {
        // The node that opened a barter has the word until the barter is over.
        if self.play.merchant().is_none() {
            (self.listener.has_reply, self.listener.has_option) = (false, false);
        }
        let events = self.play.watched(&mut self.listener, act)?;
        self.shown.clear();
        for event in events {
            match event {
                Event::Fault { text, .. } => return Err(format!("a script failed: {text}")),
                Event::Message { text } | Event::Float { text, .. } => self.shown.push(text),
                Event::Reply { reply, .. } => self.shown.push(reply.text),
                Event::Question(question) => self.shown.push(question.text),
                Event::GameOver { player_died: false } => {
                    let slides = self.play.epilogue().into_iter();
                    self.shown.extend(slides.map(|slide| slide.text));
                }
                _ => {}
            }
        }
        self.listener.misfit.take().map_or(Ok(()), Err)
    }

    /// Of the option that is these words, or else of the only one that holds them.
    fn position_of(&self, words: &str) -> Result<usize, String> {
        let holders = (1..).zip(self.options());
        let holders = Vec::from_iter(holders.filter(|(_, text)| holds_text(text, words)));
        let exact = holders.iter().find(|(_, text)| plain(text) == plain(words));
        match (exact, &holders[..]) {
            (Some((position, _)), _) | (_, [(position, _)]) => Ok(*position),
            _ if self.options().next().is_none() => Err("nobody is talking".into()),
            (_, []) => Err(format!("no option holds {}", quoted(words))),
            _ => Err(format!("more than one option holds {}", quoted(words))),
        }
    }
}

/// Fixes rolls, and notes what no event tells.
#[derive(Default)]
pub(super) struct Listener {
    subject: Option<ObjectId>,
    rolls: VecDeque<Roll>,
    /// Why a fixed roll could not be used.
    misfit: Option<String>,
    visits: Visits,
    /// Whether the last action set a reply, and gave the player an option.
    pub has_reply: bool,
    pub has_option: bool,
}

impl Watcher for Listener {
    fn follows(&self, _: ObjectId) -> bool {
        true
    }

    fn rolled(
        &mut self,
        owner: ObjectId,
        function: Function,
        arguments: &[Value],
        roll: i32,
    ) -> i32 {
        let is_subject = self.subject.is_none_or(|subject| subject == owner);
        let Some(fixed) = self.rolls.pop_front_if(|_| is_subject) else {
            return roll;
        };
        let asked = match (function, fixed) {
            (Function::Random, _) => {
                let range = super::random_range(arguments);
                match fixed {
                    Roll::Number(number) if range.contains(&number) => {
                        return number;
                    }
                    _ => format!("a number from {} to {}", range.start(), range.end()),
                }
            }
            (_, Roll::Test(degree)) => return degree as i32,
            _ => "success or failure".into(),
        };
        (self.misfit).get_or_insert(format!(
            "the next roll is `{fixed}`, but the script rolls for {asked}"
        ));
        roll
    }

    fn entered(&mut self, at: Site) {
        self.visits.note(at);
    }

    fn called(
        &mut self,
        play: &Playthrough,
        _: Site,
        function: Function,
        _: &[Observed],
        _: Option<&Value>,
    ) -> Origin {
        use Function::{GiqOption, GsayMessage, GsayOption, GsayReply};
        if matches!(function, GsayReply | GsayMessage | GsayOption | GiqOption) {
            self.has_reply |= matches!(function, GsayReply | GsayMessage);
            self.has_option = play.conversation().is_some_and(|it| !it.options.is_empty());
        }
        Origin::NONE
    }
}
