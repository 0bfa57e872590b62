//! How much of an input is held in memory.

/// The most that is held in memory: a whole input, or one line of a streamed collection.
pub const MAX_BYTES: usize = 64 << 20;

/// The deepest nesting of brackets or XML elements.
pub const MAX_DEPTH: usize = 64;

/// The most variants with different rules that one run of the program reads. Each stays in memory.
pub const MAX_RULE_SETS: usize = 50_000;
