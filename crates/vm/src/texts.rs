//! The strings that a thread holds.

use crate::fault::Cause;
use crate::limits::{STRING_BYTES, THREAD_STRING_BYTES};
use crate::program::Program;
use crate::slot::{Kind, Registers, Slot};
use crate::value::{Value, View};
use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

/// The garbage that a thread may make before any is collected.
const SLACK: usize = 32 << 10;
/// Copying so many bytes is quicker than counting a reference up and down.
const SHORT: usize = 32;

/// Strings are appended to one buffer, and dead ones dropped in bulk, so that
/// joining them allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    entries: Vec<Entry>,
    buffer: String,
    /// The bytes in use, dead or alive.
    weight: usize,
    /// What `weight` may reach, beyond [`SLACK`], before the next collection.
    allowance: usize,
}

#[derive(Clone, Debug)]
enum Entry {
    /// It came from the host.
    Shared(Arc<str>),
    Span(Range<usize>),
}

impl Texts {
    #[inline(always)]
    pub fn view<'a>(&'a self, program: &'a Program, slot: Slot) -> View<'a> {
        match slot.kind() {
            Kind::Int => View::Int(slot.payload() as i32),
            Kind::Float => View::Float(f32::from_bits(slot.payload())),
            Kind::Literal => View::Str(program.literal(slot)),
            Kind::Text => View::Str(match self.entry(slot) {
                Entry::Shared(text) => text,
                Entry::Span(span) => &self.buffer[span.clone()],
            }),
        }
    }

    #[inline]
    pub fn value(&self, program: &Program, slot: Slot) -> Value {
        match slot.plain_int() {
            Some(number) => Value::Int(number),
            None => self.other_value(program, slot),
        }
    }

    fn other_value(&self, program: &Program, slot: Slot) -> Value {
        match slot.kind() {
            Kind::Literal => Value::Str(program.literal(slot).clone()),
            Kind::Text if let Entry::Shared(text) = self.entry(slot) => Value::Str(text.clone()),
            _ => self.view(program, slot).to_value(),
        }
    }

    #[inline(always)]
    pub fn hold(&mut self, value: Value) -> Slot {
        match value {
            Value::Int(number) => Slot::int(number),
            Value::Float(number) => Slot::float(number),
            Value::Str(text) => self.add(text.len(), Entry::Shared(text)),
        }
    }

    /// [`Texts::hold`] for a borrowed value.
    #[inline]
    pub fn hold_copy(&mut self, value: &Value) -> Slot {
        match value {
            Value::Str(text) if text.len() <= SHORT => self.add_copy(text),
            _ => self.hold(value.clone()),
        }
    }

    /// Joins two values as text. Returns the result and how many bytes were copied,
    /// unless the result is too long.
    #[inline]
    pub fn join(&mut self, program: &Program, a: Slot, b: Slot) -> Option<(Slot, usize)> {
        let before = self.buffer.len();
        let start = match self.span(a) {
            // The newest string grows in place, which makes `s := s + x` cheap.
            Some(span) if span.end == before => span.start,
            _ => {
                self.append(program, a);
                before
            }
        };
        self.append(program, b);
        let end = self.buffer.len();
        if end - start > STRING_BYTES {
            self.buffer.truncate(before);
            return None;
        }
        let copied = end - before;
        Some((self.add(copied, Entry::Span(start..end)), copied))
    }

    #[inline(always)]
    fn append(&mut self, program: &Program, slot: Slot) {
        let payload = slot.payload();
        match slot.kind() {
            Kind::Int => (self.buffer).push_str(itoa::Buffer::new().format(payload as i32)),
            Kind::Float => {
                // Writing to a string cannot fail.
                let _ = write!(self.buffer, "{}", View::Float(f32::from_bits(payload)));
            }
            Kind::Literal => self.buffer.push_str(program.literal(slot)),
            Kind::Text => match &self.entries[payload as usize] {
                Entry::Shared(text) => self.buffer.push_str(text),
                Entry::Span(span) => self.buffer.extend_from_within(span.clone()),
            },
        }
    }

    /// Whether it is time to [`Texts::collect`].
    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.weight > self.allowance + SLACK
    }

    /// Keeps only the strings that `roots` refer to, and renumbers them.
    #[cold]
    pub fn collect(&mut self, roots: &Registers) -> Result<(), Cause> {
        let mut kept = Self::default();
        kept.entries.reserve(self.entries.len());
        kept.buffer.reserve(self.buffer.len());
        let mut moved = vec![None; self.entries.len()];
        for (cell, root) in roots.iter().map(|cell| (cell, cell.get())) {
            if root.kind() != Kind::Text {
                continue;
            }
            let slot = moved[root.payload() as usize].get_or_insert_with(|| kept.copy(self, root));
            cell.set(slot.with_origin(root.origin()));
            if kept.weight > THREAD_STRING_BYTES {
                return Err(Cause::TooMuchText);
            }
        }
        kept.allowance = 2 * kept.weight + size_of_val(roots);
        *self = kept;
        Ok(())
    }

    fn copy(&mut self, from: &Self, slot: Slot) -> Slot {
        match from.entry(slot) {
            Entry::Shared(text) => self.hold(Value::Str(text.clone())),
            Entry::Span(span) => self.add_copy(&from.buffer[span.clone()]),
        }
    }

    #[inline]
    fn add_copy(&mut self, text: &str) -> Slot {
        let start = self.buffer.len();
        self.buffer.push_str(text);
        self.add(text.len(), Entry::Span(start..self.buffer.len()))
    }

    #[inline]
    fn add(&mut self, bytes: usize, entry: Entry) -> Slot {
        // A fixed overhead, so that limits are reached alike on every platform.
        self.weight += bytes + 24;
        self.entries.push(entry);
        Slot::new(Kind::Text, self.entries.len() as u32 - 1)
    }

    #[inline]
    fn entry(&self, slot: Slot) -> &Entry {
        &self.entries[slot.payload() as usize]
    }

    #[inline]
    fn span(&self, slot: Slot) -> Option<&Range<usize>> {
        match slot.kind() {
            Kind::Text if let Entry::Span(span) = self.entry(slot) => Some(span),
            _ => None,
        }
    }
}
