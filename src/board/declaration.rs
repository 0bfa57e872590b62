//! The rules of a puzzle as it states them, which may be unfinished or at fault.

use std::collections::BTreeMap;

use super::{Cage, Cell, CellSet, Clue, Constraint, HouseKind, Primitives, Rule, RuleFault, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Declaration {
    pub size: Size,
    /// The boxes or the pieces, in the order of their numbers.
    pub regions: Vec<CellSet>,
    pub extra: Vec<CellSet>,
    pub constraints: Vec<Constraint>,
}

impl Declaration {
    /// The rows and columns of a windoku's two runs of windows, and those that are left.
    const WINDOW_LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

    /// A sign between every two neighbours, and more besides, come to fewer.
    const MOST_CLUES: usize = 500;

    /// The usual boxes, and nothing more.
    pub fn plain(size: Size) -> Self {
        Self {
            size,
            regions: size.boxes(),
            extra: Vec::new(),
            constraints: Vec::new(),
        }
    }

    pub fn windows() -> [CellSet; 4] {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(Self::window)
    }

    pub(super) fn hidden_windows() -> [CellSet; 5] {
        [(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)].map(Self::window)
    }

    fn window((rows, columns): (usize, usize)) -> CellSet {
        CellSet::rectangle(Self::WINDOW_LINES[rows], Self::WINDOW_LINES[columns])
    }

    /// Takes the regions from a label for each cell, row by row, numbered as they first appear.
    pub fn set_regions<Label: PartialEq>(&mut self, labels: impl IntoIterator<Item = Label>) {
        let mut regions: Vec<(Label, CellSet)> = Vec::new();
        for (cell, label) in self.size.cells().iter().zip(labels) {
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.insert(cell),
                None => regions.push((label, CellSet::of(cell))),
            }
        }
        self.regions = regions.into_iter().map(|(_, cells)| cells).collect();
    }

    /// Whether the regions are rectangles of one shape.
    pub fn has_boxes(&self) -> bool {
        let size = self.size.get();
        let mut heights = (2..size).filter(|&height| size.is_multiple_of(height));
        heights.any(|height| {
            let boxes = self.size.boxes_of_height(height);
            boxes.iter().all(|it| self.regions.contains(it))
        })
    }

    /// Whether its regions are only its rows or its columns again.
    pub fn is_boxless(&self) -> bool {
        let is_line = |&region: &CellSet| self.size.lines().any(|it| it == region);
        !self.regions.is_empty() && self.regions.iter().all(is_line)
    }

    /// The cells that have the same place in their regions, for each place.
    pub fn disjoint_groups(&self) -> Vec<CellSet> {
        let at =
            |place| CellSet::from_iter(self.regions.iter().filter_map(|it| it.iter().nth(place)));
        (0..self.size.get()).map(at).collect()
    }

    /// The extra houses that are shown by a shade, as they have no rule that says where they are.
    pub fn shaded_areas(&self) -> Vec<CellSet> {
        let unnamed = |&&it: &&CellSet| self.kind_of(it).0 == HouseKind::Extra;
        let mut areas = Vec::from_iter(self.extra.iter().filter(unnamed).copied());
        if self.has(Rule::Disjoint) {
            let groups = self.disjoint_groups();
            areas.retain(|it| !groups.contains(it));
        }
        areas
    }

    /// The kind of an extra house, and its place in that kind if it has a fixed one.
    pub fn kind_of(&self, extra: CellSet) -> (HouseKind, Option<usize>) {
        let among = |known: &[CellSet]| known.iter().position(|&it| it == extra);
        let window = among(&Self::windows()).filter(|_| self.size == Size::FULL);
        match (among(&self.size.diagonals()), window) {
            (Some(place), _) => (HouseKind::Diagonal, Some(place)),
            (_, Some(place)) => (HouseKind::Window, Some(place)),
            _ => (HouseKind::Extra, None),
        }
    }

    pub fn cages(&self) -> impl Iterator<Item = Cage> + Clone {
        self.constraints.iter().filter_map(Constraint::cage)
    }

    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cages().find(|cage| cage.cells.contains(cell))
    }

    pub fn add_cages(&mut self, cages: impl IntoIterator<Item = Cage>) {
        self.constraints
            .extend(cages.into_iter().map(Constraint::Cage));
    }

    /// The same rules, with these cages in place of its own.
    pub fn with_cages(&self, cages: impl IntoIterator<Item = Cage>) -> Self {
        let mut other = self.clone();
        other.constraints.retain(|it| it.cage().is_none());
        other.add_cages(cages);
        other
    }

    pub fn clues(&self) -> impl Iterator<Item = &Clue> + Clone {
        self.constraints.iter().filter_map(Constraint::clue)
    }

    pub fn add_clues(&mut self, clues: impl IntoIterator<Item = Clue>) {
        self.constraints
            .extend(clues.into_iter().map(Constraint::Clue));
    }

    /// The same rules, with only the clues that pass the test.
    pub fn with_only(&self, keeps: impl Fn(&Clue) -> bool) -> Self {
        let mut other = self.clone();
        other.constraints.retain(|it| it.clue().is_none_or(&keeps));
        other
    }

    /// The groups and the sums that its constraints come down to.
    pub fn lowered(&self) -> Primitives {
        let mut primitives = Primitives::default();
        for constraint in &self.constraints {
            constraint.kind().lower(&mut primitives);
        }
        primitives
    }

    pub fn has(&self, rule: Rule) -> bool {
        let has_house = |kind| self.extra.iter().any(|&it| self.kind_of(it).0 == kind);
        match rule {
            Rule::Diagonal => has_house(HouseKind::Diagonal),
            Rule::Windoku => has_house(HouseKind::Window),
            Rule::ShadedAreas => !self.shaded_areas().is_empty(),
            Rule::Disjoint => {
                self.extra.len() >= self.size.get()
                    && self
                        .disjoint_groups()
                        .iter()
                        .all(|it| self.extra.contains(it))
            }
            Rule::Jigsaw => !self.has_boxes() && !self.is_boxless(),
            Rule::NoBoxes => self.is_boxless(),
            _ => self.constraints.iter().any(|it| it.kind().rule() == rule),
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> + use<> {
        Vec::from_iter(Rule::ALL.iter().copied().filter(|&it| self.has(it))).into_iter()
    }

    pub fn check(&self) -> Result<(), RuleFault> {
        let size = self.size;
        let constraints = self.constraints.iter().map(Constraint::kind);
        let houses = self.regions.iter().chain(&self.extra).copied();
        let named: CellSet = houses
            .chain(constraints.clone().map(|it| it.cells()))
            .collect();
        if let Some(cell) = (named - size.cells()).first() {
            return Err(RuleFault::Outside(cell, size));
        }
        self.check_regions()?;
        if let Some(house) = self.extra.iter().find(|it| it.len() != size.get()) {
            return Err(RuleFault::ExtraSize(house.len(), size));
        }
        let unnamed = self
            .extra
            .iter()
            .filter(|&&it| self.kind_of(it).1.is_none());
        if unnamed.count() > HouseKind::Extra.most() {
            return Err(RuleFault::TooManyExtra);
        }
        if self.clues().count() > Self::MOST_CLUES {
            return Err(RuleFault::TooManyClues(Self::MOST_CLUES));
        }
        let mut taken = BTreeMap::<Rule, CellSet>::new();
        for constraint in constraints {
            let taken = taken.entry(constraint.rule()).or_default();
            constraint.check(size, *taken)?;
            *taken |= constraint.cells();
        }
        Ok(())
    }

    fn check_regions(&self) -> Result<(), RuleFault> {
        let size = self.size;
        if self.regions.is_empty() {
            return Err(RuleFault::NoRegions(size));
        }
        for region in &self.regions {
            if let Some(at) = region.first().filter(|_| region.len() != size.get()) {
                return Err(RuleFault::RegionSize {
                    at,
                    cells: region.len(),
                    size,
                });
            }
        }
        if let Some(cell) = (size.cells() - self.regions.iter().copied().collect()).first() {
            return Err(RuleFault::Uncovered(cell));
        }
        match self.regions.len() {
            count if count == size.get() => Ok(()),
            count => Err(RuleFault::RegionCount(count, size)),
        }
    }
}
