//! A value for every cell, and the steps that explain it.
//!
//! A step *explains* a cell's value if the cell that it leads to offers no more than that. Any chain
//! of such steps is a best way, as long as it does not go round in a circle.

use std::collections::VecDeque;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::bits::{Layout, Zeroed};
use crate::cell::{COMPASS, StepSet, opposite};
use crate::once::get_or_make;

#[derive(Clone)]
pub struct Dense {
    layout: Layout,
    pub values: Zeroed<f64>,
    /// For each cell that has a value, a [`StepSet`]. A seed's is empty.
    steps: Zeroed<u8>,
    /// For each cell whose way goes through a link, the other end. It has no steps.
    links: FxHashMap<usize, usize>,
    /// Whether values are times to spare, which rise along a way, and are minus infinity if absent.
    pub rises: bool,
    /// For each cell on a level, the one step that leads off it soonest. Made when first needed.
    level_steps: OnceLock<Vec<u8>>,
}

impl Dense {
    pub fn new(
        layout: Layout,
        values: Zeroed<f64>,
        steps: Zeroed<u8>,
        links: FxHashMap<usize, usize>,
    ) -> Self {
        Self {
            layout,
            values,
            steps,
            links,
            rises: false,
            level_steps: OnceLock::new(),
        }
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        self.height(cell) < f64::INFINITY
    }

    /// The next cell towards the seed; `None` there.
    #[inline]
    pub fn parent(&self, cell: usize) -> Option<usize> {
        if self.steps[cell] == 0 {
            return self.links.get(&cell).copied();
        }
        if !self.is_on_level(cell) {
            return self.lower_neighbour(cell);
        }
        let level_steps = get_or_make(&self.level_steps, || self.find_level_steps());
        StepSet(level_steps[cell])
            .next()
            .map(|heading| self.beside(cell, heading))
    }

    /// What never rises along a way.
    #[inline]
    fn height(&self, cell: usize) -> f64 {
        if self.rises {
            -self.values[cell]
        } else {
            self.values[cell]
        }
    }

    #[inline]
    fn beside(&self, cell: usize, heading: usize) -> usize {
        self.layout.index_beside(cell, COMPASS[heading])
    }

    /// Going down can make no circle.
    #[inline]
    fn lower_neighbour(&self, cell: usize) -> Option<usize> {
        let mut neighbours = StepSet(self.steps[cell]).map(|heading| self.beside(cell, heading));
        neighbours.find(|&beside| self.height(beside) < self.height(cell))
    }

    /// Whether all of the cell's steps lead to its own value, as where they cost nothing.
    #[inline]
    fn is_on_level(&self, cell: usize) -> bool {
        self.has(cell) && self.steps[cell] != 0 && self.lower_neighbour(cell).is_none()
    }

    /// A breadth-first search into the levels from their edges.
    fn find_level_steps(&self) -> Vec<u8> {
        let cells = 0..self.values.len();
        let mut is_waiting: Vec<bool> = cells.clone().map(|cell| self.is_on_level(cell)).collect();
        let mut chosen = vec![0; cells.len()];
        let mut queue = VecDeque::new();
        for cell in cells.filter(|&cell| is_waiting[cell]) {
            let leads_off = |&heading: &usize| !is_waiting[self.beside(cell, heading)];
            if let Some(heading) = StepSet(self.steps[cell]).find(leads_off) {
                chosen[cell] = 1 << heading;
                queue.push_back(cell);
            }
        }
        queue.iter().for_each(|&cell| is_waiting[cell] = false);
        while let Some(cell) = queue.pop_front() {
            for heading in 0..COMPASS.len() {
                // Past an edge this is another row's cell, or none; but then no step of its leads here.
                let next = self.beside(cell, heading);
                let back = 1 << opposite(heading);
                if is_waiting.get(next) == Some(&true) && self.steps[next] & back != 0 {
                    is_waiting[next] = false;
                    chosen[next] = back;
                    queue.push_back(next);
                }
            }
        }
        chosen
    }
}
