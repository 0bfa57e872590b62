//! The large patterns of the hardest puzzles. The teacher uses them, and the rating does not.

mod cover;
mod exocet;
mod sectors;
mod tridagon;

pub use exocet::junior_exocet;
pub use sectors::{msls, sk_loop};
pub use tridagon::{best_tridagon, tridagon};
