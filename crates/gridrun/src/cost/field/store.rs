//! A field's values and steps, by the index of each cell in the searched map.

use crate::bits::{Layout, Zeroed};
use crate::cell::COMPASS;
use crate::cost::dijkstra::Tree;

/// In a table of steps: a cell with no value, a seed, and a cell that is yet to be given its step.
/// Any other entry is 1 plus an index into [`COMPASS`].
pub const NO_VALUE: u8 = 0;
pub const SEED: u8 = 9;
pub const UNDECIDED: u8 = 10;

#[derive(Clone)]
pub enum Store {
    /// A value and a step towards its seed for every cell.
    Dense {
        values: Zeroed<f64>,
        steps: Zeroed<u8>,
    },
    /// The best labels are in order of their cells. Under a door budget a way may lead through
    /// other labels than those.
    Sparse(Tree),
}

impl Store {
    pub fn sparse(mut tree: Tree) -> Self {
        let labels = &tree.labels;
        tree.best
            .sort_unstable_by_key(|&label| labels[label as usize].cell);
        Self::Sparse(tree)
    }

    pub fn map_values(&mut self, change: impl Fn(f64) -> f64) {
        match self {
            Self::Dense { values, .. } => {
                values.iter_mut().for_each(|value| *value = change(*value))
            }
            Self::Sparse(tree) => tree
                .labels
                .iter_mut()
                .for_each(|label| label.value = change(label.value)),
        }
    }

    /// The *node* of a cell that has a value: its index in a dense store, and else its best label.
    #[inline]
    pub fn node_of(&self, cell: usize) -> Option<usize> {
        match self {
            Self::Dense { steps, .. } => (steps[cell] != NO_VALUE).then_some(cell),
            Self::Sparse(Tree { labels, best }) => {
                let place =
                    best.binary_search_by_key(&cell, |&label| labels[label as usize].cell as usize);
                place.ok().map(|place| best[place] as usize)
            }
        }
    }

    pub fn node_count(&self) -> usize {
        match self {
            Self::Dense { steps, .. } => steps.len(),
            Self::Sparse(tree) => tree.labels.len(),
        }
    }

    /// The nodes of the cells that have a value, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        let (steps, best): (&[u8], &[u32]) = match self {
            Self::Dense { steps, .. } => (steps, &[]),
            Self::Sparse(tree) => (&[], &tree.best),
        };
        let dense = (0..steps.len()).filter(|&cell| steps[cell] != NO_VALUE);
        dense.chain(best.iter().map(|&label| label as usize))
    }

    /// The node's cell and its value.
    #[inline]
    pub fn entry(&self, node: usize) -> (usize, f64) {
        match self {
            Self::Dense { values, .. } => (node, values[node]),
            Self::Sparse(tree) => (tree.labels[node].cell as usize, tree.labels[node].value),
        }
    }

    /// The next node towards the seed; `None` there.
    #[inline]
    pub fn parent(&self, layout: Layout, node: usize) -> Option<usize> {
        match self {
            Self::Dense { steps, .. } => {
                let step = COMPASS.get(usize::from(steps[node]) - 1)?;
                Some(layout.index_beside(node, *step))
            }
            Self::Sparse(tree) => {
                Some(tree.labels[node].parent as usize).filter(|&parent| parent != node)
            }
        }
    }
}
