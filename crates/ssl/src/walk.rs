//! Visiting every node of a procedure.

use crate::tree::{Block, ExprId, ExprKind, ProcedureId, Program, Stmt, StmtKind};

/// What [`Program::walk`] shows its visitor.
#[derive(Clone, Copy, Debug)]
pub enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(ExprId),
}

impl Program {
    /// Visits the nodes of a procedure in the order written, each before those inside it.
    pub fn walk(&self, procedure: ProcedureId, mut visit: impl FnMut(Node)) {
        self.walk_with_depth(procedure, |node, _| visit(node));
    }

    pub(crate) fn walk_with_depth(&self, procedure: ProcedureId, visit: impl FnMut(Node, usize)) {
        let mut walker = Walker {
            program: self,
            waiting: Vec::new(),
            depth: 0,
            visit,
        };
        walker.expr(self[procedure].condition);
        walker.block(self[procedure].body);
    }

    /// Visits the direct operands of an expression, in the order they are written.
    #[inline]
    pub fn operands(&self, expr: ExprId, mut visit: impl FnMut(ExprId)) {
        match self[expr].kind {
            ExprKind::Constant(_)
            | ExprKind::Variable(_)
            | ExprKind::Procedure(_)
            | ExprKind::ProcedureName(_) => {}
            ExprKind::Unary(_, operand) => visit(operand),
            ExprKind::Binary(_, left, right) | ExprKind::ShortCircuit(_, left, right) => {
                [left, right].into_iter().for_each(visit);
            }
            ExprKind::Choice { condition, yes, no } => {
                [yes, condition, no].into_iter().for_each(visit)
            }
            ExprKind::Call(callee, list) => {
                callee
                    .name()
                    .iter()
                    .chain(&self[list])
                    .copied()
                    .for_each(visit);
            }
            ExprKind::Function(_, list) | ExprKind::List(list) | ExprKind::Map(list) => {
                self[list].iter().copied().for_each(visit);
            }
        }
    }
}

struct Walker<'a, F> {
    program: &'a Program,
    waiting: Vec<(ExprId, usize)>,
    depth: usize,
    visit: F,
}

impl<F: FnMut(Node, usize)> Walker<'_, F> {
    fn expr(&mut self, root: impl Into<Option<ExprId>>) {
        self.waiting
            .extend(root.into().map(|root| (root, self.depth + 1)));
        while let Some((expr, depth)) = self.waiting.pop() {
            (self.visit)(Node::Expr(expr), depth);
            let first = self.waiting.len();
            self.program
                .operands(expr, |operand| self.waiting.push((operand, depth + 1)));
            self.waiting[first..].reverse();
        }
    }

    fn block(&mut self, block: Option<Block>) {
        self.depth += 1;
        for stmt in block.map_or(&[][..], |block| &self.program[block]) {
            (self.visit)(Node::Stmt(stmt), self.depth);
            match stmt.kind {
                StmtKind::Block(block) => self.block(Some(block)),
                StmtKind::If { arms, otherwise } => {
                    for arm in &self.program[arms] {
                        self.expr(arm.condition);
                        self.block(Some(arm.body));
                    }
                    self.block(otherwise);
                }
                StmtKind::Loop {
                    condition,
                    body,
                    step,
                } => {
                    self.expr(condition);
                    self.block(Some(body));
                    self.block(Some(step));
                }
                StmtKind::Assign(_, value) | StmtKind::Evaluate(value) => self.expr(value),
                StmtKind::Return(value) | StmtKind::Control(_, value) => self.expr(value),
                StmtKind::CallAfter(callee, trigger) | StmtKind::CallWhen(callee, trigger) => {
                    self.expr(callee.name());
                    self.expr(trigger);
                }
                StmtKind::Cancel(callee) => self.expr(callee.name()),
                StmtKind::Break | StmtKind::Continue | StmtKind::Inlined { .. } => {}
            }
        }
        self.depth -= 1;
    }
}
