//! Steps that take many commands, given as a player would give them: nothing here moves the
//! party or an item by any other means.

use super::route;
use std::collections::BTreeSet;
use wayworn_engine::character::Skill;
use wayworn_engine::game::MONEY;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Event, Mode, Playthrough};
use wayworn_formats::proto::Pid;
use wayworn_formats::unknown_name;

const PLAYER: ObjectId = ObjectId::PLAYER;
/// The most names that a failure offers in place of a wrong one.
const LISTED_NAMES: usize = 40;
/// The most commands in one step, so that a task which gets nowhere fails.
const PATIENCE: usize = 5_000;
const TRIES_AT_A_LOCK: usize = 30;

#[derive(Clone, Debug)]
pub(super) enum Task {
    Travel(String),
    /// To an `id`, a script's holder or a name; on a grid, to an event.
    Walk(String),
    Talk,
    Attack,
    Fight,
    PickLock,
    /// Without an item, everything.
    Take(Option<Pid>),
    Buy(u32, Pid),
    Equip(Pid),
    /// Spends every skill point.
    Raise(Skill),
    /// A command that must not be refused.
    Order(Command),
}

/// Carries out one task.
pub(super) struct Runner<'a> {
    play: &'a mut Playthrough,
    /// Whoever was met last.
    subject: &'a mut Option<ObjectId>,
    events: Vec<Event>,
    commands: &'a mut Vec<Command>,
}

type Done = Result<(), String>;

impl Task {
    /// Notes each command that it gives in `commands`, which starts empty.
    pub fn run(
        &self,
        play: &mut Playthrough,
        subject: &mut Option<ObjectId>,
        commands: &mut Vec<Command>,
    ) -> Result<Vec<Event>, String> {
        let mut runner = Runner {
            play,
            subject,
            events: Vec::new(),
            commands,
        };
        runner.carry_out(self).map(|()| runner.events)
    }
}

impl Runner<'_> {
    fn carry_out(&mut self, task: &Task) -> Done {
        match task {
            Task::Travel(area) => self.travel(area),
            Task::Walk(name) if self.play.dungeon().is_some() => self.delve(name),
            Task::Walk(name) => self.walk(name),
            Task::Talk => self.order(Command::Talk {
                to: self.subject()?,
            }),
            Task::Attack => self.order(Command::Attack {
                target: self.subject()?,
            }),
            Task::Fight if self.play.fight().is_none() => Err("there is no fight".into()),
            Task::Fight => self.fight(),
            Task::PickLock => self.pick_lock(),
            Task::Take(pid) => self.take(*pid),
            Task::Buy(count, pid) => self.buy(*count, *pid),
            Task::Equip(pid) => self.order(Command::Equip {
                item: self.stack(PLAYER, *pid)?,
            }),
            Task::Raise(skill) => {
                let raise = Command::RaiseSkill { skill: *skill };
                self.order(raise.clone())?;
                while self.order(raise.clone()).is_ok() {}
                Ok(())
            }
            Task::Order(command) => self.order(command.clone()),
        }
    }

    fn order(&mut self, command: Command) -> Done {
        self.commands.push(command.clone());
        if self.commands.len() > PATIENCE {
            return Err(format!("this is not done after {PATIENCE} commands"));
        }
        let events = self.play.command(command).map_err(|refusal| refusal.0)?;
        let died = events.contains(&Event::GameOver { player_died: true });
        self.events.extend(events);
        match died {
            true => Err("the player died".into()),
            false => Ok(()),
        }
    }

    fn subject(&self) -> Result<ObjectId, String> {
        (self.subject).ok_or_else(|| "nothing has been met yet: write `walk to NAME` first".into())
    }

    fn stack(&self, holder: ObjectId, pid: Pid) -> Result<ObjectId, String> {
        let stack = self.play.objects().stacks_of(holder, pid).next();
        stack.map(|(id, _)| id).ok_or_else(|| {
            let item = &self.play.game().prototype(pid).name;
            format!("{} has no {item}", self.play.name_of(holder))
        })
    }

    /// Slips past what is seen in time, and fights the rest.
    fn travel(&mut self, name: &str) -> Done {
        let goal = self.play.game().area_named(name)?;
        loop {
            let here = self.play.journey().current_area(self.play.game().atlas());
            match self.play.mode() {
                Mode::World if here == Some(goal) => {
                    return self.order(Command::Enter { entrance: None });
                }
                Mode::World => self.order(Command::TravelToArea { area: name.into() })?,
                Mode::Encounter => self.order(Command::Avoid)?,
                Mode::Combat => self.fight()?,
                Mode::Map | Mode::Searching => self.order(Command::Leave)?,
                Mode::Dungeon => return Err("walk out of this first-person map first".into()),
                _ => return Err("a conversation or a question stops the party".into()),
            }
        }
    }

    fn walk(&mut self, name: &str) -> Done {
        let play = &*self.play;
        let by_script = || play.holder_of(play.game().script_named(name).ok()?);
        let in_view = || {
            let shown = play.objects().iter().filter(|(_, it)| !it.is_hidden());
            let placed = shown.filter(|(_, it)| it.spot().is_some());
            placed.filter_map(|(id, _)| Some((play.distance(PLAYER, id)?, id, play.name_of(id))))
        };
        let by_name = || {
            let named = in_view().filter(|(.., own)| own.eq_ignore_ascii_case(name));
            named.min().map(|(_, id, _)| id)
        };
        let Some(object) = play.tagged(name).or_else(by_script).or_else(by_name) else {
            let names = BTreeSet::from_iter(in_view().map(|(.., own)| own));
            let names = Vec::from_iter(names.iter().map(String::as_str));
            let unknown = unknown_name("thing here", name, names.iter().copied());
            return Err(match unknown.ends_with('?') || names.len() > LISTED_NAMES {
                true => unknown,
                false => format!("{unknown}; here are: {}", names.join(", ")),
            });
        };
        *self.subject = Some(object);
        let walked = self.order(Command::Approach { object });
        // Across a counter there is no standing next to someone.
        match self.play.critter(object).is_some() && self.play.mode() == Mode::Map {
            true => walked.or_else(|cause| self.come_within_earshot(object).ok_or(cause)),
            false => walked,
        }
    }

    fn come_within_earshot(&mut self, speaker: ObjectId) -> Option<()> {
        let steps = self
            .play
            .route(PLAYER, self.play.spot_of(speaker)?.hex, 2)?;
        let walk = |to: &_| self.order(Command::Walk { to: *to });
        steps.last().map_or(Ok(()), walk).ok()
    }

    /// Fights what it meets on the way, and takes the spoils.
    fn delve(&mut self, event: &str) -> Done {
        let map = self.play.site().map(|site| site.name.clone());
        while self.play.site().map(|site| &site.name) == map.as_ref() {
            match self.play.mode() {
                Mode::Combat => self.fight()?,
                Mode::Searching => self.take_spoils()?,
                Mode::Dungeon => match route::first_step(self.play, event)? {
                    Some(toward) => self.order(Command::Turn { toward, cells: 1 })?,
                    None => break,
                },
                _ => break,
            }
        }
        Ok(())
    }

    fn fight(&mut self) -> Done {
        while self.play.mode() == Mode::Combat {
            self.order(Command::Auto)?;
        }
        Ok(())
    }

    fn take_spoils(&mut self) -> Done {
        // What is too heavy stays behind.
        _ = self.take(None);
        match self.play.mode() {
            Mode::Searching => self.order(Command::Done),
            _ => Ok(()),
        }
    }

    fn pick_lock(&mut self) -> Done {
        for _ in 0..TRIES_AT_A_LOCK {
            let is_locked = match self.play.dungeon() {
                Some(_) if self.play.fight().is_some() => self.fight().map(|()| true)?,
                Some(_) => {
                    self.order(Command::PickLock)?;
                    let ahead = self.play.dungeon().zip(self.play.pose());
                    ahead.is_some_and(|(it, pose)| it.look(pose) == wayworn_grid::Look::LockedDoor)
                }
                None => {
                    let (skill, target) = (Skill::Lockpick, self.subject()?);
                    self.order(Command::UseSkill { skill, target })?;
                    (self.play.objects().get(target)).is_some_and(|it| it.lock.locked)
                }
            };
            if !is_locked {
                return Ok(());
            }
        }
        Err(format!("the lock holds after {TRIES_AT_A_LOCK} tries"))
    }

    /// From what is being searched, which is whatever was met last if nothing is.
    fn take(&mut self, pid: Option<Pid>) -> Done {
        let opens = self.play.searched().is_none();
        if opens && self.play.mode() == Mode::Dungeon {
            return Err("nothing is open; on a grid, `walk to` takes what it finds".into());
        }
        if opens {
            let object = self.subject()?;
            self.order(Command::Use { object })?;
        }
        let holder = self.play.searched().ok_or("that does not open")?;
        let items = match pid {
            Some(pid) => vec![self.stack(holder, pid)?],
            None => Vec::from_iter(self.play.objects().inside(holder).map(|(id, _)| id)),
        };
        for item in items {
            self.order(Command::Take { item, count: None })?;
        }
        match self.play.mode() {
            Mode::Searching => self.order(Command::Done),
            _ => Err("the thief is caught".into()),
        }
    }

    fn buy(&mut self, count: u32, pid: Pid) -> Done {
        let merchant = self.play.merchant().ok_or("nobody is bartering")?;
        let item = self.stack(merchant, pid)?;
        let take = vec![Lot { item, count }];
        let give = vec![Lot {
            item: self.stack(PLAYER, MONEY)?,
            count: self.play.asking_price(&take),
        }];
        self.order(Command::Trade { give, take })
    }
}
