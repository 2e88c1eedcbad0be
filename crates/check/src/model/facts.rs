//! What is kept of a script once its tree is gone.

use crate::Site;
use crate::analysis::{Call, Ints, Script};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use wayworn_engine::game::ScriptId;
use wayworn_formats::script::{Function, Meaning, Op};
use wayworn_ssl::tree::{ExprId, ExprKind, StmtKind, Var};
use wayworn_ssl::{Diagnostic, Node};

/// More numbers than this are not a choice between messages or states.
const MAX_CHOICES: u64 = 256;

/// A variable that a saved game keeps, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variable {
    Global(i32),
    /// Of whichever map the script runs on.
    Map(i32),
    /// Of the script's object.
    Local(i32),
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Global(index) => write!(f, "global variable {index}"),
            Self::Map(index) => write!(f, "map variable {index}"),
            Self::Local(index) => write!(f, "local variable {index}"),
        }
    }
}

/// One read or write of a [`Variable`].
#[derive(Clone, Debug)]
pub struct Access {
    pub variable: Variable,
    /// The macro that gave its index.
    pub name: Option<Arc<str>>,
    pub action: Action,
    pub site: Site,
    /// Whether the author named the variable on that line, and no macro did.
    pub is_typed: bool,
}

impl Access {
    pub fn is_read(&self) -> bool {
        matches!(self.action, Action::Read(_))
    }

    /// Its variable, by name if it has one.
    pub fn subject(&self) -> String {
        self.name
            .as_ref()
            .map_or_else(|| self.variable.to_string(), |name| format!("`{name}`"))
    }
}

/// What an [`Access`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Read(Option<Test>),
    /// Stores one of these.
    Set(Ints),
    /// Adds this to what it holds.
    Add(i32),
    SetBits(i32),
    ClearBits(i32),
    /// Stores something that is worked out in play.
    Compute,
}

/// What a read asks of the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Whether it is, or is not, this.
    Equals(i32),
    /// Whether any of these bits is set.
    Bits(i32),
}

/// A message, or a choice of them, that a script shows.
#[derive(Clone, Debug)]
pub struct MessageUse {
    /// The script whose file it is taken from.
    pub list: ScriptId,
    /// `None` if they are worked out in play.
    pub ids: Option<Ints>,
    pub site: Site,
}

/// A use of a variable that scripts share by name.
#[derive(Clone, Debug)]
pub struct Shared {
    pub name: String,
    pub site: Site,
    pub role: Role,
}

/// What a script does with a [`Shared`] variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Export,
    Read,
    Write,
}

/// What one script does, in the code that can run.
#[derive(Clone, Debug)]
pub struct ScriptFacts {
    pub id: ScriptId,
    /// Of its source, in the game's search path.
    pub path: Arc<str>,
    pub diagnostics: Vec<Diagnostic>,
    /// False if it does not compile, and so nothing is known of it.
    pub is_read: bool,
    pub accesses: Vec<Access>,
    /// The functions with which it sets a variable whose index is worked out in play.
    pub blind_writes: Vec<Function>,
    /// The indices that it names outside a read or write, as in a list that a loop goes through.
    pub mentions: Vec<Variable>,
    pub messages: Vec<MessageUse>,
    pub shared: Vec<Shared>,
    /// In a game, the names of its constants and the texts it loads maps by.
    pub names: BTreeSet<String>,
}

impl ScriptFacts {
    pub(super) fn new(id: ScriptId, path: &str, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            id,
            path: path.into(),
            diagnostics,
            is_read: false,
            accesses: Vec::new(),
            blind_writes: Vec::new(),
            mentions: Vec::new(),
            messages: Vec::new(),
            shared: Vec::new(),
            names: BTreeSet::new(),
        }
    }

    pub(super) fn accesses_to(&self, variable: Variable) -> impl Iterator<Item = &Access> {
        (self.accesses.iter()).filter(move |it| it.variable == variable)
    }

    /// Whether it sets variables of this one's kind by an index that is worked out in play.
    pub(super) fn writes_blindly(&self, variable: Variable) -> bool {
        self.blind_writes.contains(&match variable {
            Variable::Global(_) => Function::SetGlobalVar,
            Variable::Map(_) => Function::SetMapVar,
            Variable::Local(_) => Function::SetLocalVar,
        })
    }

    pub(super) fn gather(&mut self, script: &Script) {
        self.is_read = true;
        let tests = tests(script);
        for call in script.calls() {
            self.gather_accesses(script, call, &tests);
            self.gather_messages(script, call);
        }
        if !self.blind_writes.is_empty() {
            self.gather_mentions(script);
        }
        self.gather_shared(script);
        if !script.game.is_mod() {
            let constants = script
                .expressions()
                .filter_map(|(_, expr)| script.constant_name(expr));
            self.names
                .extend(constants.map(|(name, _)| name.to_owned()));
            if script
                .calls()
                .any(|call| call.function == Function::LoadMap)
            {
                self.names.extend(
                    script
                        .program
                        .strings
                        .iter()
                        .map(|it| String::from_utf8_lossy(it).into_owned()),
                );
            }
        }
    }

    fn gather_accesses(&mut self, script: &Script, call: Call, tests: &FxHashMap<ExprId, Test>) {
        let (variable, reader): (fn(i32) -> Variable, _) = match call.function {
            Function::GlobalVar | Function::SetGlobalVar => (Variable::Global, Function::GlobalVar),
            Function::MapVar | Function::SetMapVar => (Variable::Map, Function::MapVar),
            Function::LocalVar | Function::SetLocalVar => (Variable::Local, Function::LocalVar),
            _ => return,
        };
        let index = call.arguments[0];
        let action = match call.arguments.get(1) {
            Some(&value) => written(script, reader, index, value),
            None => Action::Read(tests.get(&call.expr).copied()),
        };
        let Some(indices) = choices(script, index) else {
            if call.function != reader && !self.blind_writes.contains(&call.function) {
                self.blind_writes.push(call.function);
            }
            return;
        };
        let name = script.constant_name(index);
        self.accesses.extend(indices.iter().map(|number| Access {
            variable: variable(number),
            name: name.map(|(name, _)| name.into()),
            action: action.clone(),
            site: script.site_of(call.procedure, call.expr),
            is_typed: script.is_typed(name.map_or(script.program[index].pos, |(_, used)| used)),
        }));
    }

    fn gather_mentions(&mut self, script: &Script) {
        let mention = |(_, expr)| {
            let value = script.value(expr)?;
            match value.meaning? {
                Meaning::GlobalVariable => value.single().map(Variable::Global),
                Meaning::MapVariable => value.single().map(Variable::Map),
                _ => None,
            }
        };
        self.mentions = script.expressions().filter_map(mention).collect();
        self.mentions.sort_unstable();
        self.mentions.dedup();
    }

    fn gather_messages(&mut self, script: &Script, call: Call) {
        let argument = |meaning| {
            let position =
                (call.function.info().parameters.iter()).position(|it| it.meaning == meaning);
            call.arguments.get(position?).copied()
        };
        let Some((list, id)) = argument(Meaning::MessageList).zip(argument(Meaning::Message))
        else {
            return;
        };
        if script.value(id).is_some_and(|id| id.is(Meaning::Text)) {
            return;
        }
        let lists = choices(script, list).into_iter().flat_map(Ints::iter);
        // Which number goes with which list is not known.
        let ids =
            choices(script, id).filter(|_| script.int(list).is_some() || script.int(id).is_some());
        self.messages.extend(lists.map(|list| MessageUse {
            list: if list == 0 && !script.game.is_mod() {
                script.id
            } else {
                ScriptId(list)
            },
            ids: ids.cloned(),
            site: script.site_of(call.procedure, id),
        }));
    }

    fn gather_shared(&mut self, script: &Script) {
        let program = script.program;
        for external in program.externals.iter().filter(|it| it.exported) {
            let (path, line) = program.source_map.line(external.variable.pos);
            let (name, site) = (external.variable.name.clone(), Site::new(path, line));
            self.shared.push(Shared {
                name,
                site,
                role: Role::Export,
            });
        }
        for &id in script
            .procedures()
            .iter()
            .filter(|_| !program.externals.is_empty())
        {
            program.walk(id, |node| {
                let (var, role, pos, runs) = match node {
                    Node::Stmt(stmt) => match stmt.kind {
                        StmtKind::Assign(var, value) => (var, Role::Write, stmt.pos, value),
                        _ => return,
                    },
                    Node::Expr(expr) => match program[expr].kind {
                        ExprKind::Variable(var) => (var, Role::Read, program[expr].pos, expr),
                        _ => return,
                    },
                };
                if matches!(var, Var::External(_)) && script.value(runs).is_some() {
                    let name = program.variable(id, var).name.clone();
                    self.shared.push(Shared {
                        name,
                        site: script.site(id, pos),
                        role,
                    });
                }
            });
        }
    }
}

fn choices<'a>(script: &'a Script, expr: ExprId) -> Option<&'a Ints> {
    let ints = script.value(expr)?.spelled_out()?;
    (ints.len() <= MAX_CHOICES).then_some(ints)
}

fn written(script: &Script, reader: Function, index: ExprId, value: ExprId) -> Action {
    let is_itself = |expr| {
        (script.function(expr)).is_some_and(|(function, arguments)| {
            function == reader && script.are_same(arguments[0], index)
        })
    };
    if let ExprKind::Binary(op, left, right) = script.program[value].kind
        && let Some(amount) = script.int(right).filter(|_| is_itself(left))
    {
        match op {
            Op::Add => return Action::Add(amount),
            Op::Subtract => return Action::Add(amount.wrapping_neg()),
            Op::BitOr => return Action::SetBits(amount),
            Op::BitAnd => return Action::ClearBits(!amount),
            _ => {}
        }
    }
    let ints = script.value(value).map(|value| &value.ints);
    (ints.filter(|ints| ints.len() <= MAX_CHOICES).cloned()).map_or(Action::Compute, Action::Set)
}

/// The expressions that are tested against a constant.
fn tests(script: &Script) -> FxHashMap<ExprId, Test> {
    let test = |(_, expr): (_, ExprId)| match script.program[expr].kind {
        ExprKind::Binary(Op::Equal | Op::NotEqual, left, right) => {
            Some((left, Test::Equals(script.int(right)?)))
        }
        ExprKind::Binary(Op::BitAnd, left, right) => Some((left, Test::Bits(script.int(right)?))),
        _ => None,
    };
    script.expressions().filter_map(test).collect()
}
