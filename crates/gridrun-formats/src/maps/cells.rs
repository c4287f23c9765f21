//! Cells, one at a time, to a map with its marks and costs.

use gridrun::{Alphabet, Cell, Map, MapBuilder, Terrain};

use crate::error::Result;
use crate::legend::Kind;
use crate::{Glyph, Legend, Marks, memory};

/// Takes cells in reading order. Memory follows the cells that really come.
pub struct Cells {
    builder: MapBuilder,
    alphabet: Alphabet,
    cols: usize,
    row: usize,
    /// The unfinished row, with each [`Terrain`] as a byte.
    terrains: Vec<u8>,
    marks: Marks,
    keys_and_locks: Vec<(Cell, Glyph)>,
    /// `None` unless the legend has costs.
    costs: Option<Vec<f64>>,
}

impl Cells {
    /// Without a legend, there are only floor and walls.
    pub fn new(rows: usize, cols: usize, legend: Option<&Legend>) -> Result<Self> {
        let has_doors = legend.is_some_and(|legend| legend.names(Glyph::Door));
        Ok(Self {
            builder: MapBuilder::new(rows, cols)?,
            alphabet: crate::grid::terrain_alphabet(has_doors),
            cols,
            row: 0,
            terrains: Vec::new(),
            marks: Marks::default(),
            keys_and_locks: Vec::new(),
            costs: legend.is_some_and(Legend::has_costs).then(Vec::new),
        })
    }

    /// The cell that comes next.
    pub fn next_cell(&self) -> Cell {
        Cell::from((self.row, self.terrains.len()))
    }

    #[inline]
    pub fn push(&mut self, kind: Kind) -> Result<()> {
        let cell = self.next_cell();
        match kind.glyph {
            Glyph::Start => memory::push(&mut self.marks.starts, cell)?,
            Glyph::Goal => memory::push(&mut self.marks.goals, cell)?,
            Glyph::Source => memory::push(&mut self.marks.sources, cell)?,
            Glyph::Key(_) | Glyph::Lock(_) => {
                memory::push(&mut self.keys_and_locks, (cell, kind.glyph))?;
            }
            _ => (),
        }
        if let Some(costs) = &mut self.costs {
            memory::push(costs, kind.cost_or_usual())?;
        }
        let terrain: Terrain = kind.glyph.terrain();
        memory::push(&mut self.terrains, terrain as u8)?;
        if self.terrains.len() == self.cols {
            self.end_row()?;
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        let rows = self.row..self.row + 1;
        self.builder
            .write(rows, &self.terrains, self.cols, &self.alphabet)?;
        self.row += 1;
        self.terrains.clear();
        Ok(())
    }

    pub fn finish(self) -> Result<(Map, Marks)> {
        let mut map = self.builder.finish()?;
        if let Some(costs) = self.costs {
            map.set_costs(&costs)?;
        }
        for (cell, glyph) in self.keys_and_locks {
            glyph.place(cell, &mut map)?;
        }
        Ok((map, self.marks))
    }
}
