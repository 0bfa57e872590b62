//! A chain that the learner draws: whether each link holds, and what follows from it.

use crate::board::{Candidate, CellSet, DigitSet, Grid};
use crate::narrate::{Mark, Role, Strength};
use crate::step::{Basis, Chain, Link, Locked, Node, Pattern, Premise, Step, Technique};
use crate::words::{Message, msg};

/// Strong and weak links take turns, so only the first has to be stated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnChain {
    /// No two share a candidate, but the last may be the first again.
    nodes: Vec<Node>,
    pub first_link: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnLink {
    pub from: Node,
    pub to: Node,
    pub strength: Strength,
}

impl Default for DrawnChain {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            first_link: Strength::Strong,
        }
    }
}

impl DrawnChain {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn is_closed(&self) -> bool {
        self.nodes.len() > 1 && self.nodes.first() == self.nodes.last()
    }

    /// Goes on to this node. The first node closes the chain, the last is taken off, and any other
    /// that is already in it becomes its end.
    pub fn visit(&mut self, node: Node) {
        let overlaps = |it: &Node| it.digit == node.digit && it.cells.intersects(node.cells);
        let count = self.nodes.len();
        match self.nodes.iter().rposition(overlaps) {
            Some(0) if count > 2 && self.nodes[0] == node => self.nodes.push(node),
            Some(place) if self.nodes[place] != node => {
                self.nodes.truncate(place);
                self.visit(node);
            }
            Some(place) => self.nodes.truncate((place + 1).min(count - 1)),
            None if self.is_closed() => self.nodes[count - 1] = node,
            None => self.nodes.push(node),
        }
    }

    /// The strength of the link at this place, counted from 0.
    pub fn strength_at(&self, place: usize) -> Strength {
        match (self.first_link == Strength::Strong) == place.is_multiple_of(2) {
            true => Strength::Strong,
            false => Strength::Weak,
        }
    }

    pub fn links(&self) -> impl Iterator<Item = DrawnLink> {
        let link = |(place, ends): (usize, &[Node])| DrawnLink {
            from: ends[0],
            to: ends[1],
            strength: self.strength_at(place),
        };
        self.nodes.windows(2).enumerate().map(link)
    }

    /// The first link that does not hold, and its place.
    pub fn first_fault(&self, grid: &Grid) -> Option<(usize, DrawnLink)> {
        self.links().enumerate().find(|(_, link)| !link.holds(grid))
    }

    /// The strong links, if every link holds and there is one. A weak link at either end adds nothing to them.
    pub fn sound_part(&self, grid: &Grid) -> Option<Chain> {
        let strong = self.links().filter(|it| it.strength == Strength::Strong);
        let link = |it: DrawnLink| {
            Some(Link {
                from: it.from,
                to: it.to,
                basis: it.basis(grid)?,
            })
        };
        let links: Vec<Link> = strong.map(link).collect::<Option<_>>()?;
        let is_loop = links.last()?.to.excludes(links[0].from, grid.rules()) && links.len() > 1;
        self.first_fault(grid)
            .is_none()
            .then_some(Chain { links, is_loop })
    }

    /// What the chain proves, if it is sound and changes anything.
    pub fn step(&self, grid: &Grid) -> Option<Step> {
        let rules = grid.rules();
        let chain = self.sound_part(grid)?;
        let (start, end, technique) = (chain.start(), chain.end(), technique_of(&chain));
        if let Some(placed) = start.single().filter(|_| start == end) {
            let premises = Vec::from_iter(chain.premises());
            return Some(Step::placing(
                technique,
                placed,
                premises,
                Pattern::Chain(chain),
            ));
        }
        let removed = match chain.is_loop {
            true => chain.loop_eliminations(grid),
            false => start.rivals(rules) & end.rivals(rules) & *grid.all_candidates(),
        };
        let seer = removed.first()?;
        Some(match chain.links[..] {
            // One link alone is a digit that is locked where two houses cross.
            [
                Link {
                    basis: Basis::House(base),
                    ..
                },
            ] => {
                let (digit, premises) = (seer.digit, [Premise::House(base, seer.digit)]);
                let cover = (start.cells | end.cells | removed.cells())
                    .common_houses(grid.rules())
                    .first();
                let (technique, pattern) = match cover {
                    None => (Technique::CommonPeers, Pattern::CommonPeers(base, digit)),
                    Some(cover) => {
                        let technique = match (base.is_box(), base.is_line()) {
                            (true, _) if cover.is_line() => Technique::Pointing,
                            (_, true) if cover.is_box() => Technique::Claiming,
                            _ => Technique::ExtraIntersection,
                        };
                        (technique, Pattern::Locked(Locked { digit, base, cover }))
                    }
                };
                Step::removing(technique, &removed, premises, pattern)
            }
            _ => Step::chain(technique, &removed, chain),
        })
    }

    pub fn marks(&self, grid: &Grid) -> Vec<Mark> {
        let faulty = self.first_fault(grid).map(|(_, link)| link);
        let mut marks = Vec::new();
        for &node in &self.nodes {
            marks.extend(
                node.single()
                    .is_none()
                    .then_some(Mark::Set(node.cells, Role::Pattern)),
            );
            marks.extend(members(node).map(|it| Mark::Candidate(it, Role::Pattern)));
        }
        let arrows = self.links().filter_map(|DrawnLink { from, to, strength }| {
            Some(Mark::Link {
                from: members(from).next()?,
                to: members(to).next()?,
                strength,
            })
        });
        marks.extend(arrows);
        let ends = faulty.into_iter().flat_map(DrawnLink::cells);
        marks.extend(ends.map(|cell| Mark::Cell(cell, Role::Conflict)));
        let spoilers = faulty.into_iter().flat_map(|link| link.spoilers(grid));
        marks.extend(spoilers.map(|it| Mark::Candidate(it, Role::Fin)));
        marks
    }
}

impl DrawnLink {
    pub fn holds(self, grid: &Grid) -> bool {
        match self.strength {
            Strength::Strong => self.basis(grid).is_some(),
            Strength::Weak => self.from.excludes(self.to, grid.rules()),
        }
    }

    fn cells(self) -> CellSet {
        self.from.cells | self.to.cells
    }

    /// The cell or the houses that hold both ends, each with the other options that it has.
    fn frames(self, grid: &Grid) -> Vec<(Basis, Vec<Candidate>)> {
        let (digit, cells) = (self.from.digit, self.cells());
        if digit == self.to.digit {
            let others =
                |house| members(Node::new(digit, grid.places_in(house, digit) - cells)).collect();
            return (cells.common_houses(grid.rules()) & grid.houses())
                .iter()
                .map(|house| (Basis::House(house), others(house)))
                .collect();
        }
        let others = |cell| {
            grid.candidates(cell)
                .without(digit)
                .without(self.to.digit)
                .at(cell)
                .collect()
        };
        Vec::from_iter(cells.single().map(|cell| (Basis::Cell(cell), others(cell))))
    }

    fn nearest_frame(self, grid: &Grid) -> Option<(Basis, Vec<Candidate>)> {
        self.frames(grid)
            .into_iter()
            .min_by_key(|(_, others)| others.len())
    }

    fn basis(self, grid: &Grid) -> Option<Basis> {
        self.nearest_frame(grid)
            .and_then(|(basis, others)| others.is_empty().then_some(basis))
    }

    /// The candidates that keep it from being strong.
    fn spoilers(self, grid: &Grid) -> Vec<Candidate> {
        let frame = self
            .nearest_frame(grid)
            .filter(|_| self.strength == Strength::Strong);
        frame.map(|(_, others)| others).unwrap_or_default()
    }

    /// Why a link that does not hold fails.
    pub fn objection(self, grid: &Grid) -> Message {
        let (cells, digit, other_digit) = (self.cells(), self.from.digit, self.to.digit);
        match (self.strength, self.nearest_frame(grid)) {
            (Strength::Strong, Some((Basis::House(house), others))) => {
                let cells = CellSet::from_iter(others.iter().map(|it| it.cell));
                msg!(drawn_link_other_places, house, digit, cells)
            }
            (Strength::Strong, Some((_, others))) => {
                let digits = DigitSet::from_iter(others.iter().map(|it| it.digit));
                msg!(drawn_link_other_digits, cells, digit, other_digit, digits)
            }
            _ if digit != other_digit => msg!(drawn_link_changes_digit, digit, other_digit),
            (Strength::Strong, None) => msg!(drawn_link_strong_apart, cells, digit),
            (Strength::Weak, _) => msg!(drawn_link_weak_apart, cells, digit),
        }
    }
}

fn members(node: Node) -> impl Iterator<Item = Candidate> {
    node.cells
        .iter()
        .map(move |cell| Candidate::new(cell, node.digit))
}

fn technique_of(chain: &Chain) -> Technique {
    let all = |test: &dyn Fn(&Link) -> bool| chain.links.iter().all(test);
    let digit = chain.start().digit;
    match () {
        _ if !all(&|it| it.is_plain()) => Technique::GroupedAic,
        _ if chain.is_loop => Technique::AicLoop,
        _ if chain.start() == chain.end() => Technique::Aic,
        _ if all(&|it| it.from.digit == digit && it.to.digit == digit) => Technique::XChain,
        _ if all(&|it| matches!(it.basis, Basis::Cell(_))) => Technique::XyChain,
        _ => Technique::Aic,
    }
}

#[cfg(test)]
mod tests;
