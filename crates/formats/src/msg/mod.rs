//! MSG files: streams of `{number}{audio}{text}`.
//!
//! ```
//! use wayworn_formats::{msg::Messages, text::CodePage};
//!
//! let messages = Messages::parse(b"{100}{}{A rusty pump.}", CodePage::WESTERN)?;
//! assert_eq!(messages.text(100), Some("A rusty pump."));
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

mod scan;
#[cfg(test)]
mod tests;
mod warnings;

pub use warnings::{Warning, WarningKind, warnings};

use crate::Problem;
use crate::text::{self, CodePage};
use scan::{Scanner, push_joined};

/// The most bytes that Fallout takes in one field. UTF-8 text has no limit.
pub const MAX_FIELD_BYTES: usize = 1023;

/// The entries of one file as the engine loads them: the last of a number wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messages {
    /// Every audio name and text, end to end.
    strings: String,
    /// Sorted by id.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    id: i32,
    line: u32,
    audio: usize,
    text: usize,
    end: usize,
}

/// One entry of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub id: i32,
    /// The name of a speech file, or empty.
    pub audio: &'a str,
    /// Without line breaks.
    pub text: &'a str,
    /// Where the entry starts.
    pub line: u32,
}

impl Messages {
    /// Fails where the engine's load would.
    pub fn parse(bytes: &[u8], code_page: CodePage) -> Result<Self, Problem> {
        let source = match code_page == CodePage::UTF8 {
            true => text::read(bytes)?.into(),
            false => code_page.read(bytes),
        };
        let mut strings = String::with_capacity(source.len());
        let mut slots = Vec::new();
        let mut scanner = Scanner::new(&source, code_page);
        while let Some(entry) = scanner.next_entry()? {
            let audio = strings.len();
            push_joined(&mut strings, entry.audio);
            let text = strings.len();
            push_joined(&mut strings, entry.text);
            slots.push(Slot {
                id: entry.id,
                line: entry.number.line,
                audio,
                text,
                end: strings.len(),
            });
        }
        if !slots.is_sorted_by(|a, b| a.id < b.id) {
            slots.reverse();
            slots.sort_by_key(|slot| slot.id);
            slots.dedup_by_key(|slot| slot.id);
        }
        Ok(Self { strings, slots })
    }

    pub fn get(&self, id: i32) -> Option<Message<'_>> {
        let index = self.slots.binary_search_by_key(&id, |slot| slot.id).ok()?;
        Some(self.message(&self.slots[index]))
    }

    pub fn text(&self, id: i32) -> Option<&str> {
        self.get(id).map(|message| message.text)
    }

    /// In order of id.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Message<'_>> {
        self.slots.iter().map(|slot| self.message(slot))
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    fn message(&self, slot: &Slot) -> Message<'_> {
        Message {
            id: slot.id,
            audio: &self.strings[slot.audio..slot.text],
            text: &self.strings[slot.text..slot.end],
            line: slot.line,
        }
    }
}
