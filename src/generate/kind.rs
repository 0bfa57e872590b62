//! The kinds of puzzle that can be made, and their boards.

use super::Random;
use crate::board::{
    Candidate, Cell, CellSet, Clue, ClueKind, Declaration, Form, Grid, House, HouseSet, Rule,
    Rules, Size,
};
use crate::search::{self, Solution, Work};
use crate::solve::Cancel;
use crate::step::{Grade, Requirement, Technique, fitting};

/// A size, and the rules beyond the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleKind {
    pub size: Size,
    /// A bit for each `Rule`.
    rules: u32,
}

const BOARDS_TRIED: usize = 300;
/// A large board with a rule of the whole grid can take long to show that it has no solution.
const STRICT_BOARDS_TRIED: usize = 30;
const SWAPS_TRIED: usize = 4_000;

impl Default for PuzzleKind {
    fn default() -> Self {
        Self::plain(Size::FULL)
    }
}

impl PuzzleKind {
    /// The rules of cages and houses.
    pub const RULES: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku];

    /// Those of lines, dots and the other clues.
    pub fn all_clue_rules() -> impl Iterator<Item = Rule> {
        let has_clues = |&rule: &Rule| ClueKind::ALL.iter().any(|it| it.rule() == rule);
        Rule::ALL.iter().copied().filter(has_clues)
    }

    /// Every rule that a new puzzle can have.
    pub fn all_rules() -> impl Iterator<Item = Rule> {
        Self::RULES.into_iter().chain(Self::all_clue_rules())
    }

    /// A size that has no boxes is always a jigsaw.
    pub fn plain(size: Size) -> Self {
        Self { size, rules: 0 }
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
            Requirement::Relations if technique == Technique::ClueDigit => Rule::Renban,
            Requirement::Relations => Rule::Kropki,
        };
        Self::default().with(rule, true)
    }

    pub fn with(mut self, rule: Rule, is_on: bool) -> Self {
        self.rules &= !(1 << rule as u32);
        self.rules |= u32::from(is_on && Self::all_rules().any(|it| it == rule)) << rule as u32;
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
        self.has_chosen(rule) || rule == Rule::Jigsaw && self.size.boxes().is_empty()
    }

    fn has_chosen(self, rule: Rule) -> bool {
        self.rules >> rule as u32 & 1 == 1
    }

    pub fn clue_rules(self) -> impl Iterator<Item = Rule> {
        Self::all_clue_rules().filter(move |&it| self.has(it))
    }

    pub fn has_clues(self) -> bool {
        self.clue_rules().next().is_some()
    }

    /// That of the first move of its hardest clue. A knight's or a king's move needs only singles.
    pub fn easiest_grade(self) -> Grade {
        let has_a_move = |it: &&ClueKind| self.has(it.rule()) && it.chess_move().is_none();
        let kinds = ClueKind::ALL.iter().filter(has_a_move);
        let grades = kinds.filter_map(|&it| Some(Technique::of_clue(it)?.difficulty().grade()));
        grades.max().unwrap_or(Grade::Easy)
    }

    /// Among lines and dots, the rating of one Extreme puzzle can take minutes.
    pub fn hardest_grade(self) -> Grade {
        let is_a_move = |rule| matches!(rule, Rule::AntiKnight | Rule::AntiKing);
        match self.clue_rules().all(is_a_move) {
            true => Grade::Extreme,
            false => Grade::Fiendish,
        }
    }

    pub fn is_classic(self) -> bool {
        self == Self::default()
    }

    /// Zero for the classic kind, and different for each other.
    pub(super) fn number(self) -> u64 {
        let add = |number: u64, rule| number << 1 | u64::from(self.has_chosen(rule));
        let board = Self::RULES
            .into_iter()
            .fold(9 - self.size.get() as u64, add);
        board << 32 | Self::all_clue_rules().fold(0, add)
    }

    /// Its boxes and extra houses, with no pieces, cages or clues yet.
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

    /// A full grid on a board of this kind, without its cages and the clues that are drawn.
    pub(super) fn full_grid(self, random: &mut Random) -> Option<Solution> {
        let mut board = self.declaration();
        board.add_clues(self.clue_rules().filter_map(|rule| {
            let kind = *ClueKind::ALL.iter().find(|it| it.rule() == rule)?;
            (kind.form() == Form::Everywhere).then(|| Clue::new(kind, []))
        }));
        let is_strict = !board.constraints.is_empty();
        let tries = match is_strict && self.size.get() >= 8 {
            true => STRICT_BOARDS_TRIED,
            false => BOARDS_TRIED,
        };
        (0..tries).find_map(|_| {
            let mut declaration = board.clone();
            if !self.has(Rule::Jigsaw) {
                return filled(declaration, random);
            }
            if declaration.regions.is_empty() || declaration.extra.is_empty() && !is_strict {
                declaration.regions = reshaped(first_pieces(self.size), random, |_, _| true);
                return filled(Some(declaration).filter(|it| !it.has_boxes())?, random);
            }
            // Random pieces seldom agree with further rules, so these are cut to fit a solution.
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
    if !grid.rules().clues().is_empty() {
        return filled_strictly(&grid, random);
    }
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

/// A rule of the whole grid can leave very few solutions, so ever fewer digits are scattered.
fn filled_strictly(empty: &Grid, random: &mut Random) -> Option<Solution> {
    let size = empty.rules().size().get();
    let work = Work(Work::BRIEF.0 * size.saturating_sub(6).pow(2).max(1) as u64);
    [size - 2, size / 2, 2, 1].into_iter().find_map(|count| {
        let mut grid = empty.clone();
        for _ in 0..count {
            let candidates = Vec::from_iter(fitting(&grid).iter());
            grid.place(*random.pick(&candidates)?);
        }
        search::solve_within(&grid, work, &Cancel::NEVER)
            .first()
            .cloned()
    })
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
