//! What a puzzle states beyond its houses. Each rule has a file, and a line in `lower`.

mod between;
mod cage;
mod clue;
mod dots;
mod kind;
mod lower;
mod narrow;
mod pair;
mod parity;
mod quadruple;
mod region_sum;
mod relation;
mod renban;
#[cfg(test)]
pub mod samples;
mod sandwich;
#[cfg(test)]
mod tests;
mod thermometer;
mod weighted_sum;
mod whisper;

pub use between::{Between, Slope};
pub use cage::Cage;
pub use clue::Clue;
use kind::Kind;
pub use lower::{Surroundings, relations};
pub use pair::Pair;
pub use quadruple::Quadruple;
pub use region_sum::RegionSum;
pub use relation::{Relation, Test};
pub use renban::Renban;
pub use sandwich::{Sandwich, Stretch};
pub use thermometer::Rising;
pub use weighted_sum::WeightedSum;
pub use whisper::Whisper;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    Cage(Cage),
    Clue(Clue),
}

impl Constraint {
    pub fn kind(&self) -> &dyn Kind {
        match self {
            Self::Cage(it) => it,
            Self::Clue(it) => it,
        }
    }

    pub fn cage(&self) -> Option<Cage> {
        match *self {
            Self::Cage(cage) => Some(cage),
            Self::Clue(_) => None,
        }
    }

    pub fn clue(&self) -> Option<&Clue> {
        match self {
            Self::Clue(clue) => Some(clue),
            Self::Cage(_) => None,
        }
    }
}
