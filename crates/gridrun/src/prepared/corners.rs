//! The cells at which best routes bend, and which of them a cell sees.
//!
//! Between two such corners, some best route is a *bee line*: all its diagonals, and then straight on.

use super::graph::Edge;
use super::metric::Metric;
use super::turns::{Headings, heading_of};
use crate::Cell;
use crate::bits::{Layout, Plane, for_each_bit};
use crate::cell::{DIAGONAL, Offset};
use crate::error::Result;
use crate::map::JumpLines;
use crate::memory::MemoryLimit;

const WORD: usize = u64::BITS as usize;

/// Corners are numbered in reading order.
pub struct Corners {
    lines: JumpLines,
    pub cuts_corners: bool,
    pub metric: Metric,
    /// For each word of the rows, the corners before it.
    before: Vec<u32>,
    pub count: usize,
}

/// The diagonal part of a bee line.
#[derive(Clone, Copy)]
struct Gaze {
    cell: Cell,
    diagonals: u64,
    first_step: Headings,
}

impl Gaze {
    #[inline(always)]
    fn new(cell: Cell, step: Offset) -> Self {
        Self {
            cell,
            diagonals: 0,
            first_step: heading_of(step),
        }
    }
}

impl Corners {
    pub fn new(
        layout: Layout,
        open: &Plane,
        cuts_corners: bool,
        metric: Metric,
        limit: MemoryLimit,
    ) -> Result<Self> {
        let lines = JumpLines::stopping_at_corners(layout, open, cuts_corners)?;
        let mut count = 0;
        let before = limit.collect((0..lines.rows.words()).map(|word| {
            let before = count;
            count += lines.rows.open_stops(word).count_ones();
            before
        }))?;
        Ok(Self {
            lines,
            cuts_corners,
            metric,
            before,
            count: count as usize,
        })
    }

    pub fn cells(&self, limit: MemoryLimit) -> Result<Vec<Cell>> {
        let rows = &self.lines.rows;
        let mut cells = Vec::new();
        limit.reserve(&mut cells, self.count)?;
        for word in 0..rows.words() {
            for_each_bit(rows.open_stops(word), |bit| {
                cells.push(rows.place_of(word * WORD + bit).into())
            });
        }
        Ok(cells)
    }

    /// About how many others a corner sees, from a sample.
    pub fn mean_edges(&self, limit: MemoryLimit) -> Result<usize> {
        const SAMPLE: usize = 256;
        let cells = self.cells(limit)?;
        let sample = cells.iter().step_by(1 + cells.len() / SAMPLE);
        let (sampled, mut edges) = (sample.len(), 0);
        sample.for_each(|&cell| self.look_from(cell, |_| edges += 1));
        Ok(edges / sampled.max(1))
    }

    /// The number of the corner in this cell, if there is one.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Option<u32> {
        let bit = self.lines.rows.bit(cell.row, cell.col);
        let (word, own) = (bit / WORD, 1 << (bit % WORD));
        let corners = self.lines.rows.open_stops(word);
        (corners & own != 0).then(|| self.before[word] + (corners & (own - 1)).count_ones())
    }

    /// Shows `visit` an edge to each corner that a bee line from `from` meets first. It leaves out
    /// those to which a way past another corner is as short.
    #[inline(always)]
    pub fn look_from(&self, from: Cell, mut visit: impl FnMut(Edge)) {
        let mut straight =
            |step: Offset| self.look_along(Gaze::new(from, step), step, usize::MAX, &mut visit);
        let (up, down) = (straight((-1, 0)), straight((1, 0)));
        let (left, right) = (straight((0, -1)), straight((0, 1)));
        for step in DIAGONAL {
            let mut height = if step.0 < 0 { up } else { down };
            let mut width = if step.1 < 0 { left } else { right };
            let mut gaze = Gaze::new(from, step);
            while self.can_step_diagonally(gaze.cell, step) {
                gaze.cell = gaze.cell.offset(step);
                gaze.diagonals += 1;
                if let Some(edge) = self.edge_to(gaze, step, 0) {
                    visit(edge);
                    break;
                }
                if height > 0 {
                    height = self.look_along(gaze, (step.0, 0), height, &mut visit);
                }
                if width > 0 {
                    width = self.look_along(gaze, (0, step.1), width, &mut visit);
                }
            }
        }
    }

    /// Looks straight on, at most `most` cells far, and returns how many of those are clear.
    #[inline(always)]
    fn look_along(
        &self,
        gaze: Gaze,
        step: Offset,
        most: usize,
        visit: &mut impl FnMut(Edge),
    ) -> usize {
        let steps = self.steps_to_stop(gaze.cell, step);
        if steps <= most
            && let Some(edge) = self.edge_to(gaze, step, steps as i64)
        {
            visit(edge);
        }
        most.min(steps - 1)
    }

    /// To the corner that lies so many steps on, if there is one.
    #[inline(always)]
    fn edge_to(&self, gaze: Gaze, (down, across): Offset, steps: i64) -> Option<Edge> {
        Some(Edge {
            to: self.at(gaze.cell.offset((down * steps, across * steps)))?,
            headings: [gaze.first_step, heading_of((-down, -across))],
            length: self.metric.length(steps as u64, gaze.diagonals),
        })
    }

    /// The bee line's length, unless a wall is in its way, or a corner on its straight part.
    #[inline]
    pub fn bee_line(&self, from: Cell, to: Cell) -> Option<u64> {
        let bend = bend_between(from, to);
        let mut cell = from;
        while cell != bend {
            let step = step_towards(from, bend);
            if !self.can_step_diagonally(cell, step) {
                return None;
            }
            cell = cell.offset(step);
        }
        let straight = bend.manhattan(to);
        let is_clear =
            straight == 0 || self.steps_to_stop(bend, step_towards(bend, to)) as u64 >= straight;
        is_clear.then(|| self.metric.between(from, to))
    }

    #[inline(always)]
    fn can_step_diagonally(&self, from: Cell, step @ (down, across): Offset) -> bool {
        let is_flanked = self.lines.is_floor(from.offset((down, 0)))
            & self.lines.is_floor(from.offset((0, across)));
        self.lines.is_floor(from.offset(step)) & (is_flanked | self.cuts_corners)
    }

    /// To the next wall or corner.
    #[inline(always)]
    fn steps_to_stop(&self, Cell { row, col }: Cell, (down, across): Offset) -> usize {
        let JumpLines { rows, cols } = &self.lines;
        match down {
            0 => rows.steps_to_stop(rows.bit(row, col), across),
            _ => cols.steps_to_stop(cols.bit(col, row), down),
        }
    }
}

/// Where the bee line's diagonals end.
#[inline]
pub fn bend_between(from: Cell, to: Cell) -> Cell {
    let diagonals = (to.row - from.row).abs().min((to.col - from.col).abs());
    let (down, across) = step_towards(from, to);
    from.offset((down * diagonals, across * diagonals))
}

#[inline]
fn step_towards(from: Cell, to: Cell) -> Offset {
    ((to.row - from.row).signum(), (to.col - from.col).signum())
}
