//! What there is to do in the party's cell.

use super::commands::NOTHING_HAPPENS;
use crate::object::Role;
use crate::play::{Command, Event, Mode, Playthrough};
use wayworn_formats::proto::ObjectKind;
use wayworn_grid::Action;

impl Playthrough {
    /// Those of the commands for doors, cells and their company that would do something here. Each is tried on
    /// a copy of the game, so ask once after each change.
    pub fn dungeon_offers(&self) -> Vec<Command> {
        let place = self.dungeon().zip(self.pose());
        let Some((scene, pose)) = place.filter(|_| self.mode() == Mode::Dungeon) else {
            return Vec::new();
        };
        let does_something = |command: &Command| {
            let mut trial = self.clone();
            trial.take_events();
            let is_nothing =
                |it: &Event| matches!(it, Event::Message { text } if text == NOTHING_HAPPENS);
            trial
                .command(command.clone())
                .is_ok_and(|events| !events.iter().any(is_nothing))
        };
        let mut offers = vec![
            Command::OpenDoor,
            Command::PickLock,
            Command::BashDoor,
            Command::Leave,
        ];
        offers.retain(does_something);
        // Nobody would choose to spring a trap again, and to offer it would give it away.
        let mut actions = scene
            .map
            .event(pose.at)
            .iter()
            .flat_map(|step| &step.actions);
        let is_inviting = |action: &Action| {
            !matches!(
                action,
                Action::Text(_)
                    | Action::Trap { .. }
                    | Action::Fight(_)
                    | Action::Set(_)
                    | Action::Add(_)
            )
        };
        if !offers.contains(&Command::Leave)
            && actions.any(is_inviting)
            && does_something(&Command::Act)
        {
            offers.push(Command::Act);
        }
        for id in self.company() {
            let Some(object) = self.objects().get(id) else {
                continue;
            };
            let command = match object.pid.kind() {
                _ if object.alive().is_some() => Command::Talk { to: id },
                Some(ObjectKind::Item) if object.role != Role::Container => Command::Take {
                    item: id,
                    count: None,
                },
                _ => Command::Use { object: id },
            };
            offers.extend(Some(command).filter(does_something));
        }
        offers.insert(0, Command::Search);
        offers
    }
}
