//! A region of the map with each room contracted to one node.

use super::Terminal;
use crate::Cell;
use crate::bits::{Marks, Zeroed};
use crate::cell::STRAIGHT;
use crate::error::Result;
use crate::search::rooms::Building;

/// Nodes are rooms and doors. All exits, and the rooms that hold one, are a single room.
pub struct Graph {
    /// For each node, its cell if it is a door.
    pub doors: Vec<Option<Cell>>,
    /// The terminals' nodes, each once. They are the first nodes.
    pub terminals: Vec<usize>,
    /// Where each node's neighbours begin.
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Graph {
    pub fn new(building: Building<'_>, region: &Marks, terminals: &[Terminal<'_>]) -> Result<Self> {
        let Building { layout, floor, .. } = building;
        let mut nodes = Nodes {
            building,
            region,
            ids: Zeroed::new(layout.cells())?,
            doors: Vec::new(),
            stack: Vec::new(),
        };
        let (mut edges, mut ends, mut border_doors) = (Vec::new(), Vec::new(), Vec::new());
        // Backwards, so that the exits, which come last, are node 0.
        for terminal in terminals.iter().rev() {
            match *terminal {
                Terminal::Person(cell) => ends.push(nodes.node_at(cell) as usize),
                Terminal::Exits(exits) => {
                    nodes.doors.push(None);
                    ends.push(0);
                    for (block, lanes) in exits.occupied() {
                        layout.for_each_cell(block, lanes, |cell| match floor.has(layout, cell) {
                            true => nodes.claim_room(cell, 0),
                            false => border_doors
                                .extend(Some(cell).filter(|&door| region.has(layout, door))),
                        });
                    }
                }
            }
        }
        edges.extend(
            border_doors
                .into_iter()
                .map(|door| (0, nodes.node_at(door))),
        );
        for (block, lanes) in region.occupied() {
            layout.for_each_cell(block, lanes, |cell| {
                if floor.has(layout, cell) {
                    return;
                }
                let (door, first) = (nodes.node_at(cell), edges.len());
                for beside in STRAIGHT.into_iter().map(|step| cell.offset(step)) {
                    // Of two doors side by side, the later one makes the edge.
                    if region.has(layout, beside) && (beside < cell || floor.has(layout, beside)) {
                        let edge = (door, nodes.node_at(beside));
                        edges.extend((!edges[first..].contains(&edge)).then_some(edge));
                    }
                }
            });
        }
        ends.sort_unstable();
        ends.dedup();
        let arcs = || {
            edges
                .iter()
                .flat_map(|&(a, b)| [(a as usize, b), (b as usize, a)])
        };
        let (mut starts, mut neighbours) =
            (vec![0; nodes.doors.len() + 1], vec![0; 2 * edges.len()]);
        arcs().for_each(|(from, _)| starts[from] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        for (from, to) in arcs() {
            starts[from] -= 1;
            neighbours[starts[from]] = to;
        }
        Ok(Self {
            doors: nodes.doors,
            terminals: ends,
            starts,
            neighbours,
        })
    }

    #[inline]
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        self.neighbours[self.starts[node]..self.starts[node + 1]]
            .iter()
            .map(|&node| node as usize)
    }
}

struct Nodes<'a> {
    building: Building<'a>,
    region: &'a Marks,
    /// Each cell's node plus 1, or 0.
    ids: Zeroed<u32>,
    doors: Vec<Option<Cell>>,
    stack: Vec<Cell>,
}

impl Nodes<'_> {
    fn node_at(&mut self, cell: Cell) -> u32 {
        let Building { layout, floor, .. } = self.building;
        if self.ids[layout.index(cell)] == 0 {
            let (node, is_floor) = (self.doors.len() as u32, floor.has(layout, cell));
            self.doors.push((!is_floor).then_some(cell));
            match is_floor {
                true => self.claim_room(cell, node),
                false => self.ids[layout.index(cell)] = node + 1,
            }
        }
        self.ids[layout.index(cell)] - 1
    }

    fn claim_room(&mut self, cell: Cell, node: u32) {
        let Building { layout, floor, .. } = self.building;
        self.stack.push(cell);
        while let Some(cell) = self.stack.pop() {
            if floor.has(layout, cell)
                && self.region.has(layout, cell)
                && self.ids[layout.index(cell)] == 0
            {
                self.ids[layout.index(cell)] = node + 1;
                self.stack.extend(STRAIGHT.map(|step| cell.offset(step)));
            }
        }
    }
}
