//! A declaration, lowered to the tables that the engine reads.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};
use std::{fmt, ptr};

use super::constraints::{self, Surroundings};
use super::{
    Cage, Cell, CellSet, Clue, ClueKind, Constraint, Declaration, DigitSet, Equation, House,
    HouseKind, HouseSet, Primitives, Relation, RuleFault, Size,
};

/// The houses and the constraints of a puzzle.
///
/// A clone shares the tables, which go with the last of them.
#[derive(Clone)]
pub struct Rules(Tables);

/// The classic tables are not counted, as every thread would write to the one count.
#[derive(Clone)]
enum Tables {
    Classic(&'static RuleTables),
    Variant(Arc<RuleTables>),
}

pub(super) struct RuleTables {
    declaration: Declaration,
    /// The hash of the declaration.
    fingerprint: u64,
    cells: CellSet,
    houses: HouseSet,
    pub primitives: Primitives,
    cages: Vec<Cage>,
    clues: Vec<Clue>,
    /// A bit for each kind among the clues.
    clue_kinds: u32,
    relations: Vec<Relation>,
    /// For each cell, the places of the relations that speak of it.
    relations_at: [Vec<usize>; 81],
    pub house_cells: [CellSet; House::COUNT],
    pub members: [[Cell; 9]; House::COUNT],
    pub regions: [House; 81],
    pub houses_of: [HouseSet; 81],
    pub peers: [CellSet; 81],
    pub plain_peers: [CellSet; 81],
}

static CLASSIC: LazyLock<RuleTables> =
    LazyLock::new(|| RuleTables::new(Declaration::plain(Size::FULL)));

impl Rules {
    pub(crate) fn classic() -> &'static Self {
        static RULES: LazyLock<Rules> = LazyLock::new(|| Rules(Tables::Classic(&CLASSIC)));
        &RULES
    }

    pub(crate) fn new(mut declaration: Declaration) -> Result<Self, RuleFault> {
        // One puzzle has one declaration, in whatever order its source lists things.
        let size = declaration.size;
        let Declaration {
            regions,
            extra,
            constraints,
            ..
        } = &mut declaration;
        extra.retain(|&it| !regions.contains(&it) && size.lines().all(|line| line != it));
        extra.sort_by_key(|&it| (it.first(), it));
        extra.dedup();
        for constraint in &mut *constraints {
            if let Constraint::Clue(clue) = constraint {
                clue.tidy();
            }
        }
        constraints.sort_by_cached_key(|it| (it.clue().cloned(), it.kind().cells().first()));
        constraints.dedup_by(|one, other| one == other && one.clue().is_some());
        declaration.check()?;
        if declaration == CLASSIC.declaration {
            return Ok(Self::default());
        }
        Ok(Self(Tables::Variant(Arc::new(RuleTables::new(
            declaration,
        )))))
    }

    pub(super) fn tables(&self) -> &RuleTables {
        match &self.0 {
            Tables::Classic(tables) => tables,
            Tables::Variant(tables) => tables,
        }
    }

    pub(crate) fn declaration(&self) -> &Declaration {
        &self.tables().declaration
    }

    /// Whether it is the plain 9x9 puzzle.
    pub fn is_classic(&self) -> bool {
        matches!(self.0, Tables::Classic(_))
    }

    pub(crate) fn size(&self) -> Size {
        self.tables().declaration.size
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.tables().cells
    }

    pub(crate) fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    /// Hidden windows are among them. To reason from a house's places, ask the grid instead.
    pub(crate) fn houses(&self) -> HouseSet {
        self.tables().houses
    }

    /// Every set of cells that holds each digit once, with its name.
    pub fn all_houses(&self) -> impl Iterator<Item = (House, Vec<Cell>)> {
        let with_cells = move |house: House| (house, house.cells(self).iter().collect());
        self.houses().iter().map(with_cells)
    }

    pub(crate) fn boxes(&self) -> HouseSet {
        self.houses() & HouseSet::BOXES
    }

    /// Whether it has a house of this kind.
    pub(crate) fn has(&self, kind: HouseKind) -> bool {
        self.houses().intersects(kind.houses())
    }

    /// Cells that all differ, beside the houses.
    pub(crate) fn groups(&self) -> &[CellSet] {
        &self.tables().primitives.groups
    }

    /// The sums of its cages.
    pub(crate) fn sums(&self) -> &[Equation] {
        &self.tables().primitives.sums
    }

    pub(crate) fn has_sums(&self) -> bool {
        !self.sums().is_empty()
    }

    /// Its constraints but for the cages, in the order in which steps count them.
    pub(crate) fn clues(&self) -> &[Clue] {
        &self.tables().clues
    }

    pub(crate) fn has_clue(&self, kind: ClueKind) -> bool {
        self.tables().clue_kinds >> kind as u32 & 1 == 1
    }

    /// What the clues come down to, in their order.
    pub(crate) fn relations(&self) -> &[Relation] {
        &self.tables().relations
    }

    pub(crate) fn relations_at(&self, cell: Cell) -> impl Iterator<Item = &Relation> + Clone {
        let places = self.tables().relations_at[cell.index()].iter();
        places.map(|&place| &self.relations()[place])
    }

    /// Whether a cage or a clue gives the rule of 45 something to subtract.
    pub(crate) fn has_totals(&self) -> bool {
        use ClueKind::*;
        self.has_sums()
            || [Arrow, LittleKiller, X, V]
                .iter()
                .any(|&it| self.has_clue(it))
    }

    /// Whether a sum or a relation narrows some cells. Then much is pencilled in before any digit is found.
    pub(crate) fn has_pencilling(&self) -> bool {
        self.has_sums() || !self.relations().is_empty()
    }

    /// The rule by which two cells differ, if they are a knight's or a king's move apart.
    pub(crate) fn move_between(&self, one: Cell, other: Cell) -> Option<ClueKind> {
        let rule = self.clues().iter().rfind(|it| it.parts(one, other));
        rule.map(|it| it.kind)
    }

    /// Whether a cell can see others than those of its row, column and box or piece.
    pub(crate) fn has_further_peers(&self) -> bool {
        !self.groups().is_empty() || self.houses().intersects(HouseSet::EXTRA)
    }

    /// In the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.tables().cages
    }

    /// The cage that holds this cell.
    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.declaration().cage_at(cell)
    }
}

impl RuleTables {
    fn new(declaration: Declaration) -> Self {
        let house_cells = house_cells(&declaration);
        let is_repeated = |house: &House| house.is_box() && declaration.is_boxless();
        let is_used = |house: &House| !house_cells[house.index()].is_empty() && !is_repeated(house);
        let houses: HouseSet = HouseSet::ALL.iter().filter(is_used).collect();
        let houses_of = Cell::table(|cell| {
            let holds = |house: &House| house_cells[house.index()].contains(cell);
            houses.iter().filter(holds).collect::<HouseSet>()
        });
        let (primitives, cells) = (declaration.lowered(), declaration.size.cells());
        let peers_through = |wanted: HouseSet| {
            Cell::table(|cell| {
                let houses = (houses_of[cell.index()] & wanted).iter();
                let groups = primitives.groups.iter().copied();
                let units = houses.map(|house| house_cells[house.index()]);
                let units = units.chain(groups.filter(|it| it.contains(cell)));
                units.collect::<CellSet>().without(cell) & cells
            })
        };
        let (peers, clues) = (
            peers_through(houses),
            Vec::from_iter(declaration.clues().cloned()),
        );
        let relations = constraints::relations(&Surroundings {
            size: declaration.size,
            regions: &declaration.regions,
            peers: &peers,
            clues: &clues,
        });
        let region = |cell: Cell| {
            let mut all = HouseSet::BOXES.iter();
            let holder = all.find(|it| house_cells[it.index()].contains(cell));
            holder.unwrap_or(House::block(8))
        };
        Self {
            fingerprint: BuildHasherDefault::<DefaultHasher>::new().hash_one(&declaration),
            cells,
            houses,
            members: house_cells.map(|cells| {
                let mut cells = cells.iter();
                std::array::from_fn(|_| cells.next().unwrap_or(Cell::at(8, 8)))
            }),
            regions: Cell::table(region),
            peers,
            plain_peers: peers_through(houses - HouseSet::HIDDEN),
            houses_of,
            house_cells,
            primitives,
            clue_kinds: clues.iter().fold(0, |all, it| all | 1 << it.kind as u32),
            clues,
            relations_at: Cell::table(|cell| {
                Vec::from_iter(
                    (0..relations.len()).filter(|&it| relations[it].cells.contains(cell)),
                )
            }),
            relations,
            cages: declaration.cages().collect(),
            declaration,
        }
    }
}

fn house_cells(declaration: &Declaration) -> [CellSet; House::COUNT] {
    let mut cells = [CellSet::EMPTY; House::COUNT];
    let lines = 0..declaration.size.get();
    let region = if declaration.has_boxes() {
        HouseKind::Box
    } else {
        HouseKind::Piece
    };
    for (offset, &members) in declaration.regions.iter().enumerate() {
        cells[House::row(offset).index()] = CellSet::rectangle([offset], lines.clone());
        cells[House::column(offset).index()] = CellSet::rectangle(lines.clone(), [offset]);
        cells[region.house(offset).index()] = members;
    }
    let mut unnamed = 0..;
    for &extra in &declaration.extra {
        let (kind, place) = declaration.kind_of(extra);
        let offset = place.or_else(|| unnamed.next()).unwrap_or_default();
        cells[kind.house(offset).index()] = extra;
    }
    if Declaration::windows().iter().all(|it| cells.contains(it)) {
        for (offset, hidden) in Declaration::hidden_windows().into_iter().enumerate() {
            if !cells.contains(&hidden) {
                cells[HouseKind::HiddenWindow.house(offset).index()] = hidden;
            }
        }
    }
    cells
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.tables(), other.tables()) || self.declaration() == other.declaration()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tables().fingerprint.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.declaration().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Grid;

    fn small() -> Rules {
        Rules::new(Declaration::plain(Size::ALL[0])).unwrap()
    }

    #[test]
    fn rules_are_dropped_with_their_puzzle() {
        let grid = Grid::empty(&small());
        let Tables::Variant(tables) = &grid.rules().0 else {
            panic!("a small board is a variant");
        };
        let (tables, copy) = (Arc::downgrade(tables), grid.clone());
        drop(grid);
        assert!(tables.upgrade().is_some());
        drop(copy);
        assert!(tables.upgrade().is_none());
    }

    #[test]
    fn rules_built_twice_are_the_same() {
        let sets = [small(), small(), Rules::default()];
        assert_eq!(std::collections::HashSet::from(sets).len(), 2);
    }
}
