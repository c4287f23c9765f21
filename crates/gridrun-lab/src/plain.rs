//! The reference solvers: queue searches over flat tables, as a careful programmer writes them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use gridrun::{FieldKind, Terrain};

use crate::Case;

/// In a table: never reached, or never flooded.
pub const NEVER: u32 = u32::MAX;

/// For a walled case: the tick at which each cell floods.
pub fn flood(case: &Case) -> Vec<u32> {
    let (mut ticks, is_goal) = (vec![NEVER; case.cells.len()], case.goal_table());
    let mut queue: VecDeque<usize> = case.sources.iter().copied().collect();
    queue.iter().for_each(|&source| ticks[source] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in case.sides().map(|side| cell.wrapping_add_signed(side)) {
            if ticks[next] == NEVER && case.cells[next] == Terrain::Floor && !is_goal[next] {
                ticks[next] = ticks[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    if (case.speed, case.delay) != ((1, 1), 0) {
        for tick in ticks.iter_mut().filter(|steps| (1..NEVER).contains(*steps)) {
            *tick = case.delay + (*tick * case.speed.1).div_ceil(case.speed.0);
        }
    }
    ticks
}

/// For a walled case: the fewest doors from the starts to each cell.
pub fn doors(case: &Case) -> Vec<u32> {
    let mut doors = vec![NEVER; case.cells.len()];
    let mut queue: VecDeque<usize> = case.starts.iter().copied().collect();
    queue.iter().for_each(|&start| doors[start] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in case.sides().map(|side| cell.wrapping_add_signed(side)) {
            if doors[next] == NEVER && case.cells[next] == Terrain::Floor {
                doors[next] = doors[cell];
                queue.push_front(next);
            } else if doors[next] == NEVER && case.cells[next] == Terrain::Door {
                doors[next] = doors[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    doors
}

/// For a walled case: shows `arrive` the cell, tick and doors of each arrival that has fewer
/// doors than all earlier ones there, in order of ticks, until it returns false.
fn arrivals(case: &Case, count_doors: bool, mut arrive: impl FnMut(usize, u32, u32) -> bool) {
    let floods = if case.sources.is_empty() {
        Vec::new()
    } else {
        flood(case)
    };
    let (lines, budget) = (case.lines(), case.max_doors.unwrap_or(NEVER));
    // Each cell's fewest doors so far, and the tick of that arrival.
    let mut best = vec![(NEVER, NEVER); case.cells.len()];
    let mut queue: VecDeque<(usize, u32, u32)> =
        case.starts.iter().map(|&start| (start, 0, 0)).collect();
    case.starts.iter().for_each(|&start| best[start] = (0, 0));
    while let Some((from, tick, doors)) = queue.pop_front() {
        if !arrive(from, tick, doors) {
            return;
        }
        for &line in &lines {
            let (mut cell, mut doors) = (from, doors);
            for _ in 0..case.dash {
                let Some(next) = case.step(cell, line) else {
                    break;
                };
                cell = next;
                doors += u32::from(count_doors && case.cells[cell] == Terrain::Door);
                let is_wet = floods.get(cell).is_some_and(|&floods| floods <= tick + 1);
                if is_wet || doors > budget || (best[cell].0 <= doors && best[cell].1 <= tick) {
                    break;
                }
                if doors < best[cell].0 {
                    best[cell] = (doors, tick + 1);
                    queue.push_back((cell, tick + 1, doors));
                }
            }
        }
    }
}

/// For a walled case: the fewest moves from the starts to each cell.
pub fn moves(case: &Case) -> Vec<u32> {
    let mut moves = vec![NEVER; case.cells.len()];
    arrivals(case, case.max_doors.is_some(), |cell, tick, _| {
        moves[cell] = moves[cell].min(tick);
        true
    });
    moves
}

/// For a walled case: the best route's moves, and its doors if those are what is minimised.
pub fn route(case: &Case) -> Option<(u32, Option<u32>)> {
    let (is_goal, mut best) = (case.goal_table(), None::<(u32, u32)>);
    arrivals(
        case,
        case.max_doors.is_some() || case.fewest_doors,
        |cell, tick, doors| {
            if is_goal[cell] && best.is_none_or(|best| doors < best.1) {
                best = Some((tick, doors));
            }
            best.is_none() || case.fewest_doors
        },
    );
    best.map(|(moves, doors)| (moves, case.fewest_doors.then_some(doors)))
}

/// For any case: a field, row after row.
pub fn field(case: &Case, kind: FieldKind) -> Vec<Option<u64>> {
    let walled = case.walled();
    let table = match kind {
        FieldKind::Moves => moves(&walled),
        FieldKind::Flood => flood(&walled),
        _ => doors(&walled),
    };
    let values = (0..case.cells.len()).map(|index| table[case.walled_index(index)]);
    values
        .map(|value| (value != NEVER).then_some(value.into()))
        .collect()
}

/// For a walled case: the fewest doors of a rescue, by Dreyfus and Wagner on single cells.
pub fn rescue(case: &Case) -> Option<u32> {
    let weight = |cell: usize| u32::from(case.cells[cell] == Terrain::Door);
    let (is_goal, everyone) = (case.goal_table(), (1usize << case.starts.len()) - 1);
    let mut costs = vec![vec![NEVER; case.cells.len()]];
    for set in 1..=everyone {
        let mut row = vec![NEVER; case.cells.len()];
        if set.is_power_of_two() {
            row[case.starts[set.ilog2() as usize]] = 0;
        }
        for part in (1..set).filter(|part| part & set == *part) {
            for (cell, cost) in row.iter_mut().enumerate() {
                if let Some(both) = costs[part][cell]
                    .checked_add(costs[set ^ part][cell])
                    .filter(|&sum| sum != NEVER)
                {
                    *cost = (*cost).min(both - weight(cell));
                }
            }
        }
        let mut heap: BinaryHeap<_> = row
            .iter()
            .zip(0..)
            .filter(|entry| *entry.0 != NEVER)
            .map(|(&cost, cell)| Reverse((cost, cell)))
            .collect();
        // All goals are one place.
        let mut other_goals = case.goals.clone();
        while let Some(Reverse((cost, cell))) = heap.pop() {
            let portals = if is_goal[cell] {
                std::mem::take(&mut other_goals)
            } else {
                Vec::new()
            };
            for next in case
                .sides()
                .map(|side| usize::wrapping_add_signed(cell, side))
                .into_iter()
                .chain(portals)
            {
                if case.cells[next] != Terrain::Wall && cost + weight(next) < row[next] {
                    row[next] = cost + weight(next);
                    heap.push(Reverse((row[next], next)));
                }
            }
        }
        costs.push(row);
    }
    let root = case.goals.first().unwrap_or(&case.starts[0]);
    Some(costs[everyone][*root]).filter(|&doors| doors != NEVER)
}
