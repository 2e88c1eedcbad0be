//! Which procedures an expression can stand for.

use std::collections::{BTreeMap, BTreeSet};
use wayworn_ssl::tree::{Callee, Constant, ExprId, ExprKind, ProcedureId, Program, StmtKind, Var};

pub type Procedures = BTreeSet<ProcedureId>;

/// A variable, with its procedure if it is a local one.
type Holder = (Option<ProcedureId>, Var);

fn holder(procedure: ProcedureId, var: Var) -> Holder {
    (matches!(var, Var::Local(_)).then_some(procedure), var)
}

/// The procedures that expressions name.
pub struct Names<'a> {
    program: &'a Program,
    by_name: BTreeMap<Vec<u8>, ProcedureId>,
    held: BTreeMap<Holder, Procedures>,
    /// Parameters whose procedure calls them, as the one behind `Converse` does.
    called: BTreeSet<Holder>,
}

impl<'a> Names<'a> {
    pub fn gather(program: &'a Program) -> Self {
        let by_name = (program.each_procedure())
            .map(|(id, it)| (it.name.as_bytes().to_ascii_lowercase(), id));
        let mut names = Self {
            program,
            by_name: by_name.collect(),
            held: BTreeMap::new(),
            called: BTreeSet::new(),
        };
        for (id, _) in program.each_procedure() {
            program.walk(id, |node| match node {
                wayworn_ssl::Node::Stmt(stmt) => {
                    if let StmtKind::Assign(var, value) = stmt.kind {
                        names.store(holder(id, var), id, value);
                    }
                }
                wayworn_ssl::Node::Expr(expr) => match program[expr].kind {
                    ExprKind::Call(Callee::Procedure(callee), arguments) => {
                        for (index, &value) in (0..).zip(&program[arguments]) {
                            names.store(holder(callee, Var::Local(index)), id, value);
                        }
                    }
                    ExprKind::Call(Callee::Named(name), _) => {
                        names.called.extend(names.parameter(id, name));
                    }
                    _ => {}
                },
            });
        }
        names
    }

    fn store(&mut self, holder: Holder, procedure: ProcedureId, value: ExprId) {
        let named = self.of(procedure, value);
        self.held.entry(holder).or_default().extend(named);
    }

    fn parameter(&self, procedure: ProcedureId, expr: ExprId) -> Option<Holder> {
        match self.program[expr].kind {
            ExprKind::Variable(var @ Var::Local(index)) => ((index as usize)
                < self.program[procedure].parameters)
                .then(|| holder(procedure, var)),
            _ => None,
        }
    }

    pub fn of(&self, procedure: ProcedureId, expr: ExprId) -> Procedures {
        match self.program[expr].kind {
            ExprKind::Procedure(id) | ExprKind::ProcedureName(id) => [id].into(),
            ExprKind::Constant(Constant::Str(name)) => {
                let name = self.program[name].to_ascii_lowercase();
                self.by_name.get(&name).into_iter().copied().collect()
            }
            ExprKind::Variable(var) => self
                .held
                .get(&holder(procedure, var))
                .cloned()
                .unwrap_or_default(),
            ExprKind::Choice { yes, no, .. } => &self.of(procedure, yes) | &self.of(procedure, no),
            _ => Procedures::new(),
        }
    }

    pub fn called_by(
        &self,
        procedure: ProcedureId,
        callee: Callee,
        arguments: &[ExprId],
    ) -> Procedures {
        match callee {
            // That link belongs to the caller, with the caller's conditions.
            Callee::Named(name) if self.parameter(procedure, name).is_some() => Procedures::new(),
            Callee::Named(name) => self.of(procedure, name),
            Callee::Procedure(id) => ((0..).zip(arguments))
                .filter(|&(index, _)| self.called.contains(&holder(id, Var::Local(index))))
                .flat_map(|(_, &argument)| self.of(procedure, argument))
                .chain([id])
                .collect(),
        }
    }
}
