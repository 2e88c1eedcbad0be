//! When an event happens, as the guards of a step.

use super::events::Translator;
use super::names::quest_name;
use crate::{Direction, Named, Step};
use wayworn_formats::frua::{Condition, FIRST_QUEST};

pub(super) const QUEST_DONE: i32 = 255;
pub(super) const QUEST_FAILED: i32 = 128;
const NEVER: &str = "Rand(0%)";

impl Translator<'_> {
    pub(super) fn guard(&mut self, step: &mut Step, condition: Condition) {
        let global = |object| format!("Global({})", quest_name(object).text);
        let text = match condition {
            Condition::Always | Condition::Unaware => return,
            Condition::Facing(_) if self.area.wall_sets.is_none() => return,
            Condition::Has(object) if object < FIRST_QUEST => {
                return step.has.push(self.design.object_name(object).into());
            }
            Condition::Lacks(object) if object < FIRST_QUEST => {
                return step.lacks.push(self.design.object_name(object).into());
            }
            Condition::Searching => return step.search = true,
            Condition::Facing(bits) if bits & 15 != 0 => {
                return step.moving.extend(
                    Direction::ALL
                        .into_iter()
                        .filter(|&way| bits >> way as u8 & 1 == 1),
                );
            }
            Condition::ClassOrRace => {
                return self.note("conditions on class or race (they always hold)");
            }
            Condition::Detecting => {
                self.note("conditions on detection spells (they never hold)");
                NEVER.into()
            }
            Condition::Facing(_) => NEVER.into(),
            Condition::Has(object) => format!("{} > 0", global(object)),
            Condition::Lacks(object) => format!("{} == 0", global(object)),
            Condition::Day => "time_of_day > 5 And time_of_day < 20".into(),
            Condition::Night => "time_of_day < 6 Or time_of_day > 19".into(),
            Condition::Percent(chance) => format!("Rand({}%)", chance.min(100)),
            Condition::QuestDone(quest) => format!("{} == {QUEST_DONE}", global(quest)),
            Condition::QuestFailed(quest) => format!("{} == {QUEST_FAILED}", global(quest)),
            Condition::QuestUnderWay(quest) => {
                format!("{0} > 0 And {0} < {QUEST_FAILED}", global(quest))
            }
        };
        require(step, &text);
    }
}

/// Adds a term to a step's condition: to each of its alternatives, since `And` binds tighter.
pub(super) fn require(step: &mut Step, term: &str) {
    let joined = |old: Named| {
        old.text
            .split(" Or ")
            .map(|part| format!("{part} And {term}"))
            .collect::<Vec<_>>()
            .join(" Or ")
    };
    step.condition = Some(
        step.condition
            .take()
            .map_or_else(|| term.into(), joined)
            .into(),
    );
}
