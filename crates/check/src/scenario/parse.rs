//! Reading scenario files.

use super::expectation::{COMPARISONS, Expectation};
use super::task::Task;
use super::{Action, DEGREES, Key, Roll, Scenario, Step};
use wayworn_engine::character::{Degree, parse_name};
use wayworn_engine::game::MapName;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Game};
use wayworn_formats::{Problem, nearest_name};

const VERBS: &str = "scenario seed set start enter meet talk use examine push choose done do roll wait run rest reload expect travel walk leave search sneak pick take buy equip raise attack fight";
const UNITS: [(&str, Ticks); 4] = [
    ("tick", Ticks(1)),
    ("second", Ticks::SECOND),
    ("minute", Ticks::MINUTE),
    ("hour", Ticks::HOUR),
];

impl Scenario {
    /// The scenarios of one file.
    pub fn read_all(game: &Game, text: &str) -> Result<Vec<Self>, Problem> {
        let mut scenarios = Vec::new();
        let mut current = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let at_line = |cause: String| Problem::at_line(number, cause);
            let (verb, rest) = first_word(without_comment(line));
            match verb.as_str() {
                "" => {}
                "scenario" => {
                    scenarios.push(std::mem::take(&mut current));
                    current.name = rest.into();
                }
                "seed" if current.steps.is_empty() => {
                    current.seed = whole(rest).map_err(at_line)?
                }
                "seed" => return Err(at_line("`seed` must come before the other steps".into())),
                _ => {
                    let steps = steps(game, &verb, rest).map_err(at_line)?;
                    (current.steps).extend(steps.into_iter().map(|step| (number, step)));
                }
            }
        }
        scenarios.push(current);
        scenarios.retain(|scenario| !scenario.steps.is_empty());
        match scenarios.is_empty() {
            true => Err(Problem::at_line(1, "this file has no steps")),
            false => Ok(scenarios),
        }
    }
}

/// A `#` inside quotation marks is text.
fn without_comment(line: &str) -> &str {
    let opens_first = line.find('"').filter(|at| !line[..*at].contains('#'));
    let text_end = opens_first.and(line.rfind('"')).unwrap_or(0);
    &line[..line[text_end..]
        .find('#')
        .map_or(line.len(), |at| text_end + at)]
}

/// In lower case, with the rest as it is.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim())
}

fn steps(game: &Game, verb: &str, rest: &str) -> Result<Vec<Step>, String> {
    let to = |action, script: &str| {
        let meeting = (!script.is_empty()).then(|| game.script_named(script).map(Step::Meet));
        meeting.into_iter().chain([Ok(Step::Act(action))]).collect()
    };
    if let Some(task) = task(game, verb, rest)? {
        return Ok(vec![Step::Task(task)]);
    }
    let (word, after) = first_word(rest);
    let step = match (verb, word.as_str()) {
        ("talk", "to") => return to(Action::Talk, after),
        ("talk", _) => return to(Action::Talk, rest),
        ("examine", _) => return to(Action::Examine, rest),
        ("push", _) => return to(Action::Push, rest),
        ("use", "item") => Step::Act(Action::UseItem(game.prototype_named(after)?)),
        ("use", "skill") => Step::Act(Action::UseSkill(parse_name("skill", after)?)),
        ("use", _) => return to(Action::Use, rest),
        ("run", _) => {
            let id = game.script_named(&word)?;
            let script = game.script(id).map_err(|cause| cause.to_string())?;
            let procedure = (script.program.procedure(after))
                .ok_or_else(|| format!("{word} has no procedure named `{after}`"))?;
            return to(Action::Run(id, procedure), &word);
        }
        ("do", _) => Step::Do(serde_json::from_str(rest).map_err(|error| error.to_string())?),
        ("meet", _) => Step::Meet(game.script_named(rest)?),
        ("start", "") => Step::Enter(None),
        ("reload", "") => Step::Reload,
        ("done", "") => Step::Act(Action::Done),
        ("start" | "reload" | "done", _) => return Err(format!("nothing can follow `{verb}`")),
        ("enter", _) => Step::Enter(Some(map(game, rest)?)),
        ("set", _) => setting(game, rest)?,
        ("choose", _) => match rest.parse() {
            Ok(position) => Step::Act(Action::Choose(position)),
            Err(_) => Step::ChooseText(text(rest)?),
        },
        ("roll", _) => Step::Roll(rest.split(',').map(roll).collect::<Result<_, _>>()?),
        ("wait", _) => Step::Act(Action::Wait(
            unit(after)?.0 * u64::from(whole::<u32>(&word)?),
        )),
        ("rest", _) if unit(after) == Ok(Ticks::HOUR) => Step::Act(Action::Rest(whole(&word)?)),
        ("rest", _) => return Err("write a rest in hours, as in `rest 8 hours`".into()),
        ("expect", _) => Step::Expect(expectation(game, rest)?),
        _ => {
            return Err(match nearest_name(verb, VERBS.split(' ')) {
                Some(near) => format!("`{verb}` is not a step; did you mean `{near}`?"),
                None => format!("`{verb}` is not a step; the steps are: {VERBS}"),
            });
        }
    };
    Ok(vec![step])
}

fn task(game: &Game, verb: &str, rest: &str) -> Result<Option<Task>, String> {
    let (word, after) = first_word(rest);
    Ok(Some(match (verb, word.as_str()) {
        ("travel", "to") => game.area_named(after).map(|_| Task::Travel(after.into()))?,
        ("walk", "to") if !after.is_empty() => Task::Walk(after.into()),
        ("travel" | "walk", _) => return Err(format!("write `{verb} to NAME`")),
        ("leave", "") => Task::Order(Command::Leave),
        ("search", "") => Task::Order(Command::Search),
        ("attack", "") => Task::Attack,
        ("fight", "") => Task::Fight,
        ("leave" | "search" | "attack" | "fight", _) => {
            return Err(format!("nothing can follow `{verb}`"));
        }
        ("sneak", "" | "off") => Task::Order(Command::Sneak {
            on: word.is_empty(),
        }),
        ("sneak", _) => return Err("write `sneak` or `sneak off`".into()),
        ("pick", "lock") => Task::PickLock,
        ("pick", _) => return Err("write `pick lock`".into()),
        ("take", "all") => Task::Take(None),
        ("take", _) => Task::Take(Some(game.prototype_named(rest)?)),
        ("buy", _) if after.is_empty() => Task::Buy(1, game.prototype_named(rest)?),
        ("buy", _) => Task::Buy(whole(&word)?, game.prototype_named(after)?),
        ("equip", _) => Task::Equip(game.prototype_named(rest)?),
        ("raise", _) => Task::Raise(parse_name("skill", rest)?),
        _ => return Ok(None),
    }))
}

fn setting(game: &Game, text: &str) -> Result<Step, String> {
    let (key, value) =
        (text.split_once('=')).ok_or("write `set KEY = VALUE`, as in `set luck = 7`")?;
    if key.trim().eq_ignore_ascii_case("difficulty") {
        return Ok(Step::Difficulty(value.into()));
    }
    let key = Key::parse(game, key.trim())?;
    let value = key.parse_value(game, value.trim())?;
    Ok(Step::Set(key, value))
}

fn expectation(game: &Game, whole_text: &str) -> Result<Expectation, String> {
    let (word, rest) = first_word(whole_text);
    let (is_wanted, (what, rest)) = match word.as_str() {
        "no" => (false, first_word(rest)),
        _ => (true, (word, rest)),
    };
    Ok(
        match (what.as_str(), rest.to_lowercase().as_str(), is_wanted) {
            ("text", ..) => text(rest).map(|words| Expectation::Text { words, is_wanted })?,
            ("option", ..) => text(rest).map(|words| Expectation::Option { words, is_wanted })?,
            (.., false) => return Err("`expect no` takes `text` or `option`".into()),
            ("an", "option", _) => Expectation::AnOption,
            ("a", "reply", _) => Expectation::AReply,
            ("a", "fight", _) => Expectation::Fight,
            ("the", "end", _) => Expectation::End,
            ("the", "epilogue", _) => Expectation::Epilogue,
            ("map", ..) => Expectation::Map(map(game, rest)?),
            _ => comparison(game, whole_text)?,
        },
    )
}

fn comparison(game: &Game, text: &str) -> Result<Expectation, String> {
    let split = |sign: &super::expectation::Comparison| Some((*sign, text.split_once(sign.0)?));
    let (sign, (key, value)) = COMPARISONS.iter().find_map(split).ok_or(
        "`expect` takes `text`, `option`, `an option`, `a reply`, `the end`, `a fight`, \
         `the epilogue`, `map` or a comparison such as `money >= 5`",
    )?;
    let key = Key::parse(game, key.trim())?;
    let value = key.parse_value(game, value.trim())?;
    Ok(Expectation::Value(key, sign, value))
}

/// A mod can also name a map that it leaves to the base game.
fn map(game: &Game, name: &str) -> Result<MapName, String> {
    let listed = game.atlas().map_named(name).filter(|_| game.is_mod());
    game.map_named(name).or_else(|cause| {
        let file = listed.map(|map| MapName::new(&game.atlas()[map].file_name));
        file.ok_or(cause)
    })
}

fn text(quoted: &str) -> Result<String, String> {
    let inner = quoted.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match inner.filter(|inner| !inner.trim().is_empty()) {
        Some(inner) => Ok(inner.into()),
        None => Err("expected some words between straight quotation marks".into()),
    }
}

fn roll(text: &str) -> Result<Roll, String> {
    let text = super::expectation::plain(text);
    let degree = DEGREES.iter().position(|name| *name == text);
    let test = degree.and_then(|degree| Degree::from_repr(degree as i32));
    (test.map(Roll::Test).or(text.parse().ok().map(Roll::Number))).ok_or_else(|| {
        format!(
            "`{text}` is not a roll; write a number or one of: {}",
            DEGREES.join(", ")
        )
    })
}

fn unit(text: &str) -> Result<Ticks, String> {
    let name = text.to_lowercase();
    let found = UNITS
        .iter()
        .find(|(unit, _)| name.trim_end_matches('s') == *unit);
    (found.map(|(_, ticks)| *ticks))
        .ok_or_else(|| "write a number and then ticks, seconds, minutes or hours".into())
}

fn whole<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    (text.parse()).map_err(|_| format!("`{text}` is not a whole number from 0 up"))
}
