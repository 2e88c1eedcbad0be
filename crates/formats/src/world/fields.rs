//! The comma-separated fields of a table's entries and a group's members.

use super::condition::{self, Term, strip_if};
use super::ini::strip_word;
use super::reader::{Reader, Reference};
use std::fmt::Write;

const MAX_CHANCE: i32 = 1_000_000;
const MAX_GROUP_SIZE: i32 = 1_000;
const MAX_RATIO: i32 = 1_000;
pub(super) const MAX_DISTANCE: i32 = 200;
pub(super) const LAST_HEX: i32 = 39_999;

const ENTRY_FIELDS: [&str; 8] = [
    "Chance", "Counter", "Special", "Map", "Enc", "Scenery", "Text", "If",
];
const MEMBER_FIELDS: [&str; 8] = [
    "Ratio", "Dead", "pid", "Distance", "TileNum", "Item", "Script", "If",
];

/// One field of a line, with how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field<T> {
    pub value: T,
    pub text: String,
    /// Only blanks part it from the field before.
    pub lacks_comma: bool,
    pub follows_blank: bool,
}

impl<T> Field<T> {
    /// A field that was never written.
    pub fn plain(value: T) -> Self {
        Self {
            value,
            text: String::new(),
            lacks_comma: false,
            follows_blank: false,
        }
    }
}

/// A field of an encounter table's entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryField {
    Chance(i32),
    Counter(i32),
    Special,
    Map(String),
    Parts(Vec<Part>),
    Scenery,
    Text(String),
    If(Vec<Term>),
    Unreadable,
}

/// A field of a group's member.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MemberField {
    Ratio(i32),
    Dead,
    Prototype(Reference),
    /// `None` for `Player(Perception)`, the default.
    Distance(Option<i32>),
    Hex(i32),
    Item(Item),
    Script(Reference),
    If(Vec<Term>),
    Unreadable,
}

/// `(2-4)`, `(3)`, or nothing for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub least: i32,
    pub most: i32,
    /// Written in brackets with no dash.
    pub is_single_number: bool,
}

/// `Item:(1-2)40(wielded)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub amount: Amount,
    pub prototype: Reference,
    pub wielded: bool,
}

/// One name in `Enc:(2-4) Wolves AMBUSH Player`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub amount: Amount,
    /// `None` for the player.
    pub group: Option<String>,
    /// The word after it; `And` for the last.
    pub relation: Relation,
}

/// The word between two parts of an encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    And,
    Fighting,
    Ambush,
}

/// Such as `2-4 Wolves ambush Player`.
pub fn describe_parts(parts: &[Part]) -> String {
    let mut text = String::new();
    let mut joiner = "";
    for part in parts {
        let Amount { least, most, .. } = part.amount;
        let name = part.group.as_deref().unwrap_or("Player");
        // Writing to a string cannot fail.
        let _ = match (least, most) {
            (1, 1) => write!(text, "{joiner}{name}"),
            _ if least == most => write!(text, "{joiner}{least} {name}"),
            _ => write!(text, "{joiner}{least}-{most} {name}"),
        };
        joiner = match part.relation {
            Relation::And => " and ",
            Relation::Fighting => " fighting ",
            Relation::Ambush => " ambush ",
        };
    }
    text
}

pub(super) fn parse_entry(text: &str, reader: &mut Reader) -> Vec<Field<EntryField>> {
    parse_fields(
        text,
        &ENTRY_FIELDS,
        reader,
        |name, value, reader| match name {
            Some("Chance") => EntryField::Chance(reader.up_to(MAX_CHANCE, value)),
            Some("Counter") => EntryField::Counter(reader.number(value)),
            Some("Special") => EntryField::Special,
            Some("Map") => EntryField::Map(value.to_owned()),
            Some("Enc") => EntryField::Parts(parse_parts(value, reader)),
            Some("Scenery") => EntryField::Scenery,
            Some("Text") => EntryField::Text(parse_quoted(value, reader)),
            Some("If") => EntryField::If(condition::parse(value, reader)),
            _ => EntryField::Unreadable,
        },
    )
}

pub(super) fn parse_member(text: &str, reader: &mut Reader) -> Vec<Field<MemberField>> {
    parse_fields(
        text,
        &MEMBER_FIELDS,
        reader,
        |name, value, reader| match name {
            Some("Ratio") => MemberField::Ratio(reader.up_to(MAX_RATIO, value)),
            Some("Dead") => MemberField::Dead,
            Some("pid") => MemberField::Prototype(Reference::parse(value)),
            Some("Distance") => MemberField::Distance(parse_distance(value, reader)),
            Some("TileNum") => MemberField::Hex(reader.up_to(LAST_HEX, value)),
            Some("Item") => MemberField::Item(parse_item(value, reader)),
            Some("Script") => MemberField::Script(Reference::parse(value)),
            Some("If") => MemberField::If(condition::parse(value, reader)),
            _ => MemberField::Unreadable,
        },
    )
}

fn parse_fields<T>(
    text: &str,
    names: &[&'static str],
    reader: &mut Reader,
    parse: impl Fn(Option<&str>, &str, &mut Reader) -> T,
) -> Vec<Field<T>> {
    let mut seen = Vec::new();
    let mut fields = Vec::new();
    for (piece, lacks_comma) in split(text, names) {
        let text = piece.trim();
        let (name, value) = name_and_value(text, names, reader);
        if let Some(name) = name.filter(|name| !matches!(*name, "Item" | "If")) {
            match seen.contains(&name) {
                true => reader.mistake(format!("`{name}` is given twice")),
                false => seen.push(name),
            }
        }
        fields.push(Field {
            value: parse(name, value, reader),
            text: text.to_owned(),
            lacks_comma,
            follows_blank: piece.starts_with([' ', '\t']),
        });
    }
    fields
}

fn name_and_value<'t>(
    text: &'t str,
    names: &[&'static str],
    reader: &mut Reader,
) -> (Option<&'static str>, &'t str) {
    if strip_if(text).is_some() {
        return (Some("If"), text);
    }
    let (written, value) = text.split_once(':').unwrap_or((text, ""));
    let (written, value) = (written.trim_end(), value.trim_start());
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(written));
    match name.copied() {
        None => reader.unknown("field", written, names),
        Some("If") => reader.mistake("a condition is written `If(...)`"),
        Some(flag @ ("Dead" | "Special")) if !value.is_empty() => {
            reader.mistake(format!("`{flag}` takes no value"));
        }
        Some(name) if value.is_empty() && !matches!(name, "Dead" | "Special") => {
            reader.mistake(format!("`{name}` needs a value after a colon"));
        }
        Some(name) => return (Some(name), value),
    }
    (None, value)
}

/// Cuts at commas outside quotes, and where a comma was plainly left out.
fn split<'t>(text: &'t str, names: &[&str]) -> Vec<(&'t str, bool)> {
    let mut pieces = Vec::new();
    let (mut start, mut lacks_comma, mut quoted) = (0, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        let ends_field = match byte {
            b'"' => {
                quoted = !quoted;
                false
            }
            b',' => !quoted,
            b' ' | b'\t' if !quoted => {
                starts_field(&text[start..offset], &text[offset + 1..], names)
            }
            _ => false,
        };
        if ends_field {
            pieces.push((&text[start..offset], lacks_comma));
            (start, lacks_comma) = (offset + 1, byte != b',');
        }
    }
    pieces.push((&text[start..], lacks_comma));
    pieces.retain(|(piece, _)| !piece.trim().is_empty());
    pieces
}

fn starts_field(before: &str, after: &str, names: &[&str]) -> bool {
    if after.starts_with([' ', '\t']) {
        return false;
    }
    let has_name = |name: &&str| strip_word(after, name).is_some_and(|rest| rest.starts_with(':'));
    let starts_condition = strip_if(after).is_some() && strip_if(before).is_none();
    (starts_condition || names.iter().any(has_name)) && !before.trim().is_empty()
}

fn parse_quoted(value: &str, reader: &mut Reader) -> String {
    let inner = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    if inner.is_none() {
        reader.mistake("a `Text` stands between double quotes");
    }
    inner.unwrap_or(value).replace("\"\"", "\"")
}

pub(super) fn parse_distance(value: &str, reader: &mut Reader) -> Option<i32> {
    let is_default = value.trim().eq_ignore_ascii_case("player(perception)");
    let distance = (!is_default).then(|| reader.up_to(MAX_DISTANCE, value));
    distance.filter(|distance| *distance > 0)
}

fn parse_amount<'t>(text: &'t str, limit: i32, reader: &mut Reader) -> (Amount, &'t str) {
    let bracketed = text.strip_prefix('(').and_then(|it| it.split_once(')'));
    let (range, rest) = bracketed.unwrap_or(("1-1", text));
    let ends = range.split_once('-');
    let least = reader.up_to(limit, ends.map_or(range, |ends| ends.0));
    let most = ends.map_or(least, |ends| reader.up_to(limit, ends.1));
    if least > most {
        reader.mistake(format!("the range ({range}) runs backwards"));
    }
    let amount = Amount {
        least,
        most,
        is_single_number: ends.is_none(),
    };
    (amount, rest.trim())
}

fn parse_item(value: &str, reader: &mut Reader) -> Item {
    let (amount, rest) = parse_amount(value, i32::MAX, reader);
    let (prototype, mark) = rest.split_at(rest.find(['(', '{']).unwrap_or(rest.len()));
    let marks = [
        ("", false),
        ("(wielded)", true),
        ("{wielded}", true),
        ("(worn)", true),
        ("{worn}", true),
    ];
    Item {
        amount,
        prototype: Reference::parse(prototype),
        wielded: reader.choice("mark", mark, &marks),
    }
}

fn parse_parts(value: &str, reader: &mut Reader) -> Vec<Part> {
    let relations = [
        ("and", Relation::And),
        ("fighting", Relation::Fighting),
        ("ambush", Relation::Ambush),
    ];
    let mut parts = Vec::new();
    let (mut start, mut offset) = (0, 0);
    for word in value.split([' ', '\t']) {
        if let Some((_, relation)) = relations.iter().find(|it| word.eq_ignore_ascii_case(it.0)) {
            parts.extend(parse_part(&value[start..offset], *relation, reader));
            start = offset + word.len();
        }
        offset += word.len() + 1;
    }
    parts.extend(parse_part(&value[start..], Relation::And, reader));
    parts
}

fn parse_part(text: &str, relation: Relation, reader: &mut Reader) -> Option<Part> {
    let (amount, name) = parse_amount(text.trim(), MAX_GROUP_SIZE, reader);
    if name.is_empty() {
        reader.mistake("`Enc` lacks the name of a group, or `Player`");
        return None;
    }
    Some(Part {
        amount,
        group: (!name.eq_ignore_ascii_case("player")).then(|| name.to_owned()),
        relation,
    })
}
