//! The INT file: a start stub, a procedure table, two tables of text, and code.

use super::{Instruction, NameTable, Op};
use crate::Problem;

const STUB_SIZE: usize = 42;
const ENTRY_SIZE: usize = 24;
/// Where the stub holds the initialiser's address.
const INITIALISER_FIELD: usize = 12;

/// An entry of the procedure table. Entry 0 is a dummy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Procedure {
    /// An offset into the identifier table.
    pub name: u32,
    pub flags: u32,
    /// When a timed procedure runs.
    pub time: u32,
    /// The address of a conditional procedure's condition.
    pub condition: u32,
    /// The address of its code, or 0 if it is imported.
    pub body: u32,
    pub arguments: u32,
}

impl Procedure {
    pub const TIMED: u32 = 0x01;
    pub const CONDITIONAL: u32 = 0x02;
    pub const IMPORT: u32 = 0x04;
    pub const EXPORT: u32 = 0x08;
    pub const CRITICAL: u32 = 0x10;
    pub const PURE: u32 = 0x20;
    pub const INLINE: u32 = 0x40;

    /// Whether `flag` is set.
    pub fn is(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

/// A compiled script. Addresses count bytes from the start of the file, so a
/// writer fills the tables, asks for [`IntFile::code_start`], then emits code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IntFile {
    pub procedures: Vec<Procedure>,
    /// Names of procedures and variables.
    pub identifiers: NameTable,
    pub strings: NameTable,
    /// The address of the code that makes the script's variables and exports.
    pub initialiser: u32,
    pub code: Vec<u8>,
}

impl IntFile {
    /// The address in the stub at which a script ends. The initialiser jumps
    /// there when the script has no `start`.
    pub const EXIT: u32 = 18;

    /// Reads the tables. The code is not checked.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |part| Problem::new(format!("this compiled script's {part} is damaged"));
        let (stub, rest) = bytes
            .split_first_chunk::<STUB_SIZE>()
            .filter(|(stub, _)| Instruction::decode(*stub) == Some(Op::CriticalStart.into()))
            .ok_or_else(|| Problem::new("this is not a compiled script (INT file)"))?;
        let (procedures, rest) = read_procedures(rest).ok_or_else(|| damaged("procedure table"))?;
        let (identifiers, rest) = NameTable::read(rest).ok_or_else(|| damaged("name table"))?;
        let (strings, code) = NameTable::read(rest).ok_or_else(|| damaged("string table"))?;
        Ok(Self {
            procedures,
            identifiers,
            strings,
            initialiser: u32::from_be_bytes(std::array::from_fn(|i| stub[INITIALISER_FIELD + i])),
            code: code.to_vec(),
        })
    }

    /// The file's bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.code_end() as usize);
        self.write_stub(&mut out);
        out.extend_from_slice(&(self.procedures.len() as u32).to_be_bytes());
        for p in &self.procedures {
            let fields = [p.name, p.flags, p.time, p.condition, p.body, p.arguments];
            out.extend_from_slice(fields.map(u32::to_be_bytes).as_flattened());
        }
        self.identifiers.write(&mut out);
        self.strings.write(&mut out);
        out.extend_from_slice(&self.code);
        out
    }

    /// The address of the first byte of `code`.
    pub fn code_start(&self) -> u32 {
        let procedures = size_of::<u32>() + ENTRY_SIZE * self.procedures.len();
        (STUB_SIZE + procedures + self.identifiers.size() + self.strings.size()) as u32
    }

    /// The address just past the last byte of `code`.
    pub fn code_end(&self) -> u32 {
        self.code_start() + self.code.len() as u32
    }

    /// The instructions from `address` to the end of the file, with their addresses.
    pub fn instructions_from(&self, mut address: u32) -> impl Iterator<Item = (u32, Instruction)> {
        let start = self.code_start();
        std::iter::from_fn(move || {
            let here = address;
            let instruction =
                Instruction::decode(self.code.get(here.checked_sub(start)? as usize..)?)?;
            address += instruction.size();
            Some((here, instruction))
        })
    }

    /// The engine enters at byte 0, and returns from procedures through the tail.
    fn write_stub(&self, out: &mut Vec<u8>) {
        Instruction::Op(Op::CriticalStart).encode(out);
        Instruction::Int(Self::EXIT as i32).encode(out);
        Instruction::Op(Op::DToA).encode(out);
        Instruction::Int(self.initialiser as i32).encode(out);
        for op in [
            Op::Jump,
            Op::ExitProgram,
            Op::Pop,
            Op::PopFlagsReturn,
            Op::Pop,
            Op::PopFlagsExit,
            Op::Pop,
            Op::PopFlagsReturnExtern,
            Op::Pop,
            Op::PopFlagsExitExtern,
            Op::PopFlagsReturnValueExtern,
            Op::PopFlagsReturnValueExit,
            Op::PopFlagsReturnValueExitExtern,
        ] {
            Instruction::Op(op).encode(out);
        }
    }
}

fn read_procedures(bytes: &[u8]) -> Option<(Vec<Procedure>, &[u8])> {
    let (count, rest) = bytes.split_first_chunk()?;
    let size = (u32::from_be_bytes(*count) as usize).checked_mul(ENTRY_SIZE)?;
    let (table, rest) = rest.split_at_checked(size)?;
    let (entries, _) = table.as_chunks::<4>().0.as_chunks::<6>();
    let procedures = entries.iter().map(|entry| {
        let [name, flags, time, condition, body, arguments] = entry.map(u32::from_be_bytes);
        Procedure {
            name,
            flags,
            time,
            condition,
            body,
            arguments,
        }
    });
    Some((procedures.collect(), rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Function;

    fn sample() -> IntFile {
        let mut file = IntFile::default();
        let name = file.identifiers.push(b"start");
        file.procedures.push(Procedure {
            name,
            ..Procedure::default()
        });
        let text = file.strings.push(b"even");
        file.initialiser = file.code_start();
        Instruction::Str(text).encode(&mut file.code);
        Instruction::Function(Function::DisplayMsg).encode(&mut file.code);
        file
    }

    #[test]
    fn a_file_reads_back_as_written() {
        let file = IntFile::read(&sample().to_bytes()).unwrap();
        assert_eq!(file, sample());
        assert_eq!(file.code_start(), 42 + 4 + 24 + 16 + 16);
        assert_eq!(file.strings.get(6), Some(&b"even"[..]));
        assert!(file.identifiers.iter().eq([(6, &b"start"[..])]));
        assert!(file.instructions_from(102).eq([
            (102, Instruction::Str(6)),
            (108, Function::DisplayMsg.into())
        ]));
    }

    #[test]
    fn cut_tables_are_refused() {
        let bytes = sample().to_bytes();
        assert!((0..102).all(|length| IntFile::read(&bytes[..length]).is_err()));
    }
}
