//! Shortest chains first.
//!
//! All nodes advance together, one link at a time, each with the set of candidates that its chains
//! can exclude. That shows cheaply which starts are worth a search, and steers the search.

use super::graph::{Edge, Graph, NodeId};
use crate::board::CandidateSet;
use crate::step::Link;

pub struct Reach<'a> {
    graph: &'a Graph,
    /// The most strong links in a chain so far.
    pub links: usize,
    /// For each node, what some chain excludes if the node is true.
    if_true: Vec<CandidateSet>,
    /// The same if it is false.
    if_false: Vec<CandidateSet>,
}

/// The end of a chain under construction.
#[derive(Clone, Copy)]
struct Tip {
    from: NodeId,
    edge: Edge,
    cost: usize,
    previous: Option<usize>,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let if_false = vec![CandidateSet::EMPTY; graph.excluded.len()];
        Self {
            graph,
            links: 0,
            if_true: graph.excluded.clone(),
            if_false,
        }
    }

    /// Allows one link more. False if that reaches nothing new.
    pub fn deepen(&mut self) -> bool {
        let graph = self.graph;
        if self.links > 0 {
            for (id, all) in graph.ids().zip(&mut self.if_true) {
                *all = graph
                    .weak(id)
                    .iter()
                    .fold(*all, |all, &next| all | self.if_false[usize::from(next)]);
            }
        }
        let mut grew = false;
        for (id, all) in graph.ids().zip(&mut self.if_false) {
            let grown = graph
                .strong(id)
                .iter()
                .fold(*all, |all, edge| all | self.if_true[usize::from(edge.to)]);
            grew = grew || grown != *all;
            *all = grown;
        }
        self.links += 1;
        grew
    }

    /// The nodes that exclude some candidate both when true and when false.
    pub fn starts(&self) -> impl Iterator<Item = NodeId> {
        self.graph.ids().filter(|&id| {
            self.graph.excluded[usize::from(id)].intersects(&self.if_false[usize::from(id)])
        })
    }

    /// Visits the cheapest chain from `start` to each end that shares an excluded candidate with
    /// it, and those candidates. No chain costs more than `most_premises`.
    pub fn each_chain(
        &self,
        start: NodeId,
        most_premises: usize,
        mut visit: impl FnMut(Vec<Link>, CandidateSet),
    ) {
        let graph = self.graph;
        let targets = graph.excluded[usize::from(start)];
        let mut cheapest = vec![[most_premises + 1; 2]; graph.excluded.len()];
        cheapest[usize::from(start)][0] = 0;
        let mut tips: Vec<Tip> = Vec::new();
        let mut frontier = vec![(start, 0, None)];
        for _ in 0..self.links {
            let first_new = tips.len();
            for (from, cost, previous) in frontier.drain(..) {
                for &edge in graph.strong(from) {
                    let (to, cost) = (usize::from(edge.to), cost + usize::from(edge.cost));
                    if cost < cheapest[to][1] && self.if_true[to].intersects(&targets) {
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
                if targets.intersects(&graph.excluded[end]) {
                    visit(self.links_to(&tips, index), targets & graph.excluded[end]);
                }
                for &next in graph.weak(tip.edge.to) {
                    let cheapest = &mut cheapest[usize::from(next)][0];
                    if tip.cost < *cheapest && self.if_false[usize::from(next)].intersects(&targets)
                    {
                        *cheapest = tip.cost;
                        frontier.push((next, tip.cost, Some(index)));
                    }
                }
            }
        }
    }

    fn links_to(&self, tips: &[Tip], last: usize) -> Vec<Link> {
        let backwards = std::iter::successors(Some(tips[last]), |tip| Some(tips[tip.previous?]));
        let mut links: Vec<_> = backwards
            .map(|tip| self.graph.link(tip.from, tip.edge))
            .collect();
        links.reverse();
        links
    }
}
