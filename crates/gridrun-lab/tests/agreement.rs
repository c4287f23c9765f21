//! Seeded properties: on every back end, the engine agrees with the reference solvers.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::{Searcher, check};
use gridrun_lab::agree::Engines;
use gridrun_lab::random::{self, EDGE_SIDES, TINY_SIDES};
use gridrun_lab::{Case, Dice, plain, terrain};

#[test]
fn tiny_maps_against_exhaustive_search() {
    let mut engines = Engines::default();
    (0..12_000).for_each(|seed| engines.check_seed(seed, &TINY_SIDES));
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
}

#[test]
fn fronts_wide_enough_for_a_scout() {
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
