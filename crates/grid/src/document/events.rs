//! Reading the `[event.NAME]` tables.

use super::Notes;
use super::fields::{Field, Table, unknown};
use super::places::Places;
use crate::{Action, Amount, Answer, Direction, Map, Name, Named, Point, Prop, Stack, Step, Way};
use std::collections::BTreeSet;
use wayworn_formats::Problem;

const STEP_KEYS: &[&str] = &[
    "text",
    "ask",
    "answers",
    "fight",
    "treasure",
    "take",
    "shop",
    "talk",
    "trap",
    "difficulty",
    "rest",
    "experience",
    "set",
    "add",
    "run",
    "open",
    "teleport",
    "exit",
    "stairs_up",
    "stairs_down",
    "entry",
    "at",
    "if",
    "has",
    "lacks",
    "facing",
    "moving",
    "search",
    "once",
    "prop",
    "then",
    "else",
];

/// Keys that only qualify one of some others.
const COMPANIONS: [(&str, &[&str]); 3] = [
    ("answers", &["ask"]),
    ("difficulty", &["trap"]),
    ("entry", &["exit", "stairs_up", "stairs_down"]),
];

pub(super) fn read(
    top: &Table,
    places: &Places,
    map: &mut Map,
    notes: &mut Notes,
) -> Result<(), Problem> {
    let mut unplaced = Vec::new();
    for field in top.members("event")? {
        let tables = field.list(|item| item.table(STEP_KEYS))?;
        notes.event_lines.insert(field.key.into(), field.key_line());
        let at = placing(&tables, places, &mut notes.ignored)?;
        let cells = at.as_deref().unwrap_or_else(|| places.marked(field.key));
        if at.is_none() && cells.is_empty() {
            unplaced.push(field);
        }
        let name = map.name(field.key)?;
        if name == Name::NONE && !cells.is_empty() {
            notes
                .ignored
                .push(field.key_problem("`none` means that a cell has no event: rename this one"));
        }
        for &cell in cells {
            let other = std::mem::replace(&mut map[cell].event, name);
            if other != Name::NONE && other != name {
                return Err(field.key_problem(format!(
                    "cell {cell} already has the event `{}`; chain them with `then`",
                    &map[other]
                )));
            }
        }
        let steps = tables
            .iter()
            .map(|table| read_step(table, places, map.rules.script.is_some()));
        map.rules
            .events
            .insert(field.key.into(), steps.collect::<Result<_, _>>()?);
    }
    check_links(map, &unplaced)
}

/// The cells that an event's first `at` gives, in whichever of its steps that stands.
fn placing(
    steps: &[Table],
    places: &Places,
    ignored: &mut Vec<Problem>,
) -> Result<Option<Vec<Point>>, Problem> {
    let mut all = steps.iter().filter_map(|step| step.get("at"));
    let first = all.next().map(|at| places.cells(at)).transpose()?;
    let cause = "an earlier step has another `at`; all the steps of an event share its cells";
    let others = all.filter(|at| places.cells(*at).ok() != first);
    ignored.extend(others.map(|at| at.problem(cause)));
    Ok(first)
}

/// Every link must lead to an event, and every event must be in a cell or at the end of a link.
fn check_links(map: &Map, unplaced: &[Field]) -> Result<(), Problem> {
    let events = &map.rules.events;
    let links: Vec<_> = map.rules.links().collect();
    if let Some(link) = links.iter().find(|link| !events.contains_key(&link.text)) {
        return Err(Problem::at_line(
            link.line,
            unknown("event", &link.text, events.keys().map(String::as_str)),
        ));
    }
    let linked: BTreeSet<_> = links.iter().map(|link| link.text.as_str()).collect();
    match unplaced.iter().find(|field| !linked.contains(field.key)) {
        Some(field) => Err(field.key_problem(format!(
            "nothing sets off the event `{}`: name it by a mark in the drawing, give it `at`, or lead to it with `then` (`at = []` keeps a draft)",
            field.key
        ))),
        None => Ok(()),
    }
}

fn read_step(table: &Table, places: &Places, has_script: bool) -> Result<Step, Problem> {
    for (key, leaders) in COMPANIONS {
        if let Some(field) = table
            .get(key)
            .filter(|_| leaders.iter().all(|leader| table.get(leader).is_none()))
        {
            return Err(
                field.key_problem(format!("`{key}` goes with `{}`", leaders.join("` or `")))
            );
        }
    }
    if let Some(field) = table.get("run").filter(|_| !has_script) {
        return Err(field.key_problem(
            "say which script has this procedure, with `script = \"NAME\"` above the first table",
        ));
    }
    let names = |key| {
        Ok::<_, Problem>(
            table
                .read(key, |field| field.list(Field::name))?
                .unwrap_or_default(),
        )
    };
    let directions = |key| {
        Ok::<_, Problem>(
            table
                .read(key, |field| field.list(read_direction))?
                .unwrap_or_default(),
        )
    };
    let mut actions = Vec::new();
    for &field in &table.0 {
        let Some(action) = read_action(field, table, places)? else {
            continue;
        };
        if let Some(Action::Travel { way, .. }) = actions.last() {
            return Err(field.key_problem(format!(
                "the party has left by now: put `{}` before `{}`",
                field.key,
                way.key()
            )));
        }
        actions.push(action);
    }
    Ok(Step {
        condition: table.read("if", Field::name)?,
        has: names("has")?,
        lacks: names("lacks")?,
        facing: directions("facing")?,
        moving: directions("moving")?,
        search: table.read("search", Field::flag)?.unwrap_or(false),
        once: table.read("once", Field::flag)?.unwrap_or(false),
        prop: table.read("prop", |field| field.choice(&Prop::ALL, Prop::name))?,
        actions,
        then: table.read("then", Field::name)?,
        otherwise: table.read("else", Field::name)?,
    })
}

fn read_action(field: Field, step: &Table, places: &Places) -> Result<Option<Action>, Problem> {
    let whole = |field: Field| field.number(i32::MIN..=i32::MAX);
    let globals = || {
        field
            .members()?
            .into_iter()
            .map(|global| Ok((global.naming(global.key), whole(global)?)))
            .collect::<Result<_, Problem>>()
    };
    let travel = |way| {
        Ok::<_, Problem>(Action::Travel {
            way,
            map: field.name()?,
            entry: step.read("entry", Field::name)?,
        })
    };
    Ok(Some(match field.key {
        "text" => Action::Text(field.list(Field::paragraphs)?.concat()),
        "ask" => Action::Ask {
            question: field.paragraphs()?.join("\n"),
            answers: step
                .read("answers", |answers| answers.list(read_answers))?
                .unwrap_or_default()
                .concat(),
        },
        "fight" => Action::Fight(field.list(read_stack)?),
        "treasure" => Action::Treasure(field.list(read_stack)?),
        "take" => Action::Take(field.list(read_stack)?),
        "shop" => Action::Shop(field.list(read_stack)?),
        "talk" => Action::Talk(field.name()?),
        "trap" => Action::Trap {
            damage: read_amount(field)?,
            difficulty: step.read("difficulty", whole)?,
        },
        "rest" => Action::Rest(field.number(0..=u32::MAX)?),
        "experience" => Action::Experience(field.number(0..=u32::MAX)?),
        "set" => Action::Set(globals()?),
        "add" => Action::Add(globals()?),
        "run" => Action::Run(field.name()?),
        "open" => Action::Open(places.sides(field)?),
        "teleport" => places
            .spot(field)
            .map(|(to, facing)| Action::Teleport { to, facing })?,
        "exit" => travel(Way::Exit)?,
        "stairs_up" => travel(Way::StairsUp)?,
        "stairs_down" => travel(Way::StairsDown)?,
        _ => return Ok(None),
    }))
}

fn read_direction(field: Field) -> Result<Direction, Problem> {
    field
        .text()?
        .parse()
        .map_err(|message: String| field.problem(message))
}

fn read_answers(field: Field) -> Result<Vec<Answer>, Problem> {
    let answer = |field: Field| {
        Ok(Answer {
            text: field.key.into(),
            then: Some(field.name()?).filter(|event: &Named| !event.text.is_empty()),
        })
    };
    field.members()?.into_iter().map(answer).collect()
}

fn read_amount(field: Field) -> Result<Amount, Problem> {
    if field.is_number() {
        return field.number(0..=u32::MAX).map(Amount::exactly);
    }
    let amount = Amount::parse(field.text()?)
        .ok_or_else(|| field.problem("write a number, or a range such as \"2-6\""))?;
    in_order(amount, field)
}

/// Reads `rope`, `3 rope` or `2-5 rope`.
fn read_stack(field: Field) -> Result<Stack, Problem> {
    let text = field.text()?;
    let counted = text
        .split_once(' ')
        .and_then(|(count, name)| Some((Amount::parse(count)?, name.trim_start())));
    let (count, name) = counted.unwrap_or((Amount::exactly(1), text));
    Ok(Stack {
        name: field.naming(name),
        count: in_order(count, field)?,
    })
}

fn in_order(amount: Amount, field: Field) -> Result<Amount, Problem> {
    if amount.least > amount.most {
        return Err(field.problem(format!("the range {amount} runs backwards")));
    }
    Ok(amount)
}
