//! The reason for no way, and the nearest cell.

use gridrun::{Cell, CostKind, NoWay, Reason};

use crate::dijkstra::Graph;
use crate::{Instance, plain};

pub fn check_for_moves(instance: &Instance, no_way: &NoWay) {
    let walled = instance.walled();
    let any_doors = Instance {
        max_doors: None,
        fewest_doors: true,
        ..walled.clone()
    };
    let reason = match plain::route(&any_doors) {
        Some((_, Some(needed))) => Reason::DoorBudget { needed },
        _ => reason_whatever_the_budget(&walled),
    };
    assert_eq!(no_way.reason, reason, "the reason on\n{instance}");
    let moves = plain::moves(&walled);
    check_nearest(instance, &walled, no_way.nearest, |cell| {
        moves[cell] != plain::NEVER
    });
}

pub fn check_for_costs(instance: &Instance, graph: &Graph, no_way: &NoWay) {
    let has_route = |budget: Option<u32>| graph.best_total(budget).is_some();
    match no_way.reason {
        Reason::DoorBudget { needed } => {
            let is_least = needed > 0 && has_route(Some(needed)) && !has_route(Some(needed - 1));
            assert!(is_least, "a budget of {needed} on\n{instance}");
        }
        reason => {
            let expected = (!has_route(None)).then(|| reason_whatever_the_budget(&graph.walled));
            assert_eq!(Some(reason), expected, "the reason on\n{instance}");
        }
    }
    let costs = graph.field(CostKind::FromStart);
    check_nearest(instance, &graph.walled, no_way.nearest, |cell| {
        costs[cell].is_finite()
    });
}

fn reason_whatever_the_budget(walled: &Instance) -> Reason {
    let unhindered = Instance {
        sources: Vec::new(),
        max_doors: None,
        fewest_doors: false,
        ..walled.clone()
    };
    match plain::route(&unhindered) {
        Some(_) => Reason::Hazard,
        None => Reason::WalledOff,
    }
}

fn check_nearest(
    instance: &Instance,
    walled: &Instance,
    nearest: Cell,
    is_reachable: impl Fn(usize) -> bool,
) {
    let goals: Vec<Cell> = walled.goals.iter().map(|&goal| walled.cell(goal)).collect();
    let gap_to_goals = |index: usize| {
        let cell = walled.cell(index);
        let gap = |goal: &Cell| goal.row.abs_diff(cell.row) + goal.col.abs_diff(cell.col);
        goals.iter().map(gap).min()
    };
    let reachable = (0..walled.cells.len()).filter(|&index| is_reachable(index));
    let nearest = instance.walled_index_of(nearest);
    let is_right = match reachable.filter_map(gap_to_goals).min() {
        Some(least) => is_reachable(nearest) && gap_to_goals(nearest) == Some(least),
        None => nearest == walled.starts[0],
    };
    assert!(is_right, "the nearest cell on\n{instance}");
}
