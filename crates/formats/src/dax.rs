//! The DAX archives of the Gold Box games, and the GEO blocks in them that hold maps.

use crate::Problem;

const ENTRY_SIZE: usize = 9;

/// One member of an archive, unpacked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub id: u8,
    pub bytes: Vec<u8>,
}

/// Every block of an archive.
pub fn read(file: &[u8]) -> Result<Vec<Block>, Problem> {
    let not_dax = || Problem::new("this is not a DAX archive: it does not start with a directory");
    let (size, rest) = file.split_first_chunk().ok_or_else(not_dax)?;
    let (directory, data) = rest
        .split_at_checked(u16::from_le_bytes(*size).into())
        .ok_or_else(not_dax)?;
    let (entries, left_over) = directory.as_chunks::<ENTRY_SIZE>();
    // Ids are bytes, so more entries than this would repeat them.
    if entries.is_empty() || entries.len() > 256 || !left_over.is_empty() {
        return Err(not_dax());
    }
    entries
        .iter()
        .map(|entry| read_block(entry, data))
        .collect()
}

fn read_block(entry: &[u8; ENTRY_SIZE], data: &[u8]) -> Result<Block, Problem> {
    let &[id, a, b, c, d, ..] = entry;
    let word = |at: usize| usize::from(u16::from_le_bytes([entry[at], entry[at + 1]]));
    let (offset, size, stored_size) = (u32::from_le_bytes([a, b, c, d]) as usize, word(5), word(7));
    let stored = data.get(offset..).and_then(|rest| rest.get(..stored_size));
    let stored = stored
        .ok_or_else(|| Problem::new(format!("block {id} runs past the end of the archive")))?;
    let bytes = if size == 0 {
        Some(stored.to_vec())
    } else {
        unpack(stored, size)
    };
    let bytes = bytes
        .ok_or_else(|| Problem::new(format!("block {id} unpacks to less than its {size} bytes")))?;
    Ok(Block { id, bytes })
}

fn unpack(mut packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size);
    while bytes.len() < size {
        let (&control, rest) = packed.split_first()?;
        let control = control.cast_signed();
        let count = usize::from(control.unsigned_abs());
        if control < 0 {
            let (&byte, rest) = rest.split_first()?;
            bytes.resize(bytes.len() + count, byte);
            packed = rest;
        } else {
            // The games' own archives sometimes stop inside their last run.
            let (literal, rest) = rest.split_at(rest.len().min(count + 1));
            bytes.extend(literal.iter().chain(std::iter::repeat(&0)).take(count + 1));
            packed = rest;
        }
    }
    bytes.truncate(size);
    Some(bytes)
}

/// Cells along each side of a GEO map.
pub const GEO_SIDE: usize = 16;
const PLANE: usize = GEO_SIDE * GEO_SIDE;

/// How a side with a wall can be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Blocked,
    Passable,
    Locked,
    Unpickable,
}

/// One square of a GEO map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeoCell {
    /// North, east, south and west: the wall art, where 0 is none and always open, and its gate.
    pub sides: [(u8, Gate); 4],
    /// 0 for none.
    pub event: u8,
    pub indoors: bool,
}

impl Block {
    /// The block's cells, row by row, if it has the size of a GEO map.
    pub fn geo(&self) -> Option<Vec<GeoCell>> {
        let planes = self
            .bytes
            .get(2..)
            .filter(|planes| planes.len() == 4 * PLANE)?;
        let cell = |index: usize| {
            let [first, second, special, gates] =
                [0, 1, 2, 3].map(|plane| planes[plane * PLANE + index]);
            let arts = [first >> 4, first & 15, second >> 4, second & 15];
            let gate = |side: usize| {
                [
                    Gate::Blocked,
                    Gate::Passable,
                    Gate::Locked,
                    Gate::Unpickable,
                ][usize::from(gates >> (2 * side) & 3)]
            };
            GeoCell {
                sides: [0, 1, 2, 3].map(|side| (arts[side], gate(side))),
                event: special & 0x7f,
                indoors: special & 0x80 != 0,
            }
        };
        Some((0..PLANE).map(cell).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_counts_from_zero_and_a_cut_run_is_padded() {
        assert_eq!(
            unpack(&[0xfd, 7, 1, 8, 9, 2, 5], 8),
            Some(vec![7, 7, 7, 8, 9, 5, 0, 0])
        );
        assert_eq!(unpack(&[0x80, 1], 128), Some(vec![1; 128]));
        assert_eq!(unpack(&[0xfd, 7], 4), None);
    }

    #[test]
    fn a_cut_archive_is_refused() {
        let whole = [9, 0, 3, 0, 0, 0, 0, 0, 0, 2, 0, 5, 6];
        assert_eq!(
            read(&whole),
            Ok(vec![Block {
                id: 3,
                bytes: vec![5, 6]
            }])
        );
        assert!((0..whole.len()).all(|length| read(&whole[..length]).is_err()));
    }
}
