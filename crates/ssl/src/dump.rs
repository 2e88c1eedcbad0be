//! The tree as indented text, for people.

use crate::reach::Reach;
use crate::tree::{Callee, Constant, ExprKind, ProcedureId, Program, StmtKind, Var};
use crate::walk::Node;
use std::fmt::Write;

impl Program {
    /// One line for each node of the procedures that can be reached.
    pub fn dump(&self, reach: &Reach) -> String {
        const DEEPEST_INDENT: usize = 100;
        let mut text = String::new();
        for (id, procedure) in self
            .each_procedure()
            .filter(|(id, _)| reach.queued[id.index()])
        {
            _ = writeln!(text, "procedure {}", procedure.name);
            self.walk_with_depth(id, |node, depth| {
                let label = match node {
                    Node::Stmt(stmt) => self.statement_label(id, stmt.kind),
                    Node::Expr(expr) => self.expression_label(id, self[expr].kind),
                };
                _ = writeln!(text, "{}{label}", "  ".repeat(depth.min(DEEPEST_INDENT)));
            });
        }
        text
    }

    fn variable_label(&self, within: ProcedureId, var: Var) -> String {
        match (var, self.variable(within, var).name.as_str()) {
            (Var::Local(index), "") => format!("hidden.{index}"),
            (_, name) => name.into(),
        }
    }

    fn callee_label(&self, callee: Callee) -> &str {
        match callee {
            Callee::Procedure(id) => &self[id].name,
            Callee::Named(_) => "by name",
        }
    }

    fn statement_label(&self, within: ProcedureId, statement: StmtKind) -> String {
        match statement {
            StmtKind::Block(_) => "begin".into(),
            StmtKind::If { .. } => "if".into(),
            StmtKind::Loop { .. } => "while".into(),
            StmtKind::Assign(var, _) => format!("{} :=", self.variable_label(within, var)),
            StmtKind::Evaluate(_) => "do".into(),
            StmtKind::Return(_) => "return".into(),
            StmtKind::Break => "break".into(),
            StmtKind::Continue => "continue".into(),
            StmtKind::CallAfter(callee, _) => format!("call {} in", self.callee_label(callee)),
            StmtKind::CallWhen(callee, _) => format!("call {} when", self.callee_label(callee)),
            StmtKind::Cancel(callee) => format!("cancel {}", self.callee_label(callee)),
            StmtKind::Control(op, _) => op.name().into(),
            StmtKind::Inlined { procedure, .. } => format!("inline {}", self[procedure].name),
        }
    }

    fn expression_label(&self, within: ProcedureId, expression: ExprKind) -> String {
        match expression {
            ExprKind::Constant(Constant::Int(value)) => value.to_string(),
            ExprKind::Constant(Constant::Float(value)) => format!("{value:?}"),
            ExprKind::Constant(Constant::Str(id)) => {
                format!("{:?}", String::from_utf8_lossy(&self[id]))
            }
            ExprKind::Variable(var) => self.variable_label(within, var),
            ExprKind::Procedure(id) => format!("procedure {}", self[id].name),
            ExprKind::ProcedureName(id) => format!("@{}", self[id].name),
            ExprKind::Unary(op, _) | ExprKind::Binary(op, ..) => op.name().into(),
            ExprKind::ShortCircuit(op, ..) => format!("{}, stopping early", op.name()),
            ExprKind::Choice { .. } => "value, condition, alternative".into(),
            ExprKind::Function(function, _) => function.name().into(),
            ExprKind::Call(callee, _) => format!("call {}", self.callee_label(callee)),
            ExprKind::List(_) => "list".into(),
            ExprKind::Map(_) => "map".into(),
        }
    }
}
