//! The colours of a colouring, and how the candidates get them.

use crate::board::{Candidate, CandidateSet, Rules};
use crate::narrate::marker::Marker;
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::template::phrase;
use crate::narrate::words::{can_only_be, fits_only, the};
use crate::narrate::{Role, Strength};
use crate::step::{ColourLink, Colouring, Finding, Premise};

/// The candidates of each colour.
pub struct Colours {
    painted: [CandidateSet; 4],
    /// With one digit throughout, a candidate goes by its cell's name.
    pub has_one_digit: bool,
}

impl Colours {
    pub fn new(colouring: &Colouring) -> Self {
        let mut painted = [CandidateSet::EMPTY; 4];
        for (candidate, colour) in colouring.painted() {
            painted[usize::from(colour % 4)].insert(candidate);
        }
        let mut digits = colouring.painted().map(|(candidate, _)| candidate.digit);
        let first = digits.next();
        let has_one_digit = digits.all(|digit| Some(digit) == first);
        Self {
            painted,
            has_one_digit,
        }
    }

    fn of(&self, colour: u8) -> CandidateSet {
        self.painted[usize::from(colour % 4)]
    }

    pub fn colour_of(&self, candidate: Candidate) -> u8 {
        (0..4)
            .find(|&colour| self.of(colour).contains(candidate))
            .unwrap_or(0)
    }

    /// A candidate of this colour that excludes the given one.
    pub fn rival(&self, colour: u8, candidate: Candidate, rules: Rules) -> Option<Candidate> {
        (self.of(colour) & CandidateSet::rivals(candidate, rules))
            .iter()
            .next()
    }

    fn name(&self, candidate: Candidate) -> impl Phrase + use<> {
        let has_one_digit = self.has_one_digit;
        from_fn(move |out| match has_one_digit {
            true => candidate.cell.write(out),
            false => the(candidate).write(out),
        })
    }

    /// The case in which this colour is the true one.
    pub fn suppose<'a>(&self, marker: Marker<'a>, colour: u8) -> Marker<'a> {
        marker.ghosts(self.of(colour).iter())
    }
}

/// The same colouring, lettered so that A is given before B, and C before D.
pub fn in_telling_order(colouring: &Colouring) -> Colouring {
    let relettered = |colour: u8| {
        let mut links = colouring.links.iter();
        let first = links.find(|link| link.colour / 2 == colour / 2);
        colour ^ first.map_or(0, |link| !link.colour & 1)
    };
    let mut told = colouring.clone();
    for link in &mut told.links {
        link.colour = relettered(link.colour);
    }
    if let Finding::Emptied(_, colour) = &mut told.finding {
        *colour = relettered(*colour);
    }
    told
}

/// A frame for each link, and after the first one for what the colours mean.
pub fn paint(narrator: &mut Narrator, colouring: &Colouring, colours: &Colours) {
    let grid = narrator.grid;
    let mut painted = CandidateSet::EMPTY;
    for (index, link) in colouring.links.iter().enumerate() {
        let &ColourLink {
            from,
            to,
            colour,
            ref premise,
        } = link;
        let is_new_cluster = !painted.contains(from);
        if painted.contains(to) && !is_new_cluster {
            continue;
        }
        painted.insert(from);
        painted.insert(to);
        let marker = narrator.out.keep();
        marker
            .candidate(from, Role::Group(colour ^ 1))
            .candidate(to, Role::Group(colour));
        let options = from_fn(|out| match *premise {
            Premise::House(house, digit) => fits_only(grid, house, digit).write(out),
            _ => can_only_be(to.cell, grid.candidates(to.cell)).write(out),
        });
        let (old, new) = (Role::letter(colour ^ 1), Role::letter(colour));
        let marker = if is_new_cluster {
            let lead = (index > 0).then_some(phrase!("Start again with two new [colours]: "));
            let (source, target) = (colours.name(from), colours.name(to));
            say!(narrator:
                "{lead}{options}, so exactly one of the two is true. Give {source} [colour] {old} and {target} [colour] {new}.",
                lead, options, source, old, target, new)
        } else if from.cell == to.cell {
            say!(narrator:
                "{options}. Its {digit} has [colour] {old}, so its {other_digit} gets {new}.",
                options, digit = from.digit, old, other_digit = to.digit, new)
        } else {
            let (source, target) = (colours.name(from), colours.name(to));
            say!(narrator: "{options}. Since {source} has [colour] {old}, {target} gets {new}.",
                options, source, old, target, new)
        };
        marker
            .premise(premise, Role::Pattern, grid.rules())
            .link(from, to, Strength::Strong);
        if index == 0 {
            say!(narrator:
                "Go on giving opposite [colours] to such pairs. Then either every {old} is true and every {new} is false, or the other way round.",
                old, new);
        }
    }
}
