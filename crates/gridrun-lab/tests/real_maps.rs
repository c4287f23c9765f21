//! Public maps open, and their routes agree with the reference solver.

use gridrun::Terrain;
use gridrun_lab::agree::Engines;
use gridrun_lab::{Case, Dice, public_data};

#[test]
fn moving_ai_scenarios() {
    let mut engines = Engines::default();
    for (path, map) in public_data::maps("movingai", "map") {
        let (mut case, pairs) = (Case::of_map(&map), public_data::scenarios(&path, &map));
        for (index, pair) in pairs.iter().step_by(pairs.len() / 12).enumerate() {
            (case.starts, case.goals) = (vec![case.index(pair.from)], vec![case.index(pair.to)]);
            (case.diagonal, case.dash) = [(false, 1), (true, 1), (false, 7)][index % 3];
            engines.route(&case);
        }
    }
}

#[test]
fn robot_maps_and_maze_images() {
    let (mut engines, dice) = (Engines::default(), &mut Dice::new(1));
    for (_, map) in public_data::maps("ros", "yaml")
        .into_iter()
        .chain(public_data::maps("mazes", "png"))
    {
        let mut case = Case::of_map(&map);
        let floor: Vec<usize> = (0..case.cells.len())
            .filter(|&cell| case.cells[cell] == Terrain::Floor)
            .collect();
        for (start, goal) in [
            (floor[0], floor[floor.len() - 1]),
            (dice.pick(&floor), dice.pick(&floor)),
        ] {
            (case.starts, case.goals) = (vec![start], vec![goal]);
            engines.route(&case);
        }
    }
}
