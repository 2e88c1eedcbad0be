//! Where walks begin.

use crate::scenario::{Action, enter, is_at_large, meet};
use std::collections::BTreeMap;
use std::sync::Mutex;
use wayworn_engine::game::{MapName, ScriptId};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Event, Game, Playthrough, Setup};
use wayworn_vm::Budget;

/// The work that a script may do for one event while it is explored. A script that needs more
/// is at fault only if it also fails in its replay, which has the usual allowance.
const ALLOWANCE: Budget = Budget::new(2_000_000);
/// The most answers that are given to someone who speaks first.
const LONGEST_GREETING: usize = 20;

/// A new game on each map that some script has needed.
pub(super) struct Grounds {
    fresh: Playthrough,
    entered: Mutex<BTreeMap<MapName, Option<Scene<()>>>>,
}

/// A playthrough in which the player is free to act on the subject.
#[derive(Clone)]
pub(super) struct Scene<Subject = ObjectId> {
    pub play: Playthrough,
    pub subject: Subject,
    /// The steps of a scenario that lead here.
    pub lines: Vec<String>,
}

impl Grounds {
    pub fn new(game: &Game) -> Self {
        let fresh = Playthrough::new(game, &Setup::default());
        Self {
            fresh: fresh.expect("only a setting can be refused"),
            entered: Mutex::default(),
        }
    }

    /// With no map, the subject is a stand-in on open ground.
    pub fn scene(&self, script: ScriptId, map: Option<&MapName>) -> Option<Scene> {
        let Scene {
            mut play,
            mut lines,
            ..
        } = map.map_or_else(|| Some(self.start()), |map| self.on(map))?;
        lines.push(format!("meet {}", play.game().script_name(script)?));
        let subject = meet(&mut play, script);
        play.allow(ALLOWANCE);
        Scene {
            play,
            subject,
            lines,
        }
        .settled()
    }

    fn start(&self) -> Scene<()> {
        Scene {
            play: self.fresh.clone(),
            subject: (),
            lines: Vec::new(),
        }
    }

    fn on(&self, map: &MapName) -> Option<Scene<()>> {
        let entered = || self.entered.lock().expect("no thread panics with it");
        if let Some(known) = entered().get(map) {
            return known.clone();
        }
        let mut scene = self.start();
        scene.lines.push(format!("enter {map}"));
        let scene = enter(&mut scene.play, Some(map))
            .ok()
            .and_then(|()| scene.settled());
        entered().insert(map.clone(), scene.clone());
        scene
    }
}

impl<Subject> Scene<Subject> {
    /// Gets through a conversation that began by itself. `None` if a script has failed, or the
    /// player is not left free.
    fn settled(mut self) -> Option<Self> {
        let mut events = self.play.take_events();
        for _ in 0..LONGEST_GREETING {
            if let Some(talk) = self.play.conversation() {
                let last = Action::Choose(talk.options.len());
                self.lines.push(last.line(self.play.game()));
                events.extend(last.perform(&mut self.play, None).ok()?);
            }
        }
        let has_failed = events
            .iter()
            .any(|event| matches!(event, Event::Fault { .. }));
        (is_at_large(&self.play) && !has_failed).then_some(self)
    }
}
