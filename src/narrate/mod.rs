//! A step in words and marks, one file a family.

mod almost_locked;
mod answer;
mod chains;
mod coloring;
mod cross_hatch;
mod fish;
mod glossary;
mod intersections;
mod links;
mod mark;
mod marker;
mod narration;
mod nets;
mod notation;
mod outcome;
mod overlay;
mod phrase;
#[cfg(test)]
pub mod samples;
mod single_digit;
mod singles;
mod subsets;
mod sue_de_coq;
mod teller;
mod uniqueness;
mod wings;
pub mod words;

pub use answer::placement_rules_out;
pub use glossary::{GLOSSARY, Term};
pub use mark::{Mark, Role, Strength};
pub use narration::{Frame, Narration};
pub use notation::notation;

use crate::board::Grid;
use crate::step::{Chain, Pattern, Step, Technique};
use teller::{Teller, conclude, summarize};

impl Narration {
    /// Explains a step, on the grid as it stood before it.
    pub fn of(step: &Step, grid: &Grid) -> Self {
        let mut narration = Self::default();
        narration.rewrite(step, grid);
        narration
    }

    /// Explains another step in the same buffers.
    pub fn rewrite(&mut self, step: &Step, grid: &Grid) {
        self.clear();
        let teller = &mut Teller::new(self, step, grid);
        match (&step.pattern, step.placement()) {
            (&Pattern::FullHouse(house), Some(placed)) => {
                singles::full_house(teller, house, placed)
            }
            (&Pattern::HiddenSingle(house), Some(placed)) => singles::hidden(teller, house, placed),
            (Pattern::NakedSingle, Some(placed)) => singles::naked(teller, placed),
            (&Pattern::Locked(locked), _) => intersections::locked(teller, locked),
            (&Pattern::DirectLocked(locked, house), _) => {
                intersections::direct(teller, locked, house)
            }
            (&Pattern::NakedSubset { cells, digits }, _) => subsets::naked(teller, cells, digits),
            (&Pattern::HiddenSubset(subset), _) => subsets::hidden(teller, subset),
            (&Pattern::DirectSubset(subset), Some(placed)) => {
                subsets::direct(teller, subset, placed)
            }
            (&Pattern::Fish(fish), _) => fish::tell(teller, fish),
            (
                &Pattern::Wing {
                    pivot,
                    pincers,
                    digit,
                },
                _,
            ) => wings::with_pivot(teller, pivot, pincers, digit),
            (&Pattern::Uniqueness(pattern), _) => uniqueness::tell(teller, pattern),
            (Pattern::Bug, Some(placed)) => uniqueness::bug(teller, placed),
            (Pattern::Colouring(coloring), _) => coloring::tell(teller, coloring),
            (Pattern::Chain(chain), _) if !chain.links.is_empty() => tell_chain(teller, chain),
            (Pattern::SueDeCoq(pattern), _) => sue_de_coq::tell(teller, pattern),
            (Pattern::Blossom(blossom), _) => almost_locked::blossom(teller, blossom),
            (&Pattern::Overlay(digit), _) => overlay::tell(teller, digit),
            (Pattern::Net(net), _) => nets::tell(teller, net),
            // A pattern that does not fit its step can still give the result.
            _ => {
                conclude!(teller, "This step shows that");
                summarize!(teller, "This step shows that");
            }
        }
        teller.finish();
    }
}

/// A chain with a name of its own is told as that pattern, if it has the pattern's shape.
fn tell_chain(teller: &mut Teller, chain: &Chain) {
    use Technique::*;
    let has_one_end_digit = chain.start().digit == chain.end().digit && !chain.is_loop;
    match (teller.step.technique, &chain.links[..]) {
        (AlsXz | WxyzWing, &[first, second]) if chain.is_loop => {
            almost_locked::doubly_linked(teller, chain, [first, second])
        }
        _ if !has_one_end_digit => chains::tell(teller, chain),
        (Skyscraper | TwoStringKite | TurbotFish, &[first, second]) => {
            single_digit::two_links(teller, chain, [first, second])
        }
        (EmptyRectangle, &[first, second]) => {
            single_digit::empty_rectangle(teller, chain, [first, second])
        }
        (WWing, &[first, bridge, last]) => wings::w_wing(teller, chain, [first, bridge, last]),
        (WxyzWing, &[first, second]) => wings::wxyz_wing(teller, chain, [first, second]),
        (RemotePair, _) => chains::remote_pair(teller, chain),
        (AlsXz, &[first, second]) => almost_locked::xz(teller, chain, [first, second]),
        (AlsXyWing, &[first, pivot, last]) => {
            almost_locked::xy_wing(teller, chain, [first, pivot, last])
        }
        _ => chains::tell(teller, chain),
    }
}

#[cfg(test)]
mod tests;
