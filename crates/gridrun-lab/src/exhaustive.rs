//! Solvers for tiny walled cases that try everything and take no shortcut.

use std::collections::BTreeSet;

use gridrun::Terrain;

use crate::{Case, plain};

/// As [`plain::route`], by visiting every pair of a cell and a number of doors.
pub fn route(case: &Case) -> Option<(u32, Option<u32>)> {
    let (floods, is_goal, lines) = (plain::flood(case), case.goal_table(), case.lines());
    let all_doors = case
        .cells
        .iter()
        .filter(|&&cell| cell == Terrain::Door)
        .count() as u32;
    let budget = case.max_doors.unwrap_or(all_doors).min(all_doors);
    let mut seen: BTreeSet<(usize, u32)> = case.starts.iter().map(|&start| (start, 0)).collect();
    let (mut front, mut arrivals, mut tick) = (Vec::from_iter(seen.clone()), Vec::new(), 0);
    while !front.is_empty() {
        for (from, doors) in std::mem::take(&mut front) {
            if is_goal[from] {
                arrivals.push((tick, doors));
                continue;
            }
            for &line in &lines {
                let (mut cell, mut doors) = (from, doors);
                for _ in 0..case.dash {
                    match case.step(cell, line) {
                        Some(next) if !is_goal[cell] && floods[next] > tick + 1 => cell = next,
                        _ => break,
                    }
                    doors += u32::from(case.cells[cell] == Terrain::Door);
                    if doors <= budget && seen.insert((cell, doors)) {
                        front.push((cell, doors));
                    }
                }
            }
        }
        tick += 1;
    }
    let best = arrivals
        .into_iter()
        .min_by_key(|&(moves, doors)| (if case.fewest_doors { doors } else { 0 }, moves));
    best.map(|(moves, doors)| (moves, case.fewest_doors.then_some(doors)))
}

/// As [`plain::rescue`], by trying every set of doors.
pub fn rescue(case: &Case) -> Option<u32> {
    let doors: Vec<usize> = (0..case.cells.len())
        .filter(|&cell| case.cells[cell] == Terrain::Door)
        .collect();
    let mut trial = case.clone();
    let ends = if case.goals.is_empty() {
        &case.starts[..1]
    } else {
        &case.goals
    };
    let frees_everyone = |opened: &u32| {
        for (bit, &door) in doors.iter().enumerate() {
            trial.cells[door] = if opened >> bit & 1 != 0 {
                Terrain::Floor
            } else {
                Terrain::Wall
            };
        }
        trial.starts = ends.to_vec();
        trial
            .starts
            .retain(|&end| trial.cells[end] == Terrain::Floor);
        let reached = plain::doors(&trial);
        case.starts.iter().all(|&person| reached[person] == 0)
    };
    (0..1u32 << doors.len())
        .filter(frees_everyone)
        .map(u32::count_ones)
        .min()
}
