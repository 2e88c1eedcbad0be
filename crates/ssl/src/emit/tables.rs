//! Deciding what goes into the file, and numbering it.

use crate::Level;
use crate::reach::Reach;
use crate::tree::{Declared, ProcedureId, Program, Var};
use wayworn_formats::script::{self, IntFile, NameTable};

/// The entry that keeps any real procedure from being number 0.
const DUMMY_PROCEDURE: &[u8] = b"..............";

/// What code pushes to refer to each thing in a [`Program`]; `None` if it is left out.
pub(super) struct Numbering {
    pub procedures: Vec<Option<u32>>,
    pub globals: Vec<Option<u32>>,
    /// Offsets of their names.
    pub externals: Vec<Option<u32>>,
    pub strings: Vec<Option<u32>>,
}

/// Fills the tables of `file`, in order of declaration.
pub(super) fn lay_out(
    program: &Program,
    reach: &Reach,
    level: Level,
    file: &mut IntFile,
) -> Numbering {
    let keep_all = level == Level::None;
    let mut numbering = Numbering {
        procedures: vec![None; program.procedures.len()],
        globals: vec![None; program.globals.len()],
        externals: vec![None; program.externals.len()],
        strings: vec![None; program.strings.len()],
    };
    let name = file.identifiers.push(DUMMY_PROCEDURE);
    file.procedures.push(script::Procedure {
        name,
        ..Default::default()
    });
    let mut slots = 0..;
    for &declared in &program.declared {
        match declared {
            Declared::Procedure(id) if keep_all || reach.procedures[id.index()] => {
                numbering.procedures[id.index()] = Some(file.procedures.len() as u32);
                add_procedure(program, id, file);
            }
            Declared::Variable(Var::Global(index))
                if keep_all || reach.globals[index as usize].any() =>
            {
                numbering.globals[index as usize] = slots.next();
                // Nothing refers to these names.
                if level < Level::Full {
                    file.identifiers
                        .push(program.globals[index as usize].name.as_bytes());
                }
            }
            Declared::Variable(Var::External(index)) => {
                let (index, external) = (index as usize, &program.externals[index as usize]);
                if keep_all || external.exported || reach.externals[index].any() {
                    numbering.externals[index] =
                        Some(file.identifiers.push(external.variable.name.as_bytes()));
                }
            }
            _ => {}
        }
    }
    if !program.strings.is_empty() && level < Level::Full {
        file.strings = NameTable::emptied();
    }
    for (index, text) in program.strings.iter().enumerate() {
        if keep_all || reach.strings[index] {
            numbering.strings[index] = Some(file.strings.push(text));
        }
    }
    numbering
}

fn add_procedure(program: &Program, id: ProcedureId, file: &mut IntFile) {
    let procedure = &program[id];
    file.procedures.push(script::Procedure {
        name: file.identifiers.push(procedure.name.as_bytes()),
        flags: procedure.flags,
        time: procedure.time,
        arguments: procedure.parameters as u32,
        ..Default::default()
    });
}
