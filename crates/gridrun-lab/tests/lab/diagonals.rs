//! Among the routes with the fewest moves, one with few diagonals is found.

use std::collections::BTreeMap;

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::unstable::Search;
use gridrun::{Cell, Route, Searcher};
use gridrun_lab::{Instance, Rng, plain, public_data, terrain};

fn diagonal_steps(route: Route) -> u32 {
    let steps = |ends: &[Cell]| {
        ends[0]
            .row
            .abs_diff(ends[1].row)
            .min(ends[0].col.abs_diff(ends[1].col))
    };
    route.cells().windows(2).map(steps).sum::<u64>() as u32
}

fn found(searcher: &mut Searcher, instance: &Instance) -> Option<u32> {
    let route = searcher.route(&instance.map(), &instance.query());
    route.unwrap().map(diagonal_steps)
}

/// From the top left to the bottom right, in eight directions.
fn across(instance: Instance) -> Instance {
    Instance {
        diagonal: true,
        ..terrain::across(instance)
    }
}

/// For a walled instance with a way: the fewest diagonals, by keeping every state of every tick.
fn fewest_by_trying_all(instance: &Instance) -> u32 {
    let mut states = BTreeMap::from([((instance.starts[0], 0), 0)]);
    loop {
        let arrivals = states
            .iter()
            .filter(|((cell, _), _)| *cell == instance.goals[0]);
        if let Some(&diagonals) = arrivals.map(|(_, diagonals)| diagonals).min() {
            return diagonals;
        }
        for ((from, doors), diagonals) in std::mem::take(&mut states) {
            for line @ (down, across) in instance.lines() {
                let cells = std::iter::successors(instance.step(from, line), |&cell| {
                    instance.step(cell, line)
                });
                let (mut doors, mut diagonals) = (doors, diagonals);
                for cell in cells.take(instance.dash as usize) {
                    doors += u32::from(instance.cells[cell] == Door);
                    diagonals += u32::from(down != 0 && across != 0);
                    if doors <= instance.max_doors.unwrap_or(0) {
                        let best = states.entry((cell, doors)).or_insert(diagonals);
                        *best = diagonals.min(*best);
                    }
                }
            }
        }
    }
}

/// Over small maps with these rules: the diagonals found in all, and the fewest that would do.
fn totals(search: Search, add_rules: impl Fn(&mut Instance, &mut Rng)) -> (u32, u32) {
    let mut searcher = Searcher::new();
    let (mut all_found, mut all_fewest) = (0, 0);
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let mut instance = terrain::noise(8, 14, 12, rng);
        add_rules(&mut instance, rng);
        let instance = across(instance);
        if let Some(diagonals) = found(&mut searcher, &instance) {
            all_found += diagonals;
            all_fewest += fewest_by_trying_all(&instance.walled());
        }
    }
    assert!(searcher.take_searches().has(search));
    (all_found, all_fewest)
}

#[test]
fn routes_under_a_door_budget_have_the_fewest() {
    let (found, fewest) = totals(Search::LabelSetting, |instance, rng| {
        terrain::scatter(instance, Floor, Door, 20, rng);
        instance.max_doors = Some(1 + rng.below(2) as u32);
    });
    assert_eq!(found, fewest);
}

/// A line stops at a cell of an earlier tick, which keeps dashes fast and may hide a straighter one.
#[test]
fn dashes_have_at_most_a_fifth_more_than_the_fewest() {
    let (found, fewest) = totals(Search::Layered, |instance, rng| {
        instance.dash = 2 + rng.below(3) as u32
    });
    assert!(
        found <= fewest + fewest / 5,
        "{found}, where {fewest} would do"
    );
}

#[test]
fn large_maps_with_buildings_have_nearly_the_fewest() {
    let mut searcher = Searcher::new();
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let mut instance = Instance::new(200, 300, Floor);
        for _ in 0..12 {
            let (top, left, width) = (rng.below(160), rng.below(260), 1 + rng.below(40));
            for row in top..top + 1 + rng.below(40) {
                instance.cells[row * 300 + left..][..width].fill(Wall);
            }
        }
        let mut instance = across(instance);
        instance.starts = vec![rng.below(200) * 300];
        instance.cells[instance.starts[0]] = Floor;
        assert_nearly_the_fewest(&mut searcher, &instance);
    }
    assert!(searcher.take_searches().has(Search::Beam));
}

#[test]
fn a_route_through_the_depot_does_not_dive_to_the_wall() {
    for (_, map) in public_data::maps("ros", "depot.yaml") {
        let mut instance = Instance {
            diagonal: true,
            ..Instance::of_map(&map)
        };
        instance.starts = vec![instance.index(Cell::new(50, 50))];
        instance.goals = vec![instance.index(Cell::new(250, 550))];
        assert_nearly_the_fewest(&mut Searcher::new(), &instance);
    }
}

#[track_caller]
fn assert_nearly_the_fewest(searcher: &mut Searcher, instance: &Instance) {
    let fewest = plain::diagonals(&instance.walled()).unwrap_or(0);
    let diagonals = found(searcher, instance).unwrap_or(0);
    assert!(
        diagonals <= fewest + fewest / 20 + 2,
        "{diagonals}, where {fewest} would do"
    );
}
