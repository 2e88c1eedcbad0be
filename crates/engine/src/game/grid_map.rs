//! From a `.grid` file to a plan, with every name in it checked.

use super::{Game, MapName, MapPlan, ScriptId};
use crate::unknown_name;
use crate::world::Condition;
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::proto::ObjectKind;
use wayworn_grid::{Action, Document, Map, Mention, Named, Notes, WORLD};

/// The most critters that one `fight` may bring.
const MAX_FOES: u64 = 500;

/// A first-person map whose names are all known to the game.
#[derive(Debug, PartialEq)]
pub struct GridPlan {
    pub map: Map,
    /// By their text.
    pub conditions: BTreeMap<String, Condition>,
    pub notes: Notes,
}

impl Game {
    pub(super) fn grid_map(&self, text: &str) -> Result<MapPlan, Problem> {
        let document = Document::parse(text)?;
        let (notes, map) = (document.notes().clone(), document.into_map());
        let script = map.rules.script.as_ref();
        let script = script
            .map(|name| self.script_named(&name.text).map_err(at(name)))
            .transpose()?;
        let mut conditions = BTreeMap::new();
        let mut mentions = map.mentions();
        mentions.sort_by_key(|(_, name)| name.line);
        for (kind, name) in mentions {
            let names = &self.0.names;
            if kind == Mention::Condition {
                let condition = Condition::read(&name.text, name.line, self.files(), names)?;
                conditions.insert(name.text.clone(), condition);
            }
            self.check_name(kind, &name.text, script)
                .map_err(at(name))?;
        }
        self.check_actions(&map)?;
        let mut plan = MapPlan {
            title: map.rules.title.clone().unwrap_or_default(),
            script,
            grid: Some(Arc::new(GridPlan {
                map,
                conditions,
                notes,
            })),
            ..MapPlan::default()
        };
        plan.levels[0].light = Some(100);
        Ok(plan)
    }

    fn check_name(
        &self,
        kind: Mention,
        name: &str,
        script: Option<ScriptId>,
    ) -> Result<(), String> {
        let (names, atlas) = (&self.0.names, self.atlas());
        match kind {
            Mention::Item => names.named_of_kind(ObjectKind::Item, name).map(drop),
            Mention::Critter => names.named_of_kind(ObjectKind::Critter, name).map(drop),
            Mention::Speaker => {
                let speaker = self.prototype(names.named_of_kind(ObjectKind::Critter, name)?);
                let mute = || format!("`{name}` has no `script`, and so nothing to say");
                speaker.script.map(drop).ok_or_else(mute)
            }
            Mention::Global => names.global_named(name).map(drop),
            Mention::Map if name.eq_ignore_ascii_case(WORLD) => Ok(()),
            Mention::Map => self.map_named(name).map(drop),
            Mention::Table => atlas.table_named(name).map(drop).ok_or_else(|| {
                let known = atlas.tables().map(|(_, table)| table.name.as_str());
                unknown_name("encounter table", name, known)
            }),
            Mention::Procedure => self.check_procedure(script, name),
            Mention::Condition => Ok(()),
        }
    }

    fn check_procedure(&self, script: Option<ScriptId>, name: &str) -> Result<(), String> {
        let lacking = || format!("to run `{name}`, the map must name its `script`");
        // A script that does not compile gives its own errors when it is loaded.
        let Ok(script) = self.script(script.ok_or_else(lacking)?) else {
            return Ok(());
        };
        let program = &script.program;
        match program.procedure(name) {
            Some(id) if program.argument_count(id) == 0 => Ok(()),
            Some(_) => Err(format!("`{name}` takes arguments, and an event has none")),
            None => {
                let known = program.procedures().map(|id| &**program.procedure_name(id));
                Err(unknown_name("procedure", name, known))
            }
        }
    }

    fn check_actions(&self, map: &Map) -> Result<(), Problem> {
        for action in map.rules.actions() {
            match action {
                Action::Fight(foes) => {
                    let count: u64 = foes.iter().map(|it| u64::from(it.count.most)).sum();
                    if count > MAX_FOES {
                        let cause = format!("a fight may have {MAX_FOES} critters, not {count}");
                        return Err(at(&foes[0].name)(cause));
                    }
                }
                Action::Travel {
                    map,
                    entry: Some(entry),
                    ..
                } => {
                    self.check_entry(&MapName::new(&map.text), &entry.text)
                        .map_err(at(entry))?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn at(name: &Named) -> impl FnOnce(String) -> Problem {
    |cause| Problem::at_line(name.line, cause)
}
