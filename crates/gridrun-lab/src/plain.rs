//! Queue searches over flat tables, as a careful programmer writes them. They are the benchmark's
//! yardstick, and check maps too large for the reference. They know no costs and no extras.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use gridrun::{FieldKind, Terrain};

use crate::Instance;

/// In a table: never reached, or never flooded.
pub const NEVER: u32 = u32::MAX;

/// For a walled instance: the tick at which each cell floods.
pub fn flood(instance: &Instance) -> Vec<u32> {
    let (mut ticks, is_goal) = (vec![NEVER; instance.cells.len()], instance.goal_table());
    let mut is_floor: Vec<bool> = instance
        .cells
        .iter()
        .map(|&cell| cell == Terrain::Floor)
        .collect();
    instance
        .grown
        .iter()
        .for_each(|&cell| is_floor[cell] = true);
    let mut queue: VecDeque<usize> = instance.sources.iter().copied().collect();
    queue.iter().for_each(|&source| ticks[source] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in instance.sides().map(|side| cell.wrapping_add_signed(side)) {
            if ticks[next] == NEVER && is_floor[next] && !is_goal[next] {
                ticks[next] = ticks[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    if (instance.speed, instance.delay) != ((1, 1), 0) {
        for tick in ticks.iter_mut().filter(|steps| (1..NEVER).contains(*steps)) {
            *tick = instance.delay + (*tick * instance.speed.1).div_ceil(instance.speed.0);
        }
    }
    ticks
}

/// For a walled instance: the fewest doors from the starts to each cell.
pub fn doors(instance: &Instance) -> Vec<u32> {
    let mut doors = vec![NEVER; instance.cells.len()];
    let mut queue: VecDeque<usize> = instance.starts.iter().copied().collect();
    queue.iter().for_each(|&start| doors[start] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in instance.sides().map(|side| cell.wrapping_add_signed(side)) {
            if doors[next] == NEVER && instance.cells[next] == Terrain::Floor {
                doors[next] = doors[cell];
                queue.push_front(next);
            } else if doors[next] == NEVER && instance.cells[next] == Terrain::Door {
                doors[next] = doors[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    doors
}

/// For a walled instance: shows `arrive` the cell, tick and doors of each arrival that has fewer
/// doors than all earlier ones there, in order of ticks, until it returns false.
fn arrivals(
    instance: &Instance,
    count_doors: bool,
    mut arrive: impl FnMut(usize, u32, u32) -> bool,
) {
    let floods = if instance.sources.is_empty() {
        Vec::new()
    } else {
        flood(instance)
    };
    let (lines, budget) = (instance.lines(), instance.max_doors.unwrap_or(NEVER));
    // Each cell's fewest doors so far, and the tick of that arrival.
    let mut best = vec![(NEVER, NEVER); instance.cells.len()];
    let is_wet = |cell: usize, tick: u32| {
        let time = instance.start_time + tick;
        floods.get(cell).is_some_and(|&floods| floods <= time)
    };
    let mut queue = VecDeque::new();
    for &start in instance.starts.iter().filter(|&&start| !is_wet(start, 0)) {
        best[start] = (0, 0);
        queue.push_back((start, 0, 0));
    }
    while let Some((from, tick, doors)) = queue.pop_front() {
        if !arrive(from, tick, doors) {
            return;
        }
        for &line in &lines {
            let (mut cell, mut doors) = (from, doors);
            for _ in 0..instance.dash {
                let Some(next) = instance.step(cell, line) else {
                    break;
                };
                if instance.is_shut_out(cell, line, |flank| is_wet(flank, tick + 1)) {
                    break;
                }
                cell = next;
                doors += u32::from(count_doors && instance.cells[cell] == Terrain::Door);
                let is_beaten = best[cell].0 <= doors && best[cell].1 <= tick;
                if is_wet(cell, tick + 1) || doors > budget || is_beaten {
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

/// For a walled instance: the fewest moves from the starts to each cell.
pub fn moves(instance: &Instance) -> Vec<u32> {
    let mut moves = vec![NEVER; instance.cells.len()];
    arrivals(instance, instance.max_doors.is_some(), |cell, tick, _| {
        moves[cell] = moves[cell].min(tick);
        true
    });
    moves
}

/// For a walled instance: the best route's moves, and its doors if those are what is minimised.
pub fn route(instance: &Instance) -> Option<(u32, Option<u32>)> {
    let (is_goal, mut best) = (instance.goal_table(), None::<(u32, u32)>);
    arrivals(
        instance,
        instance.max_doors.is_some() || instance.fewest_doors,
        |cell, tick, doors| {
            if is_goal[cell] && best.is_none_or(|best| doors < best.1) {
                best = Some((tick, doors));
            }
            best.is_none() || instance.fewest_doors
        },
    );
    best.map(|(moves, doors)| (moves, instance.fewest_doors.then_some(doors)))
}

/// For any instance: a field, row after row.
pub fn field(instance: &Instance, kind: FieldKind) -> Vec<Option<u64>> {
    let walled = instance.walled();
    let table = match kind {
        FieldKind::Moves => moves(&walled),
        FieldKind::Flood => flood(&walled),
        _ => doors(&walled),
    };
    let values = (0..instance.cells.len()).map(|index| table[instance.walled_index(index)]);
    let most = instance.within.unwrap_or(f64::INFINITY);
    values
        .map(|value| (value != NEVER && f64::from(value) <= most).then_some(value.into()))
        .collect()
}

/// For a walled instance with its people on floor: the fewest doors of a rescue, by Dreyfus and Wagner
/// on single cells.
pub fn rescue(instance: &Instance) -> Option<u32> {
    // One more node, past the last cell, joins all goals.
    let exits = instance.cells.len();
    let weight = |node: usize| u32::from(instance.cells.get(node) == Some(&Terrain::Door));
    let everyone = (1usize << instance.starts.len()) - 1;
    let mut table = vec![Vec::new()];
    for set in 1..=everyone {
        let mut row = vec![NEVER; exits + 1];
        if set.is_power_of_two() {
            row[instance.starts[set.ilog2() as usize]] = 0;
        }
        for part in (1..set).filter(|part| part & set == *part) {
            for (node, doors) in row.iter_mut().enumerate() {
                let both = u32::saturating_add(table[part][node], table[set ^ part][node]);
                if both != NEVER {
                    *doors = (*doors).min(both - weight(node));
                }
            }
        }
        grow_paths(instance, &mut row, weight);
        table.push(row);
    }
    let root = if instance.goals.is_empty() {
        instance.starts[0]
    } else {
        exits
    };
    Some(table[everyone][root]).filter(|&doors| doors != NEVER)
}

/// Dijkstra's search from every node at once, each with the doors that `row` has for it.
fn grow_paths(instance: &Instance, row: &mut [u32], weight: impl Fn(usize) -> u32) {
    let exits = instance.cells.len();
    let is_goal = instance.goal_table();
    let reached = (0..row.len()).filter(|&node| row[node] != NEVER);
    let mut heap: BinaryHeap<_> = reached.map(|node| Reverse((row[node], node))).collect();
    while let Some(Reverse((doors, node))) = heap.pop() {
        let mut offer = |next: usize| {
            let is_open = instance.cells.get(next) != Some(&Terrain::Wall);
            if is_open && doors + weight(next) < row[next] {
                row[next] = doors + weight(next);
                heap.push(Reverse((row[next], next)));
            }
        };
        if node == exits {
            instance.goals.iter().for_each(|&goal| offer(goal));
            continue;
        }
        for side in instance.sides() {
            offer(node.wrapping_add_signed(side));
        }
        if is_goal[node] {
            offer(exits);
        }
    }
}

/// For a walled instance with single steps and no budget: the fewest diagonals among the routes with
/// the fewest moves.
pub fn diagonals(instance: &Instance) -> Option<u32> {
    let moves = moves(instance);
    let mut reached: Vec<usize> = (0..moves.len())
        .filter(|&cell| moves[cell] != NEVER)
        .collect();
    reached.sort_by_key(|&cell| moves[cell]);
    let mut diagonals = vec![NEVER; moves.len()];
    instance
        .starts
        .iter()
        .for_each(|&start| diagonals[start] = 0);
    let lines = instance.lines();
    let floods = flood(instance);
    for cell in reached {
        let is_wet = |flank: usize| floods[flank] <= instance.start_time + moves[cell] + 1;
        for &line @ (down, across) in &lines {
            if let Some(next) = instance
                .step(cell, line)
                .filter(|&next| moves[next] == moves[cell] + 1)
                .filter(|_| !instance.is_shut_out(cell, line, is_wet))
            {
                let count = diagonals[cell] + u32::from(down != 0 && across != 0);
                diagonals[next] = diagonals[next].min(count);
            }
        }
    }
    let best = instance
        .goals
        .iter()
        .map(|&goal| (moves[goal], diagonals[goal]))
        .min()?;
    Some(best.1).filter(|&count| count != NEVER)
}
