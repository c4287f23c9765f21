//! Rescues to the outside, on one thread and on all.

use gridrun::{Searcher, Terrain, check};
use gridrun_lab::{Instance, Rng, plain, terrain};

use crate::timing::{SIDE, best, checked, clearing, heading};

const PLACES: [(f64, f64); 8] = [
    (0.75, 0.25),
    (0.67, 0.8),
    (0.2, 0.15),
    (0.3, 0.85),
    (0.5, 0.5),
    (0.92, 0.55),
    (0.12, 0.6),
    (0.45, 0.08),
];

/// Walls all round, but for one gate at the top.
fn prison(mut instance: Instance, people: usize) -> Instance {
    let (rows, cols) = (instance.rows, instance.cols);
    for index in (0..rows * cols).filter(|index| {
        (index / cols).is_multiple_of(rows - 1) || (index % cols).is_multiple_of(cols - 1)
    }) {
        instance.cells[index] = Terrain::Wall;
    }
    clearing(&mut instance, (6.5 / rows as f64, 0.33), 6);
    instance.starts = PLACES[..people]
        .iter()
        .map(|&place| clearing(&mut instance, place, 6))
        .collect();
    Instance {
        outside: true,
        ..instance
    }
}

/// The usual solution for two people: three tables of doors, added up.
fn three_tables(walled: &Instance) -> Option<u32> {
    let tables = [&walled.goals[..1], &walled.starts[..1], &walled.starts[1..]].map(|from| {
        plain::doors(&Instance {
            starts: from.to_vec(),
            ..walled.clone()
        })
    });
    let shared = (0..walled.cells.len())
        .filter(|&cell| tables.iter().all(|table| table[cell] != plain::NEVER));
    shared
        .map(|cell| {
            tables.iter().map(|table| table[cell]).sum::<u32>()
                - 2 * u32::from(walled.cells[cell] == Terrain::Door)
        })
        .min()
}

fn row(name: &str, instance: &Instance) {
    let (map, query, walled) = (instance.map(), instance.rescue_query(), instance.walled());
    let reference = if instance.starts.len() == 2 {
        three_tables
    } else {
        plain::rescue
    };
    let (theirs, expected) = best(|| reference(&walled));
    let [one, all] = [1, 0].map(|threads| {
        let mut searcher = Searcher::new().threads(threads);
        checked(&expected, || searcher.doors_to_open(&map, &query).unwrap())
    });
    let rescue = Searcher::new()
        .rescue(&map, &query)
        .unwrap()
        .expect("everyone can get out");
    assert_eq!(
        check::rescue(&map, &query, rescue.doors(), rescue.routes()),
        Ok(())
    );
    println!(
        "| {name} | {one:.1} | {all:.1} | {:.1} | {:.1} |",
        theirs / one,
        theirs / all
    );
}

pub fn run() {
    let columns = [
        "map",
        "one thread, ms",
        "all, ms",
        "reference / one",
        "reference / all",
    ];
    heading(
        "A rescue at 1024 x 1024, where half of the floor is doors",
        &columns,
    );
    let rng = &mut Rng::new(1);
    let [mut noise, mut maze] = [
        terrain::noise(SIDE, SIDE, 20, rng),
        terrain::maze(SIDE - 1, SIDE - 1, rng),
    ];
    terrain::scatter(&mut noise, Terrain::Floor, Terrain::Door, 50, rng);
    terrain::scatter(&mut maze, Terrain::Wall, Terrain::Door, 1, rng);
    terrain::scatter(&mut maze, Terrain::Floor, Terrain::Door, 50, rng);
    row("2 people, 20 % walls", &prison(noise.clone(), 2));
    row("2 people, maze", &prison(maze, 2));
    row(
        "2 people, checkerboard",
        &prison(terrain::checkerboard(SIDE, SIDE), 2),
    );
    row("4 people, 20 % walls", &prison(noise.clone(), 4));
    row("8 people, 20 % walls", &prison(noise, 8));
}
