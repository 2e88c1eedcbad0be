//! Building tables and groups.

use super::{Builder, NameKind};
use crate::world::condition::{Clause, Test};
use crate::world::{
    Condition, Description, Entry, Group, GroupId, Part, Recruit, Stance, Table, TableId,
};
use rustc_hash::FxHashMap;
use wayworn_formats::Problem;
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;
use wayworn_formats::text::folded;
use wayworn_formats::world::{
    self as written, EntryField, Joiner, MemberField, Name, Quantity, Reference, Relation, Term,
    Worldmap,
};

/// With the limit on one chance, these keep sums and an encounter's size in bounds.
const MAX_ENTRIES: usize = 2_000;
const MAX_PARTS: usize = 32;

type GroupNames = FxHashMap<String, GroupId>;

/// A fragment holds only tables: the groups that they name are unknown, not missing.
pub(super) fn add_stand_in_groups(worldmap: &mut Worldmap) {
    let mut names = Vec::from_iter(worldmap.named_groups().map(|name| (folded(name), name)));
    names.sort_unstable();
    names.dedup_by(|a, b| a.0 == b.0);
    let stand_in = |(_, name)| written::Group::named(Name::new(name, 0));
    worldmap.groups = names.into_iter().map(stand_in).collect();
}

impl Builder<'_> {
    pub(super) fn add_tables(&mut self, worldmap: &Worldmap) {
        let mut groups = GroupNames::default();
        for group in &worldmap.groups {
            if groups
                .insert(folded(&group.name.text), GroupId(self.atlas.groups.len()))
                .is_some()
            {
                self.name_is_taken("group", &group.name);
            }
            let group = self.group(group);
            self.atlas.groups.push(group);
        }
        for table in &worldmap.tables {
            let id = TableId(self.atlas.tables.len());
            if *self
                .atlas
                .table_names
                .entry(folded(&table.name.text))
                .or_insert(id)
                != id
            {
                self.name_is_taken("table", &table.name);
            }
            let table = self.table(table, &groups);
            self.atlas.tables.push(table);
        }
    }

    fn name_is_taken(&mut self, what: &str, name: &Name) {
        let message = format!("an earlier {what} is also called `{}`", name.text);
        self.mistake(Problem::at_line(name.line, message));
    }

    pub(super) fn table_id(&mut self, name: &Name) -> Option<TableId> {
        let table = self.atlas.table_named(&name.text);
        if table.is_none() {
            let known = |it: &Self| it.atlas.tables.iter().map(|it| it.name.clone()).collect();
            self.unknown(name, "encounter table", known);
        }
        table
    }

    fn table(&mut self, table: &written::Table, groups: &GroupNames) -> Table {
        if let Some(extra) = table.entries.get(MAX_ENTRIES) {
            let message = format!("a table may have {MAX_ENTRIES} entries");
            self.mistake(Problem::at_line(extra.key.line, message));
        }
        let entries = table.entries.iter().take(MAX_ENTRIES);
        Table {
            name: table.name.text.clone(),
            line: table.name.line,
            last_line: table.last_line,
            maps: table
                .maps
                .iter()
                .filter_map(|it| self.random_map(it))
                .collect(),
            entries: entries.map(|it| self.entry(table, it, groups)).collect(),
        }
    }

    fn entry(
        &mut self,
        table: &written::Table,
        written: &written::Entry,
        groups: &GroupNames,
    ) -> Entry {
        let line = written.key.line;
        let special = written
            .fields
            .iter()
            .any(|it| it.value == EntryField::Special);
        let (mut chance, mut counter, mut map, mut text) = (None, None, None, None);
        let (mut parts, mut condition) = (&[][..], Condition::default());
        for field in &written.fields {
            match &field.value {
                EntryField::Chance(weight) => chance = Some(*weight),
                EntryField::Counter(times) => counter = u32::try_from(*times).ok(),
                EntryField::Map(name) if special => map = self.lasting_map(&Name::new(name, line)),
                EntryField::Map(name) => map = self.random_map(&Name::new(name, line)),
                EntryField::Parts(written) => parts = written,
                EntryField::Text(words) => text = Some(Description::Text(words.clone())),
                EntryField::If(terms) => self.add_clause(&mut condition, terms, line, false),
                EntryField::Special | EntryField::Scenery | EntryField::Unreadable => {}
            }
        }
        if chance.is_none() {
            self.mistake(Problem::at_line(
                line,
                "an entry needs a chance, such as `Chance:10%`",
            ));
        }
        let message = table
            .number
            .map(|table| table.saturating_mul(50).saturating_add(written.index));
        let message = message.map(|number| Description::Message(number.saturating_add(3000)));
        Entry {
            key: written.key.text.clone(),
            index: written.index,
            line,
            chance: chance.unwrap_or(0),
            counter,
            special,
            map,
            parts: self.parts(parts, line, groups),
            condition,
            description: text
                .or(message)
                .unwrap_or_else(|| plain_description(written, parts)),
            summary: written::describe_parts(parts),
            save_key: format!("{}.{}", table.name.text, written.key.text)
                .to_lowercase()
                .into(),
        }
    }

    /// `AND` joins groups into a side; `FIGHTING` and `AMBUSH` set a side against the next.
    fn parts(&mut self, written: &[written::Part], line: u32, groups: &GroupNames) -> Vec<Part> {
        if written.len() > MAX_PARTS {
            self.mistake(Problem::at_line(
                line,
                format!("an entry may name {MAX_PARTS} groups"),
            ));
            return Vec::new();
        }
        let sides = Vec::from_iter(written.split_inclusive(|part| part.relation != Relation::And));
        let players_side = sides
            .iter()
            .position(|side| side.iter().any(|it| it.group.is_none()));
        let mut found = Vec::new();
        for (side, members) in sides.iter().enumerate() {
            for part in *members {
                let group = part
                    .group
                    .as_ref()
                    .and_then(|name| self.group_id(name, line, groups));
                found.extend(group.map(|group| (side, group, part.amount)));
            }
        }
        let part = |&(side, group, count): &(usize, _, _)| Part {
            group,
            count,
            stance: players_side.map_or(Stance::Neutral, |players| stance(&sides, side, players)),
            enemies: (0..found.len())
                .filter(|other| found[*other].0.abs_diff(side) == 1)
                .collect(),
        };
        found.iter().map(part).collect()
    }

    fn group_id(&mut self, name: &str, line: u32, groups: &GroupNames) -> Option<GroupId> {
        let group = groups.get(&folded(name)).copied();
        if group.is_none() {
            let known = |it: &Self| it.atlas.groups.iter().map(|it| it.name.clone()).collect();
            self.unknown(&Name::new(name, line), "group", known);
        }
        group
    }

    fn group(&mut self, group: &written::Group) -> Group {
        Group {
            name: group.name.text.clone(),
            line: group.name.line,
            recruits: group
                .members
                .iter()
                .filter_map(|it| self.recruit(it))
                .collect(),
            team: group.team,
            formation: group.formation,
            spacing: group.spacing as u32,
            distance: group.distance.map(|distance| distance as u32),
        }
    }

    fn recruit(&mut self, member: &written::Member) -> Option<Recruit> {
        let line = member.line;
        let prototype = member.fields.iter().find_map(|field| match &field.value {
            MemberField::Prototype(prototype) => Some(prototype),
            _ => None,
        });
        if prototype.is_none() {
            self.mistake(Problem::at_line(
                line,
                "a member needs a `pid:` to say what it is",
            ));
        }
        let mut recruit = Recruit {
            line,
            pid: self.pid(prototype?, line)?,
            ratio: None,
            script: None,
            dead: false,
            distance: None,
            hex: None,
            items: Vec::new(),
            condition: Condition::default(),
        };
        for field in &member.fields {
            match &field.value {
                MemberField::Ratio(ratio) => recruit.ratio = Some(*ratio),
                MemberField::Dead => recruit.dead = true,
                MemberField::Distance(distance) => recruit.distance = distance.map(|it| it as u32),
                MemberField::Hex(number) => recruit.hex = Hex::new(*number),
                MemberField::Item(item) => {
                    let pid = self.pid(&item.prototype, line);
                    recruit
                        .items
                        .extend(pid.map(|pid| (pid, item.amount, item.wielded)));
                }
                MemberField::Script(script) => recruit.script = self.script(script, line),
                MemberField::If(terms) => {
                    self.add_clause(&mut recruit.condition, terms, line, true)
                }
                MemberField::Prototype(_) | MemberField::Unreadable => {}
            }
        }
        Some(recruit)
    }

    fn script(&mut self, script: &Reference, line: u32) -> Option<u32> {
        let number = self.resolve(NameKind::Script, script, line)?;
        if number == 0 {
            self.mistake(Problem::at_line(line, "scripts are numbered from 1"));
        }
        (number > 0).then_some(number)
    }

    pub(super) fn pid(&mut self, prototype: &Reference, line: u32) -> Option<Pid> {
        let pid = Pid(self.resolve(NameKind::Prototype, prototype, line)? as i32);
        let is_possible = pid.kind().is_some() && pid.index() > 0;
        if !is_possible {
            self.mistake(Problem::at_line(
                line,
                format!("{prototype} is no prototype's number"),
            ));
        }
        is_possible.then_some(pid)
    }

    pub(super) fn resolve(
        &mut self,
        kind: NameKind,
        reference: &Reference,
        line: u32,
    ) -> Option<u32> {
        let name = match reference {
            Reference::Number(number) => return Some(*number),
            Reference::Name(name) => name,
        };
        let (what, found) = match kind {
            NameKind::Prototype => (
                "critter or item",
                self.names.prototype(name).map(|it| it.0 as u32),
            ),
            NameKind::Script => ("script", self.names.script(name)),
            NameKind::Global => ("global variable", self.names.global(name)),
            NameKind::Map => ("map", None),
        };
        if found.is_none() {
            self.unknown(&Name::new(name, line), what, |it| it.names.all(kind));
        }
        found
    }

    pub(super) fn add_clause(
        &mut self,
        condition: &mut Condition,
        terms: &[Term],
        line: u32,
        is_in_group: bool,
    ) {
        let mut clause = Clause::new();
        for term in terms {
            let Some(test) = self.test(term, line, is_in_group) else {
                continue;
            };
            condition.text += match term.joiner {
                _ if condition.text.is_empty() => "",
                _ if clause.is_empty() => ", and ",
                Joiner::And => " and ",
                Joiner::Or => " or ",
            };
            condition.text += term.text.trim();
            match clause.last_mut().filter(|_| term.joiner == Joiner::And) {
                Some(alternative) => alternative.push(test),
                None => clause.push(vec![test]),
            }
        }
        if !clause.is_empty() {
            condition.clauses.push(clause);
        }
    }

    fn test(&mut self, term: &Term, line: u32, is_in_group: bool) -> Option<Test> {
        let (quantity, comparison, value) = match &term.test {
            written::Test::Compare(quantity, comparison, value) => (quantity, *comparison, *value),
            written::Test::Rand(percent) => return Some(Test::Rand(*percent)),
            written::Test::Unreadable => return None,
        };
        let quantity = match quantity {
            Quantity::Global(global) => {
                Quantity::Global(self.resolve(NameKind::Global, global, line)?)
            }
            Quantity::Level => Quantity::Level,
            Quantity::Luck => Quantity::Luck,
            Quantity::DaysPlayed => Quantity::DaysPlayed,
            Quantity::Hour => Quantity::Hour,
            Quantity::GroupSize if is_in_group => Quantity::GroupSize,
            Quantity::GroupSize => {
                let message = "`enctr(num_critters)` has a value only in a group, not in a table";
                self.mistake(Problem::at_line(line, message));
                return None;
            }
        };
        Some(Test::Compare(quantity, comparison, value))
    }
}

fn stance(sides: &[&[written::Part]], side: usize, players_side: usize) -> Stance {
    let ambushes = |side: usize| {
        sides[side]
            .last()
            .is_some_and(|it| it.relation == Relation::Ambush)
    };
    match side.abs_diff(players_side) {
        0 if sides.len() > 1 => Stance::Allied,
        1 if side < players_side && ambushes(side) => Stance::Ambushing,
        1 if side > players_side && ambushes(players_side) => Stance::Ambushed,
        1 => Stance::Fighting,
        _ => Stance::Neutral,
    }
}

/// For an entry with no text: the names of its groups, or else its key.
fn plain_description(entry: &written::Entry, parts: &[written::Part]) -> Description {
    let mut names = Vec::from_iter(parts.iter().filter_map(|part| part.group.as_deref()));
    if names.is_empty() {
        names.push(&entry.key.text);
    }
    Description::Text(names.join(" and ").replace('_', " ") + ".")
}
