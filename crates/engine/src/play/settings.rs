//! State set from outside the game, as `--set KEY=VALUE` does.

use super::{Playthrough, Setup};
use crate::character::{Progress, Sheet, Stat, parse_name};
use crate::object::ObjectId;
use crate::time::Ticks;
use crate::world::Difficulty;
use std::ops::RangeInclusive;
use strum::VariantNames;

const PLAYER: ObjectId = ObjectId::PLAYER;
const PLAIN_KEYS: [&str; 4] = ["level", "difficulty", "hour", "days"];
/// Scripts read the clock as 32 bits, which last a little longer than this.
const LAST_DAY: i32 = 2400;

impl Setup {
    /// Each number comes after those that it follows from, so that their order does not matter.
    pub fn settings_in_turn(&self) -> Vec<&(String, String)> {
        let turn = |key: &str| match key.parse::<Stat>() {
            _ if key.starts_with("trait.") || key.starts_with("perk.") => 0,
            Ok(stat) if stat.is_primary() => 1,
            _ if key == "level" => 2,
            Ok(Stat::HitPoints | Stat::Poison) => 4,
            _ => 3,
        };
        let mut settings: Vec<_> = self.settings.iter().collect();
        settings.sort_by_key(|(key, _)| turn(&key.trim().to_lowercase()));
        settings
    }
}

impl Playthrough {
    pub(super) fn apply_settings(&mut self, setup: &Setup) -> Result<(), String> {
        setup
            .settings_in_turn()
            .into_iter()
            .try_for_each(|(key, value)| {
                self.set(key, value)
                    .map_err(|cause| format!("cannot set {key}={value}: {cause}"))
            })
    }

    /// Changes the state, as one `--set KEY=VALUE` does.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let key = key.trim().to_lowercase();
        let within = |range| number(value, range);
        let any = || within(i32::MIN..=i32::MAX);
        let clock = self.state.clock;
        match key.split_once('.').unwrap_or((&key, "")) {
            ("level", "") => {
                self.grow(Progress::experience_for(within(1..=99)?) - self.progress().experience)
            }
            ("difficulty", "") => self.state.difficulty = difficulty(value)?,
            ("hour", "") => {
                self.state.clock = Ticks::DAY * clock.days() + Ticks::HOUR * within(0..=23)? as u64
            }
            ("days", "") => {
                self.state.clock =
                    Ticks::DAY * within(0..=LAST_DAY)? as u64 + Ticks(clock.0 % Ticks::DAY.0)
            }
            ("gvar", name) => {
                let numbered = name.parse::<u16>().map(usize::from);
                self.set_global(numbered.or_else(|_| self.game.global_named(name))?, any()?);
            }
            ("item", name) => {
                self.grant(
                    PLAYER,
                    self.game.item_named(name)?,
                    within(0..=999_999)? as u32,
                );
            }
            ("skill", name) => {
                let (skill, value) = (parse_name("skill", name)?, within(0..=300)?);
                self.change_sheet(|sheet| sheet.set_skill(skill, value));
            }
            ("perk", name) => {
                let (perk, rank) = (parse_name("perk", name)?, within(0..=99)?);
                self.change_sheet(|sheet| sheet.set_perk(perk, rank));
            }
            ("trait", name) => {
                let (chosen, is_held) = (parse_name("trait", name)?, within(0..=1)? == 1);
                self.change_sheet(|sheet| {
                    sheet.traits.remove(&chosen);
                    sheet.traits.extend(is_held.then_some(chosen));
                });
            }
            _ => {
                let known = Stat::VARIANTS.iter().chain(&PLAIN_KEYS).copied();
                let stat: Stat = key
                    .parse()
                    .map_err(|_| crate::unknown_name("setting", &key, known))?;
                self.set_stat(
                    stat,
                    if stat.is_primary() {
                        within(1..=10)?
                    } else {
                        within(-9999..=9999)?
                    },
                );
            }
        }
        Ok(())
    }

    fn set_stat(&mut self, stat: Stat, value: i32) {
        match (stat, self.critter_mut(PLAYER)) {
            (Stat::HitPoints, Some(player)) => player.hit_points = value.max(1),
            (Stat::Poison, _) => self.set_poison(PLAYER, value),
            (Stat::Radiation, _) => self.set_radiation(PLAYER, value),
            _ => self.change_sheet(|sheet| sheet.set_stat(stat, value)),
        }
    }

    /// Leaves the player as wounded as before, whatever becomes of the most hit points.
    fn change_sheet(&mut self, change: impl FnOnce(&mut Sheet)) {
        if let Some(player) = self.critter_mut(PLAYER) {
            let wounds = player.sheet.stat(Stat::MaxHitPoints) - player.hit_points;
            change(&mut player.sheet);
            player.hit_points = (player.sheet.stat(Stat::MaxHitPoints) - wounds).max(1);
        }
    }
}

fn number(text: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(_) => Err(format!(
            "the value must be from {} to {}",
            range.start(),
            range.end()
        )),
        Err(_) => Err("the value must be a whole number".to_owned()),
    }
}

fn difficulty(name: &str) -> Result<Difficulty, String> {
    match name.trim().to_lowercase().as_str() {
        "easy" => Ok(Difficulty::Easy),
        "normal" => Ok(Difficulty::Normal),
        "hard" => Ok(Difficulty::Hard),
        _ => Err("the value must be easy, normal or hard".to_owned()),
    }
}
