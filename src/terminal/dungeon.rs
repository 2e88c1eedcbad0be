//! A grid map as text.

use super::orders::{Order, optional_number};
use super::{names, sheets};
use wayworn_engine::object::Role;
use wayworn_engine::words;
use wayworn_engine::{Command, Mode, Playthrough, Refusal};
use wayworn_grid::Direction;

/// The cells of automap on each side of the party: beside the view, and on its own.
const INSET_REACH: i32 = 3;
const MAP_REACH: i32 = 11;
const SKETCH_WIDTH: usize = 43;

pub const HELP: &str = "\
forward, back, f 3              Or f and b. A count walks on until something happens.
left, right, around             Or l, r and u. These turn; l 3 turns and then walks.
north, east 2                   Or n, e, s, w. Face that way and walk. Doors open as you go.
open, pick, bash                Look through the door ahead, or force its lock.
search                          Try this cell for secret doors. It may take more than one try.
act, leave                      Do again what this cell offers; take its stairs or way out.
1, 2, yes, no                   Answer a question.
map                             Or m. < and > are stairs, $ goods, * something else.
take all, loot, drop ITEM       What is dropped stays in its cell.
use ITEM, equip ITEM, doctor me Items, skills and companions work as anywhere.
rest 8                          In some places, things come while you sleep.";

/// What a line means on a grid map. `None` if it means there what it does anywhere.
pub fn order(play: &Playthrough, verb: &str, rest: &str) -> Option<Result<Order, Refusal>> {
    let is_exploring = matches!(play.mode(), Mode::Dungeon | Mode::Asking | Mode::Searching);
    let ahead = play.pose().filter(|_| is_exploring)?.facing;
    let (verb, rest) = match (verb, rest.split_once(' ')) {
        ("go" | "walk" | "turn", Some(way_and_count)) => way_and_count,
        ("go" | "walk", None) => (rest, "1"),
        ("turn", None) => (rest, "0"),
        _ => (verb, rest),
    };
    let cells = |usual| optional_number(rest).map(|count| count.unwrap_or(usual));
    let turn = |toward, usual| cells(usual).map(|cells| Command::Turn { toward, cells });
    let step = |toward| cells(1).map(|cells| Command::Step { toward, cells });
    let command = match (verb, rest) {
        ("map" | "m", "") => return Some(Ok(Order::Show(automap(play)))),
        ("take" | "get", "all") if play.searched().is_none() => return Some(take_all(play)),
        ("forward" | "f" | "ahead", _) => step(ahead),
        ("back" | "b", _) => step(ahead.opposite()),
        ("left" | "l", _) if cells(0).is_ok() => turn(ahead.left(), 0),
        ("right" | "r", _) => turn(ahead.right(), 0),
        ("around" | "u", _) => turn(ahead.opposite(), 0),
        ("open" | "o", "" | "door") => Ok(Command::OpenDoor),
        ("pick" | "p" | "lockpick", "" | "door" | "lock") => Ok(Command::PickLock),
        ("bash", "" | "door") => Ok(Command::BashDoor),
        ("search", "") => Ok(Command::Search),
        ("act" | "use", "") => Ok(Command::Act),
        ("up" | "down" | "climb", "" | "1") => Ok(Command::Leave),
        ("loot", "") => loot(play),
        _ => match (answer(play, verb, rest), verb.parse::<Direction>()) {
            (Some(option), _) => Ok(Command::Choose { option }),
            (_, Ok(toward)) => turn(toward, 1),
            _ => return None,
        },
    };
    Some(command.map(Order::from))
}

/// The answer that is spelt so, or `y` and `n` for yes and no.
fn answer(play: &Playthrough, verb: &str, rest: &str) -> Option<usize> {
    let said = match (verb, rest) {
        ("y", "") => "yes".into(),
        ("n", "") => "no".into(),
        _ => format!("{verb} {rest}"),
    };
    let mut answers = play.question()?.answers.into_iter();
    Some(1 + answers.position(|answer| answer.to_lowercase() == said.trim())?)
}

fn loot(play: &Playthrough) -> Result<Command, Refusal> {
    let is_heap = |id: &_| play.objects().get(*id).map(|it| &it.role) == Some(&Role::Container);
    let heap = play.company().into_iter().find(is_heap);
    heap.map(|object| Command::Use { object })
        .ok_or_else(|| Refusal("There is nothing here to loot.".into()))
}

fn take_all(play: &Playthrough) -> Result<Order, Refusal> {
    let take = |item| Command::Take { item, count: None };
    let is_item = |id: &_| play.prototype_of(*id).is_some_and(|it| it.item().is_some());
    let mut commands: Vec<_> = play
        .company()
        .into_iter()
        .filter(is_item)
        .map(take)
        .collect();
    if let Ok(open @ Command::Use { object }) = loot(play) {
        commands.push(open);
        commands.extend(play.objects().inside(object).map(|(item, _)| take(item)));
        commands.push(Command::Done);
    }
    match commands.is_empty() {
        true => Err(Refusal("There is nothing here to take.".into())),
        false => Ok(Order::Do(commands)),
    }
}

/// The view ahead with the automap beside it, the same in words, and any question.
pub fn view(play: &Playthrough) -> String {
    let (Some(scene), Some(pose)) = (play.dungeon(), play.pose()) else {
        return String::new();
    };
    let (sketch, inset) = (scene.sketch(pose), scene.automap(INSET_REACH));
    let insets = inset.lines().chain(std::iter::repeat(""));
    let pair = |(left, right)| {
        format!("{left:SKETCH_WIDTH$}   {right}")
            .trim_end()
            .to_owned()
    };
    let mut lines = vec![heading(play)];
    lines.extend(sketch.lines().zip(insets).map(pair));
    lines.push(scene.describe(pose));
    let company = play.company().into_iter();
    let company: Vec<_> = company.map(|id| names::title(play, id)).collect();
    if !company.is_empty() {
        lines.push(format!("Beside you: {}.", company.join(", ")));
    }
    if let Some(question) = play.question() {
        let answers = (1..).zip(question.answers);
        lines.push(format!("\n{}", question.text));
        lines.extend(answers.map(|(number, answer)| format!("  {number}. {answer}")));
    }
    lines.join("\n")
}

fn automap(play: &Playthrough) -> String {
    let drawing = play.dungeon().map(|scene| scene.automap(MAP_REACH));
    format!("{}\n{}", heading(play), drawing.unwrap_or_default())
}

fn heading(play: &Playthrough) -> String {
    let place = play.site().zip(play.pose());
    place.map_or_else(String::new, |(site, pose)| {
        let title = words::capitalised(&site.plan().title);
        format!("{title} at {pose} | {}", sheets::status(play))
    })
}
