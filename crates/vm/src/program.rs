//! A loaded script.

use crate::code::{Code, Step};
use crate::limits::{NAME_BYTES, PROGRAM_BYTES};
use crate::slot::{Kind, Slot};
use crate::{Cause, Value, translate};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::{Arc, OnceLock};
use wayworn_formats::Problem;
use wayworn_formats::script::{self, IntFile, LineTable, SourceLine};

/// A procedure, by its place in its program's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProcId(pub(crate) u32);

impl ProcId {
    /// The code that makes a script's variables and exports. It takes the place
    /// of the table's dummy entry, and does not run `start`.
    pub const INITIALISER: Self = Self(0);

    /// The number by which scripts refer to it.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A compiled script, ready to run. Threads and instances share it.
pub struct Program {
    name: Arc<str>,
    file: IntFile,
    lines: Option<LineTable>,
    /// The string table, decoded, by rising offset.
    literals: Vec<(u32, Arc<str>)>,
    procedures: Vec<Procedure>,
    /// In order of lower-case name.
    by_name: Vec<ProcId>,
}

struct Procedure {
    name: Arc<str>,
    entry: script::Procedure,
    /// The bytes up to the next body, shared out among the procedures that start here.
    extent: usize,
    /// Translated on first use, since most procedures are never called.
    code: OnceLock<Code>,
}

impl Program {
    /// Loads an INT file. `decode` turns its strings from the project's code page.
    /// Damaged code is a fault when it is reached; see [`Program::verify`].
    pub fn load(
        name: &str,
        bytes: &[u8],
        lines: Option<LineTable>,
        decode: impl Fn(&[u8]) -> String,
    ) -> Result<Self, Problem> {
        if bytes.len() > PROGRAM_BYTES {
            let message = format!("a compiled script may take {} MiB", PROGRAM_BYTES >> 20);
            return Err(Problem::new(message).in_file(name));
        }
        let file = IntFile::read(bytes).map_err(|problem| problem.in_file(name))?;
        let procedures = read_procedures(&file, &decode).ok_or_else(|| {
            let message = format!("a procedure's name is damaged, or over {NAME_BYTES} bytes long");
            Problem::new(message).in_file(name)
        })?;
        let mut by_name: Vec<_> = (1..procedures.len() as u32).map(ProcId).collect();
        by_name.sort_by(|a, b| {
            lowered(&procedures[a.index()].name).cmp(lowered(&procedures[b.index()].name))
        });
        let literals = file.strings.iter();
        Ok(Self {
            name: name.into(),
            literals: (literals.map(|(offset, text)| (offset, decode(text).into()))).collect(),
            file,
            lines,
            procedures,
            by_name,
        })
    }

    /// The name it was loaded under.
    pub fn name(&self) -> &Arc<str> {
        &self.name
    }

    /// The procedure of this name, in any letter case.
    pub fn procedure(&self, name: &str) -> Option<ProcId> {
        let order = |id: &ProcId| lowered(self.procedure_name(*id)).cmp(lowered(name));
        let first = self.by_name.partition_point(|id| order(id).is_lt());
        (self.by_name.get(first).copied()).filter(|id| order(id).is_eq())
    }

    /// The procedure that a script means by `value`, such as an option's target:
    /// its number, or its name.
    pub fn target(&self, value: &Value) -> Option<ProcId> {
        match value {
            Value::Int(index) => self.numbered(*index),
            Value::Str(name) => self.procedure(name),
            Value::Float(_) => None,
        }
    }

    /// Every procedure, in the order of the table, without the initialiser.
    pub fn procedures(&self) -> impl Iterator<Item = ProcId> + use<> {
        (1..self.procedures.len() as u32).map(ProcId)
    }

    /// A procedure's name, as its author spelt it.
    pub fn procedure_name(&self, procedure: ProcId) -> &Arc<str> {
        &self.procedures[procedure.index()].name
    }

    /// How many arguments a procedure takes.
    pub fn argument_count(&self, procedure: ProcId) -> usize {
        self.entry(procedure).arguments as usize
    }

    /// Whether another script must supply the procedure.
    pub fn is_imported(&self, procedure: ProcId) -> bool {
        self.entry(procedure).is(script::Procedure::IMPORT)
    }

    /// The source line of an address, if the program has a line table.
    pub fn line_at(&self, address: u32) -> Option<SourceLine> {
        self.lines.as_ref()?.line_at(address)
    }

    /// The addresses that an observer can [reach](crate::Observer::reached) in a
    /// procedure, against which coverage is measured. Some may repeat.
    pub fn addresses(&self, procedure: ProcId) -> &[u32] {
        &self.code(procedure).addresses
    }

    /// Looks for damaged or oversized code now, instead of when it is reached.
    pub fn verify(&self) -> Result<(), Problem> {
        for procedure in self.own_code() {
            let code = self.code(procedure);
            for (step, address) in code.steps.iter().zip(&code.addresses) {
                if let Step::Fail(cause) = step
                    && matches!(**cause, Cause::Damaged(_) | Cause::ProcedureTooLarge)
                {
                    let name = self.procedure_name(procedure);
                    let message = format!("in {name}, at byte {address}: {cause}");
                    return Err(Problem::new(message).in_file(&self.name));
                }
            }
        }
        Ok(())
    }

    /// The initialiser, and the procedures that have code here.
    pub(crate) fn own_code(&self) -> impl Iterator<Item = ProcId> {
        let procedures = self.procedures().filter(|&id| !self.is_imported(id));
        std::iter::once(ProcId::INITIALISER).chain(procedures)
    }

    #[inline(always)]
    pub(crate) fn code(&self, procedure: ProcId) -> &Code {
        let code = &self.procedures[procedure.index()].code;
        code.get_or_init(|| translate::translate(self, procedure))
    }

    /// [`Program::code`], if that needs no translating.
    #[inline(always)]
    pub(crate) fn translated(&self, procedure: ProcId) -> Option<&Code> {
        self.procedures.get(procedure.index())?.code.get()
    }

    pub(crate) fn file(&self) -> &IntFile {
        &self.file
    }

    pub(crate) fn entry(&self, procedure: ProcId) -> &script::Procedure {
        &self.procedures[procedure.index()].entry
    }

    /// How many bytes of code a procedure can fairly need. The shares add up to a few times the
    /// file, however its table is damaged.
    pub(crate) fn share_of_code(&self, procedure: ProcId) -> usize {
        let average = self.file.code.len() / self.procedures.len();
        self.procedures[procedure.index()].extent + 2 * average
    }

    pub(crate) fn numbered(&self, index: i32) -> Option<ProcId> {
        let index = u32::try_from(index).ok()?;
        (1..self.procedures.len() as u32)
            .contains(&index)
            .then_some(ProcId(index))
    }

    /// The slot for the string at an offset of the string table.
    pub(crate) fn literal_at(&self, offset: u32) -> Option<Slot> {
        let index = self
            .literals
            .binary_search_by_key(&offset, |literal| literal.0);
        Some(Slot::new(Kind::Literal, index.ok()? as u32))
    }

    #[inline]
    pub(crate) fn literal(&self, slot: Slot) -> &Arc<str> {
        &self.literals[slot.payload() as usize].1
    }
}

fn read_procedures(file: &IntFile, decode: impl Fn(&[u8]) -> String) -> Option<Vec<Procedure>> {
    let mut bodies = Vec::from_iter(file.procedures.iter().skip(1).map(|it| it.body));
    bodies.push(file.initialiser);
    bodies.sort_unstable();
    let extent = |body: u32| {
        let (first, past) = (
            bodies.partition_point(|it| *it < body),
            bodies.partition_point(|it| *it <= body),
        );
        let end = bodies
            .get(past)
            .copied()
            .unwrap_or(u32::MAX)
            .min(file.code_start() + file.code.len() as u32);
        end.saturating_sub(body) as usize / (past - first)
    };
    let procedure = |name: &str, entry: script::Procedure| Procedure {
        name: name.into(),
        entry,
        extent: extent(entry.body),
        code: OnceLock::new(),
    };
    let initialiser = script::Procedure {
        body: file.initialiser,
        ..Default::default()
    };
    let mut procedures = vec![procedure("the initialiser", initialiser)];
    for entry in file.procedures.iter().skip(1) {
        let name = file.identifiers.get(entry.name);
        let name = name.filter(|name| name.len() <= NAME_BYTES)?;
        procedures.push(procedure(&decode(name), *entry));
    }
    Some(procedures)
}

fn lowered(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().map(|byte| byte.to_ascii_lowercase())
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({})", self.name)
    }
}
