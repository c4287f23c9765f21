//! Public maps open, and their routes agree with the reference solver.

use std::fs;

use gridrun::{Directions, Minimize, Query, Searcher, Terrain, check};
use gridrun_lab::agree::Engines;
use gridrun_lab::{Instance, Rng, public_data};

#[test]
fn moving_ai_scenarios() {
    let mut engines = Engines::default();
    for (path, map) in public_data::maps("movingai", "map") {
        let (mut instance, pairs) = (Instance::of_map(&map), public_data::scenarios(&path, &map));
        for (index, pair) in pairs.iter().step_by(pairs.len() / 12).enumerate() {
            (instance.starts, instance.goals) = (
                vec![instance.index(pair.from)],
                vec![instance.index(pair.to)],
            );
            (instance.diagonal, instance.dash) = [(false, 1), (true, 1), (false, 7)][index % 3];
            engines.route(&instance);
        }
    }
}

#[test]
fn published_lengths_of_moving_ai_scenarios() {
    const SAMPLES: usize = 40;
    /// Some files give only six digits.
    const TOLERANCE: f64 = 1e-5;
    let mut searcher = Searcher::new();
    let octile = Query::new()
        .minimize(Minimize::Cost)
        .directions(Directions::Eight);
    for (path, map) in public_data::maps("movingai", "map") {
        let text = fs::read_to_string(path.with_extension("map.scen")).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        let pairs = public_data::scenarios(&path, &map);
        for pair in pairs.iter().step_by(pairs.len() / SAMPLES) {
            let line = lines[pair.line - 1];
            let published: f64 = line.split_whitespace().last().unwrap().parse().unwrap();
            let query = octile.clone().start(pair.from).goal(pair.to);
            let route = searcher.route(&map, &query).unwrap().expect(line);
            let replayed = check::cost(&map, &query, route.cells()).expect(line);
            let length = searcher.cost(&map, &query).unwrap().expect(line);
            for found in [length, replayed] {
                let error = (found - published).abs();
                assert!(error <= TOLERANCE * published, "{found} for {line}");
            }
        }
    }
}

#[test]
fn robot_maps_and_maze_images() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(1));
    for (_, map) in public_data::maps("ros", "yaml")
        .into_iter()
        .chain(public_data::maps("mazes", "png"))
    {
        let mut instance = Instance::of_map(&map);
        let floor: Vec<usize> = (0..instance.cells.len())
            .filter(|&cell| instance.cells[cell] == Terrain::Floor)
            .collect();
        for (start, goal) in [
            (floor[0], floor[floor.len() - 1]),
            (rng.pick(&floor), rng.pick(&floor)),
        ] {
            (instance.starts, instance.goals) = (vec![start], vec![goal]);
            engines.route(&instance);
        }
    }
}
