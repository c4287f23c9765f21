use std::ops::{Index, IndexMut};

use gridrun::Cell;

use crate::Instance;

/// A value for each cell of a map and of the ring round it.
#[derive(Clone)]
pub struct Table<T> {
    rows: i64,
    cols: i64,
    values: Vec<T>,
}

impl<T> Table<T> {
    pub(super) fn new(instance: &Instance, mut value_of: impl FnMut(Cell) -> T) -> Self {
        let (rows, cols) = (instance.rows as i64, instance.cols as i64);
        let mut values = Vec::with_capacity((instance.rows + 2) * (instance.cols + 2));
        for row in -1..=rows {
            values.extend((-1..=cols).map(|col| value_of(Cell::new(row, col))));
        }
        Self { rows, cols, values }
    }

    /// `None` beyond the ring.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.position(cell).map(|position| &self.values[position])
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (-1..=self.rows).flat_map(move |row| (-1..=cols).map(move |col| Cell::new(row, col)))
    }

    #[inline]
    fn position(&self, Cell { row, col }: Cell) -> Option<usize> {
        let is_inside = row >= -1 && row <= self.rows && col >= -1 && col <= self.cols;
        is_inside.then(|| ((row + 1) * (self.cols + 2) + col + 1) as usize)
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is in the table")
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell).expect("the cell is in the table");
        &mut self.values[position]
    }
}
