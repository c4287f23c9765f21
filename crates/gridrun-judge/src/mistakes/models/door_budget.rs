//! A breadth-first search from corner to corner, through at most K doors.

use std::collections::VecDeque;

use gridrun_formats::Glyph::Door;

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mutation {
    #[cfg(test)]
    None,
    /// A cell is never entered again with more doors to spare.
    VisitsOnce,
    OneTooFew,
    OneTooMany,
}

/// The cells on the shortest route, with both of its ends.
pub fn cells(draft: &Draft, order: Order, mutation: Mutation) -> Option<i64> {
    let budget = match mutation {
        Mutation::OneTooFew => draft.k - 1,
        Mutation::OneTooMany => draft.k + 1,
        _ => draft.k,
    };
    let mut fewest_doors = vec![None; draft.cells.len()];
    fewest_doors[0] = Some(0);
    let mut queue = VecDeque::from([(0, 0, 1)]);

    while let Some((cell, doors, length)) = queue.pop_front() {
        if cell == draft.last() {
            return Some(length);
        }
        for next in draft.cells_at(cell, order) {
            let doors = doors + u64::from(draft.cells[next] == Door);
            let is_worth_a_visit = match fewest_doors[next] {
                None => true,
                Some(fewest) => doors < fewest && mutation != Mutation::VisitsOnce,
            };
            if doors <= budget && is_worth_a_visit {
                fewest_doors[next] = Some(doors);
                queue.push_back((next, doors, length + 1));
            }
        }
    }
    None
}
