//! Reading Fallout's binary files, whose numbers are big-endian.

use crate::Problem;

/// A position in a file. Reading past the end is a [`Problem`].
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    file_size: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            file_size: bytes.len(),
        }
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Problem> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let (array, rest) = self
            .rest
            .split_first_chunk()
            .ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*array)
    }

    pub fn byte(&mut self) -> Result<u8, Problem> {
        self.array().map(u8::from_be_bytes)
    }

    #[cold]
    fn cut_short(&self) -> Problem {
        Problem::new(format!(
            "the data ends too soon, after {} bytes",
            self.file_size
        ))
    }
}
