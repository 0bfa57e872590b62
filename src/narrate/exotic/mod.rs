//! The large patterns, each told by its idea: a count, or a parity.

mod exocet;
mod sectors;
mod tridagon;

pub use exocet::exocet;
pub use sectors::sectors;
pub use tridagon::{introduce_tridagon, tridagon};
