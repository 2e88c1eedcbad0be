//! Which effect goes with each thing that happens.

use super::Effect;
use super::clip::Source;
use wayworn_engine::character::{DamageType, Skill};
use wayworn_engine::combat::{Arms, Report};
use wayworn_engine::game::Purpose;
use wayworn_engine::object::{ObjectId, Role};
use wayworn_engine::play::{Deed, Named};
use wayworn_engine::{Command, Event, Game, Playthrough};

/// The project's file of this name, or else the stock effect, if there is one.
pub fn named(name: &str, game: &Game) -> Option<Source> {
    let own = game.effect_file(name).map(Source::File);
    own.or_else(|| Some(stock(name.parse().ok()?, game)))
}

/// A stock effect, unless the project has a file to replace it.
pub fn stock(effect: Effect, game: &Game) -> Source {
    let in_fallout = match effect {
        Effect::Click => Some("ib1p1xx1"),
        Effect::DoorOpen => Some("sodoorsa"),
        Effect::DoorClose => Some("scdoorsa"),
        Effect::Chest => Some("iocntnra"),
        Effect::Take => Some("ipickup1"),
        Effect::Drop => Some("iputdown"),
        Effect::Explosion => Some("whn1xxx1"),
        Effect::Level => Some("levelup"),
        _ => None,
    };
    let mut names = std::iter::once(effect.into()).chain(in_fallout.filter(|_| game.is_mod()));
    let own = names.find_map(|name| game.effect_file(name));
    own.map_or(Source::Effect(effect), Source::File)
}

/// The sound of a command that no event tells of. `play` has yet to carry it out.
pub fn of_command(command: &Command, play: &Playthrough) -> Option<Effect> {
    let is_drug = |item: &ObjectId| {
        let prototype = play.prototype_of(*item);
        prototype.is_some_and(|it| matches!(it.purpose(), Some(Purpose::Drug(_))))
    };
    Some(match command {
        Command::Take { .. } | Command::Equip { .. } | Command::Unequip { .. } => Effect::Take,
        Command::Drop { .. } | Command::Give { .. } => Effect::Drop,
        Command::Use { object: item } | Command::UseItemOn { item, .. } if is_drug(item) => {
            Effect::Heal
        }
        Command::PickLock
        | Command::UseSkill {
            skill: Skill::Lockpick,
            ..
        } => Effect::Lock,
        Command::OpenDoor => Effect::DoorOpen,
        Command::BashDoor => Effect::Blow,
        Command::TakePerk { .. } => Effect::Found,
        _ => return None,
    })
}

pub fn of_event(event: &Event, play: &Playthrough) -> Vec<Source> {
    let stock = |effect| stock(effect, play.game());
    let own_or = |doer: &Named, deed, effect| {
        let own = play.own_sound(doer, deed);
        own.map_or_else(|| stock(effect), Source::File)
    };
    match event {
        Event::Sound { name } => named(name, play.game()).into_iter().collect(),
        Event::Combat(Report::Attacked {
            who,
            weapon,
            degree,
            ..
        }) => {
            let arms = weapon.as_ref().and_then(|it| play.arms_with(who.id, it.id));
            let means = weapon.as_ref().unwrap_or(who);
            let effect = arms.map_or(Effect::Swing, |arms| of_arms(&arms, &means.name));
            let attack = own_or(means, Deed::Attack, effect);
            let miss = (!degree.succeeded()).then(|| stock(Effect::Miss));
            std::iter::once(attack).chain(miss).collect()
        }
        Event::Hurt { who, .. } if who.id == ObjectId::PLAYER => {
            vec![own_or(who, Deed::Hurt, Effect::Hurt)]
        }
        Event::Hurt { who, .. } => vec![own_or(who, Deed::Hurt, Effect::Blow)],
        Event::Died { who } => vec![own_or(who, Deed::Death, Effect::Death)],
        _ => plain_effect(event, play).map(stock).into_iter().collect(),
    }
}

fn plain_effect(event: &Event, play: &Playthrough) -> Option<Effect> {
    Some(match event {
        Event::Stepped { object, .. } if *object == ObjectId::PLAYER || play.fight().is_some() => {
            Effect::Step
        }
        Event::Animation {
            object,
            reversed,
            looping: false,
            ..
        } => match (&play.objects().get(*object)?.role, reversed) {
            (Role::Door, false) => Effect::DoorOpen,
            (Role::Door, true) => Effect::DoorClose,
            (Role::Container, false) => Effect::Chest,
            _ => return None,
        },
        Event::Combat(Report::Reloaded { .. }) => Effect::Reload,
        Event::Combat(Report::Started) | Event::Encounter { .. } => Effect::Alarm,
        Event::Explosion { .. } => Effect::Explosion,
        Event::Traded { .. } => Effect::Coins,
        Event::LevelGained { .. } => Effect::Level,
        Event::AreaFound { .. } | Event::Joined { .. } => Effect::Found,
        Event::Blocked | Event::OutOfFuel => Effect::Refuse,
        _ => return None,
    })
}

fn of_arms(arms: &Arms, name: &str) -> Effect {
    // Small Guns is also the skill of bows, so only their names tell them apart.
    let name = name.to_lowercase();
    let is_strung = ["bow", "sling", "harpoon", "dart"]
        .iter()
        .any(|word| name.contains(word));
    match arms.weapon.damage_type {
        _ if arms.is_melee() || arms.is_thrown() => Effect::Swing,
        DamageType::Laser | DamageType::Plasma | DamageType::Electrical | DamageType::Emp => {
            Effect::Zap
        }
        _ if is_strung => Effect::Bow,
        _ => Effect::Shot,
    }
}
