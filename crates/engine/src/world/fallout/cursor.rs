//! Fallout reads a line's fields by looking for each kind in a fixed order.

use wayworn_formats::world::Field;

pub(super) struct Cursor<'a, T> {
    fields: &'a [Field<T>],
    pub next: usize,
    /// By field.
    pub is_read: Vec<bool>,
}

impl<'a, T> Cursor<'a, T> {
    pub fn new(fields: &'a [Field<T>]) -> Self {
        Self {
            fields,
            next: 0,
            is_read: vec![false; fields.len()],
        }
    }

    pub fn rest(&self) -> &'a [Field<T>] {
        self.fields.get(self.next..).unwrap_or_default()
    }

    /// Reads the next field, if it is of this kind.
    pub fn take(&mut self, is_kind: impl Fn(&T) -> bool) -> bool {
        self.rest()
            .first()
            .is_some_and(|field| is_kind(&field.value))
            && self.seek(is_kind)
    }

    /// Reads the next field of this kind, passing over any before it.
    pub fn seek(&mut self, is_kind: impl Fn(&T) -> bool) -> bool {
        let found = self.rest().iter().position(|field| is_kind(&field.value));
        if let Some(skipped) = found {
            self.is_read[self.next + skipped] = true;
            self.next += skipped + 1;
        }
        found.is_some()
    }
}

/// Removes the fields that were not read, and gives them as a list for a message.
pub(super) fn drop_unread<T>(fields: &mut Vec<Field<T>>, is_read: Vec<bool>) -> Option<String> {
    let mut is_read = is_read.into_iter();
    let lost = fields.extract_if(.., |_| is_read.next() == Some(false));
    let lost = Vec::from_iter(lost.map(|field| format!("`{}`", field.text)));
    (!lost.is_empty()).then(|| lost.join(", "))
}
