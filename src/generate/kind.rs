//! The kinds of puzzle that can be made, and their boards.

use super::Random;
use crate::board::{
    Candidate, Cell, CellSet, Declaration, Grid, House, HouseSet, Rule, Rules, Size,
};
use crate::search::{self, Solution};
use crate::step::{Requirement, Technique};

/// A size, and the rules beyond the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleKind {
    pub size: Size,
    rules: [bool; Self::RULES.len()],
}

const BOARDS_TRIED: usize = 300;
const SWAPS_TRIED: usize = 4_000;

impl Default for PuzzleKind {
    fn default() -> Self {
        Self::plain(Size::FULL)
    }
}

impl PuzzleKind {
    pub const RULES: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku];

    /// A size that has no boxes is always a jigsaw.
    pub fn plain(size: Size) -> Self {
        Self {
            size,
            rules: Default::default(),
        }
    }

    pub fn of(rules: &Rules) -> Self {
        rules
            .declaration()
            .rules()
            .fold(Self::plain(rules.size()), |kind, rule| {
                kind.with(rule, true)
            })
    }

    /// The plainest kind in which a technique is of use.
    pub fn for_technique(technique: Technique) -> Self {
        let rule = match technique.requirement() {
            Requirement::Nothing
            | Requirement::Classic
            | Requirement::Boxes
            | Requirement::NineBoxes => {
                return Self::default();
            }
            Requirement::Pieces => Rule::Jigsaw,
            Requirement::ExtraHouses | Requirement::OddPeers => Rule::Diagonal,
            Requirement::HiddenWindows => Rule::Windoku,
            Requirement::Cages | Requirement::Sums => Rule::Killer,
            Requirement::Clue(kinds) => kinds[0].rule(),
            Requirement::Relations => Rule::Kropki,
        };
        Self::default().with(rule, true)
    }

    pub fn with(mut self, rule: Rule, is_on: bool) -> Self {
        for (known, switch) in Self::RULES.iter().zip(&mut self.rules) {
            *switch = if *known == rule { is_on } else { *switch };
        }
        self
    }

    /// A size with no room for windows drops them.
    pub fn resized(self, size: Size) -> Self {
        Self {
            size,
            ..self.with(Rule::Windoku, self.has(Rule::Windoku) && size == Size::FULL)
        }
    }

    pub fn has(self, rule: Rule) -> bool {
        let is_chosen = Self::RULES
            .iter()
            .zip(self.rules)
            .any(|(&known, is_on)| is_on && known == rule);
        is_chosen || rule == Rule::Jigsaw && self.size.boxes().is_empty()
    }

    pub fn is_classic(self) -> bool {
        self == Self::default()
    }

    /// Zero for the classic kind, and different for each other.
    pub(super) fn number(self) -> u64 {
        self.rules
            .iter()
            .fold(9 - self.size.get() as u64, |number, &is_on| {
                number << 1 | u64::from(is_on)
            })
    }

    /// Its boxes and extra houses, with no pieces or cages yet.
    pub fn declaration(self) -> Declaration {
        let mut declaration = Declaration::plain(self.size);
        declaration.extra.extend(
            self.size
                .diagonals()
                .into_iter()
                .filter(|_| self.has(Rule::Diagonal)),
        );
        declaration.extra.extend(
            Declaration::windows()
                .into_iter()
                .filter(|_| self.has(Rule::Windoku)),
        );
        declaration
    }

    /// A full grid on a board of this kind, without its cages.
    pub(super) fn full_grid(self, random: &mut Random) -> Option<Solution> {
        (0..BOARDS_TRIED).find_map(|_| {
            let mut declaration = self.declaration();
            if !self.has(Rule::Jigsaw) {
                return filled(declaration, random);
            }
            if declaration.regions.is_empty() || declaration.extra.is_empty() {
                declaration.regions = reshaped(first_pieces(self.size), random, |_, _| true);
                return filled(Some(declaration).filter(|it| !it.has_boxes())?, random);
            }
            // Random pieces seldom agree with extra houses, so these are cut to fit a solution.
            let solution = filled(declaration.clone(), random)?;
            declaration.regions = reshaped(declaration.regions, random, |one, other| {
                solution.digit(one) == solution.digit(other)
            });
            let rules = Rules::new(declaration)
                .ok()
                .filter(|it| !it.declaration().has_boxes())?;
            search::any_solution(&Grid::from_digits(*solution.grid().digits(), &rules))
        })
    }
}

fn filled(declaration: Declaration, random: &mut Random) -> Option<Solution> {
    let mut grid = Grid::empty(&Rules::new(declaration).ok()?);
    let size = grid.rules().size();
    // A small board with diagonals has so few solutions that scattered digits seldom fit one. A row always does.
    let (cells, count) = match size.get() < 8 && !grid.rules().declaration().extra.is_empty() {
        true => (House::row(0).cells(grid.rules()), size.get()),
        false => (size.cells(), size.get() + 2),
    };
    for _ in 0..count {
        let candidates: Vec<Candidate> = grid
            .all_candidates()
            .iter()
            .filter(|it| cells.contains(it.cell))
            .collect();
        grid.place(*random.pick(&candidates)?);
    }
    // Some boards have no solution, and the search may not see that soon.
    search::solve_briefly(&grid).first().cloned()
}

/// Boxes, or where there are none, a path that winds through two rows at a time, cut into pieces.
fn first_pieces(size: Size) -> Vec<CellSet> {
    if !size.boxes().is_empty() {
        return size.boxes();
    }
    let side = size.get();
    let mut path = Vec::from_iter(size.cells());
    path.sort_by_key(|cell| {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        let along = if row / 2 % 2 == 0 {
            column
        } else {
            side - 1 - column
        };
        (row / 2, along, (row + along) % 2)
    });
    path.chunks(side)
        .map(|cells| cells.iter().copied().collect())
        .collect()
}

/// Has neighbouring pieces trade cells, as long as each stays in one part and is not a whole line.
fn reshaped(
    mut pieces: Vec<CellSet>,
    random: &mut Random,
    may_trade: impl Fn(Cell, Cell) -> bool,
) -> Vec<CellSet> {
    for _ in 0..SWAPS_TRIED {
        let [one, other] = [(); 2].map(|()| random.below(pieces.len()));
        let (mine, theirs) = (pieces[one], pieces[other]);
        let (Some(given), Some(taken)) = (
            random.cell_of(mine & theirs.grown()),
            random.cell_of(theirs & mine.grown()),
        ) else {
            continue;
        };
        let traded = [
            mine.without(given).with(taken),
            theirs.without(taken).with(given),
        ];
        if one != other && may_trade(given, taken) && traded.into_iter().all(is_well_shaped) {
            [pieces[one], pieces[other]] = traded;
        }
    }
    pieces.sort_by_key(|piece| piece.first());
    pieces
}

/// A piece that straggles is hard to take in.
fn is_well_shaped(piece: CellSet) -> bool {
    let extent = |line: fn(Cell) -> House| piece.iter().map(line).collect::<HouseSet>().len();
    let (height, width) = (extent(Cell::row), extent(Cell::column));
    piece.is_connected() && height.min(width) > 1 && height * width <= 2 * piece.len() + 2
}
