use std::fmt;

use gridrun::{Cell, Directions, Map, Minimize, Query, RescueQuery, Terrain};

/// A map, its marks and its rules, as plain data. Marks are indices into `cells`.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Instance {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Terrain>,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub sources: Vec<usize>,
    pub outside: bool,
    pub dash: u32,
    pub diagonal: bool,
    /// Cells, and the ticks that they take.
    pub speed: (u32, u32),
    pub delay: u32,
    pub max_doors: Option<u32>,
    pub fewest_doors: bool,
}

impl Instance {
    /// One terrain everywhere, no marks, and the default rules.
    pub fn new(rows: usize, cols: usize, terrain: Terrain) -> Self {
        Self {
            rows,
            cols,
            cells: vec![terrain; rows * cols],
            starts: Vec::new(),
            goals: Vec::new(),
            sources: Vec::new(),
            outside: false,
            dash: 1,
            diagonal: false,
            speed: (1, 1),
            delay: 0,
            max_doors: None,
            fewest_doors: false,
        }
    }

    /// The map's cells, with no marks.
    pub fn of_map(map: &Map) -> Self {
        let mut instance = Self::new(map.rows(), map.cols(), Terrain::Wall);
        instance.cells = (0..instance.cells.len())
            .filter_map(|index| map.get(instance.cell(index)))
            .collect();
        instance
    }

    /// The row and column of an index.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as i64, (index % self.cols) as i64)
    }

    /// The index of a cell on the map.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    /// The engine's map.
    pub fn map(&self) -> Map {
        Map::from_slice(self.rows, self.cols, &self.cells).expect("an instance has a valid size")
    }

    /// The engine's query for one runner.
    pub fn query(&self) -> Query {
        let directions = match self.diagonal {
            true => Directions::Eight,
            false => Directions::Four,
        };
        let minimize = match self.fewest_doors {
            true => Minimize::Doors,
            false => Minimize::Moves,
        };
        let mut query = Query::new()
            .starts(self.named(&self.starts))
            .goals(self.named(&self.goals))
            .sources(self.named(&self.sources))
            .dash(self.dash)
            .directions(directions)
            .hazard_speed(self.speed.0, self.speed.1)
            .hazard_delay(self.delay)
            .minimize(minimize);
        if let Some(doors) = self.max_doors {
            query = query.max_doors(doors);
        }
        if self.outside {
            query = query.to_outside();
        }
        query
    }

    /// The engine's query in which each start is a person.
    pub fn rescue_query(&self) -> RescueQuery {
        let mut query = RescueQuery::new(self.named(&self.starts));
        if !self.goals.is_empty() {
            query = query.goals(self.named(&self.goals));
        }
        if self.outside {
            query = query.to_outside();
        }
        query
    }

    fn named(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    /// The same instance inside a ring of walls, so that no solver needs to test for an edge. The
    /// outside, if it exists, becomes an inner ring of goals.
    pub fn walled(&self) -> Self {
        let inner = if self.outside {
            self.ringed(Terrain::Floor)
        } else {
            self.clone()
        };
        inner.ringed(Terrain::Wall)
    }

    /// Where a cell of this instance lies in [`Self::walled`].
    pub fn walled_index(&self, index: usize) -> usize {
        let rings = 1 + usize::from(self.outside);
        (index / self.cols + rings) * (self.cols + 2 * rings) + index % self.cols + rings
    }

    fn ringed(&self, ring: Terrain) -> Self {
        let (rows, cols) = (self.rows + 2, self.cols + 2);
        let moved = |index: &usize| (index / self.cols + 1) * cols + index % self.cols + 1;
        let mut cells = vec![ring; rows * cols];
        for (row, line) in self.cells.chunks(self.cols).enumerate() {
            cells[(row + 1) * cols + 1..][..self.cols].copy_from_slice(line);
        }
        let [starts, mut goals, sources]: [Vec<usize>; 3] =
            [&self.starts, &self.goals, &self.sources]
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
            starts,
            goals,
            sources,
            outside: false,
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
            || (at(down) == Terrain::Floor && at(across) == Terrain::Floor);
        (is_clear && at(down + across) != Terrain::Wall)
            .then(|| from.wrapping_add_signed(down + across))
    }

    /// For each cell, whether it is a goal.
    pub fn goal_table(&self) -> Vec<bool> {
        let mut table = vec![false; self.cells.len()];
        self.goals.iter().for_each(|&goal| table[goal] = true);
        table
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.cells.chunks(self.cols) {
            let glyph = |terrain: &Terrain| match terrain {
                Terrain::Floor => '.',
                Terrain::Door => '+',
                _ => '#',
            };
            writeln!(formatter, "{}", line.iter().map(glyph).collect::<String>())?;
        }
        write!(formatter, "{:?}", self.query())
    }
}
