//! INI files and the game's own message files. What a script writes stays in the playthrough.

use super::{
    Answer, Arguments, Body, Context, DONE, Interruption, fault, give, give_list, give_map, misuse,
};
use crate::game::IniFile;
use crate::object::effort;
use std::sync::Arc;
use wayworn_formats::files::normalise;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;
use wayworn_vm::Value;

/// Where a project lacks sfall's own settings, those that say how this engine behaves: the `fs_`
/// functions work, and damage follows none of sfall's formulas.
const ENGINE_SETTINGS: [(&str, &str); 2] = [
    ("ddraw.ini|misc|usefilesystemoverride", "1"),
    ("ddraw.ini|misc|damageformula", "0"),
];
const MOST_SETTINGS: usize = 10_000;
/// The bytes of a setting's name and value together.
const LONGEST_SETTING: usize = 2_048;
/// What looking for a file counts as, in look-ups.
pub(super) const FILE_EFFORT: usize = 100;

/// By their numbers in `message_str_game`, from 0 and from 0x1000.
const GAME_MESSAGES: [&str; 21] = [
    "combat", "combatai", "scrname", "misc", "custom", "inventry", "item", "lsgame", "map",
    "options", "perk", "pipboy", "quests", "proto", "script", "skill", "skilldex", "stat", "trait",
    "worldmap", "editor",
];
const PROTOTYPE_MESSAGES: [&str; 6] = [
    "pro_item", "pro_crit", "pro_scen", "pro_wall", "pro_tile", "pro_misc",
];
/// The numbers of the files that sfall's settings list, and of those that scripts add.
const LISTED_FILES: std::ops::Range<i32> = 0x2000..0x3000;
const ADDED_FILES: std::ops::Range<i32> = 0x3000..0x4000;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GetIniSetting => |c, a| give(setting(c, a.text(0)?)?.map_or(-1, |text| number(&text))),
        GetIniString => |c, a| give(setting(c, a.text(0)?)?.unwrap_or_default()),
        MessageStrGame => |c, a| {
            let file = message_file(c, a.int(0)?).map(|file| format!("game/{file}"));
            let messages = file.and_then(|file| c.play.game.messages(&file).ok()?);
            let number = a.int(1)?;
            give(
                messages
                    .as_ref()
                    .and_then(|it| it.text(number))
                    .unwrap_or("Error"),
            )
        },
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    use SfallFunction::*;
    Some(match function {
        SetIniSetting => |c, a| {
            let (key, value) = (overlay_key(parts(a.text(0)?)?), a.value(1).to_string());
            let settings = &mut c.play.state.extensions.settings;
            let is_one_too_many = settings.len() >= MOST_SETTINGS && !settings.contains_key(&key);
            if is_one_too_many || key.len() + value.len() > LONGEST_SETTING {
                return fault(format!(
                    "scripts can write {MOST_SETTINGS} settings of {LONGEST_SETTING} bytes"
                ));
            }
            settings.insert(key, value);
            DONE
        },
        GetIniSections => |c, a| {
            let file = whole_file(c, a.text(0)?).unwrap_or_default();
            give_list(c, file.sections.into_iter().map(|(name, _)| name))
        },
        GetIniSection => |c, a| {
            let file = whole_file(c, a.text(0)?).unwrap_or_default();
            give_map(c, file.section(a.text(1)?).to_vec())
        },
        GetIniConfig => give_whole_file,
        AddExtraMsgFile => add_message_file,
        _ => return None,
    })
}

fn parts(setting: &str) -> Result<[&str; 3], Interruption> {
    let parts: Vec<&str> = setting.splitn(3, '|').collect();
    parts
        .try_into()
        .or_else(|_| misuse(format!("write {setting:?} as \"file|section|key\"")))
}

fn overlay_key([path, section, key]: [&str; 3]) -> String {
    format!("{}|{section}|{key}", normalise(path).unwrap_or_default()).to_lowercase()
}

fn setting(c: &Context, name: &str) -> Result<Option<String>, Interruption> {
    effort::add(FILE_EFFORT);
    let parts @ [path, section, key] = parts(name)?;
    let name = overlay_key(parts);
    let written = c.play.state.extensions.settings.get(&name).cloned();
    let in_file = || Some(c.play.game.ini_file(path)?.get(section, key)?.to_owned());
    let of_engine = ENGINE_SETTINGS.iter().find(|(known, _)| *known == name);
    Ok(written
        .or_else(in_file)
        .or(of_engine.map(|(_, value)| value.to_string())))
}

/// The number that a value starts with, in decimal or after `0x` or `0b`.
fn number(text: &str) -> i32 {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (radix, text) = match text.split_at_checked(2) {
        Some(("0x" | "0X", rest)) => (16, rest),
        Some(("0b" | "0B", rest)) => (2, rest),
        _ => (10, text),
    };
    let digits = text.chars().map_while(|digit| digit.to_digit(radix));
    let size = digits.fold(0_u32, |sum, digit| {
        sum.wrapping_mul(radix).wrapping_add(digit)
    });
    size.cast_signed().wrapping_mul(sign)
}

/// A file with what scripts have written to it, unless there is neither.
fn whole_file(c: &Context, path: &str) -> Option<IniFile> {
    let mut file = c.play.game.ini_file(path).map(Arc::unwrap_or_clone);
    let sections = file.iter().flat_map(|file| &file.sections);
    effort::add(FILE_EFFORT + sections.map(|(_, keys)| 1 + 4 * keys.len()).sum::<usize>());
    let prefix = format!("{}|", normalise(path)?);
    let written = c.play.state.extensions.settings.range(prefix.clone()..);
    for (name, value) in
        written.map_while(|(name, value)| Some((name.strip_prefix(&prefix)?, value)))
    {
        let (section, key) = name.split_once('|')?;
        file.get_or_insert_default().set(section, key, value);
    }
    file
}

/// A lasting map of sections, each a lasting map of keys.
fn give_whole_file(c: &mut Context, a: Arguments) -> Answer {
    let Some(file) = whole_file(c, a.text(0)?) else {
        return give(0);
    };
    let lasting = |c: &mut Context, map: Value| {
        c.play.state.arrays.fix(map.as_int().unwrap_or(0));
        map
    };
    let mut sections = Vec::new();
    for (name, keys) in file.sections {
        let keys = give_map(c, keys)?;
        sections.push((name, lasting(c, keys)));
    }
    give_map(c, sections).map(|map| lasting(c, map))
}

fn message_file(c: &Context, file: i32) -> Option<String> {
    let built_in = |names: &[&str], first: i32| {
        Some(format!(
            "{}.msg",
            names.get(file.checked_sub(first)? as usize)?
        ))
    };
    let added = c
        .play
        .state
        .extensions
        .session
        .message_files
        .get(&file)
        .cloned();
    added
        .or_else(|| built_in(&GAME_MESSAGES, 0))
        .or_else(|| built_in(&PROTOTYPE_MESSAGES, 0x1000))
        .or_else(|| listed_message_file(c, file))
}

/// The list's entries are `name` or `name:number`, and count on from the last number given.
fn listed_message_file(c: &Context, file: i32) -> Option<String> {
    let list = setting(c, "ddraw.ini|Misc|ExtraGameMsgFileList").ok()??;
    let mut position = -1_i32;
    list.split(',').find_map(|entry| {
        let (name, given) = entry.split_once(':').unzip();
        position = given.map_or(position.wrapping_add(1), |given| number(given.trim()));
        let is_it = position.wrapping_add(LISTED_FILES.start) == file;
        is_it.then(|| format!("{}.msg", name.unwrap_or(entry).trim().to_lowercase()))
    })
}

/// Gives the file's number, or -1 for a bad one, -2 for no such file, -3 for too many.
fn add_message_file(c: &mut Context, a: Arguments) -> Answer {
    effort::add(FILE_EFFORT * 10);
    let name = normalise(a.text(0)?)
        .filter(|name| name.len() < 256)
        .unwrap_or_default();
    if !c
        .play
        .game
        .messages(&format!("game/{name}"))
        .is_ok_and(|file| file.is_some())
    {
        return give(-2);
    }
    let files = &mut c.session().message_files;
    let number = match a.int(1)? {
        0 => ADDED_FILES
            .into_iter()
            .find(|number| files.get(number).is_none_or(|other| *other == name)),
        number if LISTED_FILES.contains(&number) => Some(number),
        _ => return give(-1),
    };
    files.extend(number.map(|number| (number, name)));
    give(number.unwrap_or(-3))
}
