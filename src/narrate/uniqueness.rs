//! Patterns that would give the puzzle two solutions: rectangles, loops and the BUG.

use std::fmt::{Display, from_fn};

use super::teller::{Teller, conclude, say, summarize};
use super::words::{
    self, a, agree, all, any, can_only_be, clauses, either_way, fits_only, number, them_all,
};
use super::{Role, subsets};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet,
};
use crate::step::{Escape, Uniqueness};

/// The cells of a deadly pattern, and the two ways to fill them.
#[derive(Clone, Copy)]
struct Shape {
    cells: CellSet,
    digits: DigitSet,
    /// The cells that always get the same digit as the first.
    like_first: CellSet,
}

impl Shape {
    fn new(cells: CellSet, digits: DigitSet) -> Self {
        let neighbours = |some: CellSet| some.iter().map(Cell::peers).collect::<CellSet>() & cells;
        let mut like_first = CellSet::from_iter(cells.first());
        for _ in 0..cells.len() / 2 {
            like_first |= neighbours(neighbours(like_first));
        }
        Self {
            cells,
            digits,
            like_first,
        }
    }

    /// The way to fill the cells that includes this candidate.
    fn filled_from(self, known: Candidate) -> impl Iterator<Item = Candidate> + Clone {
        let other = self
            .digits
            .without(known.digit)
            .first()
            .unwrap_or(known.digit);
        self.cells.iter().map(move |cell| {
            let is_like = self.like_first.contains(cell) == self.like_first.contains(known.cell);
            Candidate::new(cell, if is_like { known.digit } else { other })
        })
    }

    fn noun(self) -> &'static str {
        if self.cells.len() == 4 {
            "rectangle"
        } else {
            "loop"
        }
    }
}

/// The words that every summary starts with.
impl Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "With only {} in {}, the puzzle would have two solutions",
            all(self.digits),
            all(self.cells)
        )
    }
}

pub fn tell(
    teller: &mut Teller,
    Uniqueness {
        cells,
        digits,
        escape,
    }: Uniqueness,
) {
    let grid = teller.grid;
    let shape = Shape::new(cells, digits);
    let extras = CandidateSet::product(!digits, cells) & *grid.all_candidates();
    introduce(teller, shape);
    let (pair, noun) = (any(digits), shape.noun());
    teller.out.keep().candidates(extras, Role::Fin);
    say!(
        teller,
        "The puzzle has only one solution, so at least one cell of the {noun} must be something other than {pair}."
    );
    let (roof, extra_digits) = (extras.cells(), grid.candidates_in(cells) - digits);
    match escape {
        Escape::OneCell(cell) => {
            conclude!(
                teller,
                "Only {cell} has another choice. It must be {}, so",
                any(extra_digits)
            );
            summarize!(teller, "{shape}, and only {cell} can prevent that, so");
        }
        Escape::OneDigit(digit) => {
            say!(
                teller,
                "The only other candidate in the {noun} is the {digit} in {}.",
                all(roof)
            );
            let losers = teller.step.changed_cells();
            for (index, cell) in roof.iter().enumerate() {
                let marker = if index == 0 {
                    say!(
                        teller,
                        "If {cell} is {digit}, then {} cannot be {digit}.",
                        all(losers)
                    )
                } else {
                    say!(teller, "The same goes if {cell} is {digit}.")
                };
                marker
                    .ghost(cell, digit)
                    .places(digit, losers, Role::Excluded);
            }
            let lead = format_args!("{}, {} is {digit}.", either_way(roof.len()), any(roof));
            teller.conclude_seeing(lead, them_all(roof.len()));
            summarize!(
                teller,
                "{shape}, and only {} in {} can prevent that, so",
                a(digit),
                any(roof)
            );
        }
        Escape::Subset {
            partners,
            digits: locked,
        } => {
            say!(
                teller,
                "So {} must be {}. Think of them as a single cell with {}.",
                any(roof),
                any(extra_digits),
                agree(extra_digits.len(), "that candidate", "those candidates")
            )
            .set(roof, Role::Fin);
            let houses = subsets::houses_that_lose(roof | partners, teller.step.changed_cells());
            let marker = teller.out.keep();
            marker
                .houses(houses, Role::Context)
                .cells(partners, Role::Fin)
                .contents(grid, partners, Role::Fin);
            let (houses, size) = (words::houses(houses), number(locked.len()));
            let each = partners
                .iter()
                .map(|cell| can_only_be(cell, grid.candidates(cell)));
            say!(teller, "Also in {houses}, {}.", clauses(each));
            say!(
                teller,
                "Counting {} as one, that is {size} cells with only {size} digits to share: {}.",
                all(roof),
                all(locked)
            );
            conclude!(teller, "They use up {} in {houses}, so", all(locked));
            summarize!(
                teller,
                "{shape}, and preventing that uses up {} in {houses}, so",
                all(locked)
            );
        }
        Escape::Confined { digit, houses } => {
            for house in houses {
                teller.out.keep().house(house, Role::Context);
                say!(
                    teller,
                    "{}: inside the {noun}.",
                    fits_only(grid, house, digit)
                );
            }
            for (index, &supposed) in teller.step.eliminations.iter().enumerate() {
                force_deadly(teller, shape, supposed, (digit, houses), index == 0);
            }
            conclude!(teller, "The deadly pattern must not happen, so");
            summarize!(
                teller,
                "{shape}, and {} must take {} in those cells, so",
                words::houses(houses),
                a(digit)
            );
        }
    }
}

fn introduce(teller: &mut Teller, shape: Shape) {
    let Shape { cells, digits, .. } = shape;
    let grid = teller.grid;
    let (open, filled) = (cells & grid.open_cells(), cells - grid.open_cells());
    let present = CandidateSet::product(digits, cells) & *grid.all_candidates();
    let marker = teller.out.keep();
    marker
        .cells(cells, Role::Pattern)
        .digits(filled, Role::Pattern)
        .candidates(present, Role::Pattern);
    if cells.len() == 4 {
        say!(
            teller,
            "{} share the digits {}. They form a rectangle in just two rows, two columns and two boxes.",
            all(cells),
            all(digits)
        );
    } else {
        say!(
            teller,
            "{} share the digits {}. They form a loop: every row, column and box that it enters has exactly two of its cells.",
            all(cells),
            all(digits)
        );
    }
    if !filled.is_empty() {
        let are = agree(
            filled.len(),
            "is not a given: it was",
            "are not givens: they were",
        );
        say!(
            teller,
            "{} {are} filled in while solving, so the puzzle itself does not fix {}.",
            all(filled),
            agree(filled.len(), "it", "them")
        );
    }
    let Some(first) = cells.first() else { return };
    let mut ways: Vec<_> = digits
        .iter()
        .map(|digit| shape.filled_from(Candidate::new(first, digit)))
        .collect();
    ways.sort_by_key(|way| {
        way.clone()
            .filter(|&entry| !is_possible(grid, entry))
            .count()
    });
    let [way, swapped] = &ways[..] else { return };
    let in_open = |entry: &Candidate| open.contains(entry.cell);
    say!(
        teller,
        "Imagine that the {} ended up with {}.",
        shape.noun(),
        arrangement(way.clone(), digits)
    )
    .ghosts(way.clone().filter(in_open));
    let shown = if filled.is_empty() { swapped } else { way };
    say!(
        teller,
        "The {} could then swap places, and every row, column and box would still be right. That would be a second solution, so this is called a deadly pattern.",
        all(digits.iter().map(|digit| from_fn(move |f| write!(f, "{digit}s"))))
    )
    .ghosts(shown.clone().filter(in_open));
    let lost = (CandidateSet::product(digits, open) - present).cells();
    if filled.is_empty() && !lost.is_empty() {
        let have = agree(lost.len(), "has", "have");
        say!(
            teller,
            "It does not matter that {} {have} already lost one of the two digits: no given would stop the swap.",
            all(lost)
        );
    }
}

fn is_possible(grid: &Grid, entry: Candidate) -> bool {
    grid.has(entry) || grid.all_placed().contains(entry)
}

/// "3 in r1c1 and r4c2, and 6 in r1c2 and r4c1".
fn arrangement(entries: impl Iterator<Item = Candidate>, digits: DigitSet) -> impl Display {
    let entries: CandidateSet = entries.collect();
    let used = digits
        .iter()
        .filter(move |&digit| !entries[digit].is_empty());
    clauses(
        used.map(move |digit| from_fn(move |f| write!(f, "{digit} in {}", all(entries[digit])))),
    )
}

/// Shows how a removed candidate would force the deadly pattern, given a digit that is confined
/// to the pattern in some houses.
fn force_deadly(
    teller: &mut Teller,
    shape: Shape,
    supposed: Candidate,
    (digit, houses): (Digit, HouseSet),
    is_first: bool,
) {
    let grid = teller.grid;
    let way = shape.filled_from(supposed);
    let mut known = (shape.cells - grid.open_cells()).with(supposed.cell);
    let so_far = |known: CellSet| {
        way.clone()
            .filter(move |entry| (known & grid.open_cells()).contains(entry.cell))
    };
    let lead = if is_first {
        "Suppose"
    } else {
        "Likewise, suppose"
    };
    say!(
        teller,
        "{lead} that {} is {}.",
        supposed.cell,
        supposed.digit
    )
    .ghosts(so_far(known));
    loop {
        let mut unknown = way.clone().filter(|entry| !known.contains(entry.cell));
        let confining = |entry: Candidate| {
            let mut houses = (houses & entry.cell.house_set()).iter();
            let house = houses.find(|house: &House| house.cells().intersects(known));
            house
                .filter(|_| entry.digit == digit)
                .map(|house| (entry, house))
        };
        let has_no_choice = |entry: &Candidate| {
            grid.candidates(entry.cell).is_subset(shape.digits)
                && entry.cell.peers().intersects(known)
        };
        let forced: Vec<_> = unknown.clone().filter(has_no_choice).collect();
        if let Some((entry, house)) = unknown.find_map(confining) {
            known.insert(entry.cell);
            say!(
                teller,
                "Then {house} must take its {digit} in {}.",
                entry.cell
            )
            .ghosts(so_far(known));
        } else if forced.is_empty() {
            break;
        } else {
            let cells: CellSet = forced.iter().map(|entry| entry.cell).collect();
            known |= cells;
            say!(
                teller,
                "That forces {}, since {} no other candidate left.",
                arrangement(forced.into_iter(), shape.digits),
                agree(cells.len(), "that cell has", "those cells have")
            )
            .ghosts(so_far(known));
        }
    }
    say!(
        teller,
        "Now the {} holds only {}: the deadly pattern.",
        shape.noun(),
        all(shape.digits)
    )
    .cells(shape.cells, Role::Conflict)
    .ghosts(so_far(shape.cells));
}

pub fn bug(teller: &mut Teller, placed: Candidate) {
    let (grid, Candidate { cell, digit }) = (teller.grid, placed);
    let marker = teller.out.keep();
    marker.cell(cell, Role::Pattern);
    say!(
        teller,
        "Every empty cell has just two candidates, except {cell}, which can be {}.",
        any(grid.candidates(cell))
    )
    .candidates(*grid.all_candidates(), Role::Context)
    .contents(grid, CellSet::of(cell), Role::Pattern);
    let houses = cell.house_set();
    say!(
        teller,
        "Every missing digit has just two places in each house, except that {} has three in {}.",
        a(digit),
        words::houses(houses)
    )
    .houses(houses, Role::Context)
    .places(digit, grid.places(digit) & houses.cells(), Role::Pattern)
    .candidate(placed, Role::Fin);
    let kept = teller.out.kept();
    let marker = teller.out.keep();
    marker
        .candidates(*grid.all_candidates(), Role::Context)
        .candidate(placed, Role::Excluded);
    say!(
        teller,
        "Suppose that {cell} is not {digit}. Then everything comes in twos: two candidates in each cell, and two places for each digit. This is called a BUG."
    );
    say!(
        teller,
        "If a BUG has a solution, taking the other candidate in every cell gives a second one. But this puzzle has exactly one solution."
    );
    teller.out.restore(kept);
    conclude!(teller, "Only the extra {digit} prevents the BUG, so");
    summarize!(
        teller,
        "Without {} in {cell}, all candidates would come in twos, which cannot give exactly one solution, so",
        a(digit)
    );
}
