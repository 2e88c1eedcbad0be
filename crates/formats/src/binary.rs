//! Reading and writing Fallout's binary files, whose numbers are big-endian.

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

    pub fn position(&self) -> usize {
        self.file_size - self.rest.len()
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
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

    pub fn read<T: Record>(&mut self) -> Result<T, Problem> {
        let bytes = self.bytes(T::SIZE)?;
        Ok(T::from_bytes(bytes))
    }

    /// Allocates nothing unless the file really has that many.
    pub fn read_many<T: Record>(&mut self, count: usize) -> Result<Vec<T>, Problem> {
        let bytes = self.bytes(count.saturating_mul(T::SIZE))?;
        Ok(bytes.chunks_exact(T::SIZE).map(T::from_bytes).collect())
    }

    #[cold]
    fn cut_short(&self) -> Problem {
        Problem::new(format!(
            "the data ends too soon, after {} bytes",
            self.file_size
        ))
    }
}

/// A value of a fixed size in a file, for which any bytes will do.
pub(crate) trait Record {
    const SIZE: usize;

    /// From exactly [`Record::SIZE`] bytes.
    fn from_bytes(bytes: &[u8]) -> Self;

    fn write(&self, out: &mut Vec<u8>);
}

macro_rules! integer_records {
    ($($integer:ty),*) => {$(
        impl Record for $integer {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn from_bytes(bytes: &[u8]) -> Self {
                Self::from_be_bytes(bytes.try_into().unwrap_or_default())
            }

            fn write(&self, out: &mut Vec<u8>) {
                out.extend(self.to_be_bytes());
            }
        }
    )*};
}

integer_records!(u8, i16, u16, i32, u32);

impl<T: Record, const N: usize> Record for [T; N] {
    const SIZE: usize = N * T::SIZE;

    #[inline]
    fn from_bytes(bytes: &[u8]) -> Self {
        std::array::from_fn(|index| T::from_bytes(&bytes[index * T::SIZE..][..T::SIZE]))
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(out));
    }
}

/// Makes a [`Record`] of a type that is stored as one word.
macro_rules! word_record {
    ($type:ty, $from_word:expr, $to_word:expr) => {
        impl $crate::binary::Record for $type {
            const SIZE: usize = 4;

            #[inline]
            fn from_bytes(bytes: &[u8]) -> Self {
                let from_word: fn(i32) -> Self = $from_word;
                from_word($crate::binary::Record::from_bytes(bytes))
            }

            fn write(&self, out: &mut Vec<u8>) {
                let to_word: fn(Self) -> i32 = $to_word;
                out.extend(to_word(*self).to_be_bytes());
            }
        }
    };
}

// A count or an index, where anything negative means none.
word_record!(Option<u32>, |word| word.try_into().ok(), |number| number
    .map_or(-1, |it| it as i32));

/// Declares structs whose fields, in order, are their layout in a file.
/// Their default is what a file of zeroes gives.
macro_rules! records {
    ($(
        $(#[$about:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_about:meta])* pub $field:ident: $type:ty,)*
        }
    )*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility struct $name {
            $($(#[$field_about])* pub $field: $type,)*
        }

        impl $crate::binary::Record for $name {
            const SIZE: usize = 0 $(+ <$type as $crate::binary::Record>::SIZE)*;

            #[inline]
            fn from_bytes(mut bytes: &[u8]) -> Self {
                Self { $($field: $crate::binary::take(&mut bytes),)* }
            }

            fn write(&self, out: &mut Vec<u8>) {
                $($crate::binary::Record::write(&self.$field, out);)*
            }
        }

        impl Default for $name {
            fn default() -> Self {
                $crate::binary::Record::from_bytes(&[0; <Self as $crate::binary::Record>::SIZE])
            }
        }
    )*};
}

/// The next field of a record.
#[inline]
pub(crate) fn take<T: Record>(bytes: &mut &[u8]) -> T {
    let (field, rest) = bytes.split_at(T::SIZE);
    *bytes = rest;
    T::from_bytes(field)
}

pub(crate) use {records, word_record};
