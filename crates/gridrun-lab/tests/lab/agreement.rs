//! Seeded properties: on every back end, the engine agrees with the reference solvers.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::unstable::Search;
use gridrun::{Cell, Searcher, check};
use gridrun_lab::agree::Engines;
use gridrun_lab::random::{self, EDGE_SIDES, TINY_SIDES};
use gridrun_lab::{Instance, Rng, plain, terrain};

/// The searches that even a tiny map can lead to.
const AT_ANY_SIZE: [Search; 12] = [
    Search::Hadlock,
    Search::HadlockWithHazard,
    Search::HadlockWithBudget,
    Search::Bfs,
    Search::Layered,
    Search::LayeredFromBothEnds,
    Search::LabelSetting,
    Search::FirstArrivals,
    Search::ZeroOneBfs,
    Search::MeetingOfTwo,
    Search::MeetingOfThree,
    Search::DreyfusWagner,
];

#[test]
fn tiny_maps_against_exhaustive_search() {
    let mut engines = Engines::default();
    (0..12_000).for_each(|seed| engines.check_seed(seed, &TINY_SIDES));
    engines.assert_ran(&AT_ANY_SIZE);
}

#[test]
fn every_pair_of_sides_round_an_edge() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(1));
    for rows in EDGE_SIDES {
        for cols in EDGE_SIDES {
            (0..12).for_each(|_| engines.route(&random::route(rows, cols, rng)));
            (0..2).for_each(|_| engines.rescue(&random::rescue(rows, cols, 4, rng)));
            engines.fields(&random::limited(random::route(rows, cols, rng), rng));
        }
    }
    engines.assert_ran(&AT_ANY_SIZE);
}

#[test]
fn one_row_and_one_column() {
    let mut engines = Engines::default();
    for seed in 0..150 {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = rng.pick(&[(1, 700), (700, 1)]);
        let mut instance = random::route(rows, cols, rng);
        terrain::scatter(&mut instance, Wall, Floor, 100, rng);
        engines.route(&instance);
        engines.rescue(&random::rescue(rows, cols, 4, rng));
    }
    engines.assert_ran(&[Search::Hadlock, Search::Bfs, Search::WindowBfs]);
}

#[test]
fn thin_fronts_in_mazes_with_and_without_water() {
    let mut engines = Engines::default();
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let mut instance = terrain::maze(101, 131, rng);
        terrain::scatter(&mut instance, Wall, Floor, rng.pick(&[0, 0, 1, 3]), rng);
        let floor: Vec<usize> = (0..instance.cells.len())
            .filter(|&cell| instance.cells[cell] == Floor)
            .collect();
        instance.starts = (0..rng.pick(&[1, 1, 3]))
            .map(|_| rng.pick(&floor))
            .collect();
        instance.goals = vec![rng.pick(&floor)];
        instance.sources = (0..rng.below(3)).map(|_| rng.pick(&floor)).collect();
        instance
            .sources
            .retain(|source| !instance.starts.contains(source) && !instance.goals.contains(source));
        engines.route(&instance);
    }
    engines.assert_ran(&[Search::WindowBfs]);
}

#[test]
fn large_budgets_with_so_many_labels_that_they_are_collected() {
    let mut engines = Engines::default();
    for seed in 0..16 {
        let instance = random::large_budget(&mut Rng::new(seed));
        engines.route(&instance);
        engines.fields(&instance);
    }
    for (dash, diagonal) in [(1, false), (1, true), (2, false)] {
        engines.route(&Instance {
            max_doors: Some(40),
            dash,
            diagonal,
            ..terrain::across(terrain::door_snake(201, 201))
        });
    }
    engines.assert_ran(&[Search::LabelsCollected]);
}

#[test]
fn dashes_in_corridors_go_cell_by_cell() {
    let mut engines = Engines::default();
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let mut instance = terrain::across(terrain::maze(61, 81, rng));
        terrain::scatter(&mut instance, Wall, Door, rng.pick(&[0, 2]), rng);
        instance.max_doors = rng.pick(&[None, Some(0), Some(1), Some(2)]);
        instance.diagonal = instance.max_doors.is_none() || rng.percent(50);
        instance.cut_corners = rng.percent(30);
        instance.dash = rng.pick(&[2, 3]);
        engines.route(&instance);
        engines.fields(&instance);
    }
    engines.assert_ran(&[Search::Layered, Search::LabelSetting]);
}

#[test]
fn a_budget_that_never_binds_needs_one_label_a_cell() {
    let rng = &mut Rng::new(1);
    let mut instance = terrain::across(terrain::maze(201, 201, rng));
    terrain::scatter(&mut instance, Wall, Door, 3, rng);
    instance.max_doors = Some(100);
    let mut engines = Engines::default();
    engines.fields(&instance);
    let ran = engines.take_searches();
    assert!(ran.contains(&Search::FirstArrivals) && !ran.contains(&Search::LabelSetting));
}

#[test]
fn fronts_wide_enough_for_a_beam() {
    let mut engines = Engines::default();
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let mut instance = random::route(400, 330, rng);
        (instance.max_doors, instance.fewest_doors) = (None, false);
        (instance.diagonal, instance.dash) = rng.pick(&[
            (true, 1),
            (false, 2),
            (false, 10),
            (false, 40),
            (false, 999),
        ]);
        engines.route(&instance);
    }
    engines.assert_ran(&[Search::Beam, Search::PrunedBfs]);
}

#[test]
fn long_searches_from_both_ends_at_once() {
    let mut engines = Engines::default();
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        engines.route(&random::long_way(rng));
    }
    engines.assert_ran(&[Search::BothEnds]);
}

#[test]
fn a_rescue_is_the_same_on_any_number_of_threads() {
    let rng = &mut Rng::new(7);
    let mut instance = terrain::noise(600, 600, 20, rng);
    terrain::scatter(&mut instance, Floor, Door, 60, rng);
    (instance.starts, instance.outside) = (vec![250 * 600 + 280, 330 * 600 + 350], true);
    instance
        .starts
        .iter()
        .for_each(|&person| instance.cells[person] = Floor);
    let (map, query) = (instance.map(), instance.rescue_query());
    let [one, many] = [1, 4].map(|threads| {
        Searcher::new()
            .threads(threads)
            .rescue(&map, &query)
            .unwrap()
            .unwrap()
    });
    assert_eq!(one, many);
    assert_eq!(
        Some(one.doors().len() as u32),
        plain::rescue(&instance.walled())
    );
    assert_eq!(
        check::rescue(&map, &query, one.doors(), one.routes()),
        Ok(())
    );
}

#[test]
fn a_changed_map_is_searched_as_a_fresh_one() {
    let (rng, mut searcher) = (&mut Rng::new(3), Searcher::new());
    let mut instance = Instance {
        starts: vec![20 * 40 + 20],
        outside: true,
        max_doors: Some(2),
        ..Instance::new(40, 40, Floor)
    };
    let mut map = instance.map();
    for _ in 0..1500 {
        let cell = rng.below(1600);
        if cell != instance.starts[0] {
            instance.cells[cell] = rng.pick(&[Wall, Wall, Door, Floor]);
            map.set(instance.cell(cell), instance.cells[cell]).unwrap();
        }
        let expected = plain::route(&instance.walled()).map(|best| best.0.into());
        assert_eq!(searcher.moves(&map, &instance.query()), Ok(expected));
    }
    assert_eq!(map, instance.map());
}

fn diagonals(route: &[Cell]) -> u32 {
    let is_diagonal = |ends: &&[Cell]| ends[0].row != ends[1].row && ends[0].col != ends[1].col;
    route.windows(2).filter(is_diagonal).count() as u32
}

#[test]
fn routes_on_small_maps_have_the_fewest_diagonals() {
    let mut searcher = Searcher::new();
    for seed in 0..2000 {
        let rng = &mut Rng::new(seed);
        let mut instance = random::route(14, 17, rng);
        instance.diagonal = true;
        instance.dash = 1;
        instance.fewest_doors = false;
        instance.max_doors = None;
        let route = searcher.route(&instance.map(), &instance.query()).unwrap();
        let found = route.map(|route| diagonals(route.cells()));
        assert_eq!(
            found,
            plain::diagonals(&instance.walled()),
            "on\n{instance}"
        );
    }
}

#[test]
fn a_budget_that_binds_does_not_make_routes_swerve() {
    let mut searcher = Searcher::new();
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut instance = terrain::noise(14, 17, 15, rng);
        instance.diagonal = true;
        instance.starts = vec![0];
        instance.goals = vec![instance.cells.len() - 1];
        instance.cells[0] = Floor;
        instance.cells[instance.goals[0]] = Door;
        // The goal's door uses the budget up, so all other doors are as good as walls.
        let mut with_doors = Instance {
            max_doors: Some(1),
            ..instance.clone()
        };
        terrain::scatter(&mut with_doors, Wall, Door, 100, rng);
        let route = searcher
            .route(&with_doors.map(), &with_doors.query())
            .unwrap();
        let found = route.map(|route| diagonals(route.cells()));
        assert_eq!(
            found,
            plain::diagonals(&instance.walled()),
            "on\n{with_doors}"
        );
    }
    assert!(searcher.take_searches().has(Search::LabelSetting));
}
