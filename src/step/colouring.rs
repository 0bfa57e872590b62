use super::Premise;
use crate::board::{Candidate, Cell};

/// Candidates painted in two colours along links where exactly one end is true, so that one colour
/// is all true and the other all false. Colours 0 and 1 are one cluster, 2 and 3 a second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    /// In painting order: each starts at a painted candidate, or begins a cluster.
    pub links: Vec<ColourLink>,
    pub finding: Finding,
}

/// The only two options of a premise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourLink {
    pub from: Candidate,
    pub to: Candidate,
    /// The colour of `to`; `from` has the opposite one, `colour ^ 1`.
    pub colour: u8,
    pub premise: Premise,
}

/// What the colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Each removed candidate is excluded by both colours of the cluster.
    Trap,
    /// These two of one colour exclude each other, so that colour is false.
    Clash([Candidate; 2]),
    /// This colour excludes every candidate of the cell, so it is false.
    Emptied(Cell, u8),
    /// These two, one from each cluster, exclude each other, so one of the opposite colours is
    /// true. Each removed candidate is excluded by both of those.
    Bridge([Candidate; 2]),
    /// In each pair the first, both times of one colour, excludes the second. The seconds have the
    /// two colours of the other cluster, so the first colour is false.
    Squeezed([[Candidate; 2]; 2]),
}

impl Colouring {
    /// Each painted candidate with its colour. One may come several times.
    pub fn painted(&self) -> impl Iterator<Item = (Candidate, u8)> {
        self.links
            .iter()
            .flat_map(|link| [(link.from, link.colour ^ 1), (link.to, link.colour)])
    }
}
