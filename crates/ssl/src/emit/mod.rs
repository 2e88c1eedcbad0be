//! The tree to INT code. Below `-O2` every byte is the one that sslc writes.

mod expression;
mod statement;
mod tables;

use crate::Level;
use crate::optimise::leaves;
use crate::reach::Reach;
use crate::source::Pos;
use crate::tree::{Constant, ExprId, ProcedureId, Program};
use tables::Numbering;
use wayworn_formats::script::{Instruction, IntFile, Op, Procedure as Flags};

pub(crate) struct Emitted {
    pub bytes: Vec<u8>,
    /// Where the code of each statement starts.
    pub marks: Vec<(u32, Pos)>,
    pub variable_names: Vec<String>,
}

pub(crate) fn emit(program: &Program, reach: &Reach, level: Level) -> Emitted {
    let mut file = IntFile::default();
    let numbering = tables::lay_out(program, reach, level, &mut file);
    file.initialiser = file.code_start();
    file.code.reserve(program.exprs.len() * 4);
    let mut emitter = Emitter {
        program,
        reach,
        numbering,
        compact: level == Level::Full,
        file,
        marks: Vec::new(),
        slots: Vec::new(),
        first_local: 0,
        critical: false,
        open_arrays: 0,
        continues: Vec::new(),
        chain: Vec::new(),
    };
    emitter.script();
    let globals = program.globals.iter().zip(&emitter.numbering.globals);
    Emitted {
        bytes: emitter.file.to_bytes(),
        marks: emitter.marks,
        variable_names: globals
            .filter_map(|(global, slot)| slot.map(|_| global.name.clone()))
            .collect(),
    }
}

/// The place in the code of an address that is not known yet.
#[derive(Clone, Copy)]
struct Hole(usize);

struct Emitter<'a> {
    program: &'a Program,
    reach: &'a Reach,
    numbering: Numbering,
    /// Leave out the instructions that sslc writes but that need not run.
    compact: bool,
    file: IntFile,
    marks: Vec<(u32, Pos)>,
    /// The stack slot of each local of the procedure in hand.
    slots: Vec<u32>,
    /// Where the locals of the inlined body in hand begin.
    first_local: u32,
    critical: bool,
    open_arrays: u32,
    /// The `continue`s of the open loops.
    continues: Vec<Hole>,
    /// Operators whose left sides are being written.
    chain: Vec<ExprId>,
}

impl Emitter<'_> {
    #[inline]
    fn put(&mut self, instruction: impl Into<Instruction>) {
        instruction.into().encode(&mut self.file.code);
    }

    fn ops<const N: usize>(&mut self, ops: [Op; N]) {
        ops.into_iter().for_each(|op| self.put(op));
    }

    fn number(&mut self, number: u32) {
        self.put(number.cast_signed());
    }

    fn here(&self) -> u32 {
        self.file.initialiser + self.file.code.len() as u32
    }

    fn hole(&mut self) -> Hole {
        self.put(0);
        Hole(self.file.code.len() - size_of::<u32>())
    }

    fn jump(&mut self) -> Hole {
        let target = self.hole();
        self.put(Op::Jump);
        target
    }

    fn fill(&mut self, hole: Hole, address: u32) {
        self.file.code[hole.0..][..size_of::<u32>()].copy_from_slice(&address.to_be_bytes());
    }

    fn land(&mut self, hole: Hole) {
        self.fill(hole, self.here());
    }

    fn mark(&mut self, pos: Pos) {
        self.marks.push((self.here(), pos));
    }

    #[inline]
    fn constant(&mut self, constant: Constant) {
        match constant {
            Constant::Int(value) => self.put(value),
            Constant::Float(value) => self.put(Instruction::Float(value)),
            Constant::Str(id) => {
                self.put(Instruction::Str(kept(self.numbering.strings[id.index()])))
            }
        }
    }

    fn script(&mut self) {
        self.put(Op::SetGlobal);
        self.initial_values();
        self.put(0);
        self.put(Op::CriticalDone);
        let entry = self.jump();
        self.fill(entry, IntFile::EXIT);
        self.file.procedures[0].body = self.here();
        for (id, procedure) in self.program.each_procedure() {
            let Some(number) = self.numbering.procedures[id.index()] else {
                continue;
            };
            if procedure.name.eq_ignore_ascii_case("start") {
                self.land(entry);
            }
            if !procedure.is(Flags::IMPORT) {
                self.file.procedures[number as usize].body = self.here();
                self.procedure(id, number as usize);
            }
        }
    }

    fn initial_values(&mut self) {
        let program = self.program;
        for (index, global) in program.globals.iter().enumerate() {
            if self.numbering.globals[index].is_some() {
                self.constant(global.initial);
            }
        }
        let exported = || {
            program
                .externals
                .iter()
                .enumerate()
                .filter(|(_, external)| external.exported)
        };
        for (index, _) in exported() {
            self.external(index, Op::ExportVariable);
        }
        for (index, external) in exported() {
            self.constant(external.variable.initial);
            self.external(index, Op::StoreExternal);
        }
        for (id, procedure) in program
            .each_procedure()
            .filter(|(_, procedure)| procedure.is(Flags::EXPORT))
        {
            self.number(procedure.parameters as u32);
            self.procedure_number(id);
            self.put(Op::ExportProcedure);
        }
    }

    fn external(&mut self, index: usize, op: Op) {
        self.put(Instruction::Str(kept(self.numbering.externals[index])));
        self.put(op);
    }

    fn procedure_number(&mut self, id: ProcedureId) {
        self.number(kept(self.numbering.procedures[id.index()]));
    }

    fn procedure(&mut self, id: ProcedureId, number: usize) {
        let procedure = &self.program[id];
        if procedure.body.is_none() && procedure.is(Flags::EXPORT) {
            return;
        }
        self.mark(procedure.pos);
        self.critical = procedure.is(Flags::CRITICAL);
        let locals = self.choose_slots(id);
        if let Some(condition) = procedure.condition {
            self.file.procedures[number].condition = self.detached_condition(condition);
        }
        self.put(Op::PushBase);
        for initial in locals {
            self.constant(initial);
        }
        if let Some(body) = procedure.body {
            self.block(body);
            self.mark(procedure.end);
            if self.compact && leaves(self.program, body) {
                return;
            }
        }
        self.return_value(None);
        if !self.compact {
            self.ops([Op::PopToBase, Op::PopBase]);
            self.pop_return();
        }
    }

    /// Gives each local in use a slot, and returns the values that those after the
    /// parameters start with.
    fn choose_slots(&mut self, id: ProcedureId) -> Vec<Constant> {
        let procedure = &self.program[id];
        let mut initial = Vec::new();
        self.slots.clear();
        self.slots.extend(0..procedure.parameters as u32);
        // Inlined code reaches its hidden variables through its own numbering.
        let inlines = self.reach.inlines[id.index()];
        for (index, local) in procedure
            .locals
            .iter()
            .enumerate()
            .skip(procedure.parameters)
        {
            self.slots
                .push((procedure.parameters + initial.len()) as u32);
            if !self.compact || inlines || self.reach.locals[id.index()][index].any() {
                initial.push(local.initial);
            }
        }
        initial
    }

    /// Writes a condition that the engine polls, jumps over it, and gives its address.
    fn detached_condition(&mut self, condition: ExprId) -> u32 {
        let after = self.jump();
        let address = self.here();
        self.put(Op::CriticalStart);
        self.expr(condition);
        self.ops([Op::CriticalDone, Op::StopProgram]);
        self.land(after);
        address
    }

    fn return_value(&mut self, value: Option<ExprId>) {
        match value {
            Some(value) => self.expr(value),
            None => self.put(0),
        }
        self.ops([Op::DToA, Op::SwapA, Op::PopToBase, Op::PopBase, Op::AToD]);
        self.pop_return();
    }

    fn pop_return(&mut self) {
        if self.critical {
            self.put(Op::CriticalDone);
        }
        self.put(Op::PopReturn);
    }
}

#[inline]
fn kept(number: Option<u32>) -> u32 {
    number.expect("whatever written code refers to is reachable")
}
