//! What a script can really use, starting from the procedures that the engine calls.

use crate::tree::{
    Callee, Constant, ExprId, ExprKind, ProcedureId, Program, StmtKind, StringId, Var,
};
use crate::walk::Node;
use std::collections::BTreeMap;
use wayworn_formats::script::{Function, Meaning, Op, Procedure as Flags};

/// The procedures that the engine calls by name.
const HANDLERS: [&str; 24] = [
    "no",
    "spatial",
    "description",
    "desc",
    "pickup",
    "drop",
    "use",
    "use_obj_on",
    "use_skill_on",
    "talk",
    "critter",
    "combat",
    "damage",
    "map_enter",
    "map_exit",
    "create",
    "destroy",
    "look_at",
    "timed_event",
    "map_update",
    "push",
    "is_dropping",
    "combat_is_starting",
    "combat_is_over",
];

fn is_handler(name: &str) -> bool {
    const SUFFIX: &str = "_p_proc";
    let (stem, suffix) = name.split_at(name.len().saturating_sub(SUFFIX.len()));
    name.eq_ignore_ascii_case("start")
        || suffix.eq_ignore_ascii_case(SUFFIX)
            && HANDLERS
                .iter()
                .any(|known| known.eq_ignore_ascii_case(stem))
}

/// How reachable code uses a variable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Use {
    pub read: bool,
    pub written: bool,
}

impl Use {
    /// Whether it is read or written.
    pub fn any(self) -> bool {
        self.read || self.written
    }
}

/// What reachable code uses. Each list runs beside the [`Program`]'s list of the same name.
#[derive(Clone, Debug)]
pub struct Reach {
    pub procedures: Vec<bool>,
    pub globals: Vec<Use>,
    pub externals: Vec<Use>,
    pub strings: Vec<bool>,
    /// By procedure, for those whose code is reachable; empty for the others.
    pub locals: Vec<Vec<Use>>,
    /// The procedures whose code is reachable, those that are only inlined among them.
    pub(crate) walked: Vec<ProcedureId>,
    /// By procedure: whether it has the body of another inlined in it.
    pub(crate) inlines: Vec<bool>,
    pub(crate) queued: Vec<bool>,
    /// Some call takes its procedure's name from a string.
    calls_by_name: bool,
    /// The reachable strings not yet tried as procedures' names, and whether something
    /// is added to each, so that it may be only the start of one.
    possible_names: Vec<(StringId, bool)>,
}

impl Reach {
    /// Starts from handlers and from timed, conditional and exported procedures.
    pub fn of(program: &Program) -> Self {
        Self::keeping(program, None)
    }

    pub(crate) fn keeping(program: &Program, also: Option<ProcedureId>) -> Self {
        let mut reach = Self {
            procedures: vec![false; program.procedures.len()],
            globals: vec![Use::default(); program.globals.len()],
            externals: vec![Use::default(); program.externals.len()],
            strings: vec![false; program.strings.len()],
            locals: vec![Vec::new(); program.procedures.len()],
            walked: Vec::new(),
            inlines: vec![false; program.procedures.len()],
            queued: vec![false; program.procedures.len()],
            calls_by_name: false,
            possible_names: Vec::new(),
        };
        for external in program
            .externals
            .iter()
            .filter(|external| external.exported)
        {
            reach.constant(external.variable.initial);
        }
        for (id, procedure) in program.each_procedure() {
            let is_root = procedure.is(Flags::TIMED | Flags::CONDITIONAL | Flags::EXPORT)
                || program.keep_procedures && procedure.body.is_some();
            if is_root || is_handler(&procedure.name) || also == Some(id) {
                reach.keep(id);
            }
        }
        let (mut done, mut by_name) = (0, None);
        while let Some(&id) = reach.walked.get(done) {
            reach.walk(program, id);
            done += 1;
            if reach.calls_by_name {
                reach.keep_named(
                    program,
                    by_name.get_or_insert_with(|| callable_by_name(program)),
                );
            }
        }
        reach
    }

    fn keep(&mut self, id: ProcedureId) {
        self.procedures[id.index()] = true;
        self.queue(id);
    }

    fn queue(&mut self, id: ProcedureId) {
        if !std::mem::replace(&mut self.queued[id.index()], true) {
            self.walked.push(id);
        }
    }

    /// Keeps the procedures that a reachable string names, or begins to name.
    fn keep_named(&mut self, program: &Program, waiting: &mut BTreeMap<Vec<u8>, ProcedureId>) {
        while let Some((string, is_stem)) = self.possible_names.pop() {
            let text = program[string].to_ascii_lowercase();
            let last = if is_stem && !text.is_empty() {
                [&text[..], &[u8::MAX]].concat()
            } else {
                text.clone()
            };
            for (_, id) in waiting.extract_if(text..=last, |_, _| true) {
                self.keep(id);
            }
        }
    }

    fn walk(&mut self, program: &Program, id: ProcedureId) {
        let procedure = &program[id];
        self.locals[id.index()] = vec![Use::default(); procedure.locals.len()];
        for local in &procedure.locals {
            self.constant(local.initial);
        }
        if let Some(name) = procedure.name_string {
            self.constant(Constant::Str(name));
        }
        program.walk(id, |node| match node {
            Node::Expr(expr) => self.expr(program, id, expr),
            Node::Stmt(stmt) => match stmt.kind {
                StmtKind::Assign(var, _) => self.variable(program, id, var).written = true,
                StmtKind::CallAfter(callee, _)
                | StmtKind::CallWhen(callee, _)
                | StmtKind::Cancel(callee) => {
                    self.callee(callee);
                }
                StmtKind::Inlined { procedure, .. } => {
                    self.inlines[id.index()] = true;
                    self.queue(procedure);
                }
                _ => {}
            },
        });
    }

    #[inline]
    fn expr(&mut self, program: &Program, within: ProcedureId, expr: ExprId) {
        match program[expr].kind {
            ExprKind::Constant(constant) => self.constant(constant),
            ExprKind::Variable(var) => self.variable(program, within, var).read = true,
            ExprKind::Procedure(id) | ExprKind::ProcedureName(id) => self.keep(id),
            ExprKind::Call(callee, _) => self.callee(callee),
            ExprKind::Binary(Op::Add, left, _) => {
                if let ExprKind::Constant(Constant::Str(stem)) = program[left].kind {
                    self.possible_names.push((stem, true));
                }
            }
            ExprKind::Function(function, arguments) => {
                self.calls_by_name |= passes_name(program, function, &program[arguments]);
            }
            _ => {}
        }
    }

    fn callee(&mut self, callee: Callee) {
        match callee {
            Callee::Procedure(id) => self.keep(id),
            Callee::Named(_) => self.calls_by_name = true,
        }
    }

    fn constant(&mut self, constant: Constant) {
        if let Constant::Str(id) = constant
            && !std::mem::replace(&mut self.strings[id.index()], true)
        {
            self.possible_names.push((id, false));
        }
    }

    fn variable(&mut self, program: &Program, within: ProcedureId, var: Var) -> &mut Use {
        self.constant(program.variable(within, var).initial);
        match var {
            Var::Local(index) => &mut self.locals[within.index()][index as usize],
            Var::Global(index) => &mut self.globals[index as usize],
            Var::External(index) => &mut self.externals[index as usize],
        }
    }
}

fn callable_by_name(program: &Program) -> BTreeMap<Vec<u8>, ProcedureId> {
    let callable = program
        .each_procedure()
        .filter(|(_, it)| it.body.is_some() || it.is(Flags::IMPORT));
    callable
        .map(|(id, it)| (it.name.as_bytes().to_ascii_lowercase(), id))
        .collect()
}

/// Whether a function that takes a procedure may be given its name instead.
fn passes_name(program: &Program, function: Function, arguments: &[ExprId]) -> bool {
    function
        .info()
        .parameters
        .iter()
        .zip(arguments)
        .any(|(parameter, &argument)| {
            parameter.meaning == Meaning::Procedure
                && !matches!(
                    program[argument].kind,
                    ExprKind::Procedure(_)
                        | ExprKind::ProcedureName(_)
                        | ExprKind::Constant(Constant::Int(_))
                )
        })
}
