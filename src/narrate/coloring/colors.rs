//! The colours of a colouring, and how the candidates get them.

use std::fmt::{Display, from_fn};

use crate::board::{Candidate, CandidateSet};
use crate::narrate::marker::Marker;
use crate::narrate::teller::{Teller, say};
use crate::narrate::words::{can_only_be, fits_only, the};
use crate::narrate::{Role, Strength};
use crate::step::{ColourLink, Colouring, Premise};

/// The candidates of each colour.
pub struct Colors {
    painted: [CandidateSet; 4],
    /// With one digit throughout, a candidate goes by its cell's name.
    pub has_one_digit: bool,
}

impl Colors {
    pub fn new(coloring: &Colouring) -> Self {
        let mut painted = [CandidateSet::EMPTY; 4];
        for (candidate, color) in coloring.painted() {
            painted[usize::from(color % 4)].insert(candidate);
        }
        let mut digits = coloring.painted().map(|(candidate, _)| candidate.digit);
        let first = digits.next();
        let has_one_digit = digits.all(|digit| Some(digit) == first);
        Self {
            painted,
            has_one_digit,
        }
    }

    fn of(&self, color: u8) -> CandidateSet {
        self.painted[usize::from(color % 4)]
    }

    pub fn color_of(&self, candidate: Candidate) -> u8 {
        (0..4)
            .find(|&color| self.of(color).contains(candidate))
            .unwrap_or(0)
    }

    /// A candidate of this colour that excludes the given one.
    pub fn rival(&self, color: u8, candidate: Candidate) -> Option<Candidate> {
        (self.of(color) & CandidateSet::rivals(candidate))
            .iter()
            .next()
    }

    fn name(&self, candidate: Candidate) -> impl Display + use<> {
        let has_one_digit = self.has_one_digit;
        from_fn(move |f| match has_one_digit {
            true => candidate.cell.fmt(f),
            false => the(candidate).fmt(f),
        })
    }

    /// The case in which this colour is the true one.
    pub fn suppose<'a>(&self, marker: Marker<'a>, color: u8) -> Marker<'a> {
        marker.ghosts(self.of(color).iter())
    }
}

/// A frame for each link, and after the first one for what the colours mean.
pub fn paint(teller: &mut Teller, coloring: &Colouring, colors: &Colors) {
    let grid = teller.grid;
    let mut painted = CandidateSet::EMPTY;
    for (index, link) in coloring.links.iter().enumerate() {
        let &ColourLink {
            from,
            to,
            colour: color,
            ref premise,
        } = link;
        let is_new_cluster = !painted.contains(from);
        if painted.contains(to) && !is_new_cluster {
            continue;
        }
        painted.insert(from);
        painted.insert(to);
        let marker = teller.out.keep();
        marker
            .candidate(from, Role::Group(color ^ 1))
            .candidate(to, Role::Group(color));
        let options = from_fn(|f| match *premise {
            Premise::House(house, digit) => fits_only(grid, house, digit).fmt(f),
            _ => can_only_be(to.cell, grid.candidates(to.cell)).fmt(f),
        });
        let (old, new) = (Role::letter(color ^ 1), Role::letter(color));
        let marker = if is_new_cluster {
            let lead = if index == 0 {
                ""
            } else {
                "Start again with two new colours: "
            };
            let (source, target) = (colors.name(from), colors.name(to));
            say!(
                teller,
                "{lead}{options}, so exactly one of the two is true. Give {source} colour {old} and {target} colour {new}."
            )
        } else if from.cell == to.cell {
            say!(
                teller,
                "{options}. Its {} has colour {old}, so its {} gets {new}.",
                from.digit,
                to.digit
            )
        } else {
            let (source, target) = (colors.name(from), colors.name(to));
            say!(
                teller,
                "{options}. Since {source} has colour {old}, {target} gets {new}."
            )
        };
        marker
            .premise(premise, Role::Pattern)
            .link(from, to, Strength::Strong);
        if index == 0 {
            say!(
                teller,
                "Go on giving opposite colours to such pairs. Then either every {old} is true and every {new} is false, or the other way round."
            );
        }
    }
}
