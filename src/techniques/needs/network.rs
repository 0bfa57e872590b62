//! Every premise that a net can use, numbered.
//!
//! Each candidate has four needs in any puzzle: its cell, row, column and box. Those are kept as
//! masks, which is what makes nets fast. Whatever else the rules ask is a further need, which is
//! examined when one of its cells changes.

use std::cell::Cell as Counter;
use std::rc::Rc;

use crate::board::{
    Candidate, Cell, CellSet, Choices, Digit, DigitSet, Grid, House, HouseSet, Rules,
};
use crate::step::{Premise, Tridagon};
use crate::techniques::fits::TriedSum;

/// A cell, a digit in a house, a sum or a relation: something that the true candidates must meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Need(pub u16);

pub const NEEDS: usize = 81 + 27 * 9;
pub const MOST_FURTHER: usize = 512;

/// A bit for each further need.
pub type FurtherSet = [u64; MOST_FURTHER / 64];

pub struct Network {
    pub rules: Rules,
    /// The rows, columns and boxes.
    houses: [House; 27],
    /// The candidate for each of the nine options of each need. The rest is padding.
    pub candidates: [[Candidate; 16]; NEEDS],
    /// The four needs of each candidate, with its bit in each.
    pub memberships: [[(Need, u16); 4]; 729],
    /// Each candidate's rivals among the options of those needs, 16 bits a need, and none twice.
    pub rivals: [u64; 729],
    pub further: Vec<FurtherNeed>,
    /// The digits on the board, which are no options of any need. Only relations read them.
    pub standing: Choices,
    /// For each cell, the further needs that speak of it.
    further_at: Vec<FurtherSet>,
    /// Whether any is a sum or a relation. Singles then come late, so nets use pointing and pairs too.
    pub has_rules: bool,
    /// Whether a cell can see others than those of its row, column and box, or a rule binds it to them.
    pub has_further_peers: bool,
    /// How many suppositions have been followed.
    pub followed: Counter<usize>,
}

pub struct FurtherNeed {
    pub premise: Premise,
    pub cells: CellSet,
    pub asks: Asks,
}

pub enum Asks {
    /// A digit in an extra house, or a guardian.
    OneOption,
    Sum(Box<TriedSum>),
    /// The one with this place in the rules.
    Relation(usize),
}

impl Need {
    /// All but the further ones.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NEEDS as u16).map(Self)
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub fn is_cell(self) -> bool {
        self.0 < 81
    }

    /// 0 for a cell, and 1 to 3 for a digit in a row, a column or a box.
    pub fn kind(self) -> usize {
        self.index() / 81
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Network {
    /// The `cited` premises are relations, cages and totals, the most useful first.
    pub fn of(grid: &Grid, cited: impl Iterator<Item = Premise>) -> Rc<Self> {
        thread_local! {
            static CLASSIC: Rc<Network> = Rc::new(Network::new(Rules::classic(), Vec::new()));
        }
        let rules = grid.rules();
        if rules.is_classic() {
            return CLASSIC.with(Rc::clone);
        }
        let in_houses = (rules.houses() & HouseSet::EXTRA).iter().flat_map(|house| {
            let cells = house.cells(rules);
            let missing = (rules.digits() - grid.digits_in(cells)).iter();
            missing.map(move |digit| FurtherNeed {
                premise: Premise::House(house, digit),
                cells,
                asks: Asks::OneOption,
            })
        });
        let cited = cited.filter_map(|premise| {
            let (cells, asks) = match premise.relation(rules) {
                Some(relation) => {
                    let place = rules.relations().element_offset(relation)?;
                    (relation.cells, Asks::Relation(place))
                }
                None => {
                    let sum = premise.sum(grid)?;
                    (sum.cells(), Asks::Sum(Box::new(TriedSum::new(sum, rules))))
                }
            };
            Some(FurtherNeed {
                premise,
                cells,
                asks,
            })
        });
        Rc::new(Self {
            standing: grid.choices(grid.filled_cells()),
            ..Self::new(rules, in_houses.chain(cited).take(MOST_FURTHER).collect())
        })
    }

    /// A classic network in which one of these guardians must be true.
    pub fn guarded_by(tridagon: Tridagon) -> Rc<Self> {
        let guardians = FurtherNeed {
            premise: tridagon.citation(),
            cells: tridagon.cells,
            asks: Asks::OneOption,
        };
        Rc::new(Self::new(Rules::classic(), vec![guardians]))
    }

    fn new(rules: &Rules, further: Vec<FurtherNeed>) -> Self {
        let first_box = rules.boxes().first().map_or(0, House::index);
        let houses = std::array::from_fn(|at| {
            House::from_index(if at < 18 { at } else { first_box + at - 18 })
        });
        let candidates: [[Candidate; 16]; NEEDS] = std::array::from_fn(|need| {
            std::array::from_fn(|option| match need.checked_sub(81) {
                _ if option >= 9 => Candidate::new(Cell::from_index(0), Digit::from_index(0)),
                None => Candidate::new(Cell::from_index(need), Digit::from_index(option)),
                Some(rest) => Candidate::new(
                    House::members(houses[rest / 9], rules)[option],
                    Digit::from_index(rest % 9),
                ),
            })
        });
        let mut memberships = [[(Need(0), 0); 4]; 729];
        for need in Need::all() {
            for (option, candidate) in candidates[need.index()][..9].iter().enumerate() {
                memberships[candidate.index()][need.index() / 81] = (need, 1 << option);
            }
        }
        let rivals = memberships.map(|[cell, row, column, (block, _)]| {
            let here = Cell::from_index(cell.0.index());
            let is_apart = |it: Cell| it.row() != here.row() && it.column() != here.column();
            let in_box = (0..9).filter(|&at| is_apart(candidates[block.index()][at].cell));
            let others = |(_, own): (Need, u16)| u64::from(0x1ff & !own);
            others(cell)
                | others(row) << 16
                | others(column) << 32
                | in_box.map(|at| 1 << (48 + at)).sum::<u64>()
        });
        let mut further_at = vec![FurtherSet::default(); 81];
        for (place, need) in further.iter().enumerate() {
            for cell in need.cells {
                further_at[cell.index()][place / 64] |= 1 << (place % 64);
            }
        }
        Self {
            further_at,
            standing: Choices([DigitSet::EMPTY; 81]),
            has_rules: further.iter().any(|it| it.premise.is_rule()),
            rules: rules.clone(),
            houses,
            candidates,
            memberships,
            rivals,
            further,
            has_further_peers: rules.has_further_peers() || rules.has_pencilling(),
            followed: Counter::new(0),
        }
    }

    pub fn followed(&self) -> usize {
        self.followed.get()
    }

    pub fn restart_count(&self) {
        self.followed.set(0);
    }

    pub fn needs_of(&self, candidate: Candidate) -> impl Iterator<Item = Need> {
        self.memberships[candidate.index()]
            .iter()
            .map(|&(need, _)| need)
    }

    pub fn named_by(&self, premise: &Premise) -> Option<Need> {
        let place = match *premise {
            Premise::Cell(cell) => cell.index(),
            Premise::House(house, digit) if house.is_line() => {
                81 + house.index() * 9 + digit.index()
            }
            Premise::House(house, digit) if house.is_box() => {
                81 + (18 + house.offset()) * 9 + digit.index()
            }
            _ => NEEDS + self.further.iter().position(|it| it.premise == *premise)?,
        };
        Some(Need(place as u16))
    }

    pub fn premise(&self, need: Need) -> Premise {
        match (self.further(need), need.index().checked_sub(81)) {
            (Some(further), _) => further.premise.clone(),
            (_, None) => Premise::Cell(Cell::from_index(need.index())),
            (_, Some(rest)) => Premise::House(self.houses[rest / 9], Digit::from_index(rest % 9)),
        }
    }

    pub fn further(&self, need: Need) -> Option<&FurtherNeed> {
        self.further.get(need.index().checked_sub(NEEDS)?)
    }

    /// Adds the further needs that speak of any of these cells.
    pub fn add_further_at(&self, cells: CellSet, needs: &mut FurtherSet) {
        for cell in cells {
            let more = self.further_at[cell.index()];
            *needs = std::array::from_fn(|word| needs[word] | more[word]);
        }
    }

    /// The candidates in a mask of a need's options.
    pub fn candidates(&self, need: Need, mut mask: u16) -> impl Iterator<Item = Candidate> + Clone {
        let options = &self.candidates[need.index()];
        std::iter::from_fn(move || {
            let option = options.get(std::num::NonZero::new(mask)?.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(*option)
        })
    }
}
