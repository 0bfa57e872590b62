//! The words and arrows that every pattern made of links shares.

use std::fmt::{Display, from_fn};

use smallvec::SmallVec;

use super::marker::Marker;
use super::outcome::is_true;
use super::teller::{Teller, say};
use super::words::{a, agree, all, any, can_only_be, counted, number, shared_house, them_all};
use super::{Role, Strength};
use crate::board::{Cell, CellSet, Grid};
use crate::step::{Basis, Link, Node};

/// The almost locked sets of a pattern, which get the letters A, B, C in order.
pub struct Sets {
    lettered: SmallVec<[CellSet; 4]>,
    /// A set of one cell needs no letter: it goes by its cell's name.
    first_lone: Option<Cell>,
}

impl Sets {
    pub fn new(members: impl IntoIterator<Item = CellSet>) -> Self {
        let (mut lettered, mut first_lone) = (SmallVec::new(), None);
        for cells in members {
            first_lone = first_lone.or(cells.single());
            if cells.len() > 1 && !lettered.contains(&cells) {
                lettered.push(cells);
            }
        }
        Self {
            lettered,
            first_lone,
        }
    }

    pub fn of(links: &[Link]) -> Self {
        Self::new(links.iter().map(|link| link.basis.cells()))
    }

    fn group(&self, cells: CellSet) -> Option<u8> {
        let index = self.lettered.iter().position(|&set| set == cells)?;
        u8::try_from(index).ok()
    }

    /// "set A", or a lone cell's name.
    pub fn name(&self, cells: CellSet) -> impl Display + use<> {
        let group = self.group(cells);
        from_fn(move |f| match group {
            Some(group) => write!(f, "set {}", Role::letter(group)),
            None => all(cells).fmt(f),
        })
    }

    fn outline<'a>(&self, marker: Marker<'a>, cells: CellSet) -> Marker<'a> {
        match self.group(cells) {
            Some(group) => marker.set(cells, Role::Group(group)),
            None => marker.cells(cells, Role::Pattern),
        }
    }

    /// Presents each set that has a letter.
    pub fn introduce_lettered(&self, teller: &mut Teller) {
        for &cells in &self.lettered {
            self.introduce(teller, cells);
        }
    }

    /// Presents a set or a two-candidate cell, whose outline then stays on the board.
    pub fn introduce(&self, teller: &mut Teller, cells: CellSet) {
        let grid = teller.grid;
        let digits = grid.candidates_in(cells);
        self.outline(teller.out.keep(), cells);
        let Some(group) = self.group(cells) else {
            let remark = if cells.single() == self.first_lone {
                " One cell with two candidates is the smallest almost locked set."
            } else {
                ""
            };
            say!(teller, "{}.{remark}", can_only_be(all(cells), digits)).contents(
                grid,
                cells,
                Role::Pattern,
            );
            return;
        };
        let mut earlier = self.lettered.iter().take(group.into());
        let another = match group {
            0 => "",
            _ if earlier.any(|set| set.intersects(cells)) => ". Sets may overlap",
            _ => ", another almost locked set",
        };
        let is_bent = cells.common_houses().is_empty();
        let opening = from_fn(|f| match is_bent {
            true => f.write_str("The"),
            false => write!(f, "In {}, the", shared_house(cells)),
        });
        say!(
            teller,
            "{opening} {} {} have only {} digits between them: {}. Call them {}{another}.",
            counted(cells.len(), "cell"),
            all(cells),
            number(digits.len()),
            all(digits),
            self.name(cells),
        )
        .shared_house(cells, Role::Context)
        .contents(grid, cells, Role::Pattern);
        if is_bent {
            say!(
                teller,
                "These cells are not all in one house, but any two that have a candidate in common are. So no digit can be used twice among them."
            )
            .contents(grid, cells, Role::Pattern);
        }
        if group == 0 {
            say!(
                teller,
                "With just one digit to spare, {} is an almost locked set: if it loses any one digit, it must use all the others.",
                self.name(cells)
            )
            .contents(grid, cells, Role::Pattern);
        }
    }

    /// The sentence that says why a link's end is true, once its start is known to be false.
    pub fn consequence(&self, grid: &Grid, link: Link) -> impl Display + use<> {
        let Link { from, to, basis } = link;
        let (name, locked) = (self.name(basis.cells()), must_use(grid, link));
        from_fn(move |f| match basis {
            Basis::Cell(_) => write!(f, "Then {name} {locked}"),
            Basis::House(house) => write!(
                f,
                "Then {house} must take its {} in {}, its only other {}",
                to.digit,
                any(to.cells),
                agree(to.cells.len(), "place", "places")
            ),
            Basis::Set(_) => write!(
                f,
                "That leaves {name} without {}, so it {locked}",
                a(from.digit)
            ),
        })
    }
}

/// What a set must do once it has lost the digit at the link's start.
pub fn must_use(grid: &Grid, Link { from, to, basis }: Link) -> impl Display + use<> {
    let rest = grid.candidates_in(basis.cells()).without(from.digit);
    let (digit, places) = (to.digit, any(to.cells));
    from_fn(move |f| match basis {
        Basis::Set(_) => write!(f, "must use {}, with the {digit} in {places}", all(rest)),
        _ => write!(f, "must be {digit}, its only other candidate"),
    })
}

/// A strong link followed from its false start to its true end.
pub fn follow(marker: Marker<'_>, link: Link) -> Marker<'_> {
    marker
        .node(link.from, Role::Excluded)
        .true_node(link.to)
        .link(link.from, link.to, Strength::Strong)
}

/// The house or cell that makes a link strong.
pub fn basis(marker: Marker<'_>, link: Link) -> Marker<'_> {
    match link.basis {
        Basis::House(house) => marker.house(house, Role::Pattern),
        Basis::Cell(cell) => marker.cell(cell, Role::Pattern),
        Basis::Set(_) => marker,
    }
}

/// The links with no case supposed.
pub fn draw<'a>(mut marker: Marker<'a>, links: &[Link]) -> Marker<'a> {
    for &Link { from, to, .. } in links {
        marker = marker
            .node(from, Role::Pattern)
            .node(to, Role::Pattern)
            .link(from, to, Strength::Strong);
    }
    links.windows(2).fold(marker, |marker, pair| {
        marker.link(pair[0].to, pair[1].from, Strength::Weak)
    })
}

/// Concludes from two ends of one digit, of which at least one is true.
pub fn conclude_from_ends<'a>(teller: &'a mut Teller, start: Node, end: Node) -> Marker<'a> {
    let ends = Node::new(start.digit, start.cells | end.cells);
    let lead = format_args!("Either way, {}.", is_true(ends));
    teller.conclude_seeing(lead, them_all(ends.cells.len()))
}
