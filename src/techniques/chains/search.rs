//! Shortest chains first.
//!
//! All nodes advance together, one link at a time, each with the set of candidates that its chains
//! can exclude. That shows cheaply which starts are worth a search, and steers the search.

use super::graph::{Edge, Graph, NodeId};
use super::packed::{Packed, Packing};
use crate::board::CandidateSet;
use crate::processor::at_its_best;
use crate::step::{Link, Node};

pub struct Reach<'a> {
    pub graph: &'a Graph,
    /// The most strong links in a chain so far.
    pub links: usize,
    /// For each node, what some chain excludes if the node is true.
    if_true: Vec<Packed>,
    /// The same if it is false.
    if_false: Vec<Packed>,
    /// What each node excludes by itself.
    own: Vec<Packed>,
    is_exact: bool,
}

/// The end of a chain under construction.
#[derive(Clone, Copy)]
struct Tip {
    from: NodeId,
    edge: Edge,
    cost: u8,
    previous: Option<usize>,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph, packing: &Packing) -> Self {
        let own: Vec<_> = graph
            .excluded
            .iter()
            .map(|&set| packing.pack(set))
            .collect();
        Self {
            graph,
            links: 0,
            if_true: own.clone(),
            if_false: vec![Packed::default(); own.len()],
            own,
            is_exact: packing.is_exact,
        }
    }

    /// Allows one link more. False if that reaches nothing new.
    pub fn deepen(&mut self) -> bool {
        at_its_best(
            #[inline(always)]
            || self.deepen_inlined(),
        )
    }

    #[inline(always)]
    fn deepen_inlined(&mut self) -> bool {
        let graph = self.graph;
        if self.links > 0 {
            for (id, all) in graph.ids().zip(&mut self.if_true) {
                for &next in graph.weak(id) {
                    *all = *all | self.if_false[usize::from(next)];
                }
            }
        }
        let mut grew = false;
        for (id, all) in graph.ids().zip(&mut self.if_false) {
            let edges = graph.strong(id).iter();
            let grown = edges.fold(*all, |all, edge| all | self.if_true[usize::from(edge.to)]);
            grew = grew || grown != *all;
            *all = grown;
        }
        self.links += 1;
        grew || !self.is_exact
    }

    /// The nodes that exclude some candidate both when true and when false.
    pub fn starts(&self) -> impl Iterator<Item = NodeId> {
        self.graph
            .ids()
            .filter(|&id| self.own[usize::from(id)].intersects(self.if_false[usize::from(id)]))
    }

    /// Visits the cheapest chain from `start` to each end that shares an excluded candidate with
    /// it, and those candidates. No chain costs more than `most_premises`. With `may_return`, a
    /// chain may also end by going back through the set that it began with. `may_end` is given a last node and the number of links.
    pub fn each_chain(
        &self,
        start: NodeId,
        most_premises: usize,
        may_return: bool,
        may_end: impl Fn(Node, usize) -> bool,
        mut visit: impl FnMut(Vec<Link>, CandidateSet),
    ) {
        let graph = self.graph;
        let targets = graph.excluded[usize::from(start)].to_set();
        let own = self.own[usize::from(start)];
        let mut cheapest = vec![[most_premises.min(254) as u8 + 1; 2]; graph.excluded.len()];
        cheapest[usize::from(start)][0] = 0;
        let (mut tips, mut frontier) = (Vec::<Tip>::with_capacity(32), Vec::with_capacity(32));
        frontier.push((start, 0, None));
        for links in 1..=self.links {
            let first_new = tips.len();
            for (from, cost, previous) in frontier.drain(..) {
                for &edge in graph.strong(from) {
                    let (to, cost) = (usize::from(edge.to), edge.cost.saturating_add(cost));
                    if cost < cheapest[to][1]
                        && self.if_true[to].intersects(own)
                        && (edge.to == start || !visits(&tips, previous, edge.to))
                    {
                        cheapest[to][1] = cost;
                        tips.push(Tip {
                            from,
                            edge,
                            cost,
                            previous,
                        });
                    }
                }
            }
            for (index, tip) in tips.iter().enumerate().skip(first_new) {
                let end = usize::from(tip.edge.to);
                if tip.cost > cheapest[end][1] {
                    continue;
                }
                if own.intersects(self.own[end])
                    && may_end(graph.node(tip.edge.to), links)
                    && let shared = targets & graph.excluded[end].to_set()
                    && !shared.is_empty()
                {
                    visit(self.links_to(&tips, index), shared);
                }
                // A set that would force its own loss of a digit must hold all its others.
                if let Some(first) = backwards(&tips, tip.previous).last().filter(|_| may_return)
                    && first.edge.cost > 1
                    && graph.weak(tip.edge.to).contains(&first.edge.to)
                {
                    let mut links = self.links_to(&tips, index);
                    links.push(links[0].reversed());
                    visit(links, targets);
                }
                if tip.edge.to == start {
                    continue;
                }
                for &next in graph.weak(tip.edge.to) {
                    let cheapest = &mut cheapest[usize::from(next)][0];
                    if tip.cost < *cheapest
                        && self.if_false[usize::from(next)].intersects(own)
                        && !visits(&tips, Some(index), next)
                    {
                        *cheapest = tip.cost;
                        frontier.push((next, tip.cost, Some(index)));
                    }
                }
            }
        }
    }

    fn links_to(&self, tips: &[Tip], last: usize) -> Vec<Link> {
        let mut links: Vec<_> = backwards(tips, Some(last))
            .map(|tip| self.graph.link(tip.from, tip.edge))
            .collect();
        links.reverse();
        links
    }
}

/// The chain that ends at a tip, from its end to its start.
fn backwards(tips: &[Tip], last: Option<usize>) -> impl Iterator<Item = &Tip> {
    std::iter::successors(last.map(|last| &tips[last]), |tip| {
        Some(&tips[tip.previous?])
    })
}

/// A chain that came to a node twice would hold a shorter one, and hide a longer one that does not.
fn visits(tips: &[Tip], last: Option<usize>, node: NodeId) -> bool {
    backwards(tips, last).any(|tip| tip.from == node || tip.edge.to == node)
}
