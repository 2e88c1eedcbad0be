//! The events of a FRUA area, as steps.

use super::frua::{Design, area_name, entry_name, identifier, pose_in, spellable, zone_name};
use super::{Losses, numbered_event};
use crate::{Action, Amount, Answer, Direction, Entry, Named, Prop, Rules, Stack, Step, Way};
use std::collections::BTreeMap;
use wayworn_formats::frua::{
    Area, Branch, Condition, Destination, Effect, Event, FIRST_QUEST, Transfer,
};

const QUEST_DONE: i32 = 255;
const QUEST_FAILED: i32 = 128;
const NEVER: &str = "Rand(0%)";
const CAMP_HOURS: u32 = 8;

pub(super) struct Translator<'a> {
    pub design: &'a Design,
    pub number: u8,
    pub area: &'a Area,
    /// The names of the events that stand in cells.
    pub names: BTreeMap<u8, String>,
    pub rules: &'a mut Rules,
    /// Entries that other areas need, for transfers to arrive at.
    pub arrivals: &'a mut Vec<(u8, Entry)>,
    pub losses: &'a mut Losses,
}

impl Translator<'_> {
    pub fn translate(mut self) {
        for (number, event) in &self.area.events {
            let name = self.link(*number).map(|name| name.text).unwrap_or_default();
            let step = self.step(&name, event);
            self.rules.events.insert(name, vec![step]);
        }
        (0..8).for_each(|zone| self.step_events(zone));
    }

    fn note(&mut self, what: impl Into<String>) {
        self.losses.note(&area_name(self.number), what);
    }

    fn link(&self, number: u8) -> Option<Named> {
        let exists = self.area.events.iter().any(|(known, _)| *known == number);
        exists.then(|| {
            self.names
                .get(&number)
                .cloned()
                .unwrap_or_else(|| numbered_event(number))
                .into()
        })
    }

    /// A link to these steps, which become an event of their own unless they only lead on.
    fn helper(&mut self, name: String, mut steps: Vec<Step>) -> Option<Named> {
        steps.retain(|step| !step.actions.is_empty() || step.then.is_some());
        match steps.as_slice() {
            [] => None,
            [only] if *only == leading_to(only.then.clone()) => only.then.clone(),
            _ => {
                self.rules.events.insert(name.clone(), steps);
                Some(name.into())
            }
        }
    }

    fn step_events(&mut self, zone: u8) {
        let name = zone_name(self.area, zone);
        if !self.rules.zones.contains_key(&name) {
            return;
        }
        let mut steps = Vec::new();
        for rule in self
            .area
            .step_events
            .iter()
            .filter(|rule| rule.excluded_zones >> zone & 1 == 0 && rule.event != 0)
        {
            let condition = (rule.interval > 1)
                .then(|| format!("Rand({}%)", (100 / rule.interval).max(1)).into());
            if condition.is_some() {
                self.note("exact intervals of step events (they come by chance, about as often)");
            }
            steps.push(Step {
                condition,
                ..leading_to(self.link(rule.event))
            });
        }
        let each_step = self.helper(format!("{name}_steps"), steps);
        self.rules.zones.entry(name).or_default().each_step = each_step;
    }

    fn step(&mut self, name: &str, event: &Event) -> Step {
        let mut step = Step {
            once: event.once,
            otherwise: self.link(event.next_if_not),
            ..Step::default()
        };
        self.guard(&mut step, event.condition);
        if event.has_picture {
            self.note("pictures in events");
        }
        let first = self.effect(name, event, &mut step);
        // A FRUA map gives no sign of its treasure.
        if step.shown() == Some(Prop::Chest) {
            step.prop = Some(Prop::Nothing);
        }
        step.then = self.helper(
            format!("{name}_then"),
            vec![
                leading_to(first),
                leading_to(self.link(event.next_if_it_ran)),
            ],
        );
        step
    }

    fn guard(&mut self, step: &mut Step, condition: Condition) {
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

    /// Adds the event's actions to `step`, and gives any event that is part of them.
    fn effect(&mut self, name: &str, event: &Event, step: &mut Step) -> Option<Named> {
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
                let end = |is_accepted| {
                    let advanced = if completes {
                        QUEST_DONE
                    } else {
                        i32::from(stage) + 1
                    };
                    let value = if is_accepted {
                        Some(advanced)
                    } else {
                        fails.then_some(QUEST_FAILED)
                    };
                    let actions = value
                        .map(|value| Action::Set(vec![(quest_name(quest), value)]))
                        .into_iter()
                        .collect();
                    Step {
                        actions,
                        ..leading_to(self.link(if is_accepted { accepted } else { refused }))
                    }
                };
                let [on_yes, on_no] = accepted_on.map(end);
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

    fn question(&mut self, name: &str, event: &Event, answers: Vec<(&str, Step)>) -> Action {
        let answer = |(number, (label, step))| Answer {
            text: tidy(label),
            then: self.helper(format!("{name}_answer{number}"), vec![step]),
        };
        Action::Ask {
            question: tidy(&event.text.join(" ")),
            answers: (1..).zip(answers).map(answer).collect(),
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
                    .map(|&(count, monster)| stack(self.monster_name(monster), count.into()))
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

    fn monster_name(&self, monster: u8) -> String {
        let name = self
            .design
            .monster_names
            .get(&monster)
            .map(|name| identifier(name))
            .filter(|name| !name.is_empty());
        let name = format!("{}_{monster}", name.as_deref().unwrap_or("monster"));
        spellable(name, "monster")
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

    fn transfer(
        &mut self,
        name: &str,
        event: &Event,
        transfer: &Transfer,
        step: &mut Step,
    ) -> Option<Named> {
        let mut going = self.journey(transfer);
        let before = event.text.iter().filter(|_| transfer.taken_on.is_none());
        going.actions.splice(
            ..0,
            text(before.chain([&transfer.text_after]).map(String::as_str)),
        );
        match transfer.taken_on {
            None => {}
            Some(true) if step.otherwise.is_none() && event.next_if_it_ran == 0 => {
                step.actions.push(self.question(name, event, Vec::new()))
            }
            Some(on_yes) => {
                let [yes, no] = if on_yes {
                    [going, Step::default()]
                } else {
                    [Step::default(), going]
                };
                step.actions
                    .push(self.question(name, event, vec![("YES", yes), ("NO", no)]));
                return None;
            }
        }
        step.actions.extend(going.actions);
        going.then
    }

    /// The move itself, and in the same area the event that it lands on.
    fn journey(&mut self, transfer: &Transfer) -> Step {
        let target = transfer.area.unwrap_or(self.number);
        let pose = self
            .design
            .areas
            .get(&target)
            .and_then(|area| match transfer.to {
                Destination::Entry(number) => pose_in(
                    area,
                    *area.entries.get(usize::from(number).wrapping_sub(1))?,
                ),
                Destination::Spot(spot) => pose_in(area, spot),
            });
        let Some(pose) = pose else {
            self.note("transfers to an area or a cell that is not there");
            return Step::default();
        };
        if target == self.number {
            let landing = self.area.cells
                [(pose.at.y * i32::from(self.area.width) + pose.at.x) as usize]
                .event;
            let actions = vec![Action::Teleport {
                to: pose.at,
                facing: Some(pose.facing),
            }];
            return Step {
                actions,
                ..leading_to(self.link(landing).filter(|_| transfer.runs_event))
            };
        }
        let name = match (transfer.to, transfer.runs_event) {
            (Destination::Entry(number), false) => entry_name(number),
            (_, runs_event) => format!(
                "x{}_y{}_{}{}",
                pose.at.x,
                pose.at.y,
                pose.facing,
                if runs_event { "" } else { "_quiet" }
            ),
        };
        self.arrivals.push((
            target,
            Entry {
                name: name.clone(),
                pose,
                quiet: !transfer.runs_event,
            },
        ));
        Step {
            actions: vec![Action::Travel {
                way: Way::Exit,
                map: area_name(target).into(),
                entry: Some(name.into()),
            }],
            ..Step::default()
        }
    }
}

fn leading_to(then: Option<Named>) -> Step {
    Step {
        then,
        ..Step::default()
    }
}

/// Adds a term to a step's condition: to each of its alternatives, since `And` binds tighter.
fn require(step: &mut Step, term: &str) {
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

fn quest_name(object: u8) -> Named {
    format!("quest{}", i32::from(object) - i32::from(FIRST_QUEST) + 1)
        .replace('-', "_")
        .into()
}

fn stack(name: impl Into<Named>, count: u32) -> Stack {
    Stack {
        name: name.into(),
        count: Amount::exactly(count),
    }
}

/// Drops what laid text out on FRUA's screen. Its `^` is the name of the leading character.
fn tidy(text: &str) -> String {
    text.replace('^', "YOUR LEADER")
        .split([' ', '\\'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn text<'a>(paragraphs: impl IntoIterator<Item = &'a str>) -> Option<Action> {
    let paragraphs: Vec<_> = paragraphs
        .into_iter()
        .map(tidy)
        .filter(|text| !text.is_empty())
        .collect();
    (!paragraphs.is_empty()).then_some(Action::Text(paragraphs))
}
