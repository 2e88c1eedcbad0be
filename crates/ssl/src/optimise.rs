//! The rewrites of `-O2`. Each leaves what a script does exactly as it was, faults included.

use crate::reach::{Reach, Use};
use crate::tree::{Block, Constant, ExprId, ExprKind, List, ProcedureId, Program, StmtKind, Var};
use wayworn_formats::script::Op;

/// Simplifies the reachable code, and says what is reachable afterwards.
pub(crate) fn optimise(program: &mut Program, reach: &Reach) -> Reach {
    for &procedure in &reach.walked {
        let mut optimiser = Optimiser {
            program,
            reach,
            procedure,
        };
        for expr in optimiser.program[procedure].expressions() {
            if let Some(simpler) = optimiser.fold(expr) {
                optimiser.program[expr].kind = simpler;
            }
        }
        if let Some(body) = optimiser.program[procedure].body {
            program[procedure].body = Some(optimiser.prune(body));
        }
    }
    // Without sfall, the engine runs the first procedure in place of a missing handler.
    let first = program
        .each_procedure()
        .find(|(id, _)| reach.procedures[id.index()]);
    let first = first.filter(|(_, procedure)| procedure.body.is_some());
    Reach::keeping(program, first.map(|(id, _)| id))
}

/// Whether control never comes out of the end of `block`.
pub(crate) fn leaves(program: &Program, block: Block) -> bool {
    program[block]
        .last()
        .is_some_and(|last| statement_leaves(program, last.kind))
}

fn statement_leaves(program: &Program, statement: StmtKind) -> bool {
    match statement {
        StmtKind::Return(_) | StmtKind::Break | StmtKind::Continue => true,
        StmtKind::Block(block) => leaves(program, block),
        StmtKind::If {
            arms,
            otherwise: Some(otherwise),
        } => {
            leaves(program, otherwise) && program[arms].iter().all(|arm| leaves(program, arm.body))
        }
        _ => false,
    }
}

struct Optimiser<'a> {
    program: &'a mut Program,
    reach: &'a Reach,
    procedure: ProcedureId,
}

impl Optimiser<'_> {
    /// `None` for a variable that other scripts, or inlined code, can see.
    fn uses(&self, var: Var) -> Option<Use> {
        match var {
            Var::Local(_) if self.reach.inlines[self.procedure.index()] => None,
            Var::Local(index) => {
                let mut uses = self.reach.locals[self.procedure.index()][index as usize];
                uses.written |= (index as usize) < self.program[self.procedure].parameters;
                Some(uses)
            }
            Var::Global(index) => Some(self.reach.globals[index as usize]),
            Var::External(_) => None,
        }
    }

    fn int(&self, expr: ExprId) -> Option<i32> {
        match self.program[expr].kind {
            ExprKind::Constant(Constant::Int(value)) => Some(value),
            _ => None,
        }
    }

    /// A simpler form of `expr`, whose operands are already folded.
    #[inline]
    fn fold(&self, expr: ExprId) -> Option<ExprKind> {
        let int = |value| ExprKind::Constant(Constant::Int(value));
        let stop_early = |op, left, right| {
            let decided = (self.int(left)? != 0) == (op == Op::Or);
            Some(self.program[if decided { left } else { right }].kind)
        };
        match self.program[expr].kind {
            ExprKind::Variable(var) if !self.uses(var)?.written => Some(ExprKind::Constant(
                self.program.variable(self.procedure, var).initial,
            )),
            ExprKind::Unary(op, operand) => unary(op, self.int(operand)?).map(int),
            ExprKind::ShortCircuit(op, left, right) => stop_early(op, left, right),
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
                if self.program.short_circuit =>
            {
                stop_early(op, left, right)
            }
            ExprKind::Binary(op, left, right) => {
                binary(op, self.int(left)?, self.int(right)?).map(int)
            }
            ExprKind::Choice { condition, yes, no } => {
                Some(self.program[if self.int(condition)? != 0 { yes } else { no }].kind)
            }
            _ => None,
        }
    }

    /// Drops the statements of `block` that cannot run or do nothing.
    fn prune(&mut self, block: Block) -> Block {
        let range = block.statements.range();
        let mut end = range.start;
        for at in range.clone() {
            let mut stmt = self.program.stmts[at];
            let Some(kind) = self.simplify(stmt.kind) else {
                continue;
            };
            stmt.kind = kind;
            self.program.stmts[end] = stmt;
            end += 1;
            if statement_leaves(self.program, kind) {
                break;
            }
        }
        let statements = List::new(range.start..end);
        Block {
            statements,
            ..block
        }
    }

    fn prune_to_nothing(&mut self, block: Block) -> Option<Block> {
        Some(self.prune(block)).filter(|&block| !self.program[block].is_empty())
    }

    fn simplify(&mut self, statement: StmtKind) -> Option<StmtKind> {
        match statement {
            StmtKind::Block(block) => self.prune_to_nothing(block).map(StmtKind::Block),
            StmtKind::If { arms, otherwise } => self.simplify_if(arms.range(), otherwise),
            StmtKind::Loop { condition, .. } if self.int(condition) == Some(0) => None,
            StmtKind::Loop {
                condition,
                body,
                step,
            } => {
                let (body, step) = (self.prune(body), self.prune(step));
                Some(StmtKind::Loop {
                    condition,
                    body,
                    step,
                })
            }
            StmtKind::Assign(var, value) if self.uses(var).is_some_and(|uses| !uses.read) => {
                // The value may still act, or fail.
                (!self.is_inert(value)).then_some(StmtKind::Evaluate(value))
            }
            _ => Some(statement),
        }
    }

    /// Reading an imported variable is not inert: it fails if nothing exports it.
    fn is_inert(&self, expr: ExprId) -> bool {
        let kind = self.program[expr].kind;
        kind.is_plain() && !matches!(kind, ExprKind::Variable(Var::External(_)))
    }

    fn simplify_if(
        &mut self,
        arms: std::ops::Range<usize>,
        mut otherwise: Option<Block>,
    ) -> Option<StmtKind> {
        let mut end = arms.start;
        for at in arms.clone() {
            let mut arm = self.program.arms[at];
            match self.int(arm.condition) {
                Some(0) => {}
                Some(_) => {
                    otherwise = Some(arm.body);
                    break;
                }
                None => {
                    arm.body = self.prune(arm.body);
                    self.program.arms[end] = arm;
                    end += 1;
                }
            }
        }
        let otherwise = otherwise.and_then(|block| self.prune_to_nothing(block));
        if end == arms.start {
            return otherwise.map(StmtKind::Block);
        }
        let arms = List::new(arms.start..end);
        Some(StmtKind::If { arms, otherwise })
    }
}

fn unary(op: Op, value: i32) -> Option<i32> {
    match op {
        Op::Negate => value.checked_neg(),
        Op::Not => Some((value == 0).into()),
        Op::BitNot => Some(!value),
        Op::Floor => Some(value),
        _ => None,
    }
}

/// Only results on which every engine agrees: none that overflows, and no division of
/// negative numbers, which the original engine treats as unsigned.
fn binary(op: Op, left: i32, right: i32) -> Option<i32> {
    let divides_plainly = left >= 0 && right > 0;
    match op {
        Op::Add => left
            .checked_add(right)
            .filter(|&sum| sum != i32::MAX && sum != i32::MIN),
        Op::Subtract => left.checked_sub(right),
        Op::Multiply => left.checked_mul(right),
        Op::Divide | Op::DivideUnsigned => divides_plainly.then(|| left / right),
        Op::Remainder => divides_plainly.then(|| left % right),
        Op::BitAnd => Some(left & right),
        Op::BitOr => Some(left | right),
        Op::BitXor => Some(left ^ right),
        Op::And => Some((left != 0 && right != 0).into()),
        Op::Or => Some((left != 0 || right != 0).into()),
        Op::Equal => Some((left == right).into()),
        Op::NotEqual => Some((left != right).into()),
        Op::Less => Some((left < right).into()),
        Op::LessEqual => Some((left <= right).into()),
        Op::Greater => Some((left > right).into()),
        Op::GreaterEqual => Some((left >= right).into()),
        _ => None,
    }
}
