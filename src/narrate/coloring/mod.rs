//! Simple colouring, multi-colouring and 3D Medusa: what the colours show.

mod colors;

use std::fmt::{Display, from_fn};

use super::marker::Marker;
use super::outcome::{is, ruled_out_by};
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, all, can_only_be, shared_house};
use super::{Role, Strength};
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::step::{Colouring, Finding};
use colors::{Colors, paint};

pub fn tell(teller: &mut Teller, coloring: &Colouring) {
    let colors = Colors::new(coloring);
    paint(teller, coloring, &colors);
    let subject = from_fn(|f| match coloring.links.first() {
        Some(link) if colors.has_one_digit => {
            write!(f, "Colouring the {}s", link.to.digit)
        }
        _ => f.write_str("Colouring the candidates"),
    });
    let false_color = match coloring.finding {
        Finding::Trap => {
            trap(teller, &colors, [0, 1]);
            summarize!(
                teller,
                "{subject} gives two opposite colours, and whichever is true,"
            );
            return;
        }
        Finding::Bridge(pair) => {
            let [one, other] = pair.map(|candidate| colors.color_of(candidate));
            let [first, second] = [one ^ 1, other ^ 1].map(Role::letter);
            say!(
                teller,
                "Colour {} and colour {} cannot both be true: {}.",
                Role::letter(one),
                Role::letter(other),
                clash(pair)
            )
            .with(|marker| mark_clash(marker, pair));
            say!(
                teller,
                "So at least one of their opposites, colour {first} or colour {second}, is true."
            );
            trap(teller, &colors, [one ^ 1, other ^ 1]);
            summarize!(
                teller,
                "{subject} gives two colours of which at least one is true, and either way"
            );
            return;
        }
        Finding::Clash(pair) => {
            let color = colors.color_of(pair[0]);
            let marker = say!(
                teller,
                "Colour {} cannot be the true one: {}.",
                Role::letter(color),
                clash(pair)
            );
            mark_clash(colors.suppose(marker, color), pair);
            color
        }
        Finding::Emptied(cell, color) => {
            let options = teller
                .grid
                .candidates(cell)
                .iter()
                .map(|digit| Candidate::new(cell, digit));
            let rivals = options.filter_map(|option| Some((colors.rival(color, option)?, option)));
            let entries = all(rivals.clone().map(|(rival, _)| entry(rival)));
            let marker = say!(
                teller,
                "{}. Colour {} would put {entries}, and leave {cell} with no digit.",
                can_only_be(cell, teller.grid.candidates(cell)),
                Role::letter(color)
            );
            let marker = colors.suppose(marker, color).cell(cell, Role::Conflict);
            rivals.fold(marker, |marker, (rival, option)| {
                marker.excluding(rival, [option].into_iter().collect())
            });
            color
        }
        Finding::Squeezed(pairs) => {
            let color = colors.color_of(pairs[0][0]);
            for pair in pairs {
                let other = Role::letter(colors.color_of(pair[1]));
                say!(
                    teller,
                    "Colour {} and colour {other} cannot both be true: {}.",
                    Role::letter(color),
                    clash(pair)
                )
                .with(|marker| mark_clash(marker, pair));
            }
            let [one, other] = pairs.map(|pair| Role::letter(colors.color_of(pair[1])));
            say!(
                teller,
                "But either colour {one} or colour {other} is true, so colour {} cannot be.",
                Role::letter(color)
            );
            color
        }
    };
    let (wrong, right) = (Role::letter(false_color), Role::letter(false_color ^ 1));
    conclude!(
        teller,
        "So colour {wrong} is false and colour {right} is true, which means that"
    );
    summarize!(
        teller,
        "{subject} shows that one colour would lead to a dead end, so"
    );
}

/// The removals that each of two colours would make, where one of the colours is true.
fn trap(teller: &mut Teller, colors: &Colors, either: [u8; 2]) {
    let removed = teller.removed();
    for (lead, color) in [("If", either[0]), ("If instead", either[1])] {
        let mut left = removed;
        while let Some(rival) = left.iter().find_map(|gone| colors.rival(color, gone)) {
            let (is_first, hit) = (left == removed, left & CandidateSet::rivals(rival));
            left = left - hit;
            let (letter, effect) = (Role::letter(color), ruled_out_by(rival.into(), hit));
            let marker = if is_first {
                say!(
                    teller,
                    "{lead} colour {letter} is true, then {}, so {effect}.",
                    is(rival)
                )
            } else {
                say!(
                    teller,
                    "Colour {letter} also means that {}, so {effect}.",
                    is(rival)
                )
            };
            colors.suppose(marker, color).excluding(rival, hit);
        }
    }
    conclude!(teller, "So whichever colour is true,");
}

/// "a 5 in r1c1".
fn entry(Candidate { cell, digit }: Candidate) -> impl Display {
    from_fn(move |f| write!(f, "{} in {cell}", a(digit)))
}

/// Why two candidates cannot both be true.
fn clash([one, other]: [Candidate; 2]) -> impl Display {
    from_fn(move |f| {
        if one.cell == other.cell {
            return write!(
                f,
                "{} would have to be both {} and {}",
                one.cell, one.digit, other.digit
            );
        }
        let cells = CellSet::of(one.cell).with(other.cell);
        write!(
            f,
            "{} would have two {}s, in {}",
            shared_house(cells),
            one.digit,
            all(cells)
        )
    })
}

fn mark_clash(marker: Marker<'_>, [one, other]: [Candidate; 2]) -> Marker<'_> {
    let cells = CellSet::of(one.cell).with(other.cell);
    let house = if one.cell == other.cell {
        CellSet::EMPTY
    } else {
        cells
    };
    marker
        .shared_house(house, Role::Context)
        .cells(cells, Role::Conflict)
        .candidate(one, Role::Conflict)
        .candidate(other, Role::Conflict)
        .link(one, other, Strength::Weak)
}
