//! Queries that are easy to make very slow or very large, each beside what it should cost.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::{Cell, FieldKind, Map, Query, Reason, RescueQuery, Searcher};
use gridrun_lab::{Instance, Rng, plain, terrain};
use gridrun_questions::{Detail, Question};

use crate::peak::{has_run_apart, peak_bytes};
use crate::queue;
use crate::timing::{best, clearing, heading, in_turns};

const SIDE: usize = 1001;

pub fn run() {
    if has_run_apart("cliffs") {
        return;
    }
    let columns = [
        "query",
        "gridrun, ms",
        "peak, MB",
        "beside",
        "its ms",
        "ratio",
    ];
    heading("Cliffs, each with a new searcher and one thread", &columns);
    let rng = &mut Rng::new(1);
    let mut noise = Instance::new(SIDE, SIDE, Floor);
    terrain::scatter(&mut noise, Floor, Door, 50, rng);
    let snake = across(terrain::door_snake(SIDE, SIDE));
    let mut maze = across(terrain::maze(SIDE, SIDE, rng));
    terrain::scatter(&mut maze, Wall, Door, 5, rng);

    route("noise, 250 doors", &with_budget(&across(noise), 250));
    route("door snake, 32 doors", &with_budget(&snake, 32));
    unbound_field("door snake, a field with 2³² − 1 doors", &snake, u32::MAX);
    unbound_field("door snake, a field with 1,000 doors", &snake, 1000);
    unbound_picture("maze, a page with 1,000 doors", &maze, 1000);
    no_way(rng);
    sealed_cell();
    thin_map("1 × 20,000,000", 1, 20_000_000);
    thin_map("20,000,000 × 1", 20_000_000, 1);
    let mut walls = terrain::noise(SIDE, SIDE, 20, rng);
    let diagonal = Instance {
        dash: 10,
        diagonal: true,
        ..across(walls.clone())
    };
    route("dash 10 in 8 directions", &diagonal);
    terrain::scatter(&mut walls, Floor, Door, 20, rng);
    walls.dash = 10;
    route("dash 10 with 30 doors", &with_budget(&across(walls), 30));
}

/// Between opposite corners, which are cleared so that neither is sealed.
fn across(mut instance: Instance) -> Instance {
    const CLEARED: usize = 4;
    let count = instance.cells.len();
    instance.cells[..CLEARED].fill(Floor);
    instance.cells[count - CLEARED..].fill(Floor);
    terrain::across(instance)
}

fn with_budget(instance: &Instance, budget: u32) -> Instance {
    Instance {
        max_doors: Some(budget),
        ..instance.clone()
    }
}

fn searcher() -> Searcher {
    Searcher::new().threads(1)
}

fn print(name: &str, mut ours: impl FnMut(), beside: &str, mut theirs: impl FnMut()) {
    let peak = megabytes(&mut ours);
    let [ours, theirs] = in_turns([&mut ours, &mut theirs]);
    println!(
        "| {name} | {ours:.1} | {peak} | {beside} | {theirs:.1} | {:.2} |",
        theirs / ours
    );
}

fn megabytes(work: impl FnOnce()) -> String {
    peak_bytes(work).map_or("-".to_owned(), |bytes| format!("{:.0}", bytes / 1e6))
}

/// The route, beside a queue that only counts its moves.
fn route(name: &str, instance: &Instance) {
    let (map, query, walled) = (instance.map(), instance.query(), instance.walled());
    let expected = plain::route(&walled).map(|(moves, _)| u64::from(moves));
    assert!(expected.is_some(), "{name} has no way");
    let ours = || {
        let route = searcher().route(&map, &query).unwrap();
        assert_eq!(route.map(|route| route.moves()), expected);
    };
    print(name, ours, "a queue", || {
        assert_eq!(queue::moves(&walled), expected)
    });
}

fn unbound_field(name: &str, instance: &Instance, budget: u32) {
    let (map, free) = (instance.map(), instance.query());
    let limited = free.clone().max_doors(budget);
    let field = |query: &Query| searcher().field(&map, query, FieldKind::Moves).unwrap();
    assert!(
        field(&limited)
            .values()
            .eq(plain::field(instance, FieldKind::Moves))
    );
    print(
        name,
        || drop(field(&limited)),
        "no budget",
        || drop(field(&free)),
    );
}

fn unbound_picture(name: &str, instance: &Instance, budget: u32) {
    let (map, free) = (instance.map(), instance.query());
    let limited = free.clone().max_doors(budget);
    let answer = |query: &Query| {
        let question = Question::Route(query.clone());
        let answer = question
            .answer(&mut searcher(), &map, Detail::Layers)
            .unwrap();
        (answer.count(), answer.scenery.moves)
    };
    assert!(answer(&limited) == answer(&free));
    print(
        name,
        || drop(answer(&limited)),
        "no budget",
        || drop(answer(&free)),
    );
}

/// A slow fire cuts off the long ways, which have the fewest doors.
fn no_way(rng: &mut Rng) {
    let mut instance = terrain::maze(SIDE, SIDE, rng);
    terrain::scatter(&mut instance, Wall, Door, 100, rng);
    terrain::scatter(&mut instance, Door, Floor, 1, rng);
    instance.sources = [(0.7, 0.3), (0.3, 0.7), (0.5, 0.5)]
        .map(|place| clearing(&mut instance, place, 3))
        .to_vec();
    instance.speed = (1, 2);
    let instance = with_budget(&across(instance), 1);
    let (map, query) = (instance.map(), instance.query());
    let any_doors = Instance {
        max_doors: None,
        fewest_doors: true,
        ..instance.walled()
    };
    let Some((moves, Some(needed))) = plain::route(&any_doors) else {
        panic!("doors lead past the fire");
    };
    let ours = || {
        let no_way = searcher().why_no_route(&map, &query).unwrap();
        assert_eq!(
            no_way.map(|no_way| no_way.reason),
            Some(Reason::DoorBudget { needed })
        );
    };
    let theirs = || assert_eq!(queue::moves(&any_doors), Some(moves.into()));
    print(
        "why no way, with a hazard and 1 door",
        ours,
        "a queue for the fewest doors",
        theirs,
    );
}

fn sealed_cell() {
    const QUERIES: i64 = 300;
    let mut map = Map::new(2 * SIDE - 1, 2 * SIDE - 1).unwrap();
    for wall in [(0, 1), (1, 0)] {
        map.set(wall, Wall).unwrap();
    }
    let queries = || (0..QUERIES).map(|row| Query::new().start((0, 0)).goal((row, 2000i64)));
    let ours = || {
        let mut searcher = searcher();
        for query in queries() {
            let no_way = searcher.route_or_no_way(&map, &query).unwrap().unwrap_err();
            assert_eq!(no_way.nearest, Cell::new(0, 0));
        }
    };
    let theirs = || {
        let mut searcher = searcher();
        queries().for_each(|query| assert_eq!(searcher.moves(&map, &query), Ok(None)));
    };
    print(
        "300 reasons from a sealed cell at 2001²",
        ours,
        "no reason",
        theirs,
    );
}

/// The time and the memory include the map's own.
fn thin_map(size: &str, rows: usize, cols: usize) {
    let middle = Cell::from((rows / 2, cols / 2));
    let route = |map: &Map| {
        let route = searcher().route(map, &Query::new().start(middle).to_outside());
        assert_eq!(route.unwrap().map(|route| route.moves()), Some(1));
    };
    let rescue = |map: &Map| {
        let rescue = searcher().rescue(
            map,
            &RescueQuery::new([middle, Cell::new(0, 0)]).to_outside(),
        );
        assert_eq!(rescue.unwrap().map(|rescue| rescue.doors().len()), Some(0));
    };
    for (name, ask) in [("a route", &route as &dyn Fn(&Map)), ("a rescue", &rescue)] {
        let work = || ask(&Map::new(rows, cols).unwrap());
        let peak = megabytes(work);
        println!(
            "| {size}, {name} to the outside | {:.1} | {peak} | | | |",
            best(work).0
        );
    }
}
