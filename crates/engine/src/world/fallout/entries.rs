//! How Fallout reads a table's entry.

use super::cursor::{Cursor, drop_unread};
use super::{FindingKind, Pass, contains_letters};
use wayworn_formats::world::{Entry, EntryField, Field, Part, Relation, describe_parts};

const MAX_PARTS: usize = 6;
const ORDER: &str =
    "Fallout reads Chance, Counter, Special, Map, Enc, Scenery and If in that order";
const BLANK: &str = "Fallout 2 Community Edition reads no further than a blank before `Enc:`";
const SPECIAL: &str = "the letters `special` anywhere on the line make the entry special, \
    and spoil the field that stands where `Special` belongs";

type Fields = Vec<Field<EntryField>>;

fn is_parts(field: &EntryField) -> bool {
    matches!(field, EntryField::Parts(_))
}

impl Pass {
    pub(super) fn entry(&mut self, entry: &mut Entry, is_group: impl Fn(&str) -> bool) {
        let (fields, line) = (&mut entry.fields, entry.key.line);
        self.drop_unparted(fields, line);
        let condition = fields
            .iter()
            .position(|it| matches!(it.value, EntryField::If(_)));
        let ends_in_condition = condition.is_some_and(|place| place + 1 == fields.len());
        self.drop_misplaced(fields, line);
        let mut is_abandoned = false;
        fields.retain_mut(|field| {
            if is_abandoned {
                let message = format!(
                    "`{}` is lost, because the `Enc:` before it fails",
                    field.text
                );
                self.report(FindingKind::FieldOrder, line, message);
                return false;
            }
            match &mut field.value {
                EntryField::Parts(parts) => {
                    is_abandoned = !self.read_parts(parts, line, &is_group);
                    self.settle_fight(parts, line);
                    if field.follows_blank {
                        self.report(FindingKind::Misread, line, BLANK);
                    }
                }
                EntryField::If(terms) => self.condition(terms, line, ends_in_condition),
                EntryField::Scenery => {
                    self.report(FindingKind::NoEffect, line, "`Scenery` has no effect")
                }
                _ => {}
            }
            true
        });
    }

    fn drop_misplaced(&mut self, fields: &mut Fields, line: u32) {
        let has_parts = fields.iter().any(|field| is_parts(&field.value));
        let (is_read, is_special) = read_in_order(fields);
        if let Some(lost) = drop_unread(fields, is_read) {
            let cause = match has_parts {
                true => ORDER,
                false => "without `Enc:`, Fallout reads no further than `Map:`",
            };
            self.report(
                FindingKind::FieldOrder,
                line,
                format!("{cause}; lost: {lost}"),
            );
        }
        if is_special
            && !fields
                .iter()
                .any(|field| field.value == EntryField::Special)
        {
            self.report(FindingKind::Misread, line, SPECIAL);
            fields.insert(0, Field::plain(EntryField::Special));
        }
    }

    /// Keeps the groups before the first that Fallout cannot find. False if there is such a one.
    fn read_parts(
        &mut self,
        parts: &mut Vec<Part>,
        line: u32,
        is_group: impl Fn(&str) -> bool,
    ) -> bool {
        if parts.len() > MAX_PARTS {
            let message =
                format!("an entry holds {MAX_PARTS} groups; more corrupt Fallout's memory");
            self.report(FindingKind::OverLimit, line, message);
        }
        let fault = |(place, part): (usize, &Part)| {
            let (name, count) = (part.group.as_deref()?, part.amount.least);
            let (kind, cause) = if part.amount.is_single_number {
                (
                    FindingKind::Misread,
                    format!("a count needs a dash, as in ({count}-{count})"),
                )
            } else if name.contains(' ') || !is_group(name) {
                (
                    FindingKind::Mistake,
                    format!("Fallout finds no group `{name}`"),
                )
            } else {
                return None;
            };
            Some((place, kind, cause))
        };
        let Some((place, kind, cause)) = parts.iter().enumerate().find_map(fault) else {
            return true;
        };
        let lost = describe_parts(&parts.split_off(place));
        self.report(kind, line, format!("{cause}; lost: `{lost}`"));
        false
    }

    /// Exactly two groups fight each other, whatever word joins them. Nobody else does.
    fn settle_fight(&mut self, parts: &mut Vec<Part>, line: u32) {
        let written = Vec::from_iter(parts.iter().map(|part| part.relation));
        let is_pair = parts.len() == 2 && parts.iter().all(|part| part.group.is_some());
        parts.retain(|part| part.group.is_some());
        parts
            .iter_mut()
            .for_each(|part| part.relation = Relation::And);
        if is_pair {
            parts[0].relation = Relation::Fighting;
            if written[0] != Relation::Fighting {
                let message = "two groups on their own fight each other, whatever word joins them";
                self.report(FindingKind::Misread, line, message);
            }
        } else if written.iter().any(|relation| *relation != Relation::And) {
            let message =
                "`AMBUSH` and `FIGHTING` start no fight here; only the critters' scripts can";
            self.report(FindingKind::NoEffect, line, message);
        }
    }
}

/// Which fields Fallout reads, and whether it takes the entry to be special.
fn read_in_order(fields: &Fields) -> (Vec<bool>, bool) {
    let mut cursor = Cursor::new(fields);
    let mut is_special = false;
    loop {
        cursor.take(|it| matches!(it, EntryField::Chance(_)));
        cursor.take(|it| matches!(it, EntryField::Counter(_)));
        let is_mentioned = cursor
            .rest()
            .iter()
            .any(|it| contains_letters(&it.text, "special"));
        is_special |= is_mentioned;
        // Fallout skips the length of the word from where it is, wherever the word was.
        let is_garbled = is_mentioned && !cursor.take(|it| *it == EntryField::Special);
        cursor.next += usize::from(is_garbled);
        let has_map = cursor.seek(|it| matches!(it, EntryField::Map(_)));
        if (is_garbled && !has_map) || !cursor.take(is_parts) {
            return (cursor.is_read, is_special);
        }
        cursor.seek(|it| *it == EntryField::Scenery);
        cursor.take(|it| matches!(it, EntryField::If(_)));
    }
}
