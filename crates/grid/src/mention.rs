//! The names in a map that only a game can give a meaning.

use crate::{Action, Map, Named};

/// What a name must stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    Item,
    Critter,
    /// A critter that is talked to.
    Speaker,
    Global,
    /// Another map, or [`crate::WORLD`].
    Map,
    /// A table of encounters.
    Table,
    /// A procedure of the map's script.
    Procedure,
    /// Not a name, but a whole `if`.
    Condition,
}

impl Map {
    /// Each place where the map names something outside itself.
    pub fn mentions(&self) -> Vec<(Mention, &Named)> {
        let keys = self.locks().flat_map(|lock| &lock.key);
        let tables = self.rules.zones.values().flat_map(|it| &it.encounters);
        let mut found: Vec<_> = keys.map(|key| (Mention::Item, key)).collect();
        found.extend(tables.map(|table| (Mention::Table, table)));
        for step in self.rules.events.values().flatten() {
            found.extend(step.condition.iter().map(|it| (Mention::Condition, it)));
            let items = step.has.iter().chain(&step.lacks);
            found.extend(items.map(|item| (Mention::Item, item)));
        }
        for action in self.rules.actions() {
            match action {
                Action::Fight(foes) => {
                    found.extend(foes.iter().map(|it| (Mention::Critter, &it.name)))
                }
                Action::Treasure(items) | Action::Take(items) | Action::Shop(items) => {
                    found.extend(items.iter().map(|it| (Mention::Item, &it.name)))
                }
                Action::Set(values) | Action::Add(values) => {
                    found.extend(values.iter().map(|(name, _)| (Mention::Global, name)))
                }
                Action::Talk(speaker) => found.push((Mention::Speaker, speaker)),
                Action::Run(procedure) => found.push((Mention::Procedure, procedure)),
                Action::Travel { map, .. } => found.push((Mention::Map, map)),
                _ => {}
            }
        }
        found
    }
}
