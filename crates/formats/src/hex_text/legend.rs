//! What each character of a drawing means.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::written::{Entry, Text};
use super::{Ground, Lock, Name, Stack, Thing, ThingKind};
use crate::Problem;
use crate::hex::Direction;
use crate::text::Lines;

/// The characters that need no legend. Letters and digits are left to authors.
pub(super) const BUILT_IN: &str = "#.,:~+'&%^<>@*!";

const MAX_COUNT: u32 = 1_000_000;

/// In bytes, for the names that are compared at every hex.
const MAX_NAME: usize = 255;

pub(super) struct Meaning {
    pub ground: Ground,
    /// `None` is the level's wall, or the floor that lies around.
    pub art: Option<Arc<str>>,
    pub thing: Option<Arc<Thing>>,
    pub id: Option<Name>,
    pub facing: Direction,
    pub to: Option<Name>,
    pub entry: Option<Name>,
    pub trigger: Option<(Name, u32)>,
    pub start: bool,
    pub encounter_start: bool,
    /// Its line in the legend, if it has one.
    pub line: Option<u32>,
}

pub(super) type Legend = BTreeMap<char, Meaning>;

/// The author's characters over the built-in ones.
pub(super) fn read(written: BTreeMap<Text, Entry>, lines: &Lines) -> Result<Legend, Problem> {
    let mut entries: BTreeMap<_, _> = BUILT_IN
        .chars()
        .map(|it| (it, (None, Entry::default())))
        .collect();
    for (key, entry) in written {
        let line = lines.line_at(key.span().start);
        let symbol = key
            .as_ref()
            .parse()
            .ok()
            .filter(|it: &char| !it.is_whitespace())
            .ok_or_else(|| {
                Problem::at_line(
                    line,
                    format!(
                        "a legend's key is one visible character of the drawing, not {:?}",
                        key.as_ref()
                    ),
                )
            })?;
        entries.insert(symbol, (Some(line), entry));
    }
    let meaning = |(symbol, (line, entry))| {
        let entry = with_built_in(symbol, entry);
        Ok((
            symbol,
            Reading {
                symbol,
                line,
                lines,
                entry: &entry,
            }
            .meaning()?,
        ))
    };
    entries.into_iter().map(meaning).collect()
}

/// An entry adds to a built-in character, unless it says what else is there.
fn with_built_in(symbol: char, mut entry: Entry) -> Entry {
    let text = |text: &str| Some(Text::new(0..0, text.to_owned()));
    let replacing = [&entry.wall, &entry.water, &entry.floor, &entry.trigger];
    if things_named(&entry).next().is_some() || replacing.iter().any(|it| it.is_some()) {
        return entry;
    }
    match symbol {
        '#' => entry.wall = text(""),
        '.' => entry.floor = text(""),
        ',' => entry.floor = text("grass"),
        ':' => entry.floor = text("road"),
        '~' => entry.water = text("water"),
        '+' => entry.door = text("door"),
        '\'' => (entry.door, entry.open) = (text("door"), entry.open.or(Some(true))),
        '&' => (entry.scenery, entry.opaque) = (text("tree"), entry.opaque.or(Some(true))),
        '%' => entry.scenery = text("bush"),
        '^' => entry.scenery = text("rock"),
        '<' => entry.stairs = text("stairs_up"),
        '>' => entry.stairs = text("stairs_down"),
        '@' => entry.start = entry.start.or(Some(true)),
        '!' => entry.encounter_start = entry.encounter_start.or(Some(true)),
        '*' if entry.entry.is_none() => entry.to = entry.to.or(text(super::links::WORLD)),
        _ => {}
    }
    entry
}

fn things_named(entry: &Entry) -> impl Iterator<Item = (ThingKind, &Text)> {
    use ThingKind::*;
    let keys = [
        (Critter, &entry.critter),
        (Item, &entry.item),
        (Scenery, &entry.scenery),
        (Container, &entry.container),
        (Door, &entry.door),
        (Stairs, &entry.stairs),
    ];
    keys.into_iter()
        .filter_map(|(kind, what)| Some((kind, what.as_ref()?)))
}

struct Reading<'a> {
    symbol: char,
    line: Option<u32>,
    lines: &'a Lines,
    entry: &'a Entry,
}

impl Reading<'_> {
    fn meaning(&self) -> Result<Meaning, Problem> {
        let entry = self.entry;
        let grounds = [
            (Ground::Floor, &entry.floor),
            (Ground::Wall, &entry.wall),
            (Ground::Water, &entry.water),
        ];
        let grounds = grounds
            .into_iter()
            .filter_map(|(ground, art)| Some((ground, art.as_ref()?)));
        let ground = self.at_most_one(grounds, "floor, wall and water")?;
        let compared = [&entry.id, &entry.to, &entry.entry, &entry.floor];
        if compared
            .into_iter()
            .flatten()
            .any(|name| name.as_ref().len() > MAX_NAME)
        {
            return Err(self.problem(&format!("a name has at most {MAX_NAME} bytes")));
        }
        let thing = self.thing()?;
        self.check_keys(thing.as_ref().map(|thing| thing.kind))?;
        let meaning = Meaning {
            ground: ground.map_or(Ground::Floor, |(ground, _)| ground),
            art: ground.map(|(_, art)| art.as_ref().as_str().into()),
            thing: thing.map(Arc::new),
            id: self.name_of(&entry.id),
            facing: self.facing(),
            to: self.name_of(&entry.to),
            entry: self.name_of(&entry.entry),
            trigger: self
                .name_of(&entry.trigger)
                .map(|script| (script, entry.radius.unwrap_or(0).into())),
            start: entry.start == Some(true),
            encounter_start: entry.encounter_start == Some(true),
            line: self.line,
        };
        let is_way = meaning.to.is_some() || meaning.entry.is_some();
        if (meaning.start || meaning.encounter_start || is_way) && !meaning.is_free() {
            return Err(self.problem("nobody can stand here, so it cannot be a start or a way out"));
        }
        Ok(meaning)
    }

    fn thing(&self) -> Result<Option<Thing>, Problem> {
        use ThingKind::*;
        let entry = self.entry;
        let named = self.at_most_one(
            things_named(entry),
            "critter, item, scenery, container, door and stairs",
        )?;
        let (kind, what, count) = match named {
            Some((Item, what)) => self
                .stack(what, false)
                .map(|it| (Item, it.item, it.count))?,
            Some((kind, what)) => (kind, self.name(what), 1),
            None if entry.to.is_some() || entry.entry.is_some() => (
                Exit,
                Name {
                    text: "exit".into(),
                    line: self.line.unwrap_or(0),
                },
                1,
            ),
            None => return Ok(None),
        };
        let carried = entry.items.iter().flatten().map(|it| self.stack(it, false));
        let equipped = entry
            .equipped
            .iter()
            .flatten()
            .map(|it| self.stack(it, true));
        if entry.lock.is_some() && entry.open == Some(true) {
            return Err(self.problem("it cannot start both open and locked"));
        }
        Ok(Some(Thing {
            kind,
            what,
            count,
            id: self.name_of(&entry.id),
            name: entry.name.clone(),
            description: entry
                .description
                .as_ref()
                .map(|it| it.replace("\r\n", "\n")),
            script: self.name_of(&entry.script),
            team: self.name_of(&entry.team),
            facing: self.facing(),
            items: carried.chain(equipped).collect::<Result<_, _>>()?,
            lock: entry.lock.as_ref().map(|lock| Lock {
                difficulty: lock.difficulty,
                pick: lock.pick.unwrap_or(true),
                key: self.name_of(&lock.key),
            }),
            open: entry.open.unwrap_or(false),
            blocks: entry
                .blocks
                .unwrap_or(matches!(kind, Critter | Scenery | Container | Door)),
            opaque: entry.opaque.unwrap_or(kind == Door),
            light: entry.light.unwrap_or(0),
        }))
    }

    /// Refuses a key that would have no effect.
    fn check_keys(&self, kind: Option<ThingKind>) -> Result<(), Problem> {
        use ThingKind::*;
        let entry = self.entry;
        let is = |kinds: &[ThingKind]| kind.is_some_and(|kind| kinds.contains(&kind));
        let object = (
            kind.is_some_and(|kind| kind != Exit),
            "a critter, item, scenery, container, door or stairs",
        );
        let critter = (is(&[Critter]), "a critter");
        let lockable = (is(&[Door, Container]), "a door or a container");
        let way = (
            is(&[Stairs, Exit]),
            "stairs, or with no object to make an exit",
        );
        let keys = [
            ("name", entry.name.is_some(), (kind.is_some(), object.1)),
            (
                "description",
                entry.description.is_some(),
                (kind.is_some(), object.1),
            ),
            (
                "script",
                entry.script.is_some(),
                (object.0, "an object; for a place, use `trigger`"),
            ),
            ("light", entry.light.is_some(), object),
            ("team", entry.team.is_some(), critter),
            ("equipped", entry.equipped.is_some(), critter),
            (
                "items",
                entry.items.is_some(),
                (is(&[Critter, Container]), "a critter or a container"),
            ),
            ("lock", entry.lock.is_some(), lockable),
            ("open", entry.open.is_some(), lockable),
            (
                "blocks",
                entry.blocks.is_some(),
                (is(&[Scenery, Container]), "scenery or a container"),
            ),
            (
                "opaque",
                entry.opaque.is_some(),
                (
                    is(&[Scenery, Container, Door]),
                    "scenery, a container or a door",
                ),
            ),
            ("to", entry.to.is_some(), way),
            ("entry", entry.entry.is_some(), way),
            (
                "radius",
                entry.radius.is_some(),
                (entry.trigger.is_some(), "`trigger`"),
            ),
        ];
        match keys
            .into_iter()
            .find(|(_, given, (fits, _))| *given && !fits)
        {
            Some((key, _, (_, owner))) => {
                Err(self.problem(&format!("`{key}` goes only with {owner}")))
            }
            None => Ok(()),
        }
    }

    /// Reads `lantern` or `20 coin`.
    fn stack(&self, written: &Text, equipped: bool) -> Result<Stack, Problem> {
        let whole = self.name(written);
        let is_count = |word: &str| word.bytes().all(|it| it.is_ascii_digit() || it == b'-');
        let Some((count, item)) = whole
            .text
            .split_once(' ')
            .filter(|(word, _)| is_count(word))
        else {
            return Ok(Stack {
                item: whole,
                count: 1,
                equipped,
            });
        };
        let count = count
            .parse()
            .ok()
            .filter(|count| (1..=MAX_COUNT).contains(count))
            .ok_or_else(|| {
                Problem::at_line(
                    whole.line,
                    format!("a count is one number from 1 to {MAX_COUNT}, not {count}"),
                )
            })?;
        Ok(Stack {
            item: Name {
                text: item.trim().into(),
                line: whole.line,
            },
            count,
            equipped,
        })
    }

    fn facing(&self) -> Direction {
        self.entry.facing.unwrap_or(Direction::SouthEast)
    }

    fn name(&self, text: &Text) -> Name {
        let is_built_in = text.span().is_empty();
        let line = if is_built_in {
            self.line.unwrap_or(0)
        } else {
            self.lines.line_at(text.span().start)
        };
        Name {
            text: text.as_ref().trim().into(),
            line,
        }
    }

    fn name_of(&self, text: &Option<Text>) -> Option<Name> {
        text.as_ref().map(|text| self.name(text))
    }

    fn at_most_one<T>(
        &self,
        mut given: impl Iterator<Item = T>,
        keys: &str,
    ) -> Result<Option<T>, Problem> {
        match (given.next(), given.next()) {
            (first, None) => Ok(first),
            _ => Err(self.problem(&format!("give only one of {keys}"))),
        }
    }

    fn problem(&self, message: &str) -> Problem {
        Problem {
            line: self.line,
            ..Problem::new(format!("legend for `{}`: {message}", self.symbol))
        }
    }
}

impl Meaning {
    pub fn kind(&self) -> Option<ThingKind> {
        self.thing.as_ref().map(|thing| thing.kind)
    }

    /// Whether the party can be put here.
    pub fn is_free(&self) -> bool {
        self.ground == Ground::Floor && self.thing.as_ref().is_none_or(|thing| !thing.blocks)
    }
}
