//! Following a script's statements with sets of values in place of values.
//!
//! Within a procedure, assignments and tests are followed path by path. Between procedures,
//! each variable, parameter and result has one summary. Rounds repeat until those stop growing.

use super::knowledge::{Known, Summary};
use super::shape::{Parts, Shapes};
use super::{Guard, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use wayworn_formats::script::Procedure as Flags;
use wayworn_ssl::Reach;
use wayworn_ssl::tree::{
    Arm, Block, Callee, Constant, ExprId, ExprKind, ProcedureId, Program, StmtKind, Var,
};

/// From this round on, a summary that grows gives up its bounds.
const HASTY_ROUND: usize = 2;
/// Before this round, every summary gives up everything.
const LAST_ROUND: usize = 8;

/// What the last round saw.
#[derive(Default)]
pub struct Seen {
    /// By expression. `None` for code that cannot run.
    pub values: Vec<Option<Value>>,
    /// Every expression that can run, each after its operands, with its innermost guard.
    pub order: Vec<(ProcedureId, ExprId, Option<usize>)>,
    /// Each with the guard around it.
    pub guards: Vec<(Guard, Option<usize>)>,
    /// The reads of variables whose values come from other procedures.
    pub given: FxHashSet<ExprId>,
    /// Those that a handler leads to, if only through code that is switched off.
    pub reachable: Vec<ProcedureId>,
    /// Those that can run.
    pub procedures: Vec<ProcedureId>,
}

/// Something that has a [`Summary`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Script(u32),
    Local(ProcedureId, u32),
    Parameter(ProcedureId, u32),
    Result(ProcedureId),
}

/// Code whose effects are needed before it has been followed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Region {
    Procedure(ProcedureId),
    /// By its condition.
    Loop(ExprId),
}

pub(super) struct Flow<'a> {
    pub program: &'a Program,
    pub shapes: Shapes,
    pub seen: Seen,
    pub current: ProcedureId,
    /// What the region that is being followed has changed so far.
    pub changed: Parts,
    pub depth: usize,
    summaries: FxHashMap<Holder, Summary>,
    effects: FxHashMap<Region, Parts>,
    queued: Vec<bool>,
    round: usize,
    is_stale: bool,
}

pub fn follow(program: &Program) -> (Seen, Shapes) {
    let reach = Reach::of(program);
    let mut flow = Flow {
        program,
        shapes: Shapes::default(),
        seen: Seen::default(),
        current: ProcedureId(0),
        changed: Parts::NONE,
        depth: 0,
        summaries: FxHashMap::default(),
        effects: FxHashMap::default(),
        queued: Vec::new(),
        round: 0,
        is_stale: true,
    };
    let reachable = (program.each_procedure()).filter(|(id, _)| reach.procedures[id.index()]);
    let reachable: Vec<_> = reachable.map(|(id, _)| id).collect();
    for &id in &reachable {
        flow.shapes.add(program, &program[id]);
    }
    let roots = roots(program, &reachable);
    while flow.is_stale && flow.round <= LAST_ROUND {
        flow.run_round(&roots);
        flow.round += 1;
    }
    flow.seen.reachable = reachable;
    (flow.seen, flow.shapes)
}

/// Whether the engine calls a procedure of this name.
pub fn is_handler(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name == "start" || name.ends_with("_p_proc")
}

/// The procedures that may run although no code here names them.
fn roots(program: &Program, reachable: &[ProcedureId]) -> Vec<ProcedureId> {
    let mut is_named = vec![false; program.procedures.len()];
    for &id in reachable {
        for expr in program[id].expressions() {
            if let ExprKind::Procedure(named) | ExprKind::Call(Callee::Procedure(named), _) =
                program[expr].kind
            {
                is_named[named.index()] |= named != id;
            }
        }
    }
    let strings = FxHashSet::from_iter(program.strings.iter().map(|it| it.to_ascii_lowercase()));
    let is_root = |id: &ProcedureId| {
        let name = program[*id].name.to_ascii_lowercase();
        !is_named[id.index()]
            || is_handler(&name)
            || strings.contains(name.as_bytes())
            || program[*id].is(Flags::TIMED | Flags::CONDITIONAL | Flags::EXPORT)
    };
    reachable.iter().copied().filter(is_root).collect()
}

impl Flow<'_> {
    fn run_round(&mut self, roots: &[ProcedureId]) {
        self.is_stale = false;
        self.seen = Seen::default();
        self.seen.values = vec![None; self.shapes.expression_count()];
        self.queued = vec![false; self.program.procedures.len()];
        (self.summaries.values_mut()).for_each(|summary| summary.was_read = false);
        roots.iter().for_each(|&root| self.enter_from_outside(root));
        let mut done = 0;
        while let Some(&id) = self.seen.procedures.get(done) {
            self.procedure(id);
            done += 1;
        }
    }

    pub fn enter_from_outside(&mut self, id: ProcedureId) {
        self.enter(id, &vec![Value::unknown(); self.program[id].parameters]);
    }

    pub fn enter(&mut self, id: ProcedureId, arguments: &[Value]) {
        for (position, argument) in (0..).zip(arguments) {
            self.admit(Holder::Parameter(id, position), argument);
        }
        if !std::mem::replace(&mut self.queued[id.index()], true) {
            self.seen.procedures.push(id);
        }
    }

    fn summary(&mut self, holder: Holder) -> &mut Summary {
        self.summaries.entry(holder).or_insert_with(|| {
            Summary::new(match holder {
                Holder::Script(index) => {
                    Value::constant(self.program.globals[index as usize].initial)
                }
                _ => Value::nothing(),
            })
        })
    }

    pub fn recall(&mut self, holder: Holder) -> Value {
        match self.round {
            LAST_ROUND => Value::unknown(),
            _ => self.summary(holder).read(),
        }
    }

    pub fn peek(&self, holder: Holder) -> Option<&Value> {
        self.summaries.get(&holder).map(|summary| &summary.value)
    }

    fn admit(&mut self, holder: Holder, value: &Value) {
        let in_haste = self.round >= HASTY_ROUND;
        self.is_stale |= self.summary(holder).admit(value, in_haste);
    }

    pub fn holder(&self, var: Var) -> Option<Holder> {
        match var {
            Var::Local(index) => Some(Holder::Local(self.current, index)),
            Var::Global(index) => Some(Holder::Script(index)),
            Var::External(_) => None,
        }
    }

    /// What a region changes, as far as is known yet.
    pub fn effects_of(&mut self, region: Region) -> Parts {
        match self.round {
            LAST_ROUND => Parts::EVERYTHING,
            _ => *self.effects.entry(region).or_default(),
        }
    }

    fn within(&mut self, region: Region, follow: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.changed);
        follow(self);
        let before = self.effects.get(&region).copied();
        let now = self.changed | before.unwrap_or_default();
        self.is_stale |= before.is_some_and(|before| before != now);
        self.effects.insert(region, now);
        self.changed |= outer;
    }

    pub fn change(&mut self, parts: Parts, known: &mut Known) {
        if parts != Parts::NONE {
            self.changed |= parts;
            known.forget(parts, &self.shapes);
        }
    }

    fn procedure(&mut self, id: ProcedureId) {
        let procedure = &self.program[id];
        (self.current, self.changed) = (id, Parts::NONE);
        let mut known = Known::default();
        for (index, local) in (0..).zip(&procedure.locals) {
            let value = match (index as usize) < procedure.parameters {
                true => self.recall(Holder::Parameter(id, index)),
                false => Value::constant(local.initial),
            };
            self.store(Var::Local(index), value, &mut known);
        }
        self.within(Region::Procedure(id), |flow| {
            if let Some(condition) = procedure.condition {
                flow.evaluate(condition, &mut known);
            }
            let Some(body) = procedure.body else {
                flow.changed = Parts::OUTSIDE;
                return flow.admit(Holder::Result(id), &Value::unknown());
            };
            if flow.block(body, known).is_some() {
                flow.admit(Holder::Result(id), &Value::constant(Constant::Int(0)));
            }
        });
    }

    fn store(&mut self, var: Var, value: Value, known: &mut Known) {
        if let Some(holder) = self.holder(var) {
            self.admit(holder, &value);
        }
        known.learn(self.shapes.variable(var), value);
    }

    /// What is known after the block, unless it never ends.
    fn block(&mut self, block: Block, known: Known) -> Option<Known> {
        let mut statements = self.program[block].iter();
        statements.try_fold(known, |known, stmt| self.statement(stmt.kind, known))
    }

    fn statement(&mut self, statement: StmtKind, mut known: Known) -> Option<Known> {
        match statement {
            StmtKind::Block(block) => return self.block(block, known),
            StmtKind::If { arms, otherwise } => {
                return self.choose(&self.program[arms], otherwise, known);
            }
            StmtKind::Loop {
                condition,
                body,
                step,
            } => self.repeat(condition, [body, step], &mut known),
            StmtKind::Assign(var, value) => {
                let value = self.evaluate(value, &mut known);
                self.change(Parts::variable(var), &mut known);
                self.store(var, value, &mut known);
            }
            StmtKind::Evaluate(expr) => _ = self.evaluate(expr, &mut known),
            StmtKind::Return(value) => {
                let value = value.map(|value| self.evaluate(value, &mut known));
                let value = value.unwrap_or(Value::constant(Constant::Int(0)));
                self.admit(Holder::Result(self.current), &value);
                return None;
            }
            StmtKind::Break | StmtKind::Continue => return None,
            StmtKind::CallAfter(callee, trigger) | StmtKind::CallWhen(callee, trigger) => {
                self.evaluate(trigger, &mut known);
                if let Callee::Procedure(id) = callee {
                    self.enter_from_outside(id);
                }
            }
            StmtKind::Control(_, operand) => {
                operand.map(|operand| self.evaluate(operand, &mut known));
                self.change(Parts::OUTSIDE, &mut known);
            }
            StmtKind::Cancel(_) | StmtKind::Inlined { .. } => {}
        }
        Some(known)
    }

    fn choose(&mut self, arms: &[Arm], otherwise: Option<Block>, known: Known) -> Option<Known> {
        let outer = known.guard;
        let (mut untaken, mut after) = (Some(known), None);
        for arm in arms {
            let Some(known) = untaken else { break };
            let (yes, no) = self.guarded(arm.condition, known);
            after = Known::meet(after, yes.and_then(|yes| self.block(arm.body, yes)), outer);
            untaken = no;
        }
        if let Some(otherwise) = otherwise {
            untaken = untaken.and_then(|known| self.block(otherwise, known));
        }
        Known::meet(after, untaken, outer)
    }

    /// Like [`Flow::branch`], and notes that what follows depends on the condition.
    fn guarded(&mut self, condition: ExprId, known: Known) -> (Option<Known>, Option<Known>) {
        let outer = known.guard;
        let (mut yes, mut no) = self.branch(condition, known);
        if let (Some(yes), Some(no)) = (&mut yes, &mut no) {
            for (known, holds) in [(yes, true), (no, false)] {
                known.guard = Some(self.seen.guards.len());
                self.seen.guards.push((Guard { condition, holds }, outer));
            }
        }
        (yes, no)
    }

    /// Whatever the loop changes is known only by its summary, inside it and after it.
    fn repeat(&mut self, condition: ExprId, [body, step]: [Block; 2], known: &mut Known) {
        let region = Region::Loop(condition);
        let effects = self.effects_of(region);
        self.change(effects, known);
        self.within(region, |flow| {
            if let (Some(inside), _) = flow.guarded(condition, known.clone()) {
                flow.block(body, inside);
                flow.block(step, known.clone());
            }
        });
        known.forget(self.changed, &self.shapes);
    }
}
