//! A region of the map with each room contracted to one node.

use super::Terminal;
use crate::Cell;
use crate::bits::{CellSet, Zeroed};
use crate::cell::STRAIGHT;
use crate::error::Result;
use crate::search::zero_one_bfs::FloorPlan;

type Edge = (u32, u32);

/// Nodes are rooms and doors. All exits, and the rooms that hold one, are a single room.
pub struct Graph {
    /// For each node, its cell if it is a door.
    pub doors: Vec<Option<Cell>>,
    /// The terminals' nodes, each once. They are the first nodes.
    pub terminals: Vec<usize>,
    /// Where each node's neighbours begin.
    offsets: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Graph {
    pub fn new(
        floor_plan: FloorPlan<'_>,
        region: &CellSet,
        terminals: &[Terminal<'_>],
    ) -> Result<Self> {
        let mut nodes = Nodes {
            floor_plan,
            region,
            ids: Zeroed::new(floor_plan.layout.cells())?,
            doors: Vec::new(),
            stack: Vec::new(),
        };
        let mut ends = Vec::new();
        let mut exit_doors = Vec::new();
        // Backwards, so that the exits, which come last, are node 0.
        for terminal in terminals.iter().rev() {
            match *terminal {
                Terminal::Person(cell) => ends.push(nodes.node_at(cell) as usize),
                Terminal::Exits(exits) => {
                    ends.push(0);
                    exit_doors = nodes.claim_exits(exits);
                }
            }
        }
        ends.sort_unstable();
        ends.dedup();
        let mut edges: Vec<Edge> = exit_doors
            .into_iter()
            .map(|door| (0, nodes.node_at(door)))
            .collect();
        for (block, lanes) in region.occupied() {
            floor_plan
                .layout
                .for_each_cell(block, lanes, |cell| nodes.add_edges_of(cell, &mut edges));
        }
        let (offsets, neighbours) = adjacency(nodes.doors.len(), &edges);
        Ok(Self {
            doors: nodes.doors,
            terminals: ends,
            offsets,
            neighbours,
        })
    }

    #[inline]
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        let places = self.offsets[node]..self.offsets[node + 1];
        self.neighbours[places].iter().map(|&node| node as usize)
    }
}

/// Where each node's neighbours begin, and all of them in one list.
fn adjacency(node_count: usize, edges: &[Edge]) -> (Vec<usize>, Vec<u32>) {
    let arcs = || {
        edges
            .iter()
            .flat_map(|&(a, b)| [(a as usize, b), (b as usize, a)])
    };
    let mut offsets = vec![0; node_count + 1];
    for (from, _) in arcs() {
        offsets[from] += 1;
    }
    for node in 1..offsets.len() {
        offsets[node] += offsets[node - 1];
    }
    // Each offset is now its node's end, and moves to its beginning as the node is filled in.
    let mut neighbours = vec![0; 2 * edges.len()];
    for (from, to) in arcs() {
        offsets[from] -= 1;
        neighbours[offsets[from]] = to;
    }
    (offsets, neighbours)
}

struct Nodes<'a> {
    floor_plan: FloorPlan<'a>,
    region: &'a CellSet,
    /// Each cell's node plus 1, or 0.
    ids: Zeroed<u32>,
    doors: Vec<Option<Cell>>,
    stack: Vec<Cell>,
}

impl Nodes<'_> {
    /// Makes node 0 of the rooms that hold an exit, and returns the exits that are doors.
    fn claim_exits(&mut self, exits: &CellSet) -> Vec<Cell> {
        let FloorPlan { layout, floor, .. } = self.floor_plan;
        debug_assert!(self.doors.is_empty());
        self.doors.push(None);
        let mut exit_doors = Vec::new();
        for (block, lanes) in exits.occupied() {
            layout.for_each_cell(block, lanes, |cell| {
                if floor.has(layout, cell) {
                    self.claim_room(cell, 0);
                } else if self.region.has(layout, cell) {
                    exit_doors.push(cell);
                }
            });
        }
        exit_doors
    }

    /// If the cell is a door, joins it to what lies beside it.
    fn add_edges_of(&mut self, cell: Cell, edges: &mut Vec<Edge>) {
        let FloorPlan { layout, floor, .. } = self.floor_plan;
        if floor.has(layout, cell) {
            return;
        }
        let door = self.node_at(cell);
        let first_edge = edges.len();
        for beside in STRAIGHT.map(|step| cell.offset(step)) {
            // Of two doors side by side, the later one makes the edge.
            let is_ours = beside < cell || floor.has(layout, beside);
            if self.region.has(layout, beside) && is_ours {
                let edge = (door, self.node_at(beside));
                if !edges[first_edge..].contains(&edge) {
                    edges.push(edge);
                }
            }
        }
    }

    fn node_at(&mut self, cell: Cell) -> u32 {
        let FloorPlan { layout, floor, .. } = self.floor_plan;
        if self.ids[layout.index(cell)] == 0 {
            let node = self.doors.len() as u32;
            if floor.has(layout, cell) {
                self.doors.push(None);
                self.claim_room(cell, node);
            } else {
                self.doors.push(Some(cell));
                self.ids[layout.index(cell)] = node + 1;
            }
        }
        self.ids[layout.index(cell)] - 1
    }

    fn claim_room(&mut self, cell: Cell, node: u32) {
        let FloorPlan { layout, floor, .. } = self.floor_plan;
        self.stack.push(cell);
        while let Some(cell) = self.stack.pop() {
            let is_in_room = floor.has(layout, cell) && self.region.has(layout, cell);
            if is_in_room && self.ids[layout.index(cell)] == 0 {
                self.ids[layout.index(cell)] = node + 1;
                self.stack.extend(STRAIGHT.map(|step| cell.offset(step)));
            }
        }
    }
}
