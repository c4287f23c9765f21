//! Seeded properties: on every back end, least costs and their fields agree with Dijkstra's search.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::unstable::Search;
use gridrun::{Map, Searcher};
use gridrun_lab::agree::Engines;
use gridrun_lab::random::{self, TILE_SIDES, TINY_SIDES};
use gridrun_lab::{CostRules, Instance, Rng, terrain};

/// Every pair of sides, in an order that makes a kept searcher's maps grow and shrink.
fn tile_sizes() -> impl Iterator<Item = (usize, usize)> {
    let with_each_width = |rows| TILE_SIDES.map(|cols| (rows, cols));
    TILE_SIDES.into_iter().flat_map(with_each_width)
}

fn check_fields(engines: &mut Engines, instance: Instance, rng: &mut Rng) {
    engines.cost_fields(&instance.map(), &random::limited(instance, rng), rng);
}

#[test]
fn tiny_maps() {
    let mut engines = Engines::default();
    (0..12_000).for_each(|seed| engines.check_cost_seed(seed, &TINY_SIDES));
    engines.assert_ran(&[Search::JumpPoint, Search::Dijkstra]);
}

#[test]
fn maps_within_one_tile() {
    let mut engines = Engines::default();
    (0..2500).for_each(|seed| engines.check_cost_seed(seed, &[9, 12, 16, 17]));
    engines.assert_ran(&[Search::JumpPoint, Search::Sweep, Search::Dijkstra]);
}

#[test]
fn routes_on_sides_round_the_tile_edges() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(1));
    for (rows, cols) in tile_sizes() {
        (0..8).for_each(|_| engines.route(&random::least_cost(rows, cols, rng)));
    }
    engines.assert_ran(&[Search::Sweep, Search::Dijkstra]);
}

#[test]
fn fields_on_sides_round_the_tile_edges() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(2));
    for (rows, cols) in tile_sizes() {
        (0..3).for_each(|_| check_fields(&mut engines, random::least_cost(rows, cols, rng), rng));
    }
    engines.assert_ran(&[Search::Sweep, Search::Cells]);
}

#[test]
fn true_distance_among_walls() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(3));
    // The last are longer than a few words of a jump line.
    for (rows, cols) in tile_sizes().chain([(63, 65), (64, 128), (129, 127), (200, 260)]) {
        (0..6).for_each(|_| engines.route(&random::true_distance(rows, cols, rng)));
    }
    engines.assert_ran(&[Search::JumpPoint, Search::Sweep]);
}

#[test]
fn thin_maps() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(4));
    for _ in 0..200 {
        let (short, long) = (rng.pick(&[1, 2, 3]), rng.pick(&[91, 300]));
        let (rows, cols) = rng.pick(&[(short, long), (long, short)]);
        let make = rng.pick(&[
            random::least_cost,
            random::least_cost,
            random::true_distance,
        ]);
        let mut instance = make(rows, cols, rng);
        terrain::scatter(&mut instance, Wall, Floor, rng.pick(&[80, 100]), rng);
        engines.route(&instance);
        check_fields(&mut engines, instance, rng);
    }
    engines.assert_ran(&[Search::JumpPoint, Search::Dijkstra]);
}

#[test]
fn mazes_and_spirals_of_dear_cells() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(5));
    for (rows, cols) in tile_sizes().step_by(2) {
        let instance = random::dear_maze(rows, cols, rng);
        engines.route(&instance);
        check_fields(&mut engines, instance, rng);
    }
    engines.assert_ran(&[Search::Sweep, Search::SweepGivenUp]);
}

#[test]
fn mazes_and_spirals_of_walls_from_end_to_end() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(6));
    for (rows, cols) in [(31, 61), (61, 33), (91, 91)] {
        let (maze, spiral) = (terrain::maze(rows, cols, rng), terrain::spiral(rows, cols));
        for mut instance in [maze, spiral, terrain::snake(rows, cols)] {
            let middle = rows / 2 * cols + cols / 2;
            instance.cells[middle] = Floor;
            (instance.starts, instance.goals) = (vec![0], vec![middle]);
            (instance.diagonal, instance.cut_corners) = (true, rng.percent(50));
            instance.cost_rules = Some(CostRules {
                costs: (0..rows * cols).map(|_| rng.below(4) as f64).collect(),
                ..CostRules::default()
            });
            engines.route(&instance);
            check_fields(&mut engines, instance, rng);
        }
    }
}

#[test]
fn a_changed_map_is_searched_as_a_fresh_one() {
    const ROUNDS: usize = 8;
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(7));
    for _ in 0..120 {
        let (rows, cols) = (rng.pick(&[6, 17, 33]), rng.pick(&[6, 31, 66]));
        let make = rng.pick(&[random::least_cost, random::true_distance]);
        let mut instance = make(rows, cols, rng);
        instance.outside |= rng.percent(40);
        engines.changes(instance, ROUNDS, rng);
    }
    engines.assert_ran(&[Search::JumpPoint, Search::Sweep]);
}

#[test]
fn jumps_among_pillars_give_way_to_a_sweep() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(8));
    (0..4).for_each(|_| engines.route(&random::among_pillars(rng)));
    engines.assert_ran(&[Search::JumpPointGivenUp, Search::Sweep]);
}

#[test]
fn long_searches_under_a_budget() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(9));
    let mut guided = 0;
    for round in 0..200 {
        let instance = random::costly_budget(rng);
        engines.route(&instance);
        if round % 10 == 0 {
            check_fields(&mut engines, instance, rng);
        }
        guided += usize::from(engines.take_searches().contains(&Search::GuidedDijkstra));
    }
    assert!(guided >= 10, "only {guided} were guided");
}

#[test]
fn a_change_that_is_taken_back_leaves_the_map_to_jumps() {
    let instance = random::among_pillars(&mut Rng::new(10));
    let near = instance.query().without_marks().start((0, 0)).goal((8, 8));
    let (mut map, mut searcher) = (instance.map(), Searcher::new());
    let mut jumps = |map: &Map| {
        searcher.cost(map, &near).unwrap();
        searcher.take_searches().has(Search::JumpPoint)
    };
    map.set((0, 5), Door).unwrap();
    assert!(!jumps(&map));
    map.set((0, 5), Floor).unwrap();
    assert!(jumps(&map));
    for cost in [0.0, 7.0] {
        map.set_cost((0, 5), cost).unwrap();
        assert!(!jumps(&map));
        map.set_cost((0, 5), 1.0).unwrap();
        assert!(jumps(&map));
    }
}
