use std::collections::VecDeque;

use gridrun_contests::{Measure, Problem};
use gridrun_formats::Glyph::{Goal, Source, Start, Wall};

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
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

pub fn moves(problem: &Problem, draft: &Draft, order: Order, slip: Slip) -> Option<i64> {
    let (floods, spreaders) = flood(draft, order, slip);
    let mut queue: VecDeque<(usize, i64)> = draft.find(Start).map(|start| (start, 0)).collect();
    let (mut seen, mut pops) = (vec![false; draft.cells.len()], 0);
    queue.iter().for_each(|&(start, _)| seen[start] = true);
    while let Some((cell, tick)) = queue.pop_front() {
        pops += 1;
        match problem.rules.leads_outside() {
            false if draft.cells[cell] == Goal => return Some(tick),
            true if draft.is_on_border(cell) => {
                return Some(tick + i64::from(problem.output.measure == Measure::Moves));
            }
            _ => (),
        }
        for next in order
            .into_iter()
            .filter_map(|step| draft.beside(cell, step))
        {
            let is_goal = draft.cells[next] == Goal;
            let is_dry = match slip {
                Slip::TieSurvives => floods[next] > tick,
                Slip::WaterPassesGoal if is_goal => true,
                Slip::DryIsZero if floods[next] == NEVER => is_goal,
                Slip::SpreadsPerEntry => floods[next] > pops,
                Slip::OneCellPerEntry => spreaders[next] > pops,
                _ => floods[next] > tick + 1,
            };
            if is_dry && !seen[next] && !matches!(draft.cells[next], Wall | Source) {
                seen[next] = true;
                queue.push_back((next, tick + 1));
            }
        }
    }
    None
}

/// For each cell: its tick, and how many cells had spread when it flooded.
fn flood(draft: &Draft, order: Order, slip: Slip) -> (Vec<i64>, Vec<i64>) {
    let (mut ticks, mut spreaders) = (
        vec![NEVER; draft.cells.len()],
        vec![NEVER; draft.cells.len()],
    );
    let mut queue: VecDeque<usize> = match slip {
        Slip::FirstSourceOnly => draft.find(Source).take(1).collect(),
        Slip::LastSourceOnly => draft.find(Source).last().into_iter().collect(),
        _ => draft.find(Source).collect(),
    };
    draft.find(Source).for_each(|source| ticks[source] = 0);
    let (enters_goal, mut count) = (matches!(slip, Slip::GoalFloods | Slip::WaterPassesGoal), 0);
    while let Some(cell) = queue.pop_front() {
        count += 1;
        for next in order
            .into_iter()
            .filter_map(|step| draft.beside(cell, step))
        {
            if ticks[next] == NEVER
                && draft.cells[next] != Wall
                && (enters_goal || draft.cells[next] != Goal)
            {
                (ticks[next], spreaders[next]) = (ticks[cell] + 1, count);
                queue.push_back(next);
            }
        }
    }
    (ticks, spreaders)
}
