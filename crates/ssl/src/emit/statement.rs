//! Code for statements.

use super::{Emitter, Hole};
use crate::optimise::leaves;
use crate::source::Pos;
use crate::tree::{Arm, Block, ExprId, ExprKind, Stmt, StmtKind};
use wayworn_formats::script::Op;

impl Emitter<'_> {
    pub(super) fn block(&mut self, block: Block) {
        for stmt in &self.program[block] {
            self.statement(stmt);
        }
    }

    fn statement(&mut self, stmt: &Stmt) {
        self.mark(stmt.pos);
        match stmt.kind {
            StmtKind::Block(block) => self.block(block),
            StmtKind::If { arms, otherwise } => self.if_chain(&self.program[arms], otherwise),
            StmtKind::Loop {
                condition,
                body,
                step,
            } => self.repeat(stmt.pos, condition, body, step),
            StmtKind::Assign(var, value) => {
                self.expr(value);
                self.variable(var, [Op::Store, Op::StoreGlobal, Op::StoreExternal]);
            }
            StmtKind::Evaluate(call) => {
                self.expr(call);
                if !matches!(self.program[call].kind, ExprKind::Function(function, _) if function.info().result.is_none())
                {
                    self.put(Op::Pop);
                }
            }
            StmtKind::Return(value) => self.return_value(value),
            // A loop keeps the address of its exit on the stack.
            StmtKind::Break => self.put(Op::Jump),
            StmtKind::Continue => {
                let step = self.jump();
                self.continues.push(step);
            }
            StmtKind::CallAfter(callee, delay) => {
                self.expr(delay);
                self.checked_callee(callee, 0);
                self.put(Op::CallAt);
            }
            StmtKind::CallWhen(callee, condition) => {
                let address = self.detached_condition(condition);
                self.number(address);
                self.checked_callee(callee, 0);
                self.put(Op::CallCondition);
            }
            StmtKind::Cancel(callee) => {
                self.callee(callee);
                self.put(Op::Cancel);
            }
            StmtKind::Control(op, operand) => {
                operand.into_iter().for_each(|operand| self.expr(operand));
                self.put(op);
            }
            StmtKind::Inlined {
                procedure,
                first_local,
            } => {
                self.first_local += first_local;
                self.program[procedure]
                    .body
                    .into_iter()
                    .for_each(|body| self.block(body));
                self.first_local -= first_local;
            }
        }
    }

    fn if_chain(&mut self, arms: &[Arm], otherwise: Option<Block>) {
        let mut exits = Vec::new();
        for (index, arm) in arms.iter().enumerate() {
            self.mark(arm.pos);
            if index + 1 == arms.len() && otherwise.is_none() {
                self.last_arm(arm, &mut exits);
                break;
            }
            let next = self.skip_unless(arm.condition);
            self.block(arm.body);
            if !(self.compact && leaves(self.program, arm.body)) {
                exits.push(self.jump());
            }
            self.land(next);
        }
        otherwise.into_iter().for_each(|block| self.block(block));
        exits.into_iter().for_each(|exit| self.land(exit));
    }

    /// With no `else`, `if a andalso b` is shorter as one `if` inside another.
    fn last_arm(&mut self, arm: &Arm, exits: &mut Vec<Hole>) {
        let outer = self.chain.len();
        self.chain.push(arm.condition);
        while self.chain.len() > outer
            && let Some(test) = self.chain.pop()
        {
            match self.stops_early(test) {
                Some((Op::And, left, right)) if self.compact => self.chain.extend([right, left]),
                _ => exits.push(self.skip_unless(test)),
            }
        }
        self.block(arm.body);
    }

    pub(super) fn skip_unless(&mut self, condition: ExprId) -> Hole {
        let target = self.hole();
        self.expr(condition);
        self.put(Op::If);
        target
    }

    fn repeat(&mut self, pos: Pos, condition: ExprId, body: Block, step: Block) {
        let (exit, outer_continues) = (self.hole(), self.continues.len());
        let top = self.here();
        self.expr(condition);
        self.put(Op::While);
        self.block(body);
        let next = if self.program[step].is_empty() {
            top
        } else {
            self.here()
        };
        for hole in self.continues.split_off(outer_continues) {
            self.fill(hole, next);
        }
        self.block(step);
        for hole in self.continues.split_off(outer_continues) {
            self.fill(hole, top);
        }
        self.mark(pos);
        self.number(top);
        self.put(Op::Jump);
        self.land(exit);
    }
}
