use std::collections::VecDeque;

use gridrun_contests::Problem;
use gridrun_formats::Glyph::{Door, Floor, Wall};

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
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

/// The doors of a rescue, or from corner to corner.
pub fn opened(problem: &Problem, draft: &Draft, order: Order, slip: Slip) -> Option<i64> {
    if !problem.rules.is_rescue() {
        return table(draft, 0, order, slip)[draft.cells.len() - 1];
    }
    let is_out = problem.rules.leads_outside();
    let grid = &if is_out {
        ringed(draft, slip)
    } else {
        draft.clone()
    };
    let people = grid.ends(problem).0.into_iter().chain(is_out.then_some(0));
    let tables: Vec<_> = people
        .map(|person| table(grid, person, order, slip))
        .collect();
    if slip == Slip::SeparateEscapes {
        return Some(tables[0][0]? + tables[1][0]?);
    }
    let sum = |cell: usize| {
        let is_door = grid.cells[cell] == Door;
        let is_skipped = slip == Slip::MeetOnDoors && !is_door;
        let unreached = if let Slip::Unreached(value) = slip {
            Some(value)
        } else {
            None
        };
        let sum: i64 = tables
            .iter()
            .map(|table| table[cell].or(unreached))
            .sum::<Option<i64>>()?;
        (grid.cells[cell] != Wall && !is_skipped).then_some(
            sum - if is_door && slip != Slip::DoorThrice {
                2
            } else {
                0
            },
        )
    };
    (0..grid.cells.len()).filter_map(sum).min()
}

fn ringed(draft: &Draft, slip: Slip) -> Draft {
    Draft::from_fn((draft.rows + 2, draft.cols + 2), |row, col| {
        if !(1..=draft.rows).contains(&row) || !(1..=draft.cols).contains(&col) {
            return Floor;
        }
        match (draft.at(row - 1, col - 1), slip) {
            (Door, Slip::BorderDoorsShut)
                if draft.is_on_border((row - 1) * draft.cols + col - 1) =>
            {
                Wall
            }
            (Door, Slip::BorderDoorsFree)
                if draft.is_on_border((row - 1) * draft.cols + col - 1) =>
            {
                Floor
            }
            (glyph, _) => glyph,
        }
    })
}

fn table(draft: &Draft, from: usize, order: Order, slip: Slip) -> Vec<Option<i64>> {
    let (mut doors, mut queue) = (vec![None; draft.cells.len()], VecDeque::from([(from, 0)]));
    doors[from] = Some(0);
    while let Some((cell, count)) = queue.pop_front() {
        for next in order
            .into_iter()
            .filter_map(|step| draft.beside(cell, step))
        {
            let count = count + i64::from(draft.cells[next] == Door);
            let is_barred = slip == Slip::MeetInside && from != 0 && draft.is_on_border(next);
            if doors[next].is_none() && draft.cells[next] != Wall && !is_barred {
                doors[next] = Some(count);
                match draft.cells[next] == Door || slip == Slip::PlainQueue {
                    true => queue.push_back((next, count)),
                    false => queue.push_front((next, count)),
                }
            }
        }
    }
    doors
}

/// The cells from corner to corner through at most `budget` doors. Without `revisits`, a cell is
/// never entered again with more doors to spare.
pub fn cells(draft: &Draft, order: Order, budget: u64, revisits: bool) -> Option<i64> {
    let (mut fewest, mut queue) = (
        vec![u64::MAX; draft.cells.len()],
        VecDeque::from([(0, 0, 1)]),
    );
    fewest[0] = 0;
    while let Some((cell, doors, length)) = queue.pop_front() {
        if cell == draft.cells.len() - 1 {
            return Some(length);
        }
        for next in order
            .into_iter()
            .filter_map(|step| draft.beside(cell, step))
        {
            let doors = doors + u64::from(draft.cells[next] == Door);
            if doors <= budget && doors < fewest[next] && (revisits || fewest[next] == u64::MAX) {
                fewest[next] = doors;
                queue.push_back((next, doors, length + 1));
            }
        }
    }
    None
}
