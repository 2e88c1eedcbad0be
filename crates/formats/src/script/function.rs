//! What is known about a script function, and how to look one up.

use super::{Function, SfallFunction};
use std::cmp::Ordering;
use std::fmt;
use std::sync::LazyLock;

/// What an argument or a result stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Meaning {
    /// Anything, or something that depends on another argument.
    Any,
    Number,
    Boolean,
    Flags,
    Text,
    Object,
    Prototype,
    /// A picture's id (FID).
    Art,
    Tile,
    Elevation,
    Direction,
    Map,
    /// A place on the world map.
    Area,
    Ticks,
    Seconds,
    /// A line of `scripts.lst`, counted from 1, as a script to attach.
    Script,
    /// A line of `scripts.lst`, counted from 1, as the name of a message file.
    MessageList,
    /// A message's number in its list. Dialogue functions also take the text itself.
    Message,
    /// The compiler passes a procedure named here instead of calling it.
    Procedure,
    GlobalVariable,
    LocalVariable,
    MapVariable,
    Stat,
    /// Level, experience and the like, which only the player has.
    PlayerStat,
    Skill,
    Perk,
    /// The outcome of a roll, from critical failure to critical success.
    Roll,
    Array,
}

/// Where a script may call a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It has no result.
    Statement,
    /// Its result must be used.
    Expression,
    /// It has a result, which the compiler pops when the call is a statement.
    Either,
}

/// One argument of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    pub meaning: Meaning,
}

/// A [`Function`]'s line of the table.
#[derive(Debug, PartialEq, Eq)]
pub struct FunctionInfo {
    /// In lower case.
    pub name: &'static str,
    pub opcode: u16,
    pub usage: Usage,
    /// `addregion` alone takes more: as many further values as its last one says.
    pub parameters: &'static [Parameter],
    /// `None` exactly when `usage` is [`Usage::Statement`].
    pub result: Option<Meaning>,
}

/// An [`SfallFunction`]'s line of the table.
#[derive(Debug, PartialEq, Eq)]
pub struct SfallFunctionInfo {
    pub name: &'static str,
    /// How many of the parameters must be given.
    pub required: usize,
    pub parameters: &'static [Parameter],
    /// Every one has a result, if only 0.
    pub result: Meaning,
}

macro_rules! parameters {
    ($($name:ident: $meaning:ident),*) => {
        &[$(super::Parameter { name: stringify!($name), meaning: super::Meaning::$meaning }),*]
    };
}

macro_rules! meaning {
    () => {
        None
    };
    ($meaning:ident) => {
        Some(super::Meaning::$meaning)
    };
}

macro_rules! functions {
    ($($opcode:literal $usage:ident $variant:ident $name:ident($($parameters:tt)*) $(-> $result:ident)?;)*) => {
        /// A function of the window library, the game or sfall.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Function {
            $($variant),*
        }

        impl Function {
            /// In opcode order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The function that an opcode calls.
            pub const fn by_opcode(opcode: u16) -> Option<Self> {
                match opcode {
                    $($opcode => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The function's line of the table.
            #[inline]
            pub fn info(self) -> &'static super::FunctionInfo {
                static TABLE: [super::FunctionInfo; Function::ALL.len()] = [$(super::FunctionInfo {
                    name: stringify!($name),
                    opcode: $opcode,
                    usage: super::Usage::$usage,
                    parameters: super::function::parameters!($($parameters)*),
                    result: super::function::meaning!($($result)?),
                }),*];
                &TABLE[self as usize]
            }
        }
    };
}

macro_rules! sfall_functions {
    ($($required:literal $variant:ident $name:ident($($parameters:tt)*) -> $result:ident;)*) => {
        /// A function that scripts call as `sfall_func2("name", a, b)`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum SfallFunction {
            $($variant),*
        }

        impl SfallFunction {
            /// In name order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The function's line of the table.
            pub fn info(self) -> &'static super::SfallFunctionInfo {
                static TABLE: [super::SfallFunctionInfo; SfallFunction::ALL.len()] = [$(super::SfallFunctionInfo {
                    name: stringify!($name),
                    required: $required,
                    parameters: super::function::parameters!($($parameters)*),
                    result: super::Meaning::$result,
                }),*];
                &TABLE[self as usize]
            }
        }
    };
}

pub(super) use {functions, meaning, parameters, sfall_functions};

impl Function {
    /// Looks a name up in any letter case.
    pub fn by_name(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<Vec<Function>> = LazyLock::new(|| {
            let mut all = Function::ALL.to_vec();
            all.sort_unstable_by_key(|function| function.name());
            all
        });
        let found = BY_NAME.binary_search_by(|function| compare_lowered(function.name(), name));
        found.ok().map(|index| BY_NAME[index])
    }

    /// The name that scripts use, in lower case.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Whether this is one of `sfall_func0` to `sfall_func8`, whose first
    /// argument names an [`SfallFunction`].
    pub fn is_sfall_func(self) -> bool {
        (Self::SfallFunc0..=Self::SfallFunc6).contains(&self)
            || matches!(self, Self::SfallFunc7 | Self::SfallFunc8)
    }
}

fn compare_lowered(lower: &str, any_case: &str) -> Ordering {
    lower
        .bytes()
        .cmp(any_case.bytes().map(|byte| byte.to_ascii_lowercase()))
}

impl SfallFunction {
    /// Looks a name up exactly, as sfall does.
    pub fn by_name(name: &str) -> Option<Self> {
        let found = Self::ALL.binary_search_by_key(&name, |function| function.name());
        found.ok().map(|index| Self::ALL[index])
    }

    /// The name that scripts pass.
    pub fn name(self) -> &'static str {
        self.info().name
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for SfallFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_function_is_found_by_name_and_opcode() {
        for &function in Function::ALL {
            let info = function.info();
            assert_eq!(Function::by_name(&info.name.to_uppercase()), Some(function));
            assert_eq!(Function::by_opcode(info.opcode), Some(function));
            assert_eq!(info.result.is_none(), info.usage == Usage::Statement);
        }
        for &function in SfallFunction::ALL {
            assert_eq!(SfallFunction::by_name(function.name()), Some(function));
        }
        assert_eq!(Function::by_name("gsay_repl"), None);
    }

    #[test]
    fn an_option_takes_a_procedure() {
        let info = Function::GiqOption.info();
        assert_eq!(info.opcode, 0x8121);
        assert_eq!(info.parameters[3].meaning, Meaning::Procedure);
    }
}
