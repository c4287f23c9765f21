//! A plain route, on the five terrains and on shapes that are meant to hurt.

use gridrun::{Searcher, Terrain};
use gridrun_lab::{Instance, Rng, plain, terrain};

use crate::peers;
use crate::timing::{SIDE, best, checked, geometric_mean, heading, with_ends};

/// The first map from seed 1 on that has a way.
fn solvable(make: impl Fn(&mut Rng) -> Instance, radius: usize) -> Instance {
    let cases = (1..).map(|seed| with_ends(make(&mut Rng::new(seed)), radius));
    cases
        .take(50)
        .find(|instance| plain::route(&instance.walled()).is_some())
        .expect("most maps have a way")
}

fn between(instance: Instance, start: usize, goal: usize) -> Instance {
    Instance {
        starts: vec![start],
        goals: vec![goal],
        ..instance
    }
}

fn shapes() -> [(&'static str, Instance); 8] {
    let side = SIDE + 1;
    let last = side * side - 1;
    let mut sealed = between(Instance::new(side, side, Terrain::Floor), 0, last);
    (sealed.cells[last - 1], sealed.cells[last - side]) = (Terrain::Wall, Terrain::Wall);
    let mut sources = with_ends(Instance::new(side, side, Terrain::Floor), 0);
    sources.sources = (0..5000)
        .map(|index| last - index % 100 * side - index / 100 * 3)
        .collect();
    (sources.starts, sources.goals) = (vec![side * 300 + 600], vec![0]);
    [
        ("snake", between(terrain::snake(side, side), 0, last)),
        ("spiral", between(terrain::spiral(side, side), 0, last / 2)),
        (
            "comb",
            between(terrain::comb(side, side), last + 1 - side, last),
        ),
        (
            "checkerboard of doors",
            between(terrain::checkerboard(side, side), 0, last),
        ),
        ("sealed goal", sealed),
        ("5,000 sources", sources),
        (
            "1 x 1,000,000",
            between(Instance::new(1, 1_000_000, Terrain::Floor), 0, 999_999),
        ),
        (
            "1,000,000 x 1",
            between(Instance::new(1_000_000, 1, Terrain::Floor), 0, 999_999),
        ),
    ]
}

/// Prints a row, and returns how many times as long `bfs`, `astar` and the reference take.
fn row(name: &str, instance: &Instance) -> [f64; 3] {
    let (map, query, walled, mut searcher) = (
        instance.map(),
        instance.query(),
        instance.walled(),
        Searcher::new().threads(1),
    );
    let (reference, expected) = best(|| plain::route(&walled).map(|best| u64::from(best.0)));
    let number = checked(&expected, || searcher.moves(&map, &query).unwrap());
    let route = checked(&expected, || {
        searcher
            .route(&map, &query)
            .unwrap()
            .map(|route| route.moves())
    });
    // The peers know no hazard.
    let peer =
        |search: fn(&Instance, usize, usize) -> Option<u64>| match instance.sources.is_empty() {
            true => checked(&expected, || {
                search(&walled, walled.starts[0], walled.goals[0])
            }),
            false => f64::NAN,
        };
    let ratios = [peer(peers::bfs), peer(peers::astar), reference].map(|time| time / route);
    let shown = ratios.map(|ratio| {
        if ratio.is_nan() {
            "-".to_owned()
        } else {
            format!("{ratio:.1}")
        }
    });
    println!(
        "| {name} | {number:.3} | {route:.3} | {} |",
        shown.join(" | ")
    );
    ratios
}

pub fn run() {
    let columns = [
        "map",
        "number, ms",
        "route, ms",
        "`bfs` / route",
        "`astar` / route",
        "reference / route",
    ];
    heading("A plain route at 1024 x 1024, one thread", &columns);
    let ratios = [
        row(
            "open",
            &solvable(|rng| terrain::noise(SIDE, SIDE, 0, rng), 6),
        ),
        row(
            "20 % walls",
            &solvable(|rng| terrain::noise(SIDE, SIDE, 20, rng), 6),
        ),
        row(
            "35 % walls",
            &solvable(|rng| terrain::noise(SIDE, SIDE, 35, rng), 6),
        ),
        row(
            "rooms",
            &solvable(|rng| terrain::rooms(SIDE, SIDE, 29, Terrain::Floor, rng), 6),
        ),
        row("maze", &solvable(|rng| terrain::maze(SIDE, SIDE, rng), 1)),
    ];
    let means = [0, 1, 2].map(|peer| {
        format!(
            "**{:.1}**",
            geometric_mean(ratios.iter().map(|row| row[peer]))
        )
    });
    println!("| **geometric mean** | | | {} |", means.join(" | "));
    for (name, instance) in shapes() {
        row(name, &instance);
    }
}
