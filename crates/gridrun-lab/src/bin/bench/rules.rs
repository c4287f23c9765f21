//! The other rules and the fields, beside a queue search of the same rules.

use gridrun::{FieldKind, Searcher, Terrain};
use gridrun_lab::{Instance, Rng, plain, terrain};

use crate::queue;
use crate::timing::{SIDE, best, checked, clearing, heading, with_ends};

fn print(name: &str, ours: f64, theirs: f64) {
    println!(
        "| {name} | {ours:.2} | {theirs:.1} | {:.1} |",
        theirs / ours
    );
}

fn route(name: &str, instance: &Instance) {
    let (map, query, walled, mut searcher) = (
        instance.map(),
        instance.query(),
        instance.walled(),
        Searcher::new().threads(1),
    );
    let (theirs, expected) = best(|| queue::moves(&walled));
    assert!(expected.is_some(), "{name} has no way");
    print(
        name,
        checked(&expected, || searcher.moves(&map, &query).unwrap()),
        theirs,
    );
}

fn field(name: &str, instance: &Instance, kind: FieldKind, reference: fn(&Instance) -> Vec<u32>) {
    let (map, query, walled, mut searcher) = (
        instance.map(),
        instance.query(),
        instance.walled(),
        Searcher::new().threads(1),
    );
    let (ours, field) = best(|| searcher.field(&map, &query, kind).unwrap());
    assert!(
        field.values().eq(plain::field(instance, kind)),
        "{name} differs"
    );
    print(name, ours, best(|| reference(&walled)).0);
}

pub fn run() {
    heading(
        "Other rules at 1024 x 1024 with 20 % walls, one thread",
        &["query", "gridrun, ms", "queue, ms", "ratio"],
    );
    let rng = &mut Rng::new(1);
    let bare = terrain::noise(SIDE, SIDE, 20, rng);
    let mut changed = |from: Terrain, chance: usize| {
        let mut instance = bare.clone();
        terrain::scatter(&mut instance, from, Terrain::Door, chance, rng);
        with_ends(instance, 6)
    };
    let (plain, breakable, doors) = (
        changed(Terrain::Wall, 0),
        changed(Terrain::Wall, 100),
        changed(Terrain::Floor, 20),
    );
    let many_doors = changed(Terrain::Floor, 50);
    let mut burning = plain.clone();
    burning.sources = [(0.98, 0.02), (0.5, 0.5), (0.3, 0.2)]
        .map(|place| clearing(&mut burning, place, 2))
        .to_vec();
    route(
        "8 directions",
        &Instance {
            diagonal: true,
            ..plain.clone()
        },
    );
    route(
        "dash 10 with a hazard",
        &Instance {
            dash: 10,
            ..burning.clone()
        },
    );
    route(
        "10 doors, every wall a door",
        &Instance {
            max_doors: Some(10),
            ..breakable
        },
    );
    route(
        "10 doors, a fifth of the floor doors",
        &Instance {
            max_doors: Some(10),
            ..doors.clone()
        },
    );
    field("moves field", &plain, FieldKind::Moves, plain::moves);
    field("flood field", &burning, FieldKind::Flood, plain::flood);
    field(
        "doors field, half of the floor doors",
        &many_doors,
        FieldKind::Doors,
        plain::doors,
    );
    let mut maze = with_ends(terrain::maze(SIDE, SIDE, rng), 1);
    terrain::scatter(&mut maze, Terrain::Wall, Terrain::Door, 1, rng);
    let mixes = [
        ("dash 10 in 8 directions", &plain, 10, true, None),
        ("dash 1000 in 8 directions", &plain, 1000, true, None),
        ("dash 2 in 8 directions", &plain, 2, true, None),
        ("dash 10 with 10 doors", &doors, 10, false, Some(10)),
        (
            "dash 10 with 10 doors in 8 directions",
            &doors,
            10,
            true,
            Some(10),
        ),
        ("10 doors in 8 directions", &doors, 1, true, Some(10)),
        ("dash 10 in 8 directions, in a maze", &maze, 10, true, None),
        (
            "dash 10 with 10 doors, in a maze",
            &maze,
            10,
            false,
            Some(10),
        ),
    ];
    for (name, instance, dash, diagonal, max_doors) in mixes {
        route(
            name,
            &Instance {
                dash,
                diagonal,
                max_doors,
                ..instance.clone()
            },
        );
    }
    route(
        "fewest doors",
        &Instance {
            fewest_doors: true,
            ..doors
        },
    );
}
