//! A player who does things at random, for finding what no planned test would.

use crate::character::Skill;
use crate::dice::Dice;
use crate::object::{ObjectId, Role};
use crate::play::Lot;
use crate::time::Ticks;
use crate::world::Square;
use crate::{Command, Mode, Playthrough};
use strum::VariantArray;

const PLAYER: ObjectId = ObjectId::PLAYER;

/// Has dice of its own, so that choosing a command changes nothing in the game.
#[derive(Clone, Debug)]
pub struct Wanderer(Dice);

impl Wanderer {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    /// A command that suits the moment, though it may still be refused. `None` once the game is over.
    pub fn choose(&mut self, play: &Playthrough) -> Option<Command> {
        let choices = match play.mode() {
            Mode::Over => return None,
            Mode::World => self.on_the_road(play),
            Mode::Encounter => vec![Command::Engage, Command::Avoid],
            Mode::Map => self.in_a_place(play),
            Mode::Dungeon => self.in_a_dungeon(play),
            Mode::Asking => (1..=play.question()?.answers.len())
                .map(|option| Command::Choose { option })
                .collect(),
            Mode::Combat => [Command::EndTurn, Command::Reload]
                .into_iter()
                .chain(vec![Command::Auto; 8])
                .collect(),
            Mode::Searching => {
                let found = play
                    .searched()
                    .into_iter()
                    .flat_map(|holder| play.objects().inside(holder));
                found
                    .map(|(item, _)| Command::Take { item, count: None })
                    .chain([Command::Done])
                    .collect()
            }
            Mode::Talking => {
                let options = play.conversation().map_or(0, |talk| talk.options.len());
                (1..=options)
                    .map(|option| Command::Choose { option })
                    .collect()
            }
            Mode::Bartering => {
                let give = self.some_wares(play, PLAYER);
                let take = self.some_wares(play, play.merchant()?);
                vec![Command::Trade { give, take }, Command::Done]
            }
        };
        self.0.pick(&choices).cloned()
    }

    fn on_the_road(&mut self, play: &Playthrough) -> Vec<Command> {
        let (atlas, journey) = (play.game().atlas(), play.journey());
        let near: Square = journey
            .position()
            .square()
            .offset(self.0.roll(-4, 4), self.0.roll(-4, 4));
        let known = journey.areas_on_map(atlas);
        let area = self.0.pick(&known).map(|area| Command::TravelToArea {
            area: atlas[*area].name.clone(),
        });
        let entrances = (1..=play.entrances().len()).flat_map(|way| {
            vec![
                Command::Enter {
                    entrance: Some(way)
                };
                3
            ]
        });
        let others = [
            Command::Travel { to: near.centre() },
            Command::Rest { hours: 8 },
        ];
        others
            .into_iter()
            .chain(area.clone())
            .chain(area)
            .chain(entrances)
            .collect()
    }

    fn in_a_place(&mut self, play: &Playthrough) -> Vec<Command> {
        let is_worth_a_try = |id: ObjectId| {
            play.objects().get(id).is_some_and(|object| {
                let is_item = play.game().prototype(object.pid).item().is_some();
                object.critter.is_some()
                    || is_item
                    || matches!(object.role, Role::Door | Role::Container | Role::Stairs(_))
                    || play.is_of_interest(id)
            })
        };
        let lying = play
            .objects()
            .iter()
            .filter(|(_, object)| object.spot().is_some() && !object.is_hidden());
        let near: Vec<ObjectId> = lying
            .map(|(id, _)| id)
            .filter(|id| play.distance(PLAYER, *id).is_some() && is_worth_a_try(*id))
            .collect();
        let carried = play.objects().contents_of(PLAYER);
        let target = self.0.pick(&near).copied().unwrap_or(PLAYER);
        let skill = self
            .0
            .pick(Skill::VARIANTS)
            .copied()
            .unwrap_or(Skill::Lockpick);

        let mut choices = vec![
            Command::Leave,
            Command::Wait {
                ticks: Ticks::SECOND,
            },
            Command::Examine { object: target },
            Command::UseSkill { skill, target },
            Command::RaiseSkill { skill },
        ];
        match play.objects().get(target).and_then(|object| object.alive()) {
            Some(_) if self.0.chance(3) => choices = vec![Command::Attack { target }],
            Some(_) => choices.extend(
                vec![Command::Talk { to: target }; 6]
                    .into_iter()
                    .chain([Command::Push { critter: target }]),
            ),
            None => choices.extend(vec![Command::Use { object: target }; 4].into_iter().chain([
                Command::Take {
                    item: target,
                    count: None,
                },
            ])),
        }
        if let Some(&item) = self.0.pick(&carried) {
            choices.extend([
                Command::UseItemOn { item, target },
                Command::Equip { item },
                Command::Use { object: item },
            ]);
            choices.extend(self.0.chance(20).then_some(Command::Drop {
                item,
                count: Some(1),
            }));
        }
        choices
    }

    fn in_a_dungeon(&mut self, play: &Playthrough) -> Vec<Command> {
        use Command::*;
        if self.0.chance(15) {
            return self.in_a_place(play);
        }
        let cells = self.0.roll(1, 3).unsigned_abs();
        let walks = wayworn_grid::Direction::ALL.map(|toward| vec![Turn { toward, cells }; 6]);
        let others = [OpenDoor, PickLock, BashDoor, Search, Act, Rest { hours: 8 }];
        walks.into_iter().flatten().chain(others).collect()
    }

    fn some_wares(&mut self, play: &Playthrough, owner: ObjectId) -> Vec<Lot> {
        let some = |lot: Lot| {
            self.0.chance(40).then(|| Lot {
                count: self.0.roll(1, lot.count.min(999) as i32) as u32,
                ..lot
            })
        };
        play.wares(owner).filter_map(some).collect()
    }
}
