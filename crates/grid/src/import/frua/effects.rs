//! What an event does, as the actions of a step.

use super::conditions::{QUEST_DONE, QUEST_FAILED, require};
use super::events::{Translator, leading_to, text};
use super::names::quest_name;
use super::pose_in;
use crate::{Action, Amount, Named, Stack, Step};
use wayworn_formats::frua::{Branch, Condition, Effect, Event, FIRST_QUEST};

const CAMP_HOURS: u32 = 8;

impl Translator<'_> {
    /// Adds the event's actions to `step`, and gives any event that is part of them.
    pub(super) fn effect(&mut self, name: &str, event: &Event, step: &mut Step) -> Option<Named> {
        let said = event.text.iter().map(String::as_str);
        let answers = match &event.effect {
            Effect::Transfer(transfer) => return self.transfer(name, event, transfer, step),
            Effect::Choice(options) => options
                .iter()
                .map(|(label, branch)| (label.as_str(), self.branch(branch)))
                .collect(),
            Effect::Trial { passed, failed } => {
                self.note(
                    "the roll, price or password of a trial (the player chooses how it ends)",
                );
                vec![("TRY", self.branch(passed)), ("LEAVE", self.branch(failed))]
            }
            &Effect::Quest {
                quest,
                stage,
                asks,
                accepted_on,
                completes,
                fails,
                accepted,
                refused,
            } => {
                require(
                    step,
                    &format!("Global({}) == {stage}", quest_name(quest).text),
                );
                let advanced = if completes {
                    QUEST_DONE
                } else {
                    i32::from(stage) + 1
                };
                let [on_yes, on_no] = accepted_on.map(|is_accepted| match is_accepted {
                    true => self.quest_outcome(quest, Some(advanced), accepted),
                    false => self.quest_outcome(quest, fails.then_some(QUEST_FAILED), refused),
                });
                if !asks {
                    step.actions
                        .extend(text(said).into_iter().chain(on_yes.actions));
                    return on_yes.then;
                }
                vec![("YES", on_yes), ("NO", on_no)]
            }
            _ => Vec::new(),
        };
        if answers.is_empty() {
            step.actions.extend(text(said));
            return self.plain_effect(name, event, step);
        }
        step.actions.push(self.question(name, event, answers));
        None
    }

    /// Sets the quest to `value`, if there is one, and goes on to the event `next`.
    fn quest_outcome(&self, quest: u8, value: Option<i32>, next: u8) -> Step {
        let set = value.map(|value| Action::Set(vec![(quest_name(quest), value)]));
        Step {
            actions: set.into_iter().collect(),
            ..leading_to(self.link(next))
        }
    }

    fn branch(&self, branch: &Branch) -> Step {
        let pose = branch.teleport.and_then(|spot| pose_in(self.area, spot));
        let teleport = pose.map(|pose| Action::Teleport {
            to: pose.at,
            facing: Some(pose.facing),
        });
        Step {
            actions: text([branch.text.as_str()])
                .into_iter()
                .chain(teleport)
                .collect(),
            ..leading_to(self.link(branch.next))
        }
    }

    fn plain_effect(&mut self, name: &str, event: &Event, step: &mut Step) -> Option<Named> {
        let action = match event.effect {
            Effect::Text | Effect::Choice(_) => return None,
            Effect::Chain(next) => return self.link(next),
            Effect::Combat {
                ref groups,
                pick_one,
            } => {
                self.note("the statistics of monsters (fights are with stand-ins)");
                let stacks: Vec<_> = groups
                    .iter()
                    .map(|&(count, monster)| stack(self.design.monster_name(monster), count.into()))
                    .collect();
                if pick_one {
                    return self.one_fight_of(name, stacks);
                }
                Action::Fight(stacks)
            }
            Effect::Treasure {
                platinum,
                gems,
                jewelry,
                ref items,
            } => {
                self.note("the statistics of treasure (its items are stand-ins)");
                let valuables = [
                    ("platinum", platinum),
                    ("gem", gems.into()),
                    ("jewelry", jewelry.into()),
                ];
                let valuables = valuables
                    .into_iter()
                    .filter(|(_, count)| *count > 0)
                    .map(|(name, count)| stack(name, count));

                Action::Treasure(
                    valuables
                        .chain(items.iter().map(|item| stack(format!("item{item}"), 1)))
                        .collect(),
                )
            }
            Effect::Damage {
                least,
                most,
                avoidable,
            } => Action::Trap {
                damage: Amount { least, most },
                difficulty: avoidable.then_some(0),
            },
            Effect::Shop => {
                self.note("the stock of shops");
                Action::Shop(Vec::new())
            }
            Effect::Camp => Action::Rest(CAMP_HOURS),
            Effect::Experience(points) => Action::Experience(points),
            Effect::Special { object, take } => {
                self.guard(
                    step,
                    if take {
                        Condition::Has(object)
                    } else {
                        Condition::Lacks(object)
                    },
                );
                self.store(object, (!take).into())
            }
            Effect::Store { object, value } => self.store(object, value),
            Effect::Add { object, amount } if object >= FIRST_QUEST => {
                Action::Add(vec![(quest_name(object), amount.into())])
            }
            _ => {
                self.note(format!(
                    "`{}` events, beyond any text and chain",
                    event.kind
                ));
                return None;
            }
        };
        step.actions.push(action);
        None
    }

    fn store(&self, object: u8, value: u8) -> Action {
        let item = vec![stack(self.design.object_name(object), 1)];
        match (object, value) {
            (FIRST_QUEST.., _) => Action::Set(vec![(quest_name(object), value.into())]),
            (_, 0) => Action::Take(item),
            _ => Action::Treasure(item),
        }
    }

    /// A chain of fights in which each is as likely to be the one that happens.
    fn one_fight_of(&mut self, name: &str, stacks: Vec<Stack>) -> Option<Named> {
        (1..)
            .zip(stacks.into_iter().rev())
            .fold(None, |otherwise, (left, stack)| {
                let condition = (left > 1).then(|| format!("Rand({}%)", 100 / left).into());
                let step = Step {
                    condition,
                    actions: vec![Action::Fight(vec![stack])],
                    otherwise,
                    ..Step::default()
                };
                self.helper(format!("{name}_fight{left}"), vec![step])
            })
    }
}

fn stack(name: impl Into<Named>, count: u32) -> Stack {
    Stack {
        name: name.into(),
        count: Amount::exactly(count),
    }
}
