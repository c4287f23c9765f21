//! Walking along a corridor, where there is nothing to choose and so no use for a queue.

use super::{Tile, Values};
use crate::Cell;
use crate::cell::{COMPASS, opposite};
use crate::cost::Network;
use crate::machine::prefetch;

/// How far ahead cells are fetched.
const STEPS_AHEAD: usize = 6;

/// A cell whose value has fallen, and the step by which to leave it.
#[derive(Clone, Copy)]
pub struct Walker {
    pub cell: Cell,
    pub value: f64,
    pub heading: usize,
}

pub enum Stop {
    /// There is nothing more to pass on.
    Done,
    /// The walker's cell has several ways on.
    Junction,
    /// Its one way on leaves the tile.
    AtEdge,
}

/// Lowers values from the walker on, within the tile of its next cell. `steps` is empty but for a field.
#[inline(never)]
pub fn walk(
    network: &Network<'_>,
    values: &mut Values<'_>,
    steps: &mut [u8],
    walker: &mut Walker,
) -> Stop {
    let Walker {
        mut cell,
        mut value,
        mut heading,
    } = *walker;
    let layout = network.job.layout;
    let costs = network.costs.map_or(&[][..], |costs| &costs.table);
    let corner = Tile::of(cell.offset(COMPASS[heading])).cell(1, 1);
    let mut index = layout.index(cell);
    let stop = 'turns: loop {
        let step = COMPASS[heading];
        let stride = layout.index_beside(0, step);
        let back = 1 << opposite(heading);
        // Straight on. The next cell then does not wait for this one's neighbours to be known.
        let onward = loop {
            if !Tile::holds(corner, cell.offset(step)) {
                break 'turns Stop::AtEdge;
            }
            let next = index.wrapping_add(stride);
            let ahead = next.wrapping_add(stride.wrapping_mul(STEPS_AHEAD));
            prefetch(values.table, ahead);
            prefetch(costs, ahead);
            value = network.admit(next, value + network.weight(index, next, step));
            if value >= values.get(next) {
                break 'turns Stop::Done;
            }
            values.set(next, value);
            if let Some(steps) = steps.get_mut(next) {
                *steps = back;
            }
            cell = cell.offset(step);
            index = next;
            let onward = network.steps_from(cell).0 & !back;
            if onward != 1 << heading {
                break onward;
            }
        };
        match onward {
            0 => break Stop::Done,
            _ if onward.is_power_of_two() => heading = onward.ilog2() as usize,
            _ => break Stop::Junction,
        }
    };
    *walker = Walker {
        cell,
        value,
        heading,
    };
    stop
}
