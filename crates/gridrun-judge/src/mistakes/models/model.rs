use super::{Mutation, Order};

/// How a solver is written.
#[derive(Clone, Copy)]
pub struct Model {
    pub order: Order,
    pub mutation: Mutation,
}

impl Model {
    /// The directions that its main search tries.
    pub fn directions(self) -> Order {
        match self.mutation {
            Mutation::Steps(directions, _) => directions,
            _ => self.order,
        }
    }

    /// Those of the cells from which its search begins.
    pub fn sources_among(self, cells: &[usize]) -> Vec<usize> {
        match self.mutation {
            Mutation::OneSource { is_last: false, .. } => {
                cells.first().copied().into_iter().collect()
            }
            Mutation::OneSource { is_last: true, .. } => {
                cells.last().copied().into_iter().collect()
            }
            _ => cells.to_vec(),
        }
    }
}
