//! The form of an instance that the plain solvers search.

use gridrun::Terrain;

use super::cost_rules::{CostRules, is_value};
use super::data::Instance;
use super::extras::Extras;

impl Instance {
    /// The same instance inside a ring of walls, so that no solver needs to test for an edge. The
    /// outside, if it exists, becomes an inner ring of goals; and a cell whose cost is no value, a wall.
    /// Grown walls become walls too, and `grown` then lists those that the hazard passes.
    pub fn walled(&self) -> Self {
        assert!(self.extras.is_empty(), "the plain solvers know no extras");
        let inner = if self.outside {
            self.ringed(Terrain::Floor)
        } else {
            self.clone()
        };
        let mut walled = inner.ringed(Terrain::Wall);
        let costs = walled.costs().to_vec();
        for cell in (0..costs.len()).filter(|&cell| !is_value(costs[cell])) {
            walled.cells[cell] = Terrain::Wall;
        }
        let grown = walled.grown.clone();
        walled
            .grown
            .retain(|&cell| walled.cells[cell] == Terrain::Floor);
        for cell in grown {
            walled.cells[cell] = Terrain::Wall;
        }
        walled
    }

    /// Where a cell of this instance lies in [`Self::walled`].
    pub fn walled_index(&self, index: usize) -> usize {
        let cell = self.cell(index);
        let rings = 1 + i64::from(self.outside);
        let pitch = self.cols as i64 + 2 * rings;
        ((cell.row + rings) * pitch + cell.col + rings) as usize
    }

    fn ringed(&self, ring: Terrain) -> Self {
        let (rows, cols) = (self.rows + 2, self.cols + 2);
        let moved = |index: &usize| (index / self.cols + 1) * cols + index % self.cols + 1;
        let cells = ringed_table(&self.cells, self.cols, ring);
        let [starts, mut goals, sources, grown]: [Vec<usize>; 4] =
            [&self.starts, &self.goals, &self.sources, &self.grown]
                .map(|marks| marks.iter().map(moved).collect());
        if ring == Terrain::Floor {
            let is_ring = |index: &usize| {
                (index / cols).is_multiple_of(rows - 1) || (index % cols).is_multiple_of(cols - 1)
            };
            goals.extend((0..cells.len()).filter(is_ring));
        }
        Self {
            rows,
            cols,
            cells,
            grown,
            starts,
            goals,
            sources,
            outside: false,
            cost_rules: self.cost_rules.as_ref().map(|rules| CostRules {
                costs: ringed_table(&rules.costs, self.cols, 1.0),
                deadlines: ringed_table(&rules.deadlines, self.cols, f64::INFINITY),
                ..rules.clone()
            }),
            extras: Extras::default(),
            ..*self
        }
    }

    /// For a walled instance: the index offsets of the four directions.
    pub fn sides(&self) -> [isize; 4] {
        [1, -1, self.cols as isize, -(self.cols as isize)]
    }

    /// For a walled instance: each direction of moving, as its vertical and its horizontal offset.
    pub fn lines(&self) -> Vec<(isize, isize)> {
        let all = [-1, 0, 1]
            .into_iter()
            .flat_map(|down| [-1, 0, 1].map(|across| (down * self.cols as isize, across)));
        all.filter(|&(down, across)| {
            (down, across) != (0, 0) && (self.diagonal || down == 0 || across == 0)
        })
        .collect()
    }

    /// For a walled instance: where a step ends, unless a wall or a corner forbids it.
    #[inline]
    pub fn step(&self, from: usize, (down, across): (isize, isize)) -> Option<usize> {
        let at = |offset: isize| self.cells[from.wrapping_add_signed(offset)];
        let is_clear = down == 0
            || across == 0
            || self.cut_corners
            || (at(down) == Terrain::Floor && at(across) == Terrain::Floor);
        (is_clear && at(down + across) != Terrain::Wall)
            .then(|| from.wrapping_add_signed(down + across))
    }

    /// For a walled instance: whether a step is one that has to pass beside an open cell, and has none.
    #[inline]
    pub fn is_shut_out(
        &self,
        from: usize,
        line: (isize, isize),
        is_closed: impl Fn(usize) -> bool,
    ) -> bool {
        let flanks = self.flanks(from, line);
        flanks.is_some_and(|flanks| flanks.into_iter().all(is_closed))
    }

    /// For a walled instance: the two cells beside a diagonal step that keeps corners.
    #[inline]
    fn flanks(&self, from: usize, (down, across): (isize, isize)) -> Option<[usize; 2]> {
        let has_flanks = down != 0 && across != 0 && !self.cut_corners;
        has_flanks.then(|| [down, across].map(|side| from.wrapping_add_signed(side)))
    }

    /// For each cell, whether it is a goal.
    pub fn goal_table(&self) -> Vec<bool> {
        let mut table = vec![false; self.cells.len()];
        self.goals.iter().for_each(|&goal| table[goal] = true);
        table
    }
}

/// The table inside a ring of cells that hold `ring`. An empty one stays empty.
fn ringed_table<T: Copy>(table: &[T], cols: usize, ring: T) -> Vec<T> {
    if table.is_empty() {
        return Vec::new();
    }
    let pitch = cols + 2;
    let mut ringed = vec![ring; (table.len() / cols + 2) * pitch];
    for (row, line) in table.chunks(cols).enumerate() {
        ringed[(row + 1) * pitch + 1..][..cols].copy_from_slice(line);
    }
    ringed
}
