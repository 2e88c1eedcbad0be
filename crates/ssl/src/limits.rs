//! The sizes past which a script is refused. Each is far above what real mods use.

/// Bytes in one source file.
pub const FILE_BYTES: usize = 32 << 20;
/// Files including one another.
pub const INCLUDE_DEPTH: usize = 200;
/// Brackets, blocks and macro arguments inside one another.
/// Chains of `else if`, of `case` and of operators do not count.
pub const NESTING: u32 = 256;
/// Tokens in a script once its macros are expanded.
pub const TOKENS: usize = 4_000_000;
/// Bytes in those tokens together.
pub const EXPANDED_BYTES: usize = 256 << 20;
/// Tokens handled and directives obeyed while preprocessing one script.
pub const PREPROCESSOR_STEPS: usize = 32_000_000;
/// Bytes in one string or name: INT stores the length in 16 bits.
pub const STRING_BYTES: usize = 65_533;
/// Errors, and also warnings, reported for one script.
pub const DIAGNOSTICS: usize = 50;
