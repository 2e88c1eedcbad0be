//! Rolling an encounter, down to each member's items.

use super::party::Situation;
use super::pick::rate;
use super::{
    Atlas, Description, Difficulty, Entry, Formation, Ground, Journey, MapId, Part, Party, Perk,
    Recruit, Stance, TableId,
};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;

/// An encounter with every roll made but the placing, which needs its map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    pub table: String,
    /// The entry's key.
    pub entry: String,
    pub description: Description,
    pub special: bool,
    /// A file stem; `None` if no map is named anywhere.
    pub map: Option<String>,
    /// The party saw it coming, and may decline it.
    pub detected: bool,
    /// Earned by detecting it, whether or not it is declined.
    pub experience: i32,
    /// The hexes at which the player notices those who surround them, give or take two.
    pub notice: i32,
    /// How far off a formation stands on a map with no start points.
    pub standoff: u32,
    pub groups: Vec<EncounterGroup>,
}

/// One group of an encounter. It has at least one member.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncounterGroup {
    pub name: String,
    pub formation: Formation,
    pub spacing: u32,
    /// Its hexes from the player, if its file says.
    pub distance: Option<u32>,
    /// `None` leaves each critter in its prototype's team.
    pub team: Option<i32>,
    pub stance: Stance,
    /// The groups that it is fighting, as places in [`Encounter::groups`].
    pub enemies: Vec<usize>,
    pub members: Vec<Member>,
}

/// A critter, or an item that lies on the ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub pid: Pid,
    /// Counted from 1; `None` keeps the prototype's script.
    pub script: Option<u32>,
    pub dead: bool,
    /// Its hexes from the player, apart from its group.
    pub distance: Option<u32>,
    /// The hex near which it stands, apart from its group.
    pub hex: Option<Hex>,
    pub items: Vec<Stack>,
}

/// Some of one item, carried by a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub pid: Pid,
    pub count: i32,
    /// Held or worn.
    pub wielded: bool,
}

impl Journey {
    /// Rolls on a table away from the world map, and spends the entry's counter.
    /// There is no encounter if no entry is eligible.
    pub fn roll_table(
        &mut self,
        atlas: &Atlas,
        table: TableId,
        party: &dyn Party,
        dice: &mut Dice,
    ) -> Option<Encounter> {
        self.roll(atlas, table, &[], Situation::of(party), dice)
    }

    fn roll(
        &mut self,
        atlas: &Atlas,
        table: TableId,
        terrain_maps: &[MapId],
        situation: Situation,
        dice: &mut Dice,
    ) -> Option<Encounter> {
        let entry = &atlas[table].entries[self.picker_in(atlas, table, situation).pick(dice)?];
        if let Some(remaining) = self.counter(entry) {
            self.set_counter(entry, remaining - 1);
        }
        Some(Self::stage(
            atlas,
            table,
            entry,
            terrain_maps,
            situation,
            dice,
        ))
    }

    /// The encounter of one entry where the party stands, whatever its chance and condition.
    pub fn stage_entry(
        &self,
        atlas: &Atlas,
        table: TableId,
        entry: &Entry,
        party: &dyn Party,
        dice: &mut Dice,
    ) -> Encounter {
        let terrain = atlas.terrain(self.position().square());
        let maps = terrain.map_or(&[][..], |terrain| &terrain.maps);
        Self::stage(atlas, table, entry, maps, Situation::of(party), dice)
    }

    fn stage(
        atlas: &Atlas,
        table: TableId,
        entry: &Entry,
        terrain_maps: &[MapId],
        situation: Situation,
        dice: &mut Dice,
    ) -> Encounter {
        let lists = [entry.map.as_slice(), &atlas[table].maps, terrain_maps];
        let map = lists.into_iter().find_map(|maps| dice.pick(maps));
        let caution = if situation.has(Perk::CautiousNature) {
            3
        } else {
            0
        };
        Encounter {
            table: atlas[table].name.clone(),
            entry: entry.key.clone(),
            description: entry.description.clone(),
            special: entry.special,
            map: map.map(|map| atlas[*map].file_name.clone()),
            detected: false,
            experience: 0,
            notice: situation.party.perception().saturating_add(caution),
            standoff: atlas.rules.standoff,
            groups: muster(atlas, entry, situation, dice),
        }
    }

    /// One encounter check where the party stands.
    pub(super) fn check(
        &mut self,
        atlas: &Atlas,
        situation: Situation,
        dice: &mut Dice,
    ) -> Option<Encounter> {
        let ground = atlas.ground(self.position().square())?;
        let table = ground.table?;
        let margin = rate(ground, situation) - atlas.rules.rate_die.roll(dice);
        if margin <= 0 {
            return None;
        }
        let terrain_maps = &atlas.terrains[ground.terrain].maps;
        let mut encounter = self.roll(atlas, table, terrain_maps, situation, dice)?;
        let special_map = encounter.map.as_ref().filter(|_| encounter.special);
        if let Some(area) = special_map.and_then(|map| atlas.area_of(atlas.map_named(map)?)) {
            self.summon_area(atlas, area);
        }
        if !self.detects_encounters() {
            return Some(encounter);
        }
        let skill = detection_skill(ground, situation.party);
        if self.is_driving() && margin <= atlas.rules.vehicle.evasion[situation.part_of_day()] {
            encounter.detected = true;
        } else if atlas.rules.detection_die.roll(dice) < skill {
            encounter.detected = true;
            encounter.experience = (100 - skill).max(0);
        }
        Some(encounter)
    }
}

fn detection_skill(ground: &Ground, party: &dyn Party) -> i32 {
    let sensor = if party.has_motion_sensor() { 20 } else { 0 };
    let skill = party.outdoorsman().saturating_add(sensor).min(95);
    skill.saturating_add(ground.detection)
}

/// The groups of an entry that turn out to have members.
fn muster(
    atlas: &Atlas,
    entry: &Entry,
    situation: Situation,
    dice: &mut Dice,
) -> Vec<EncounterGroup> {
    let mut groups = Vec::new();
    let mut places = Vec::new();
    for part in &entry.parts {
        let group = muster_group(atlas, part, situation, dice);
        let is_present = !group.members.is_empty();
        places.push(is_present.then_some(groups.len()));
        groups.extend(is_present.then_some(group));
    }
    for group in &mut groups {
        group.enemies = group
            .enemies
            .iter()
            .filter_map(|part| places[*part])
            .collect();
    }
    groups
}

fn group_size(part: &Part, party: &dyn Party, dice: &mut Dice) -> i32 {
    let rolled = dice.roll(part.count.least, part.count.most);
    let reinforcements = if party.size() > 2 { 2 } else { 0 };
    let size = match party.difficulty() {
        Difficulty::Easy => (rolled - 2).max(part.count.least),
        Difficulty::Normal => rolled,
        Difficulty::Hard => rolled + 2,
    };
    size + reinforcements
}

fn muster_group(
    atlas: &Atlas,
    part: &Part,
    situation: Situation,
    dice: &mut Dice,
) -> EncounterGroup {
    let group = &atlas[part.group];
    let size = group_size(part, situation.party, dice);
    let question = atlas.question(situation, size);
    let doubled = atlas
        .rules
        .money
        .filter(|_| situation.has(Perk::FortuneFinder));
    let mut members = Vec::new();
    for recruit in &group.recruits {
        if size > 0 && recruit.condition.holds(&question, dice) {
            let count = recruit.ratio.map_or(1, |ratio| (ratio * size / 100).max(1));
            members.extend((0..count).map(|_| equip(recruit, doubled, dice)));
        }
    }
    EncounterGroup {
        name: group.name.clone(),
        formation: group.formation,
        spacing: group.spacing,
        distance: group.distance,
        team: group.team,
        stance: part.stance,
        enemies: part.enemies.clone(),
        members,
    }
}

fn equip(recruit: &Recruit, doubled: Option<Pid>, dice: &mut Dice) -> Member {
    let stacks = recruit.items.iter().map(|&(pid, amount, wielded)| {
        let factor = if Some(pid) == doubled { 2 } else { 1 };
        let count = dice.roll(amount.least, amount.most).saturating_mul(factor);
        Stack {
            pid,
            count,
            wielded,
        }
    });
    Member {
        pid: recruit.pid,
        script: recruit.script,
        dead: recruit.dead,
        distance: recruit.distance,
        hex: recruit.hex,
        items: stacks.filter(|stack| stack.count > 0).collect(),
    }
}
