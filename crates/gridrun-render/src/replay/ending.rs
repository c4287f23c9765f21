//! When a replay ends.

use gridrun::{Cell, Corners, CostField, Reason};
use gridrun_questions::Question;

use super::Replay;

const STRAIGHT_STEPS: [(i64, i64); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONAL_STEPS: [(i64, i64); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// When everyone has arrived, or with no way, when one can get no further.
pub fn time(replay: &Replay<'_>) -> f64 {
    let start = replay.clock.start;
    let arrivals = replay.journeys.iter().flat_map(|journey| &journey.times);
    let last_arrival = arrivals.copied().fold(start, f64::max);
    let Some(no_way) = replay.no_way else {
        return last_arrival;
    };
    let mut end = last_arrival;
    if let Some(moves) = &replay.scenery.moves {
        let most_moves = moves.values().flatten().max().unwrap_or(0);
        // One more tick shows the hazard closing in.
        let ticks = most_moves + u64::from(replay.scenery.flood.is_some());
        end = end.max(start + ticks as f64);
    }
    if let Some(costs) = &replay.scenery.cost {
        for (cell, cost) in costs.reached() {
            end = end.max(start + cost);
            if no_way.reason == Reason::Hazard {
                end = barriers_round(cell, costs, replay).fold(end, f64::max);
            }
        }
    }
    end
}

/// The deadlines of the cells next to `cell` that are out of reach.
fn barriers_round(cell: Cell, costs: &CostField, replay: &Replay<'_>) -> impl Iterator<Item = f64> {
    let diagonals = match replay.question {
        Question::Route(query) if query.get_corners() == Corners::Cut => &DIAGONAL_STEPS[..],
        _ => &[],
    };
    let steps = STRAIGHT_STEPS.iter().chain(diagonals);
    let neighbours = steps.map(move |(down, across)| Cell::new(cell.row + down, cell.col + across));
    let unreached = neighbours.filter(|&neighbour| costs.get(neighbour).is_none());
    unreached.filter_map(|neighbour| replay.deadline(neighbour))
}
