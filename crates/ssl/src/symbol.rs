//! Interned spellings, so that the rest of the compiler compares numbers.

use crate::token::PUNCTUATION;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::hash::BuildHasher;

/// One exact spelling. Symbols are dense, so tables of them are plain vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol(pub u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// This symbol's row of `table`, which grows to hold it.
    #[inline]
    pub fn row<T: Clone + Default>(self, table: &mut Vec<T>) -> &mut T {
        if self.index() >= table.len() {
            table.resize(self.index() + 1024, T::default());
        }
        &mut table[self.index()]
    }
}

pub(crate) struct Symbols {
    /// Each symbol with its hash, so that growing the table reads no text.
    table: HashTable<(u32, Symbol)>,
    bytes: Vec<u8>,
    /// Symbol `n` is `bytes[ends[n]..ends[n + 1]]`.
    ends: Vec<u32>,
    longest: usize,
}

impl Symbols {
    /// Starts with the punctuation, each numbered as its token kind.
    pub fn new() -> Self {
        const NAMES_IN_A_MODS_HEADERS: usize = 12_000;
        let mut symbols = Self {
            table: HashTable::with_capacity(NAMES_IN_A_MODS_HEADERS),
            bytes: Vec::new(),
            ends: vec![0],
            longest: 0,
        };
        for spelling in PUNCTUATION {
            symbols.intern(spelling.as_bytes());
        }
        symbols
    }

    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = FxBuildHasher.hash_one(text) as u32;
        let is_same = |&(other, symbol): &(u32, Symbol)| other == hash && self.text(symbol) == text;
        if let Some(&(_, symbol)) = self.table.find(widen(hash), is_same) {
            return symbol;
        }
        let symbol = Symbol(self.ends.len() as u32 - 1);
        self.longest = self.longest.max(text.len());
        self.bytes.extend_from_slice(text);
        self.ends.push(self.bytes.len() as u32);
        self.table
            .insert_unique(widen(hash), (hash, symbol), |&(hash, _)| widen(hash));
        symbol
    }

    #[inline]
    pub fn text(&self, symbol: Symbol) -> &[u8] {
        &self.bytes[self.ends[symbol.index()] as usize..self.ends[symbol.index() + 1] as usize]
    }

    /// The bytes in the longest spelling.
    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn display(&self, symbol: Symbol) -> Cow<'_, str> {
        String::from_utf8_lossy(self.text(symbol))
    }
}
