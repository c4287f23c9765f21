//! The `pathfinding` crate on a walled instance, with cheap nodes and no allocation for successors.

use gridrun::Terrain;
use gridrun_lab::Instance;

fn successors(instance: &Instance, cell: u32) -> impl Iterator<Item = u32> + use<'_> {
    let beside = instance
        .sides()
        .map(|side| cell.wrapping_add_signed(side as i32));
    beside
        .into_iter()
        .filter(|&next| instance.cells[next as usize] != Terrain::Wall)
}

pub fn bfs(instance: &Instance, start: usize, goal: usize) -> Option<u64> {
    let found = pathfinding::prelude::bfs(
        &(start as u32),
        |&cell| successors(instance, cell),
        |&cell| cell as usize == goal,
    );
    found.map(|route| route.len() as u64 - 1)
}

pub fn astar(instance: &Instance, start: usize, goal: usize) -> Option<u64> {
    let (cols, goal) = (instance.cols as u32, goal as u32);
    let distance =
        |&cell: &u32| (cell / cols).abs_diff(goal / cols) + (cell % cols).abs_diff(goal % cols);
    let steps = |&cell: &u32| successors(instance, cell).map(|next| (next, 1));
    pathfinding::prelude::astar(&(start as u32), steps, distance, |&cell| cell == goal)
        .map(|found| found.1.into())
}
