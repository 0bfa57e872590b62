//! A killer's cages and totals.

mod blockers;
mod one_sum;
mod reasons;
mod results;
mod shortfall;
mod subsets;
mod together;
mod told_sum;
mod total;
mod ways;
mod witnesses;

pub use blockers::tell as blocked;
pub use one_sum::tell;
pub use reasons::Narrowing;
pub use results::{Change, Clearing, names as result_names};
pub use shortfall::shortfall;
pub use subsets::tell as killer_subset;
pub use together::{combined, hidden as hidden_subset};
pub use told_sum::{SumSource, ToldSum, additions};
pub use total::digits_added;
