//! From a typed line to what it asks for.

use super::names::{self, Among};
use super::{barter, combat, help, place, scene, sheets, world};
use wayworn_engine::character::{Perk, Skill, parse_name};
use wayworn_engine::object::{ObjectId, Role};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Mode, Playthrough, Refusal};

pub enum Order {
    /// Commands for the engine, to be stopped at the first that it refuses.
    Do(Vec<Command>),
    Show(String),
    Save(String),
    Load(String),
    Undo,
    Quit,
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self::Do(vec![command])
    }
}

pub fn parse(play: &Playthrough, line: &str) -> Result<Order, Refusal> {
    if line.starts_with('{') {
        let command =
            serde_json::from_str::<Command>(line).map_err(|error| Refusal(error.to_string()))?;
        return Ok(command.into());
    }
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let (verb, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let (verb, name) = (verb.to_lowercase(), rest.to_owned());
    let rest = rest.to_lowercase();
    if let Some(order) = super::dungeon::order(play, &verb, &rest) {
        return order;
    }
    Ok(match (verb.as_str(), rest.as_str()) {
        ("help" | "?", _) => Order::Show(help::help(play.mode())),
        ("look" | "l" | "map" | "m", "") => Order::Show(scene(play)),
        ("inventory" | "i", "") => Order::Show(sheets::inventory(play)),
        ("character" | "c", "") => Order::Show(sheets::character(play)),
        ("quests" | "journal", "") => Order::Show(sheets::quests(play)),
        ("perk" | "perks", "") => Order::Show(sheets::perks_on_offer(play)),
        ("review", "") => Order::Show(sheets::review(play)),
        ("save", _) => Order::Save(name),
        ("load", _) => Order::Load(name),
        ("undo", "") => Order::Undo,
        ("quit" | "exit", "") => Order::Quit,
        (verb, rest) => Order::Do(commands(play, verb, rest)?),
    })
}

fn commands(play: &Playthrough, verb: &str, rest: &str) -> Result<Vec<Command>, Refusal> {
    let near = |name: &str| names::find(play, name, Among::Surroundings);
    let carried = |name: &str| names::find(play, name, Among::Inside(ObjectId::PLAYER));
    if let Some(commands) = combat::commands(play, verb, rest) {
        return commands;
    }
    let is_travelling = matches!(play.mode(), Mode::World | Mode::Encounter);
    let command = match verb {
        _ if play.mode() == Mode::Bartering => barter::command(play, verb, rest)?,
        "go" | "walk" | "travel" if is_travelling => world::travel(play, after("to ", rest))?,
        "go" | "walk" | "travel" => place::walk(play, after("to ", rest))?,
        "enter" | "camp" => Command::Enter {
            entrance: optional_number(rest)?,
        },
        "engage" | "yes" | "y" => Command::Engage,
        "avoid" | "no" => Command::Avoid,
        "leave" => Command::Leave,
        "look" | "l" => Command::Look {
            at: near(after("at ", rest))?,
        },
        "examine" | "x" => Command::Examine {
            object: near(rest)?,
        },
        "talk" | "t" => Command::Talk {
            to: near(after("to ", rest))?,
        },
        "open" | "close" | "search" | "loot" | "climb" => Command::Use {
            object: fit_for(play, verb, rest)?,
        },
        "use" | "drink" | "eat" => match rest.split_once(" on ") {
            Some((item, target)) => match parse_name::<Skill>("skill", item) {
                Ok(skill) => Command::UseSkill {
                    skill,
                    target: near(target)?,
                },
                Err(_) => Command::UseItemOn {
                    item: carried(item)?,
                    target: near(target)?,
                },
            },
            None => Command::Use {
                object: near(rest)?,
            },
        },
        "push" => Command::Push {
            critter: near(rest)?,
        },
        "take" | "get" => return take(play, rest),
        "drop" | "put" => {
            let (count, name) = names::counted(rest);
            Command::Drop {
                item: carried(name)?,
                count,
            }
        }
        "give" => {
            let (what, whom) = rest.split_once(" to ").unwrap_or((rest, ""));
            let (count, name) = names::counted(what);
            let only = play.party().nth(1).filter(|_| whom.is_empty());
            Command::Give {
                item: carried(name)?,
                count,
                to: only.map_or_else(|| near(whom), Ok)?,
            }
        }
        "equip" | "wield" | "wear" => Command::Equip {
            item: carried(rest)?,
        },
        "unequip" | "remove" => Command::Unequip {
            item: carried(rest)?,
        },
        "wait" | "z" => Command::Wait {
            ticks: Ticks::SECOND * optional_number::<u32>(rest)?.unwrap_or(5).into(),
        },
        "rest" | "sleep" => Command::Rest {
            hours: optional_number(rest)?.unwrap_or(8),
        },
        "sneak" => match rest {
            "" | "on" => Command::Sneak { on: true },
            "off" => Command::Sneak { on: false },
            _ => return Err(Refusal("Type sneak, or sneak off.".into())),
        },
        "raise" => {
            let (count, name) = names::counted(rest);
            let skill = parse_name("skill", name).map_err(Refusal)?;
            return Ok(vec![
                Command::RaiseSkill { skill };
                count.unwrap_or(1).min(300) as usize
            ]);
        }
        "perk" => Command::TakePerk {
            perk: parse_name::<Perk>("perk", rest).map_err(Refusal)?,
        },
        "barter" | "trade" => Command::Barter,
        "done" => Command::Done,
        _ => match (verb.parse(), parse_name::<Skill>("skill", verb)) {
            (Ok(option), _) => Command::Choose { option },
            (_, Ok(skill)) => Command::UseSkill {
                skill,
                target: near(rest)?,
            },
            _ if names::heading(verb).is_some() => {
                return commands(play, "go", format!("{verb} {rest}").trim());
            }
            _ => {
                return Err(Refusal(format!(
                    "`{verb}` means nothing here. Type help to see what does."
                )));
            }
        },
    };
    Ok(vec![command])
}

/// The nearest thing of that name to which `verb` can be done, since using it does whatever suits it.
fn fit_for(play: &Playthrough, verb: &str, name: &str) -> Result<ObjectId, Refusal> {
    let named = names::find_all(play, name, Among::Surroundings)?;
    let is_fit = |id: &ObjectId| {
        play.objects()
            .get(*id)
            .is_some_and(|object| match (verb, &object.role) {
                ("open", Role::Door) => !object.open,
                ("close", Role::Door) => object.open,
                ("close", _) | (_, Role::Door) => false,
                (_, Role::Container) => true,
                _ => object.spot().is_some(),
            })
    };
    let found = named.into_iter().find(is_fit);
    found.ok_or_else(|| Refusal(format!("You see no {name} to {verb}.")))
}

fn take(play: &Playthrough, what: &str) -> Result<Vec<Command>, Refusal> {
    let (count, name) = names::counted(what);
    let take = |item| Command::Take { item, count };
    Ok(match play.searched() {
        Some(holder) if name == "all" => play
            .objects()
            .inside(holder)
            .map(|(item, _)| take(item))
            .chain([Command::Done])
            .collect(),
        Some(holder) => vec![take(names::find(play, name, Among::Inside(holder))?)],
        None => vec![take(names::find(play, name, Among::Surroundings)?)],
    })
}

fn after<'a>(filler: &str, text: &'a str) -> &'a str {
    text.strip_prefix(filler).unwrap_or(text)
}

pub fn optional_number<T: std::str::FromStr>(text: &str) -> Result<Option<T>, Refusal> {
    let number = (!text.is_empty()).then(|| text.parse()).transpose();
    number.map_err(|_| Refusal(format!("`{text}` should be a number.")))
}
