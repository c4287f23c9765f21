//! Seeded cases in which moves or doors are counted, and what other cases are made from.

use std::f64::consts::SQRT_2;

use gridrun::Terrain::{Door, Floor, Wall};

use crate::{CostRules, Instance, Rng, terrain};

pub(super) fn map(rows: usize, cols: usize, rng: &mut Rng) -> Instance {
    let mut instance = match rng.below(12) {
        0..=5 => terrain::noise(rows, cols, rng.pick(&[0, 5, 20, 30, 38]), rng),
        6 => terrain::rooms(rows, cols, rng.pick(&[3, 7, 19]), Floor, rng),
        7..=9 => terrain::maze(rows, cols, rng),
        10 => terrain::snake(rows, cols),
        _ => terrain::spiral(rows, cols),
    };
    terrain::scatter(&mut instance, Wall, Floor, rng.pick(&[0, 0, 1, 10]), rng);
    instance
}

/// Cells for marks. They become floor, but for some of those that are doors.
pub(super) fn places(instance: &mut Instance, count: usize, rng: &mut Rng) -> Vec<usize> {
    let cells: Vec<usize> = (0..count)
        .map(|_| rng.below(instance.cells.len()))
        .collect();
    for &cell in &cells {
        if instance.cells[cell] == Wall || rng.percent(50) {
            instance.cells[cell] = Floor;
        }
    }
    cells
}

/// They cover any cell but a start or a goal, so a source too.
fn grow_some_walls(instance: &mut Instance, rng: &mut Rng) {
    let share = rng.pick(&[3, 20]);
    let is_end = |cell: &usize| instance.starts.contains(cell) || instance.goals.contains(cell);
    let cells = (0..instance.cells.len()).filter(|cell| !is_end(cell));
    instance.grown = cells.filter(|_| rng.percent(share)).collect();
}

/// One runner. Each rule is off more often than on, so that the fast paths get their share.
pub fn route(rows: usize, cols: usize, rng: &mut Rng) -> Instance {
    let mut instance = map(rows, cols, rng);
    if rng.percent(40) {
        terrain::scatter(
            &mut instance,
            rng.pick(&[Wall, Floor]),
            Door,
            rng.pick(&[3, 20, 60]),
            rng,
        );
        instance.max_doors = rng.percent(60).then(|| rng.pick(&[0, 1, 1, 2, 3, 10, 40]));
        instance.fewest_doors = rng.percent(35);
    }
    instance.outside = rng.percent(12);
    instance.starts = places(&mut instance, rng.pick(&[1, 1, 1, 2, 5]), rng);
    let goals = if instance.outside {
        rng.below(2)
    } else {
        rng.pick(&[1, 1, 1, 1, 2, 6])
    };
    instance.goals = places(&mut instance, goals, rng);
    if rng.percent(50) {
        instance.sources = places(&mut instance, rng.pick(&[1, 1, 1, 2, 6]), rng);
        instance
            .sources
            .retain(|source| !instance.starts.contains(source) && !instance.goals.contains(source));
        for &source in &instance.sources {
            instance.cells[source] = Floor;
        }
        if rng.percent(45) {
            instance.speed = rng.pick(&[
                (1, 1),
                (2, 2),
                (1, 2),
                (1, 3),
                (2, 3),
                (3, 2),
                (2, 1),
                (7, 1),
                (1, 9),
            ]);
            instance.delay = rng.pick(&[0, 0, 1, 2, 30]);
        }
        if rng.percent(15) {
            grow_some_walls(&mut instance, rng);
        }
    }
    if rng.percent(40) {
        instance.dash = if rng.percent(70) {
            2 + rng.below(34) as u32
        } else {
            rng.pick(&[2, 3, 47, 48, 49, u32::MAX])
        };
    }
    instance.diagonal = rng.percent(30);
    instance.cut_corners = rng.percent(30);
    if rng.percent(25) {
        instance.start_time = rng.pick(&[1, 1, 2, 5, 30]);
    }
    instance
}

/// Diagonals that keep corners, in a slow hazard from many sources: gaps close all the time.
pub fn closing_gaps(rows: usize, cols: usize, rng: &mut Rng) -> Instance {
    let mut instance = route(rows, cols, rng);
    (instance.diagonal, instance.cut_corners) = (true, false);
    instance.speed = rng.pick(&[(1, 2), (1, 3), (1, 9), (1, 1000)]);
    let share = rng.pick(&[2, 10, 30]);
    let marks = instance.marks();
    let is_free = |cell: &usize| instance.cells[*cell] == Floor && !marks.contains(cell);
    let cells = (0..instance.cells.len()).filter(is_free);
    let sources: Vec<usize> = cells.filter(|_| rng.percent(share)).collect();
    instance.sources.extend(sources);
    instance
}

/// [`route`], or at times [`closing_gaps`].
pub fn any_route(rows: usize, cols: usize, rng: &mut Rng) -> Instance {
    match rng.percent(12) {
        true => closing_gaps(rows, cols, rng),
        false => route(rows, cols, rng),
    }
}

/// A budget that binds, with many ways to spend it.
pub fn large_budget(rng: &mut Rng) -> Instance {
    let mut instance = Instance::new(150, 150, Floor);
    terrain::scatter(&mut instance, Floor, Door, 55, rng);
    if rng.percent(25) {
        instance = terrain::door_snake(101, 101);
    }
    instance.max_doors = Some(rng.pick(&[12, 33, 45, 60]));
    instance.diagonal = rng.percent(30);
    instance.dash = rng.pick(&[1, 1, 1, 2, 20]);
    if rng.percent(40) {
        (instance.cells[75], instance.sources) = (Floor, vec![75]);
    }
    terrain::across(instance)
}

/// Dashes or diagonal steps far across a map, with no hazard and no budget.
pub fn long_way(rng: &mut Rng) -> Instance {
    let mut instance = map(rng.pick(&[130, 300]), 350, rng);
    instance.starts = places(&mut instance, rng.pick(&[1, 1, 2]), rng);
    instance.goals = places(&mut instance, 1, rng);
    if rng.percent(50) {
        instance = terrain::across(instance);
    }
    (instance.diagonal, instance.dash) =
        rng.pick(&[(true, 1), (false, 2), (false, 5), (false, 99)]);
    instance
}

/// One start, under rules that a map can be prepared for.
pub fn for_preparing(rows: usize, cols: usize, rng: &mut Rng) -> Instance {
    let mut instance = match rng.percent(25) {
        true => terrain::blobs(rows, cols, rng),
        false => map(rows, cols, rng),
    };
    instance.diagonal = rng.percent(75);
    instance.cut_corners = rng.percent(40);
    instance.start_time = rng.pick(&[0, 0, 3]);
    if (instance.cut_corners || !instance.diagonal) && rng.percent(30) {
        terrain::scatter(&mut instance, Floor, Door, 20, rng);
    }
    instance.starts = places(&mut instance, 1, rng);
    instance.cost_rules = rng.percent(65).then(|| CostRules {
        diagonal: rng.pick(&[SQRT_2, SQRT_2, 1.0, 1.001, 1.2, 1.5, 1.999, 2.0]),
        cell_size: rng.pick(&[1.0, 1.0, 0.05, 3.0]),
        ..CostRules::default()
    });
    instance
}

/// For half of all fields, a limit.
pub fn limited(instance: Instance, rng: &mut Rng) -> Instance {
    let limits = [
        -1.0,
        0.0,
        1.0,
        2.5,
        6.0,
        20.0,
        75.0,
        400.0,
        2e9,
        f64::INFINITY,
    ];
    Instance {
        within: rng.percent(50).then(|| rng.pick(&limits)),
        ..instance
    }
}

/// Up to `most_people` people, who go to the outside, to goals, to both or to each other.
pub fn rescue(rows: usize, cols: usize, most_people: usize, rng: &mut Rng) -> Instance {
    let mut instance = map(rows, cols, rng);
    terrain::scatter(&mut instance, Wall, Door, rng.pick(&[0, 10, 50]), rng);
    terrain::scatter(
        &mut instance,
        Floor,
        Door,
        rng.pick(&[0, 20, 50, 80, 100]),
        rng,
    );
    let people = if rng.percent(50) {
        2
    } else {
        1 + rng.below(most_people)
    };
    instance.starts = places(&mut instance, people, rng);
    instance.outside = rng.percent(45);
    instance.goals = places(&mut instance, rng.pick(&[0, 0, 0, 1, 3]), rng);
    instance
}
