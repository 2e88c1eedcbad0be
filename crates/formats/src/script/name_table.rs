//! The identifier and string tables of an INT file.

const END: [u8; 4] = [0xFF; 4];
/// Offsets count from the table's size field.
const SIZE_FIELD: usize = 4;
const LENGTH_FIELD: usize = 2;

/// Texts, as bytes in the project's code page, each known by its offset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameTable {
    entries: Vec<u8>,
    /// Whether the file has a size field. Only a table with no entries may lack one.
    sized: bool,
}

impl NameTable {
    /// The longest text whose length, with its padding, fits an entry.
    pub const LONGEST: usize = 0xFFFD;

    /// An empty table that still has its size field, as sslc leaves one whose
    /// entries it has all optimised away.
    pub fn emptied() -> Self {
        Self {
            entries: Vec::new(),
            sized: true,
        }
    }

    /// Appends `text`, even if it is there already, and returns its offset.
    ///
    /// # Panics
    /// If `text` is longer than [`NameTable::LONGEST`].
    pub fn push(&mut self, text: &[u8]) -> u32 {
        self.sized = true;
        let padded = (text.len() + 1).next_multiple_of(2);
        let length = u16::try_from(padded).expect("the caller checks the length");
        self.entries.extend_from_slice(&length.to_be_bytes());
        let start = self.entries.len();
        self.entries.extend_from_slice(text);
        self.entries.resize(start + padded, 0);
        (SIZE_FIELD + start) as u32
    }

    /// The text at `offset`.
    pub fn get(&self, offset: u32) -> Option<&[u8]> {
        let start = (offset as usize).checked_sub(SIZE_FIELD)?;
        let rest = self.entries.get(start..)?;
        let length = memchr::memchr(0, rest).filter(|&length| length <= Self::LONGEST)?;
        Some(&rest[..length])
    }

    /// Every text with its offset, in order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let (length, rest) = self.entries.get(next..)?.split_first_chunk()?;
            let padded = rest.get(..usize::from(u16::from_be_bytes(*length)))?;
            let offset = SIZE_FIELD + next + LENGTH_FIELD;
            next += LENGTH_FIELD + padded.len();
            Some((offset as u32, padded.split(|&byte| byte == 0).next()?))
        })
    }

    /// How many bytes it takes in a file.
    pub fn size(&self) -> usize {
        usize::from(self.sized) * SIZE_FIELD + self.entries.len() + END.len()
    }

    /// Splits a table off the front of `bytes`.
    pub(super) fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (size, rest) = bytes.split_first_chunk()?;
        if *size == END {
            return Some((Self::default(), rest));
        }
        let (entries, rest) = rest.split_at_checked(u32::from_be_bytes(*size) as usize)?;
        let table = Self {
            entries: entries.to_vec(),
            sized: true,
        };
        Some((table, rest.strip_prefix(&END)?))
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        if self.sized {
            out.extend_from_slice(&(self.entries.len() as u32).to_be_bytes());
            out.extend_from_slice(&self.entries);
        }
        out.extend_from_slice(&END);
    }
}
