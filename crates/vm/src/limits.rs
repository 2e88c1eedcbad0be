//! What a script may use. None of these can be turned off.

/// Calls inside calls. Fallout itself fails near 2,000.
pub const CALL_DEPTH: usize = 10_000;
/// Threads that a host function starts from inside another thread.
pub const NESTED_RUNS: u32 = 32;
/// Variables and intermediate values in all of a thread's calls.
pub const STACK_VALUES: usize = 1 << 22;
/// Bytes in one string.
pub const STRING_BYTES: usize = 1 << 20;
/// Bytes in the strings that one thread holds.
pub const THREAD_STRING_BYTES: usize = 64 << 20;
/// Bytes in all arrays together.
pub const ARRAY_BYTES: usize = 256 << 20;
/// Bytes in a procedure's name.
pub const NAME_BYTES: usize = 1024;
/// Bytes in a compiled script.
pub const PROGRAM_BYTES: usize = 16 << 20;

/// The work that scripts may still do. Nested runs draw on the same budget.
///
/// A step is one simple operation, about a nanosecond. Function calls, and work
/// on strings and arrays, cost steps in proportion to their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) steps: i64,
    pub(crate) nested_runs: u32,
}

impl Budget {
    /// For what scripts do in answer to one action of a player.
    pub const ACTION: Self = Self::new(100_000_000);
    /// For a script run as a program.
    pub const PROGRAM: Self = Self::new(1_000_000_000);

    /// A budget of so many steps.
    pub const fn new(steps: u32) -> Self {
        Self {
            steps: steps as i64,
            nested_runs: 0,
        }
    }

    /// The steps that remain.
    pub fn steps(&self) -> u32 {
        self.steps.max(0) as u32
    }

    /// Charges for work. A host should do so for its costly functions.
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.steps -= i64::from(u32::try_from(steps).unwrap_or(u32::MAX));
    }

    /// Charges for copying or searching text.
    #[inline]
    pub(crate) fn spend_on_bytes(&mut self, bytes: usize) {
        self.spend(bytes / 8);
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::ACTION
    }
}
