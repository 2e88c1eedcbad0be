//! The instructions of INT code.

use super::Function;

const PUSH_INT: u16 = 0xC001;
const PUSH_FLOAT: u16 = 0xA001;
const PUSH_STRING: u16 = 0x9001;

macro_rules! ops {
    ($($opcode:literal $variant:ident $name:literal)*) => {
        /// An instruction of the language itself, as opposed to a [`Function`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Op {
            $($variant = $opcode),*
        }

        impl Op {
            /// The instruction with this opcode.
            pub const fn by_opcode(opcode: u16) -> Option<Self> {
                match opcode {
                    $($opcode => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// Its name in listings and messages.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}

ops! {
    0x8000 Noop "noop"
    0x8002 CriticalStart "critical_start"
    0x8003 CriticalDone "critical_done"
    0x8004 Jump "jump"
    0x8005 Call "call"
    0x8006 CallAt "call_at"
    0x8007 CallCondition "call_condition"
    0x8008 Callstart "callstart"
    0x8009 Exec "exec"
    0x800A Spawn "spawn"
    0x800B Fork "fork"
    0x800C AToD "a_to_d"
    0x800D DToA "d_to_a"
    0x800E Exit "exit"
    0x800F Detach "detach"
    0x8010 ExitProgram "exit_program"
    0x8011 StopProgram "stop_program"
    0x8012 FetchGlobal "fetch_global"
    0x8013 StoreGlobal "store_global"
    0x8014 FetchExternal "fetch_external"
    0x8015 StoreExternal "store_external"
    0x8016 ExportVariable "export_variable"
    0x8017 ExportProcedure "export_procedure"
    0x8018 Swap "swap"
    0x8019 SwapA "swap_a"
    0x801A Pop "pop"
    0x801B Dup "dup"
    0x801C PopReturn "pop_return"
    0x801D PopExit "pop_exit"
    0x801E PopAddress "pop_address"
    0x801F PopFlags "pop_flags"
    0x8020 PopFlagsReturn "pop_flags_return"
    0x8021 PopFlagsExit "pop_flags_exit"
    0x8022 PopFlagsReturnExtern "pop_flags_return_extern"
    0x8023 PopFlagsExitExtern "pop_flags_exit_extern"
    0x8024 PopFlagsReturnValueExtern "pop_flags_return_value_extern"
    0x8025 PopFlagsReturnValueExit "pop_flags_return_value_exit"
    0x8026 PopFlagsReturnValueExitExtern "pop_flags_return_value_exit_extern"
    0x8027 CheckArgumentCount "check_argument_count"
    0x8028 LookupProcedure "lookup_procedure"
    0x8029 PopBase "pop_base"
    0x802A PopToBase "pop_to_base"
    0x802B PushBase "push_base"
    0x802C SetGlobal "set_global"
    0x802D FetchProcedureAddress "fetch_procedure_address"
    0x802E Dump "dump"
    0x802F If "if"
    0x8030 While "while"
    0x8031 Store "store"
    0x8032 Fetch "fetch"
    0x8033 Equal "equal"
    0x8034 NotEqual "not_equal"
    0x8035 LessEqual "less_equal"
    0x8036 GreaterEqual "greater_equal"
    0x8037 Less "less"
    0x8038 Greater "greater"
    0x8039 Add "add"
    0x803A Subtract "subtract"
    0x803B Multiply "multiply"
    0x803C Divide "divide"
    0x803D Remainder "remainder"
    0x803E And "and"
    0x803F Or "or"
    0x8040 BitAnd "bwand"
    0x8041 BitOr "bwor"
    0x8042 BitXor "bwxor"
    0x8043 BitNot "bwnot"
    0x8044 Floor "floor"
    0x8045 Not "not"
    0x8046 Negate "negate"
    0x8047 Wait "wait"
    0x8048 Cancel "cancel"
    0x8049 CancelAll "cancelall"
    0x804A StartCritical "startcritical"
    0x804B EndCritical "endcritical"
    // sfall's two operators, `^` and `div`.
    0x8263 Power "power"
    0x827F DivideUnsigned "divide_unsigned"
}

/// One instruction. Only the three pushes have an operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instruction {
    Int(i32),
    Float(f32),
    /// An offset into the string table, or into the identifier table when an
    /// instruction on external variables consumes it.
    Str(u32),
    Op(Op),
    Function(Function),
    /// An opcode that means nothing.
    Unknown(u16),
}

impl Instruction {
    /// The instruction at the start of `code`, unless `code` ends first.
    #[inline]
    pub fn decode(code: &[u8]) -> Option<Self> {
        let (opcode, rest) = code.split_first_chunk()?;
        let operand = rest.first_chunk().copied();
        Some(match u16::from_be_bytes(*opcode) {
            PUSH_INT => Self::Int(i32::from_be_bytes(operand?)),
            PUSH_FLOAT => Self::Float(f32::from_be_bytes(operand?)),
            PUSH_STRING => Self::Str(u32::from_be_bytes(operand?)),
            opcode => Op::by_opcode(opcode)
                .map(Self::Op)
                .or_else(|| Function::by_opcode(opcode).map(Self::Function))
                .unwrap_or(Self::Unknown(opcode)),
        })
    }

    /// Appends the instruction's bytes to `code`.
    #[inline]
    pub fn encode(self, code: &mut Vec<u8>) {
        let (opcode, operand) = match self {
            Self::Int(value) => (PUSH_INT, Some(value.to_be_bytes())),
            Self::Float(value) => (PUSH_FLOAT, Some(value.to_be_bytes())),
            Self::Str(offset) => (PUSH_STRING, Some(offset.to_be_bytes())),
            Self::Op(op) => (op as u16, None),
            Self::Function(function) => (function.info().opcode, None),
            Self::Unknown(opcode) => (opcode, None),
        };
        code.extend_from_slice(&opcode.to_be_bytes());
        if let Some(operand) = operand {
            code.extend_from_slice(&operand);
        }
    }

    /// How many bytes it takes.
    pub const fn size(self) -> u32 {
        match self {
            Self::Int(_) | Self::Float(_) | Self::Str(_) => 6,
            _ => 2,
        }
    }
}

impl From<Op> for Instruction {
    fn from(op: Op) -> Self {
        Self::Op(op)
    }
}

impl From<Function> for Instruction {
    fn from(function: Function) -> Self {
        Self::Function(function)
    }
}

impl From<i32> for Instruction {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}
