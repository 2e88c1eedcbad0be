//! A script with every name resolved and every node's position.
//!
//! Nodes live in the [`Program`] and are reached by indexing it: `program[expr]`,
//! `program[block]`. Shorthand is spelled out: `for` and `foreach` are a [`StmtKind::Loop`],
//! `switch` is an [`StmtKind::If`], `a += b` is `a := a + b`, and `a[i]` calls `get_array`.
//!
//! The tree is at most a few times [`crate::limits::NESTING`] deep, except down the left
//! operands of a chain such as `a + b + c`, which has no limit. [`Program::walk`] does not
//! recurse there, and since operands are numbered before what uses them, a plain loop over
//! [`Procedure::expressions`] visits them bottom up.

use crate::source::{Pos, SourceMap};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};
use wayworn_formats::script::{Function, Op};

/// One script, with the code of its headers.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// In order of declaration, as are the variables.
    pub procedures: Vec<Procedure>,
    /// The script's own variables, outside any procedure.
    pub globals: Vec<Variable>,
    /// Variables that are imported or exported.
    pub externals: Vec<External>,
    /// Each distinct string, in the bytes of the source.
    pub strings: Vec<Box<[u8]>>,
    /// Whether `and` and `or` stop early and yield an operand.
    pub short_circuit: bool,
    pub source_map: SourceMap,
    pub(crate) keep_procedures: bool,
    pub(crate) declared: Vec<Declared>,
    pub(crate) exprs: Vec<Expr>,
    pub(crate) stmts: Vec<Stmt>,
    pub(crate) arms: Vec<Arm>,
    pub(crate) operands: Vec<ExprId>,
}

/// A name at the top level of a script.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Declared {
    Procedure(ProcedureId),
    Variable(Var),
}

/// A procedure, which may be only declared.
#[derive(Clone, Debug, Default)]
pub struct Procedure {
    pub name: String,
    /// Its name in the definition or, if there is none, in the declaration.
    pub pos: Pos,
    /// The closing `end`.
    pub end: Pos,
    /// Those of [`wayworn_formats::script::Procedure`].
    pub flags: u32,
    /// How many of `locals` are parameters.
    pub parameters: usize,
    /// How many parameters have no default value.
    pub required: usize,
    pub locals: Vec<Variable>,
    /// The time of `procedure p in 10`.
    pub time: u32,
    /// The condition of `procedure p when ...`.
    pub condition: Option<ExprId>,
    pub body: Option<Block>,
    /// The string that `@name` stands for.
    pub name_string: Option<StringId>,
    pub(crate) exprs: Range<u32>,
}

impl Procedure {
    /// Whether `flag` is set.
    pub fn is(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    /// Its expressions, each after its operands.
    pub fn expressions(&self) -> impl Iterator<Item = ExprId> + use<> {
        self.exprs.clone().map(ExprId)
    }
}

/// A variable or parameter.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for one that the compiler made.
    pub name: String,
    pub pos: Pos,
    /// Set once, when the script loads or the procedure starts. A parameter's default.
    pub initial: Constant,
}

/// A variable that scripts share by name.
#[derive(Clone, Debug)]
pub struct External {
    pub variable: Variable,
    pub exported: bool,
}

/// A variable, by its index in the list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Var {
    Local(u32),
    Global(u32),
    External(u32),
}

/// A value known at compile time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    Int(i32),
    Float(f32),
    Str(StringId),
}

/// An expression. An operator's position is that of its sign.
#[derive(Clone, Copy, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub pos: Pos,
}

/// What an [`Expr`] is.
#[derive(Clone, Copy, Debug)]
pub enum ExprKind {
    Constant(Constant),
    Variable(Var),
    /// A procedure passed to a function such as `giq_option`.
    Procedure(ProcedureId),
    /// `@name`.
    ProcedureName(ProcedureId),
    /// [`Op::Not`], [`Op::BitNot`], [`Op::Negate`] or [`Op::Floor`].
    Unary(Op, ExprId),
    /// [`Op::And`] and [`Op::Or`] here evaluate both sides, unless [`Program::short_circuit`].
    Binary(Op, ExprId, ExprId),
    /// `andalso` or `orelse`, as [`Op::And`] or [`Op::Or`].
    ShortCircuit(Op, ExprId, ExprId),
    /// `yes if condition else no`.
    Choice {
        condition: ExprId,
        yes: ExprId,
        no: ExprId,
    },
    Function(Function, List<ExprId>),
    /// Default values are among the arguments.
    Call(Callee, List<ExprId>),
    /// `[a, b]`.
    List(List<ExprId>),
    /// `{key: value}`, as keys and values in turn.
    Map(List<ExprId>),
}

impl ExprKind {
    /// Whether it is a single constant or name.
    pub fn is_plain(&self) -> bool {
        matches!(
            self,
            Self::Constant(_) | Self::Variable(_) | Self::Procedure(_) | Self::ProcedureName(_)
        )
    }
}

/// What a call names.
#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Procedure(ProcedureId),
    /// A variable or string that holds the procedure's name.
    Named(ExprId),
}

impl Callee {
    /// The expression that holds the name, if the call is by name.
    pub fn name(self) -> Option<ExprId> {
        match self {
            Self::Procedure(_) => None,
            Self::Named(name) => Some(name),
        }
    }
}

/// A statement, at the position of its first token.
#[derive(Clone, Copy, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub pos: Pos,
}

/// What a [`Stmt`] is.
#[derive(Clone, Copy, Debug)]
pub enum StmtKind {
    Block(Block),
    /// An `if` with all its `else if`s.
    If {
        arms: List<Arm>,
        otherwise: Option<Block>,
    },
    /// `continue` goes to `step`.
    Loop {
        condition: ExprId,
        body: Block,
        step: Block,
    },
    Assign(Var, ExprId),
    /// A call of a function or procedure, whose result is dropped.
    Evaluate(ExprId),
    Return(Option<ExprId>),
    Break,
    Continue,
    /// `call p in delay`.
    CallAfter(Callee, ExprId),
    /// `call p when condition`.
    CallWhen(Callee, ExprId),
    Cancel(Callee),
    /// A statement that is one instruction, such as `wait(n)` or `exit`.
    Control(Op, Option<ExprId>),
    /// The body of an `inline` procedure, whose locals are this one's from `first_local` on.
    /// Only optimised builds have these.
    Inlined {
        procedure: ProcedureId,
        first_local: u32,
    },
}

/// One condition of an `if` or `switch`, with what it guards.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    /// Its `if` or `case`.
    pub pos: Pos,
    pub condition: ExprId,
    pub body: Block,
}

/// Statements in a row.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub statements: List<Stmt>,
    /// False for a lone statement with no `begin` and `end`.
    pub enclosed: bool,
}

/// A run of nodes in a [`Program`].
#[derive(Clone, Copy, Debug)]
pub struct List<T> {
    start: u32,
    end: u32,
    of: PhantomData<T>,
}

impl<T> List<T> {
    pub(crate) const fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
            of: PhantomData,
        }
    }

    pub(crate) fn append(store: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = store.len();
        store.extend(items);
        Self::new(start..store.len())
    }

    pub(crate) fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident $store:ident $node:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl $id {
            /// For tables kept beside the program.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for Program {
            type Output = $node;

            fn index(&self, id: $id) -> &$node {
                &self.$store[id.index()]
            }
        }

        impl IndexMut<$id> for Program {
            fn index_mut(&mut self, id: $id) -> &mut $node {
                &mut self.$store[id.index()]
            }
        }
    )*};
}

ids! {
    /// An expression of a [`Program`].
    ExprId exprs Expr;
    /// An index into [`Program::procedures`].
    ProcedureId procedures Procedure;
    /// An index into [`Program::strings`].
    StringId strings Box<[u8]>;
}

macro_rules! lists {
    ($($node:ident $store:ident)*) => {$(
        impl Index<List<$node>> for Program {
            type Output = [$node];

            fn index(&self, list: List<$node>) -> &[$node] {
                &self.$store[list.range()]
            }
        }
    )*};
}

lists! { ExprId operands Stmt stmts Arm arms }

impl Index<Block> for Program {
    type Output = [Stmt];

    fn index(&self, block: Block) -> &[Stmt] {
        &self[block.statements]
    }
}

impl Program {
    /// Every procedure with its id.
    pub fn each_procedure(&self) -> impl Iterator<Item = (ProcedureId, &Procedure)> {
        (0..).map(ProcedureId).zip(&self.procedures)
    }

    /// The declaration of `var`, as seen from inside `procedure`.
    pub fn variable(&self, procedure: ProcedureId, var: Var) -> &Variable {
        match var {
            Var::Local(index) => &self[procedure].locals[index as usize],
            Var::Global(index) => &self.globals[index as usize],
            Var::External(index) => &self.externals[index as usize].variable,
        }
    }
}
