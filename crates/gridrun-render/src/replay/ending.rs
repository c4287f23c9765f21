//! When a replay with no way ends: once the runner can get no further.

use std::collections::BTreeMap;

use gridrun::{Cell, Closure, Corners, CostField, Query};
use gridrun_questions::Scenery;

const STRAIGHT_STEPS: [(i64, i64); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONAL_STEPS: [(i64, i64); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// How long it takes to reach all that can be reached.
pub fn duration_of_reach(scenery: &Scenery) -> f64 {
    let by_moves = scenery.moves.as_ref().map(|moves| {
        let most_moves = moves.values().flatten().max().unwrap_or(0);
        // One more tick shows the hazard closing in.
        (most_moves + u64::from(scenery.flood.is_some())) as f64
    });
    let costs = scenery.cost.iter().flat_map(CostField::reached);
    costs
        .map(|(_, cost)| cost)
        .chain(by_moves)
        .fold(0.0, f64::max)
}

/// When the last cell closes that is a step beyond the reach; 0 if none does.
pub fn last_closing(
    reach: &CostField,
    query: &Query,
    deadline_of: impl Fn(Cell) -> Option<f64>,
) -> f64 {
    let diagonals = match query.get_corners() {
        Corners::Cut => &DIAGONAL_STEPS[..],
        _ => &[],
    };
    let usual_steps = [&STRAIGHT_STEPS, diagonals].concat();
    let steps = query.get_steps().unwrap_or(&usual_steps);
    let closed_for_good = closed_for_good(query.get_closures());
    let mut last = 0.0;
    for (cell, _) in reach.reached() {
        for (down, across) in steps {
            let next = Cell::new(cell.row + down, cell.col + across);
            if reach.get(next).is_none() {
                let times = deadline_of(next).into_iter();
                let times = times.chain(closed_for_good.get(&next).copied());
                last = times.reduce(f64::min).unwrap_or(0.0).max(last);
            }
        }
    }
    last
}

fn closed_for_good(closures: &[Closure]) -> BTreeMap<Cell, f64> {
    let mut times = BTreeMap::new();
    for &Closure { cell, from, until } in closures {
        if from < until && until == f64::INFINITY {
            let time = times.entry(cell).or_insert(from);
            *time = from.min(*time);
        }
    }
    times
}
