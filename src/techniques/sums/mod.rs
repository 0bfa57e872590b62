//! A killer's cages, and the totals that the rule of 45 gives. Each is a sum of a few open cells,
//! and every argument here works on both.

mod blockers;
mod clashes;
mod combined;
mod hidden_subsets;
mod one_sum;
mod outcome;
mod subsets;
mod walk;

pub use blockers::cage_blocker;
pub use clashes::{cage_clash, cage_lock};
pub use combined::combined_cages;
pub use hidden_subsets::hidden_killer_subset;
pub use one_sum::{cage_combinations, cage_digit, in_cage, last_in_cage, overlap, total};
pub use subsets::killer_subset;
