//! What each pushed constant is for. INT pushes addresses and names as plain data,
//! so only the instruction that pops one can tell.

use std::collections::HashMap;
use wayworn_formats::script::{Function, Instruction, Meaning, Op};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Data,
    Address,
    Procedure,
    ScriptVariable,
    /// An offset into the identifier table.
    Identifier,
}

/// The role of each instruction's operand. `code` is in address order.
pub fn find(code: &[(u32, Instruction)]) -> Vec<Role> {
    let mut reader = Reader {
        code,
        roles: vec![Role::Data; code.len()],
        entries: Vec::new(),
        top: None,
        tops_at_targets: HashMap::new(),
    };
    for (index, &(address, instruction)) in code.iter().enumerate() {
        if let Some(top) = reader.tops_at_targets.remove(&address) {
            reader.top = top;
        }
        match instruction {
            Instruction::Op(op) => reader.op(op, index),
            Instruction::Function(function) => reader.function(function),
            Instruction::Unknown(_) => {}
            _ => reader.push(Some(index)),
        }
    }
    reader.roles
}

/// The index of the instruction that pushed a value, if it is a constant.
type Pusher = Option<usize>;

struct Reader<'a> {
    code: &'a [(u32, Instruction)],
    roles: Vec<Role>,
    /// Every stack there has been: each entry links to the one below it.
    entries: Vec<(Pusher, Option<usize>)>,
    top: Option<usize>,
    tops_at_targets: HashMap<u32, Option<usize>>,
}

impl Reader<'_> {
    fn push(&mut self, pusher: Pusher) {
        self.entries.push((pusher, self.top));
        self.top = Some(self.entries.len() - 1);
    }

    fn pop(&mut self) -> Pusher {
        let pusher;
        (pusher, self.top) = self.entries[self.top?];
        pusher
    }

    fn pop_as(&mut self, role: Role) -> Pusher {
        self.pop().inspect(|&index| self.roles[index] = role)
    }

    fn number(&self, pusher: Pusher) -> Option<u32> {
        match self.code[pusher?].1 {
            Instruction::Int(number) => Some(number as u32),
            _ => None,
        }
    }

    /// Pops an address, and notes the stack that a jump takes there.
    fn pop_target(&mut self) -> Pusher {
        let pusher = self.pop_as(Role::Address);
        let target = self.number(pusher)?;
        self.tops_at_targets.insert(target, self.top);
        pusher
    }

    /// Pops a count, then so many values.
    fn pop_counted(&mut self) {
        let count = self.pop();
        // The bound keeps a damaged file from taking long.
        self.replace(self.number(count).unwrap_or(0).min(1000), 0);
    }

    fn replace(&mut self, popped: u32, pushed: u32) {
        (0..popped).for_each(|_| _ = self.pop());
        (0..pushed).for_each(|_| self.push(None));
    }

    fn function(&mut self, function: Function) {
        if function == Function::Addregion {
            return self.pop_counted();
        }
        for parameter in function.info().parameters.iter().rev() {
            match parameter.meaning {
                Meaning::Procedure => self.pop_as(Role::Procedure),
                _ => self.pop(),
            };
        }
        self.replace(0, function.info().result.is_some().into());
    }

    fn op(&mut self, op: Op, index: usize) {
        let next = self.code.get(index + 1).map(|(_, next)| *next);
        match op {
            Op::Jump => _ = self.pop_target(),
            Op::If | Op::While => {
                self.pop();
                let target = self.pop_target();
                if op == Op::While {
                    self.push(target);
                }
            }
            Op::Call => {
                self.pop_as(Role::Procedure);
                self.pop_counted();
                self.push(None);
            }
            Op::Dup => {
                let top = self.pop();
                self.push(top);
                self.push(top);
            }
            Op::Swap => {
                let (top, below) = (self.pop(), self.pop());
                self.push(top);
                self.push(below);
            }
            Op::Dump => self.pop_counted(),
            // Before `swap_a` it is a result, and otherwise a return address.
            Op::DToA if next != Some(Op::SwapA.into()) => _ = self.pop_as(Role::Address),
            _ => {
                let (role, popped, pushed) = stack_effect(op);
                if popped > 0 {
                    self.pop_as(role);
                    self.replace(popped - 1, pushed);
                }
            }
        }
    }
}

/// The role of an instruction's top operand, and how many values it pops and pushes.
fn stack_effect(op: Op) -> (Role, u32, u32) {
    use Op::*;
    match op {
        FetchGlobal => (Role::ScriptVariable, 1, 1),
        StoreGlobal => (Role::ScriptVariable, 2, 0),
        FetchExternal => (Role::Identifier, 1, 1),
        StoreExternal => (Role::Identifier, 2, 0),
        ExportVariable => (Role::Identifier, 1, 0),
        ExportProcedure | CallAt | CallCondition => (Role::Procedure, 2, 0),
        Cancel => (Role::Procedure, 1, 0),
        _ if (Equal..=BitXor).contains(&op) => (Role::Data, 2, 1),
        Power | DivideUnsigned => (Role::Data, 2, 1),
        Fetch | Not | Negate | BitNot | Floor | LookupProcedure => (Role::Data, 1, 1),
        Store | CheckArgumentCount => (Role::Data, 2, 0),
        Pop | DToA | Wait | Fork | Spawn | Exec | Callstart => (Role::Data, 1, 0),
        _ => (Role::Data, 0, 0),
    }
}
