//! Two colours painted along strong links: of one digit, of two clusters, or across digits.

use super::{Context, Found, links};
use crate::board::{Candidate, CandidateSet, Digit, Grid};
use crate::cancel::Cancel;
use crate::step::{Basis, ColourLink, Colouring, Finding, Link, Pattern, Premise, Step, Technique};

/// Candidates joined by strong links.
struct Cluster {
    links: Vec<ColourLink>,
    colours: [CandidateSet; 2],
    /// The candidates that are false if each colour is true.
    excluded: [CandidateSet; 2],
}

pub fn simple(context: &Context, found: &mut Found) {
    for digit in context.digits_with_unusable_places() {
        for cluster in clusters(context.grid, context.plain_links(digit).to_vec()) {
            if cluster.links.len() > 1 {
                cluster.examine(context.grid, Technique::SimpleColoring, found);
            }
        }
    }
}

pub fn medusa(context: &Context, found: &mut Found) {
    let in_houses = Digit::all().flat_map(|digit| context.plain_links(digit).iter().copied());
    for cluster in clusters(
        context.grid,
        links::in_cells(context.grid).chain(in_houses).collect(),
    ) {
        if cluster.links.len() > 2
            && cluster
                .links
                .iter()
                .any(|link| matches!(link.premise, Premise::Cell(_)))
        {
            cluster.examine(context.grid, Technique::Medusa, found);
        }
    }
}

pub fn multi(context: &Context, found: &mut Found) {
    for digit in context.digits_with_unusable_places() {
        let clusters = clusters(context.grid, context.plain_links(digit).to_vec());
        for (index, first) in clusters.iter().enumerate() {
            for (_, second) in clusters
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != index)
            {
                (0..2).for_each(|colour| first.examine_with(second, colour, context.grid, found));
            }
        }
    }
}

fn clusters(grid: &Grid, mut links: Vec<Link>) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(root) = links.first().and_then(|link| link.from.single()) {
        let empty = [CandidateSet::EMPTY; 2];
        let mut cluster = Cluster {
            links: Vec::new(),
            colours: empty,
            excluded: empty,
        };
        cluster.paint(root, 0, grid);
        let (mut from, mut colour, mut visited) = (root, 1, 0);
        loop {
            for link in links.extract_if(.., |link| {
                link.from == from.into() || link.to == from.into()
            }) {
                let far_end = if link.from == from.into() {
                    link.to
                } else {
                    link.from
                };
                if let Some(to) = far_end
                    .single()
                    .filter(|&to| !cluster.colours.iter().any(|set| set.contains(to)))
                {
                    let premise = match link.basis {
                        Basis::House(house) => Premise::House(house, to.digit),
                        _ => Premise::Cell(to.cell),
                    };
                    cluster.paint(to, colour, grid);
                    cluster.links.push(ColourLink {
                        from,
                        to,
                        colour,
                        premise,
                    });
                }
            }
            let Some(next) = cluster.links.get(visited) else {
                break;
            };
            (from, colour, visited) = (next.to, next.colour ^ 1, visited + 1);
        }
        clusters.push(cluster);
    }
    clusters
}

impl Cluster {
    fn paint(&mut self, candidate: Candidate, colour: u8, grid: &Grid) {
        self.colours[usize::from(colour)].insert(candidate);
        self.excluded[usize::from(colour)] |=
            CandidateSet::rivals(candidate) & *grid.all_candidates();
    }

    /// A candidate of this colour that excludes the given one.
    fn witness(&self, colour: usize, excluded: Candidate) -> Option<Candidate> {
        (self.colours[colour] & CandidateSet::rivals(excluded))
            .iter()
            .next()
    }

    /// A candidate of this cluster's `colour` and one of `other`'s `other_colour` that exclude each other.
    fn meeting(&self, colour: usize, other: &Self, other_colour: usize) -> Option<[Candidate; 2]> {
        let mine = (self.colours[colour] & other.excluded[other_colour])
            .iter()
            .next()?;
        Some([mine, other.witness(other_colour, mine)?])
    }

    fn examine(&self, grid: &Grid, technique: Technique, found: &mut Found) {
        let painted = self.colours[0] | self.colours[1];
        for colour in 0..2 {
            let spared = *grid.all_candidates() - self.excluded[colour];
            let emptied = (grid.open_cells() - spared.cells() - painted.cells()).first();
            let emptied = emptied.filter(|_| technique == Technique::Medusa);
            let clash = self.meeting(colour, self, colour).map(Finding::Clash);
            if let Some(finding) =
                clash.or(emptied.map(|cell| Finding::Emptied(cell, colour as u8)))
            {
                offer(
                    grid,
                    technique,
                    self.colours[colour],
                    self.links.clone(),
                    finding,
                    found,
                );
            }
        }
        let trapped = (self.excluded[0] & self.excluded[1]) - painted;
        if !trapped.is_empty() {
            let witnesses = trapped
                .iter()
                .flat_map(|gone| [self.witness(0, gone), self.witness(1, gone)]);
            let links = self.spanning(witnesses.flatten().collect(), 0);
            offer(grid, technique, trapped, links, Finding::Trap, found);
        }
    }

    fn examine_with(&self, other: &Self, colour: usize, grid: &Grid, found: &mut Found) {
        let technique = Technique::MultiColoring;
        let meetings = [0, 1].map(|other_colour| self.meeting(colour, other, other_colour));
        if let [Some(one), Some(two)] = meetings {
            let mut links = self.links.clone();
            links.extend(other.spanning([one[1], two[1]].into_iter().collect(), 2));
            return offer(
                grid,
                technique,
                self.colours[colour],
                links,
                Finding::Squeezed([one, two]),
                found,
            );
        }
        for (other_colour, meeting) in meetings.into_iter().enumerate() {
            let Some(bridge) = meeting else { continue };
            let trapped = self.excluded[colour ^ 1] & other.excluded[other_colour ^ 1];
            let part = |cluster: &Self, colour: usize, bridge_end, first_colour| {
                let witnesses = trapped
                    .iter()
                    .filter_map(|gone| cluster.witness(colour ^ 1, gone));
                cluster.spanning(witnesses.chain([bridge_end]).collect(), first_colour)
            };
            if !trapped.is_empty() {
                let links = [
                    part(self, colour, bridge[0], 0),
                    part(other, other_colour, bridge[1], 2),
                ]
                .concat();
                offer(
                    grid,
                    technique,
                    trapped,
                    links,
                    Finding::Bridge(bridge),
                    found,
                );
            }
        }
    }

    /// The links that join these candidates, with colours counted from `first_colour`.
    fn spanning(&self, wanted: CandidateSet, first_colour: u8) -> Vec<ColourLink> {
        let mut links = self.links.clone();
        let is_loose = |end: Candidate, links: &[ColourLink]| {
            !wanted.contains(end)
                && links
                    .iter()
                    .filter(|link| link.from == end || link.to == end)
                    .count()
                    == 1
        };
        while let Some(loose) = links
            .iter()
            .position(|link| is_loose(link.from, &links) || is_loose(link.to, &links))
        {
            links.remove(loose);
        }
        links
            .iter_mut()
            .for_each(|link| link.colour += first_colour);
        links
    }
}

/// Painting uses every link both ways, but the proof needs only about every other one as strong.
fn offer(
    grid: &Grid,
    technique: Technique,
    eliminations: CandidateSet,
    links: Vec<ColourLink>,
    finding: Finding,
    found: &mut Found,
) {
    if !found.wants(technique.difficulty(), links.len().div_ceil(2)) {
        return;
    }
    let emptied = match finding {
        Finding::Emptied(cell, _) => Some(Premise::Cell(cell)),
        _ => None,
    };
    let premises: Vec<_> = links
        .iter()
        .map(|link| link.premise.clone())
        .chain(emptied)
        .collect();
    let pattern = Pattern::Colouring(Box::new(Colouring { links, finding }));
    let mut step = Step::removing(technique, &eliminations, premises, pattern);
    // Strong links leave no choice to search through, so this is quick.
    step.premises = step.needed_premises(grid, &Cancel::NEVER);
    found.add(step);
}
