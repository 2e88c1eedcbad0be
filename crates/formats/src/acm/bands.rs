//! The ways in which one band's amplitudes are packed into bits.

use crate::Problem;
use std::sync::Arc;

/// Marks a whole block of plain 16-bit samples, as some translators' encoders write.
pub const UNPACKED: u32 = 31;

/// Bits, from the lowest of each byte up. Zeroes follow the end, since encoders leave them off.
#[derive(Clone, Debug)]
pub struct Bits {
    bytes: Arc<[u8]>,
    next_byte: usize,
    held: u64,
    held_count: u32,
}

impl Bits {
    pub fn new(bytes: Arc<[u8]>) -> Self {
        Self {
            bytes,
            next_byte: 0,
            held: 0,
            held_count: 0,
        }
    }

    /// The next `width` bits, up to 32.
    pub fn take(&mut self, width: u32) -> u32 {
        while self.held_count < width {
            let byte = self.bytes.get(self.next_byte).copied().unwrap_or(0);
            self.held |= u64::from(byte) << self.held_count;
            self.held_count += 8;
            self.next_byte += 1;
        }
        let value = self.held & ((1 << width) - 1);
        self.held >>= width;
        self.held_count -= width;
        value as u32
    }

    pub fn is_overdrawn(&self) -> bool {
        self.next_byte > self.bytes.len()
    }

    fn is_set(&mut self) -> bool {
        self.take(1) == 1
    }

    /// One of the `2 * most` numbers that are at most `most` from zero, and not zero.
    fn nonzero(&mut self, most: i32) -> i32 {
        let value = self.take(most.ilog2() + 1) as i32 - most;
        value + i32::from(value >= 0)
    }
}

/// Fills a column with multiples of `step`.
pub fn unpack<'a>(
    bits: &mut Bits,
    packing: u32,
    step: i32,
    column: impl Iterator<Item = &'a mut i32>,
) -> Result<(), Problem> {
    let column = Column { bits, step, column };
    let near_or_far = |bits: &mut Bits| match bits.is_set() {
        false => bits.nonzero(1),
        true => [-3, -2, 2, 3][bits.take(2) as usize],
    };
    match packing {
        0 => column.fill(|_| 0),
        3..=16 => column.fill(|bits| bits.take(packing) as i32 - (1 << (packing - 1))),
        17 | 18 => column.sparse(packing == 17, |bits| bits.nonzero(1)),
        20 | 21 => column.sparse(packing == 20, |bits| bits.nonzero(2)),
        23 | 24 => column.sparse(packing == 23, near_or_far),
        26 | 27 => column.sparse(packing == 26, |bits| bits.nonzero(4)),
        19 => column.digits(3, 3),
        22 => column.digits(5, 3),
        29 => column.digits(11, 2),
        _ => {
            let cause = format!("the sound is damaged: there is no packing {packing}");
            return Err(Problem::new(cause));
        }
    }
    Ok(())
}

struct Column<'b, I> {
    bits: &'b mut Bits,
    step: i32,
    column: I,
}

impl<'a, I: Iterator<Item = &'a mut i32>> Column<'_, I> {
    fn fill(self, mut next: impl FnMut(&mut Bits) -> i32) {
        for amplitude in self.column {
            *amplitude = next(self.bits) * self.step;
        }
    }

    /// Mostly zeroes. A clear bit stands for one, and with `pairs` a bit before that for two.
    fn sparse(self, pairs: bool, nonzero: impl Fn(&mut Bits) -> i32) {
        let mut owes_zero = false;
        self.fill(|bits| {
            if std::mem::take(&mut owes_zero) {
                return 0;
            }
            owes_zero = pairs && !bits.is_set();
            match !owes_zero && bits.is_set() {
                true => nonzero(bits),
                false => 0,
            }
        });
    }

    /// Small numbers, `count` at a time as the digits of one number in `base`.
    fn digits(self, base: u32, count: u32) {
        let (mut number, mut left) = (0, 0);
        self.fill(|bits| {
            if left == 0 {
                (number, left) = (bits.take(base.pow(count).ilog2() + 1), count);
            }
            let digit = number % base;
            (number, left) = (number / base, left - 1);
            digit as i32 - base as i32 / 2
        });
    }
}
