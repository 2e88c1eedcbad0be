//! Finding where each object's record ends.
//!
//! The length of an item's or scenery's record depends on its prototype. For a
//! pid that has none, each length is tried in turn and kept for that pid, until
//! what follows looks like an object and the last one ends with the file.

use rustc_hash::FxHashMap;

use super::records::ObjectHead;
use super::{MAX_NESTING, extra};
use crate::Problem;
use crate::binary::{Reader, Record};
use crate::hex::{Direction, Elevation, Hex};
use crate::proto::{Pid, Subtype};

/// Real maps need under two tries for each object that is read.
const TRIES_PER_OBJECT: usize = 8;
const SPARE_TRIES: usize = 1000;
const SMALLEST_OBJECT: usize = ObjectHead::SIZE + 4;

/// An object as the file has it. Its inventory follows it directly.
pub(super) struct Found<'a> {
    pub head: ObjectHead,
    /// Positioned just after the head.
    pub extra: Reader<'a>,
    /// The words after the head, not counting the first.
    pub words: usize,
    /// From its prototype.
    pub subtype: Option<Subtype>,
    pub count: i32,
    pub slot: Slot,
    /// Whether `words` was chosen here, at the first object with this pid.
    is_guess: bool,
}

/// A place in a level's list or in an inventory.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub elevation: Elevation,
    pub owner: Option<usize>,
    depth: usize,
    /// How many more follow in the same list.
    later: u32,
}

struct Splitter<'a, F> {
    start: Reader<'a>,
    version: i32,
    subtype_of: F,
    subtypes: FxHashMap<Pid, Option<Subtype>>,
    guesses: FxHashMap<Pid, usize>,
    found: Vec<Found<'a>>,
}

/// Splits the rest of a file, starting at the first level's count.
pub(super) fn split<'a>(
    start: Reader<'a>,
    version: i32,
    subtype_of: impl FnMut(Pid) -> Option<Subtype>,
) -> Result<Vec<Found<'a>>, Problem> {
    let mut splitter = Splitter {
        start,
        version,
        subtype_of,
        subtypes: FxHashMap::default(),
        guesses: FxHashMap::default(),
        found: Vec::with_capacity(start.remaining() / SMALLEST_OBJECT),
    };
    // The furthest that any reading gets is the likeliest place of a fault.
    let mut furthest = (0, None);
    for _ in 0..start.remaining() / SMALLEST_OBJECT * TRIES_PER_OBJECT + SPARE_TRIES {
        match splitter.advance() {
            Ok(true) => {}
            Ok(false) => return Ok(splitter.found),
            Err(problem) => {
                if splitter.found.len() >= furthest.0 {
                    furthest = (splitter.found.len(), Some(splitter.locate(&problem)));
                }
                if !splitter.guess_again() {
                    break;
                }
            }
        }
    }
    Err(furthest
        .1
        .unwrap_or_else(|| Problem::new("the objects cannot be told apart")))
}

impl<'a, F: FnMut(Pid) -> Option<Subtype>> Splitter<'a, F> {
    /// Reads one more object. False at the end.
    fn advance(&mut self) -> Result<bool, Problem> {
        let mut reader = self.start;
        if let Some(last) = self.found.last() {
            reader = last.extra;
            reader.bytes(4 + 4 * last.words)?;
        }
        let Some(slot) = self.next_slot(&mut reader)? else {
            if !self.guesses.is_empty() && reader.remaining() > 0 {
                return Err(Problem::new(format!(
                    "{} bytes are left over",
                    reader.remaining()
                )));
            }
            return Ok(false);
        };
        let count = if slot.owner.is_some() {
            reader.read()?
        } else {
            1
        };
        let head: ObjectHead = reader.read()?;
        if !is_plausible(&head) {
            return Err(Problem::new(format!(
                "what follows at byte {} is not an object",
                reader.position() - ObjectHead::SIZE
            )));
        }
        let (words, subtype, is_guess) = self.length(head.pid);
        self.found.push(Found {
            head,
            extra: reader,
            words,
            subtype,
            count,
            slot,
            is_guess,
        });
        Ok(true)
    }

    fn length(&mut self, pid: Pid) -> (usize, Option<Subtype>, bool) {
        if let Some(words) = extra::words_by_kind(pid) {
            return (words, None, false);
        }
        if let Some(&words) = self.guesses.get(&pid) {
            return (words, None, false);
        }
        match *self
            .subtypes
            .entry(pid)
            .or_insert_with(|| (self.subtype_of)(pid))
        {
            Some(subtype) => (
                extra::words_by_subtype(subtype, self.version),
                Some(subtype),
                false,
            ),
            None => {
                self.guesses.insert(pid, 0);
                (0, None, true)
            }
        }
    }

    /// Where the next object belongs. Reads the count of any level that it enters.
    fn next_slot(&self, reader: &mut Reader) -> Result<Option<Slot>, Problem> {
        let mut next_level = 0;
        if let Some(last) = self.found.last() {
            let mut slot = last.slot;
            if let Some(later) = last.head.inventory_length.checked_sub(1) {
                if slot.depth == MAX_NESTING {
                    return Err(Problem::new(format!(
                        "containers are nested over {MAX_NESTING} deep"
                    )));
                }
                let owner = Some(self.found.len() - 1);
                return Ok(Some(Slot {
                    owner,
                    depth: slot.depth + 1,
                    later,
                    ..slot
                }));
            }
            while let (0, Some(owner)) = (slot.later, slot.owner) {
                slot = self.found[owner].slot;
            }
            if let Some(later) = slot.later.checked_sub(1) {
                return Ok(Some(Slot { later, ..slot }));
            }
            next_level = slot.elevation.index() + 1;
        }
        for &elevation in &Elevation::ALL[next_level..] {
            if let Some(later) = reader.read::<u32>()?.checked_sub(1) {
                return Ok(Some(Slot {
                    elevation,
                    owner: None,
                    depth: 0,
                    later,
                }));
            }
        }
        Ok(None)
    }

    /// Goes back to the latest guess that has another length to try.
    fn guess_again(&mut self) -> bool {
        while let Some(last) = self.found.last_mut() {
            if last.is_guess && last.words < extra::MOST_WORDS {
                last.words += 1;
                self.guesses.insert(last.head.pid, last.words);
                return true;
            }
            if last.is_guess {
                self.guesses.remove(&last.head.pid);
            }
            self.found.pop();
        }
        false
    }

    fn locate(&self, problem: &Problem) -> Problem {
        let Some(last) = self.found.last() else {
            return problem.clone();
        };
        let doubt = if last.subtype.is_some() {
            "; was the map saved with another prototype for that pid?"
        } else {
            ""
        };
        Problem::new(format!(
            "after object {} (pid {}): {problem}{doubt}",
            self.found.len(),
            last.head.pid
        ))
    }
}

/// Whether it looks like the editor's work, not like an object read a word off.
fn is_plausible(head: &ObjectHead) -> bool {
    head.pid.kind().is_some()
        && (head.hex == -1 || Hex::new(head.hex).is_some())
        && Direction::new(head.direction).is_some()
        && Elevation::new(head.elevation).is_some()
        && matches!(head.script_id, -1..0x500_0000)
        && head.inventory_length <= head.inventory_capacity
        && head.inventory_length < 1 << 24
}
