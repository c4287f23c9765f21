//! A user's own `Space` beside the `pathfinding` crate, on the same states.

use gridrun::{Searcher, Space, Steps};
use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::grid::{CELLS, GOAL, Grid, START, distance};
use crate::timing::{best, checked, heading};

struct Walk<'a, const ESTIMATES: bool>(&'a Grid);

impl<const ESTIMATES: bool> Space for Walk<'_, ESTIMATES> {
    type State = u32;
    type Time = u32;

    fn starts(&self, steps: &mut impl Steps<Self>) {
        steps.add(START, 0);
    }

    fn steps(&self, place: u32, time: u32, steps: &mut impl Steps<Self>) {
        for (next, _) in self.0.beside(place) {
            steps.add(next, time + self.0.cost(next));
        }
    }

    fn is_goal(&self, place: u32) -> bool {
        place == GOAL
    }

    fn estimate(&self, place: u32) -> u32 {
        if ESTIMATES { distance(place, GOAL) } else { 0 }
    }

    fn state_count(&self) -> Option<usize> {
        Some(CELLS)
    }

    fn index(&self, place: u32) -> usize {
        place as usize
    }
}

pub fn run() {
    let columns = [
        "map",
        "`bfs`",
        "`dijkstra`",
        "`astar`",
        "`astar`, even costs",
    ];
    heading(
        "An own `Space` at 1024 x 1024: times as fast as `pathfinding`",
        &columns,
    );
    for (even, rough) in Grid::all(1).iter().zip(&Grid::all(9)) {
        let is_goal = |&place: &u32| place == GOAL;
        let estimate = |&place: &u32| distance(place, GOAL);
        let cells = |&place: &u32| even.beside(place).map(|(next, _)| next);
        let by_bfs = || bfs(&START, cells, is_goal).map(|route| route.len() as u32 - 1);
        let by_dijkstra = || dijkstra(&START, |&place| steps(rough, place), is_goal);
        let by_astar = |grid| astar(&START, |&place| steps(grid, place), estimate, is_goal);
        let ratios = [
            ratio(&Walk::<false>(even), by_bfs),
            ratio(&Walk::<false>(rough), || Some(by_dijkstra()?.1)),
            ratio(&Walk::<true>(rough), || Some(by_astar(rough)?.1)),
            ratio(&Walk::<true>(even), || Some(by_astar(even)?.1)),
        ];
        println!("| {} | {} |", even.name, ratios.join(" | "));
    }
}

fn steps(grid: &Grid, place: u32) -> impl Iterator<Item = (u32, u32)> {
    grid.beside(place).map(|(next, _)| (next, grid.cost(next)))
}

fn ratio(space: &impl Space<Time = u32>, peer: impl FnMut() -> Option<u32>) -> String {
    let (theirs, expected) = best(peer);
    assert!(expected.is_some());
    let mut searcher = Searcher::new();
    let ours = checked(&expected, || Some(searcher.search(space).unwrap()?.time()));
    format!("{:.1}", theirs / ours)
}
