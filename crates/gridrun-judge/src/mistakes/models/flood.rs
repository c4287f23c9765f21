//! Two breadth-first searches: the hazard's, and then the runner's.

use std::collections::VecDeque;

use gridrun_contests::{Measure, Problem};
use gridrun_formats::Glyph::{Goal, Source, Start, Wall};

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mutation {
    #[cfg(test)]
    None,
    TieSurvives,
    GoalFloods,
    WaterPassesGoal,
    FirstSourceOnly,
    LastSourceOnly,
    DryIsZero,
    /// The whole front advances each time that the runner's queue is popped.
    SpreadsPerEntry,
    /// One cell of the front spreads each time.
    OneCellPerEntry,
}

const NEVER: i64 = i64::MAX;

/// When a cell floods.
#[derive(Clone, Copy)]
struct Flooding {
    tick: i64,
    /// How often the hazard's queue had been popped by then.
    pops: i64,
}

pub fn moves(problem: &Problem, draft: &Draft, order: Order, mutation: Mutation) -> Option<i64> {
    let floodings = spread(draft, order, mutation);
    let start = draft.find(Start).next()?;
    let mut visited = vec![false; draft.cells.len()];
    visited[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    let mut pops = 0;

    while let Some((cell, tick)) = queue.pop_front() {
        pops += 1;
        if draft.cells[cell] == Goal {
            return Some(tick);
        }
        if problem.rules.leads_outside() && draft.is_on_border(cell) {
            let counts_move_off_the_map = problem.output.measure == Measure::Moves;
            return Some(tick + i64::from(counts_move_off_the_map));
        }
        for next in draft.cells_at(cell, order) {
            let flooding = floodings[next];
            let is_goal = draft.cells[next] == Goal;
            let is_dry = match mutation {
                Mutation::TieSurvives => flooding.tick > tick,
                Mutation::WaterPassesGoal if is_goal => true,
                Mutation::DryIsZero if flooding.tick == NEVER => is_goal,
                Mutation::SpreadsPerEntry => flooding.tick > pops,
                Mutation::OneCellPerEntry => flooding.pops > pops,
                _ => flooding.tick > tick + 1,
            };
            if is_dry && !visited[next] && !matches!(draft.cells[next], Wall | Source) {
                visited[next] = true;
                queue.push_back((next, tick + 1));
            }
        }
    }
    None
}

fn spread(draft: &Draft, order: Order, mutation: Mutation) -> Vec<Flooding> {
    let dry = Flooding {
        tick: NEVER,
        pops: NEVER,
    };
    let mut floodings = vec![dry; draft.cells.len()];
    for source in draft.find(Source) {
        floodings[source].tick = 0;
    }
    let mut queue = VecDeque::new();
    match mutation {
        Mutation::FirstSourceOnly => queue.extend(draft.find(Source).next()),
        Mutation::LastSourceOnly => queue.extend(draft.find(Source).last()),
        _ => queue.extend(draft.find(Source)),
    }
    let enters_goal = matches!(mutation, Mutation::GoalFloods | Mutation::WaterPassesGoal);
    let mut pops = 0;

    while let Some(cell) = queue.pop_front() {
        pops += 1;
        let tick = floodings[cell].tick + 1;
        for next in draft.cells_at(cell, order) {
            let can_flood = match draft.cells[next] {
                Wall => false,
                Goal => enters_goal,
                _ => true,
            };
            if can_flood && floodings[next].tick == NEVER {
                floodings[next] = Flooding { tick, pops };
                queue.push_back(next);
            }
        }
    }
    floodings
}
