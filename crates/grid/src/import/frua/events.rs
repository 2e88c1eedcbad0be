//! The events of an area, and the links between them.

use super::Design;
use super::names::{area_name, zone_name};
use crate::import::{Losses, numbered_event};
use crate::{Action, Answer, Entry, Named, Prop, Rules, Step};
use std::collections::BTreeMap;
use wayworn_formats::frua::{Area, Event};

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

    pub(super) fn note(&mut self, what: impl Into<String>) {
        self.losses.note(&area_name(self.number), what);
    }

    pub(super) fn link(&self, number: u8) -> Option<Named> {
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
    pub(super) fn helper(&mut self, name: String, mut steps: Vec<Step>) -> Option<Named> {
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

    pub(super) fn question(
        &mut self,
        name: &str,
        event: &Event,
        answers: Vec<(&str, Step)>,
    ) -> Action {
        let answer = |(number, (label, step))| Answer {
            text: tidy(label),
            then: self.helper(format!("{name}_answer{number}"), vec![step]),
        };
        Action::Ask {
            question: tidy(&event.text.join(" ")),
            answers: (1..).zip(answers).map(answer).collect(),
        }
    }
}

pub(super) fn leading_to(then: Option<Named>) -> Step {
    Step {
        then,
        ..Step::default()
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

pub(super) fn text<'a>(paragraphs: impl IntoIterator<Item = &'a str>) -> Option<Action> {
    let paragraphs: Vec<_> = paragraphs
        .into_iter()
        .map(tidy)
        .filter(|text| !text.is_empty())
        .collect();
    (!paragraphs.is_empty()).then_some(Action::Text(paragraphs))
}
