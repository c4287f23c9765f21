//! Seeded properties: on every back end, the engine agrees with the reference solvers.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::unstable::Search;
use gridrun::{Cell, Searcher, check};
use gridrun_lab::agree::Engines;
use gridrun_lab::random::{self, EDGE_SIDES, TINY_SIDES};
use gridrun_lab::{Case, Dice, plain, terrain};

/// The searches that even a tiny map can lead to.
const AT_ANY_SIZE: [Search; 9] = [
    Search::Hadlock,
    Search::HadlockWithHazard,
    Search::HadlockWithBudget,
    Search::Bfs,
    Search::LabelSetting,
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
    let (mut engines, dice) = (Engines::default(), &mut Dice::new(1));
    for rows in EDGE_SIDES {
        for cols in EDGE_SIDES {
            (0..12).for_each(|_| engines.route(&random::route(rows, cols, dice)));
            (0..2).for_each(|_| engines.rescue(&random::rescue(rows, cols, 4, dice)));
            engines.fields(&random::route(rows, cols, dice));
        }
    }
    engines.assert_ran(&AT_ANY_SIZE);
}

#[test]
fn one_row_and_one_column() {
    let mut engines = Engines::default();
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (rows, cols) = dice.pick(&[(1, 700), (700, 1)]);
        let mut case = random::route(rows, cols, dice);
        terrain::scatter(&mut case, Wall, Floor, 100, dice);
        engines.route(&case);
        engines.rescue(&random::rescue(rows, cols, 4, dice));
    }
    engines.assert_ran(&[Search::Hadlock, Search::Bfs, Search::WindowBfs]);
}

#[test]
fn thin_fronts_in_mazes_with_and_without_water() {
    let mut engines = Engines::default();
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let mut case = terrain::maze(101, 131, dice);
        terrain::scatter(&mut case, Wall, Floor, dice.pick(&[0, 0, 1, 3]), dice);
        let floor: Vec<usize> = (0..case.cells.len())
            .filter(|&cell| case.cells[cell] == Floor)
            .collect();
        case.starts = (0..dice.pick(&[1, 1, 3]))
            .map(|_| dice.pick(&floor))
            .collect();
        case.goals = vec![dice.pick(&floor)];
        case.sources = (0..dice.below(3)).map(|_| dice.pick(&floor)).collect();
        case.sources
            .retain(|source| !case.starts.contains(source) && !case.goals.contains(source));
        engines.route(&case);
    }
    engines.assert_ran(&[Search::WindowBfs]);
}

#[test]
fn fronts_wide_enough_for_a_beam() {
    let mut engines = Engines::default();
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut case = random::route(400, 330, dice);
        (case.max_doors, case.fewest_doors) = (None, false);
        (case.diagonal, case.dash) = dice.pick(&[
            (true, 1),
            (false, 2),
            (false, 10),
            (false, 40),
            (false, 999),
        ]);
        engines.route(&case);
    }
    engines.assert_ran(&[Search::Beam, Search::PrunedBfs]);
}

#[test]
fn a_rescue_is_the_same_on_any_number_of_threads() {
    let dice = &mut Dice::new(7);
    let mut case = terrain::noise(600, 600, 20, dice);
    terrain::scatter(&mut case, Floor, Door, 60, dice);
    (case.starts, case.outside) = (vec![250 * 600 + 280, 330 * 600 + 350], true);
    case.starts
        .iter()
        .for_each(|&person| case.cells[person] = Floor);
    let (map, query) = (case.map(), case.rescue_query());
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
        plain::rescue(&case.walled())
    );
    assert_eq!(
        check::rescue(&map, &query, one.doors(), one.routes()),
        Ok(())
    );
}

#[test]
fn a_changed_map_is_searched_as_a_fresh_one() {
    let (dice, mut searcher) = (&mut Dice::new(3), Searcher::new());
    let mut case = Case {
        starts: vec![20 * 40 + 20],
        outside: true,
        max_doors: Some(2),
        ..Case::new(40, 40, Floor)
    };
    let mut map = case.map();
    for _ in 0..1500 {
        let cell = dice.below(1600);
        if cell != case.starts[0] {
            case.cells[cell] = dice.pick(&[Wall, Wall, Door, Floor]);
            map.set(case.cell(cell), case.cells[cell]).unwrap();
        }
        let expected = plain::route(&case.walled()).map(|best| best.0.into());
        assert_eq!(searcher.moves(&map, &case.query()), Ok(expected));
    }
    assert_eq!(map, case.map());
}

fn diagonals(route: &[Cell]) -> u32 {
    let is_diagonal = |ends: &&[Cell]| ends[0].row != ends[1].row && ends[0].col != ends[1].col;
    route.windows(2).filter(is_diagonal).count() as u32
}

#[test]
fn routes_on_small_maps_have_the_fewest_diagonals() {
    let mut searcher = Searcher::new();
    for seed in 0..2000 {
        let dice = &mut Dice::new(seed);
        let mut case = random::route(14, 17, dice);
        case.diagonal = true;
        case.dash = 1;
        case.fewest_doors = false;
        case.max_doors = None;
        let route = searcher.route(&case.map(), &case.query()).unwrap();
        let found = route.map(|route| diagonals(route.cells()));
        assert_eq!(found, plain::diagonals(&case.walled()), "on\n{case}");
    }
}

#[test]
fn a_budget_that_binds_does_not_make_routes_swerve() {
    let mut searcher = Searcher::new();
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let mut case = terrain::noise(14, 17, 15, dice);
        case.diagonal = true;
        case.starts = vec![0];
        case.goals = vec![case.cells.len() - 1];
        case.cells[0] = Floor;
        case.cells[case.goals[0]] = Door;
        // The goal's door uses the budget up, so all other doors are as good as walls.
        let mut with_doors = Case {
            max_doors: Some(1),
            ..case.clone()
        };
        terrain::scatter(&mut with_doors, Wall, Door, 100, dice);
        let route = searcher
            .route(&with_doors.map(), &with_doors.query())
            .unwrap();
        let found = route.map(|route| diagonals(route.cells()));
        assert_eq!(found, plain::diagonals(&case.walled()), "on\n{with_doors}");
    }
    assert!(searcher.take_searches().has(Search::LabelSetting));
}
