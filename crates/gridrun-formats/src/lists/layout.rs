//! Which numbers a row of each kind of list has.

use super::names;

/// The numbers that every row has.
pub const FIELDS: usize = 4;

/// What the numbers of a cell count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Unit {
    Cells,
    Metres,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A start and a goal.
    Ends,
    /// A start, a goal and perhaps a cost.
    EndsAndCost,
    /// A cell and two times.
    Span,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    pub unit: Unit,
}

impl Layout {
    /// What messages call a row's numbers. All code takes them in this order.
    pub fn names(self) -> [&'static str; FIELDS] {
        match (self.shape, self.unit) {
            (Shape::Span, Unit::Cells) => ["row", "col", "from", "until"],
            (Shape::Span, Unit::Metres) => ["y", "x", "from", "until"],
            (_, Unit::Cells) => ["from_row", "from_col", "to_row", "to_col"],
            (_, Unit::Metres) => ["from_y", "from_x", "to_y", "to_x"],
        }
    }

    /// Where each of [`Self::names`] is in a row that has no header.
    pub fn usual_order(self) -> [usize; FIELDS] {
        match (self.shape, self.unit) {
            (_, Unit::Cells) => [0, 1, 2, 3],
            (Shape::Span, Unit::Metres) => [1, 0, 2, 3],
            (_, Unit::Metres) => [1, 0, 3, 2],
        }
    }

    /// The header that means the same as none.
    pub fn usual_header(self) -> String {
        let names = self.usual_order().map(|index| self.names()[index]);
        names.join(",")
    }

    /// Which of [`Self::names`] a column of this name holds.
    pub fn number_named(self, name: &str) -> Option<usize> {
        match self.shape {
            Shape::Span => names::of_span(name),
            _ => names::of_ends(name),
        }
    }

    /// Whether the one of [`Self::names`] with this index is half of a cell.
    pub fn is_axis(self, number: usize) -> bool {
        self.shape != Shape::Span || number < 2
    }

    pub fn may_have_cost(self) -> bool {
        self.shape == Shape::EndsAndCost
    }

    pub fn most_fields(self) -> usize {
        FIELDS + usize::from(self.may_have_cost())
    }
}

/// Where a row's numbers are.
#[derive(Clone, Copy)]
pub struct Fields {
    /// The index of each of [`Layout::names`].
    pub needed: [usize; FIELDS],
    pub cost: Option<usize>,
}

impl Fields {
    /// Those of a row that has no header.
    pub fn usual(layout: Layout) -> Self {
        Self {
            needed: layout.usual_order(),
            cost: layout.may_have_cost().then_some(FIELDS),
        }
    }

    /// The same, with `count` other fields before them.
    pub fn after(self, count: usize) -> Self {
        Self {
            needed: self.needed.map(|index| count + index),
            cost: self.cost.map(|index| count + index),
        }
    }

    pub fn all(self) -> impl Iterator<Item = usize> {
        self.needed.into_iter().chain(self.cost)
    }

    pub fn has(self, index: usize) -> bool {
        self.all().any(|field| field == index)
    }
}
