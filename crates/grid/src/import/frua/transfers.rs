//! Events that move the party, within an area or to another.

use super::events::{Translator, leading_to, text};
use super::names::{area_name, entry_name};
use super::pose_in;
use crate::{Action, Entry, Named, Step, Way};
use wayworn_formats::frua::{Destination, Event, Transfer};

impl Translator<'_> {
    pub(super) fn transfer(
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
