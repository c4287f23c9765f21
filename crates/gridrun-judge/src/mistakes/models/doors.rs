//! The fewest doors, by a 0-1 breadth-first search from each person. A rescue's three ways meet in
//! the cell where their sum is least.

use std::collections::VecDeque;

use gridrun_contests::Problem;
use gridrun_formats::Glyph::{Door, Floor, Wall};

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mutation {
    #[cfg(test)]
    None,
    SeparateEscapes,
    DoorThrice,
    /// A table's value where it was never written.
    Unreached(i64),
    PlainQueue,
    MeetOnDoors,
    /// The people never step outside.
    MeetInside,
    /// A door on the border is no way out.
    BorderDoorsShut,
    /// A door on the border is not counted.
    BorderDoorsFree,
}

/// A corner of the ring round a map, which stands for the outside.
const OUTSIDE: usize = 0;

/// For each cell, the fewest doors on a way to it.
type DoorCounts = Vec<Option<i64>>;

/// The doors of a rescue, or from corner to corner.
pub fn opened(problem: &Problem, draft: &Draft, order: Order, mutation: Mutation) -> Option<i64> {
    if !problem.rules.is_rescue() {
        return count_doors(draft, 0, order, mutation)[draft.last()];
    }
    if !problem.rules.leads_outside() {
        return rescue(draft, &draft.starts(problem), order, mutation);
    }
    let ringed = with_ring(draft, mutation);
    let mut people = ringed.starts(problem);
    if mutation == Mutation::SeparateEscapes {
        let escape = |&person: &usize| count_doors(&ringed, person, order, mutation)[OUTSIDE];
        return people.iter().map(escape).sum();
    }
    people.push(OUTSIDE);
    rescue(&ringed, &people, order, mutation)
}

fn rescue(draft: &Draft, people: &[usize], order: Order, mutation: Mutation) -> Option<i64> {
    let tables: Vec<DoorCounts> = people
        .iter()
        .map(|&person| count_doors(draft, person, order, mutation))
        .collect();
    (0..draft.cells.len())
        .filter_map(|cell| doors_to_meet(draft, cell, &tables, mutation))
        .min()
}

/// `None` if the cell is no meeting place.
fn doors_to_meet(
    draft: &Draft,
    cell: usize,
    tables: &[DoorCounts],
    mutation: Mutation,
) -> Option<i64> {
    let is_door = draft.cells[cell] == Door;
    if draft.cells[cell] == Wall || (mutation == Mutation::MeetOnDoors && !is_door) {
        return None;
    }
    let mut sum = 0;
    for table in tables {
        sum += match mutation {
            Mutation::Unreached(value) => table[cell].unwrap_or(value),
            _ => table[cell]?,
        };
    }
    // All three ways have counted a door at the meeting place.
    if is_door && mutation != Mutation::DoorThrice {
        sum -= 2;
    }
    Some(sum)
}

/// The map with a ring of floor round it.
fn with_ring(draft: &Draft, mutation: Mutation) -> Draft {
    let border_door = match mutation {
        Mutation::BorderDoorsShut => Wall,
        Mutation::BorderDoorsFree => Floor,
        _ => Door,
    };
    let mut ringed = Draft::filled((draft.rows + 2, draft.cols + 2), Floor);
    for (index, &glyph) in draft.cells.iter().enumerate() {
        let (row, col) = draft.row_and_col(index);
        let place = ringed.index(row + 1, col + 1);
        ringed.cells[place] = match glyph {
            Door if draft.is_on_border(index) => border_door,
            _ => glyph,
        };
    }
    ringed
}

fn count_doors(draft: &Draft, from: usize, order: Order, mutation: Mutation) -> DoorCounts {
    let stays_inside = mutation == Mutation::MeetInside && from != OUTSIDE;
    let mut counts = vec![None; draft.cells.len()];
    counts[from] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);

    while let Some((cell, count)) = queue.pop_front() {
        for next in draft.cells_at(cell, order) {
            let is_barred = draft.cells[next] == Wall || (stays_inside && draft.is_on_border(next));
            if is_barred || counts[next].is_some() {
                continue;
            }
            let is_door = draft.cells[next] == Door;
            let count = count + i64::from(is_door);
            counts[next] = Some(count);
            if is_door || mutation == Mutation::PlainQueue {
                queue.push_back((next, count));
            } else {
                queue.push_front((next, count));
            }
        }
    }
    counts
}
