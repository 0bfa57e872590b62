//! Nodes joined by strong and weak links.

use crate::board::{CandidateSet, CellSet, Digit, Grid};
use crate::step::{Basis, Link, Node};
use crate::techniques::als::Als;

/// A node's place in the graph.
pub type NodeId = u16;

/// A strong link, seen from the node that is false.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: NodeId,
    /// The premises that it takes.
    pub cost: u8,
    basis: u16,
}

/// A list for each node, all in one allocation.
struct NodeLists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T: Copy> NodeLists<T> {
    fn group(nodes: usize, pairs: &[(NodeId, T)]) -> Self {
        let mut starts = vec![0; nodes + 2];
        pairs
            .iter()
            .for_each(|&(node, _)| starts[usize::from(node) + 2] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut items: Vec<_> = pairs.iter().map(|&(_, item)| item).collect();
        for &(node, item) in pairs {
            let next = &mut starts[usize::from(node) + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        Self { items, starts }
    }

    fn of(&self, node: NodeId) -> &[T] {
        let node = usize::from(node);
        &self.items[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

pub struct Graph {
    nodes: Vec<Node>,
    bases: Vec<Basis>,
    /// For each node, the candidates that are false if it is true.
    pub excluded: Vec<CandidateSet>,
    strong: NodeLists<Edge>,
    weak: NodeLists<NodeId>,
}

impl Graph {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[usize::from(id)]
    }

    pub fn strong(&self, id: NodeId) -> &[Edge] {
        self.strong.of(id)
    }

    pub fn weak(&self, id: NodeId) -> &[NodeId] {
        self.weak.of(id)
    }

    pub fn link(&self, from: NodeId, edge: Edge) -> Link {
        Link {
            from: self.node(from),
            to: self.node(edge.to),
            basis: self.bases[usize::from(edge.basis)],
        }
    }
}

pub struct Builder {
    nodes: Vec<Node>,
    by_digit: [Vec<(CellSet, NodeId)>; 9],
    bases: Vec<Basis>,
    strong: Vec<(NodeId, Edge)>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            nodes: Vec::with_capacity(256),
            by_digit: std::array::from_fn(|_| Vec::with_capacity(30)),
            bases: Vec::with_capacity(128),
            strong: Vec::with_capacity(512),
        }
    }
}

impl Builder {
    pub fn add_link(&mut self, link: Link) {
        self.add([link.from, link.to], link.basis);
    }

    pub fn add_set(&mut self, grid: &Grid, set: &Als) {
        let is_linkable = |&digit: &Digit| !set.seen[digit].is_empty();
        let linkable = set.digits.iter().filter(is_linkable);
        let nodes = linkable.map(|digit| set.node(grid, digit));
        self.add(nodes, Basis::Set(set.cells));
    }

    /// Adds a strong link between every two of these nodes.
    fn add(&mut self, nodes: impl IntoIterator<Item = Node>, basis: Basis) {
        let ids: smallvec::SmallVec<[NodeId; 10]> =
            nodes.into_iter().map(|node| self.id(node)).collect();
        let cost = basis.cells().len().max(1) as u8;
        self.bases.push(basis);
        let basis = self.bases.len() as u16 - 1;
        for &from in &ids {
            let others = ids.iter().filter(|&&to| to != from);
            self.strong
                .extend(others.map(|&to| (from, Edge { to, cost, basis })));
        }
    }

    fn id(&mut self, node: Node) -> NodeId {
        let known = &mut self.by_digit[node.digit.index()];
        if let Some(&(_, id)) = known.iter().find(|(cells, _)| *cells == node.cells) {
            return id;
        }
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        known.push((node.cells, id));
        id
    }

    /// With `within_cells`, two digits of one cell are weakly linked; without, only nodes of one digit are.
    pub fn finish(self, grid: &Grid, within_cells: bool) -> Graph {
        let mut excluded = vec![CandidateSet::EMPTY; self.nodes.len()];
        let mut weak = Vec::with_capacity(self.nodes.len() * 6);
        let mut in_cell = [[None; 9]; 81];
        for (digit, nodes) in Digit::all().zip(&self.by_digit) {
            for (index, &(cells, id)) in nodes.iter().enumerate() {
                let seen = cells.common_peers(grid.rules()) & grid.places(digit);
                excluded[usize::from(id)][digit] = seen;
                for batch in nodes[..index].chunks(64) {
                    // One mask for a batch, as a branch for each node would be a poor guess.
                    let mut inside = batch
                        .iter()
                        .rev()
                        .fold(0_u64, |all, it| all << 1 | u64::from(it.0.is_subset(seen)));
                    while inside != 0 {
                        let other = batch[inside.trailing_zeros() as usize].1;
                        weak.extend([(id, other), (other, id)]);
                        inside &= inside - 1;
                    }
                }
                if let Some(cell) = cells.single().filter(|_| within_cells) {
                    in_cell[cell.index()][digit.index()] = Some(id);
                    for rival in grid.candidates(cell).without(digit) {
                        excluded[usize::from(id)][rival] = cells;
                        if let Some(other) = in_cell[cell.index()][rival.index()] {
                            weak.extend([(id, other), (other, id)]);
                        }
                    }
                }
            }
        }
        Graph {
            strong: NodeLists::group(self.nodes.len(), &self.strong),
            weak: NodeLists::group(self.nodes.len(), &weak),
            nodes: self.nodes,
            bases: self.bases,
            excluded,
        }
    }
}
