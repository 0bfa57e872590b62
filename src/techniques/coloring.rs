//! Two colours painted along strong links: of one digit, of two clusters, or across digits.

use super::{Context, Found, links};
use crate::board::{Candidate, CandidateSet, Digit, Grid};
use crate::step::{Basis, ColorLink, Coloring, Finding, Link, Pattern, Premise, Step, Technique};

/// Candidates joined by strong links.
struct Cluster {
    links: Vec<ColorLink>,
    colors: [CandidateSet; 2],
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
                (0..2).for_each(|color| first.examine_with(second, color, context.grid, found));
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
            colors: empty,
            excluded: empty,
        };
        cluster.paint(root, 0, grid);
        let (mut from, mut color, mut visited) = (root, 1, 0);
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
                    .filter(|&to| !cluster.colors.iter().any(|set| set.contains(to)))
                {
                    let premise = match link.basis {
                        Basis::House(house) => Premise::House(house, to.digit),
                        _ => Premise::Cell(to.cell),
                    };
                    cluster.paint(to, color, grid);
                    cluster.links.push(ColorLink {
                        from,
                        to,
                        color,
                        premise,
                    });
                }
            }
            let Some(next) = cluster.links.get(visited) else {
                break;
            };
            (from, color, visited) = (next.to, next.color ^ 1, visited + 1);
        }
        clusters.push(cluster);
    }
    clusters
}

impl Cluster {
    fn paint(&mut self, candidate: Candidate, color: u8, grid: &Grid) {
        self.colors[usize::from(color)].insert(candidate);
        self.excluded[usize::from(color)] |=
            CandidateSet::rivals(candidate) & *grid.all_candidates();
    }

    /// A candidate of this colour that excludes the given one.
    fn witness(&self, color: usize, excluded: Candidate) -> Option<Candidate> {
        (self.colors[color] & CandidateSet::rivals(excluded))
            .iter()
            .next()
    }

    /// A candidate of this cluster's `color` and one of `other`'s `other_color` that exclude each other.
    fn meeting(&self, color: usize, other: &Self, other_color: usize) -> Option<[Candidate; 2]> {
        let mine = (self.colors[color] & other.excluded[other_color])
            .iter()
            .next()?;
        Some([mine, other.witness(other_color, mine)?])
    }

    fn examine(&self, grid: &Grid, technique: Technique, found: &mut Found) {
        let painted = self.colors[0] | self.colors[1];
        for color in 0..2 {
            let spared = *grid.all_candidates() - self.excluded[color];
            let emptied = (grid.open_cells() - spared.cells() - painted.cells()).first();
            let emptied = emptied.filter(|_| technique == Technique::Medusa);
            let clash = self.meeting(color, self, color).map(Finding::Clash);
            if let Some(finding) = clash.or(emptied.map(|cell| Finding::Emptied(cell, color as u8)))
            {
                offer(
                    grid,
                    technique,
                    self.colors[color],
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

    fn examine_with(&self, other: &Self, color: usize, grid: &Grid, found: &mut Found) {
        let technique = Technique::MultiColoring;
        let meetings = [0, 1].map(|other_color| self.meeting(color, other, other_color));
        if let [Some(one), Some(two)] = meetings {
            let mut links = self.links.clone();
            links.extend(other.spanning([one[1], two[1]].into_iter().collect(), 2));
            return offer(
                grid,
                technique,
                self.colors[color],
                links,
                Finding::Squeezed([one, two]),
                found,
            );
        }
        for (other_color, meeting) in meetings.into_iter().enumerate() {
            let Some(bridge) = meeting else { continue };
            let trapped = self.excluded[color ^ 1] & other.excluded[other_color ^ 1];
            let part = |cluster: &Self, color: usize, bridge_end, first_color| {
                let witnesses = trapped
                    .iter()
                    .filter_map(|gone| cluster.witness(color ^ 1, gone));
                cluster.spanning(witnesses.chain([bridge_end]).collect(), first_color)
            };
            if !trapped.is_empty() {
                let links = [
                    part(self, color, bridge[0], 0),
                    part(other, other_color, bridge[1], 2),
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

    /// The links that join these candidates, with colours counted from `first_color`.
    fn spanning(&self, wanted: CandidateSet, first_color: u8) -> Vec<ColorLink> {
        let mut links = self.links.clone();
        let is_loose = |end: Candidate, links: &[ColorLink]| {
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
        links.iter_mut().for_each(|link| link.color += first_color);
        links
    }
}

/// Painting uses every link both ways, but the proof needs only about every other one as strong.
fn offer(
    grid: &Grid,
    technique: Technique,
    eliminations: CandidateSet,
    links: Vec<ColorLink>,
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
    let pattern = Pattern::Coloring(Box::new(Coloring { links, finding }));
    let mut step = Step::removing(technique, &eliminations, premises, pattern);
    step.premises = step.needed_premises(grid);
    found.add(step);
}
