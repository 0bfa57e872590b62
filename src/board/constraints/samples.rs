//! Random clues with random choices, and their rules written out plainly, for tests.

use fastrand::Rng;

use super::Clue;
use crate::board::{
    Cell, CellSet, Choices, ClueKind, Declaration, Digit, DigitSet, Form, Rules, Size,
};

pub struct Trial {
    pub rules: Rules,
    /// Those of the puzzle's only clue that is tried.
    pub cells: CellSet,
    pub choices: Choices,
}

impl Trial {
    pub fn all(kind: ClueKind, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(move |seed| Self::new(kind, &mut Rng::with_seed(seed)))
    }

    fn new(kind: ClueKind, random: &mut Rng) -> Self {
        let size = Size::ALL[[2, 5, 5][random.usize(..3)]];
        let side = size.get();
        let mut walk = vec![Cell::at(random.usize(..side), random.usize(..side))];
        let length = match kind.form() {
            Form::TwoCells => 2,
            Form::OneCell => 1,
            _ => random.usize(3..=6),
        };
        while walk.len() < length {
            let near = CellSet::of(walk[walk.len() - 1]).grown().grown() & size.cells();
            walk.extend(random.choice(Vec::from_iter(near - walk.iter().copied().collect())));
        }
        let mut clue = Clue::new(kind, walk.clone());
        match kind.form() {
            Form::Arrow => {
                clue.circle = clue
                    .cells
                    .drain(..1 + usize::from(random.u8(..4) == 0))
                    .collect()
            }
            Form::Diagonal => clue.sum = Some(random.u16(4..(length * side) as u16)),
            Form::WholeLine => {
                clue.cells = CellSet::rectangle([1], 0..side).iter().collect();
                clue.sum = Some(random.u16(..(side * (side - 1) / 2) as u16));
            }
            Form::Corner => {
                clue.cells = CellSet::rectangle([1, 2], [2, 3]).iter().collect();
                let count = random.usize(1..=4);
                clue.digits = (0..count)
                    .map(|_| Digit::from_index(random.usize(..side)))
                    .collect();
            }
            Form::Everywhere => clue.cells.clear(),
            _ => {}
        }
        let cells = match kind.form() {
            Form::Everywhere => CellSet::of(walk[0]).grown() & size.cells(),
            _ => clue.cell_set(),
        };
        // Few enough to try them all, with room for some cells that are wide open.
        let most = if cells.len() > 6 { 6 } else { 14 };
        let mut choices = Choices::of(cells, |_| DigitSet::EMPTY);
        for cell in cells {
            let count = random.usize(1..=most);
            choices.0[cell.index()] = (0..count)
                .map(|_| Digit::from_index(random.usize(..side)))
                .collect();
        }
        let mut declaration = Declaration::plain(size);
        declaration.add_clues([clue]);
        let rules = Rules::new(declaration).unwrap();
        Self {
            rules,
            cells,
            choices,
        }
    }

    /// Visits each way to give the cells digits with no repeat among peers, and says whether it obeys the clue.
    pub fn each_filling(&self, visit: &mut impl FnMut(&Choices, bool)) {
        self.fill(self.cells, self.choices, visit);
    }

    fn fill(&self, left: CellSet, choices: Choices, visit: &mut impl FnMut(&Choices, bool)) {
        let Some(cell) = left.first() else {
            return visit(&choices, self.is_obeyed(&choices));
        };
        for digit in choices[cell].iter().map(DigitSet::of) {
            let (mut next, peers) = (choices, cell.peers(&self.rules) & self.cells);
            if next
                .keep(cell, digit)
                .and(next.keep_in(peers, !digit))
                .is_some()
            {
                self.fill(left.without(cell), next, visit);
            }
        }
    }

    /// The digits that each cell has in some filling that obeys the clue.
    pub fn used(&self) -> Choices {
        let mut used = Choices::of(self.cells, |_| DigitSet::EMPTY);
        self.each_filling(&mut |filling, obeys| {
            if obeys {
                used = Choices::of(self.cells, |it| used[it] | filling[it]);
            }
        });
        used
    }

    fn is_obeyed(&self, filling: &Choices) -> bool {
        use ClueKind::*;
        let (clue, value) = (&self.rules.clues()[0], |cell: &Cell| filling.least(*cell));
        let line = Vec::from_iter(clue.cells.iter().map(value));
        let (sum, total) = (clue.sum.map(i32::from), line.iter().sum::<i32>());
        let along = |holds: fn(i32, i32) -> bool| line.windows(2).all(|it| holds(it[0], it[1]));
        let nowhere = |holds: fn(i32, i32) -> bool| {
            self.cells.iter().all(|one| {
                let mut beside = self.cells.iter().filter(|it| it.distance(one) == 1);
                beside.all(|other| !holds(value(&one), value(&other)))
            })
        };
        let at = |wanted: i32| line.iter().position(|&it| it == wanted).unwrap();
        match clue.kind {
            Arrow => total == clue.circle.iter().fold(0, |all, it| 10 * all + value(it)),
            LittleKiller => Some(total) == sum,
            X => total == 10,
            V => total == 5,
            Thermometer => along(|a, b| a < b),
            Greater => along(|a, b| a > b),
            WhiteDot => along(|a, b| (a - b).abs() == 1),
            BlackDot => along(|a, b| a == 2 * b || b == 2 * a),
            Whisper => along(|a, b| (a - b).abs() >= 5),
            Odd => total % 2 == 1,
            Even => total % 2 == 0,
            Palindrome => line.iter().eq(line.iter().rev()),
            Sandwich => {
                let (one, top) = (at(1), at(line.len() as i32));
                Some(line[one.min(top) + 1..one.max(top)].iter().sum()) == sum
            }
            Quadruple => clue.digits.iter().all(|digit| {
                let held = line.iter().filter(|&&it| it == digit.value());
                held.count() >= clue.digits.iter().filter(|&it| it == digit).count()
            }),
            Renban => {
                let low = *line.iter().min().unwrap();
                (low..low + line.len() as i32).all(|it| line.contains(&it))
            }
            Between => {
                let (one, other) = (line[0], line[line.len() - 1]);
                line[1..line.len() - 1]
                    .iter()
                    .all(|&it| one.min(other) < it && it < one.max(other))
            }
            RegionSum => {
                let runs = clue
                    .cells
                    .chunk_by(|a, b| a.region(&self.rules) == b.region(&self.rules));
                let sums = Vec::from_iter(runs.map(|run| run.iter().map(value).sum::<i32>()));
                sums.iter().all(|&it| it == sums[0])
            }
            NonConsecutive | AllWhiteDots => nowhere(|a, b| a == b + 1),
            AllDots => nowhere(|a, b| a == b + 1 || a == 2 * b),
            AllXv => nowhere(|a, b| a + b == 10 || a + b == 5),
            AntiKnight | AntiKing => true,
        }
    }
}
