//! The rules that the fast searches have been taught, each beside the same query without it.

use gridrun::{
    CostKind, Directions, FieldKind, Map, Minimize, Passes, Query, Searcher, Terrain, check,
};
use gridrun_lab::Rng;

use crate::grid::{CELLS, GOAL, Grid, START, cell, distance, query};
use crate::timing::{heading, in_turns};

type Case = (Map, Query);
/// The query on a grid without a rule, and with it.
type Cases = fn(&Grid) -> [Case; 2];

pub fn run() {
    let columns = [
        "rule and map",
        "route by moves",
        "its field",
        "route by cost",
        "its field",
    ];
    heading(
        "A query's time with a rule over its time without, at 1024 x 1024",
        &columns,
    );
    let rules: [(&str, Cases); 5] = [
        ("100 links", links),
        ("1,000 barriers", barriers),
        ("a size of 2", size),
        ("a diagonal hazard", |grid| {
            hazard(grid, |query| query.hazard_directions(Directions::Eight))
        }),
        ("a hazard through doors and goals", |grid| {
            hazard(grid, |query| {
                query.hazard_passes([Passes::Doors, Passes::Goals])
            })
        }),
    ];
    for (rule, cases) in rules {
        for (even, rough) in Grid::all(1).iter().zip(&Grid::all(9)) {
            let ratios = [even, rough].map(|grid| ratios(&cases(grid)));
            println!("| {rule}, {} | {} |", even.name, ratios.join(" | "));
        }
    }
}

fn links(grid: &Grid) -> [Case; 2] {
    let (rng, mut map) = (&mut Rng::new(2), grid.map());
    for _ in 0..100 {
        let (from, to) = (grid.any_open(rng), grid.any_open(rng));
        map.set_link(cell(from), cell(to), None).unwrap();
    }
    [(grid.map(), query()), (map, query())]
}

fn barriers(grid: &Grid) -> [Case; 2] {
    let (rng, mut map) = (&mut Rng::new(2), grid.map());
    for _ in 0..1000 {
        let from = grid.any_open(rng);
        if let Some((to, _)) = grid.beside(from).last() {
            let [from, to] = if rng.below(2) == 0 {
                [from, to]
            } else {
                [to, from]
            };
            map.set_barrier(cell(from), cell(to), true).unwrap();
        }
    }
    [(grid.map(), query()), (map, query())]
}

/// Three walls in four are cleared, so that the runner finds a way.
fn size(grid: &Grid) -> [Case; 2] {
    let (rng, mut map) = (&mut Rng::new(2), grid.map());
    for place in (0..CELLS as u32).filter(|&place| grid.cost(place) == 0) {
        if rng.below(4) != 0 {
            map.set(cell(place), Terrain::Floor).unwrap();
        }
    }
    [(map.clone(), query()), (map, query().size(2))]
}

/// A slow hazard from behind the start, on a map with some doors.
fn hazard(grid: &Grid, with_rule: fn(Query) -> Query) -> [Case; 2] {
    let (rng, mut map) = (&mut Rng::new(2), grid.map());
    let is_behind = |&place: &u32| distance(place, START) < 150 && distance(place, GOAL) > 1650;
    let source = std::iter::repeat_with(|| grid.any_open(rng))
        .find(is_behind)
        .unwrap();
    for _ in 0..1000 {
        map.set(cell(grid.any_open(rng)), Terrain::Door).unwrap();
    }
    map.set(cell(source), Terrain::Floor).unwrap();
    let ticks = if map.has_costs() { 10 } else { 3 };
    let query = query().source(cell(source)).hazard_speed(1, ticks);
    [(map.clone(), query.clone()), (map, with_rule(query))]
}

/// For the route and for the field, which have to agree.
fn ratios(cases: &[Case; 2]) -> String {
    let mut searchers = [(); 4].map(|()| Searcher::new().threads(1));
    for case @ (map, query) in cases {
        let route = searchers[0]
            .route(map, query)
            .unwrap()
            .expect("there is a way");
        assert_eq!(check::cost(map, query, route.cells()), Ok(route.cost()));
        assert_eq!(in_field(&mut searchers[0], case), Some(route.cost()));
    }
    let [a, b, c, d] = &mut searchers;
    let [plain, ruled] = cases;
    let times = in_turns([
        &mut || drop(a.route(&plain.0, &plain.1)),
        &mut || drop(b.route(&ruled.0, &ruled.1)),
        &mut || _ = in_field(c, plain),
        &mut || _ = in_field(d, ruled),
    ]);
    format!("{:.1} | {:.1}", times[1] / times[0], times[3] / times[2])
}

fn in_field(searcher: &mut Searcher, (map, query): &Case) -> Option<f64> {
    if query.objective(map) == Minimize::Cost {
        let field = searcher.cost_field(map, query, CostKind::FromStart);
        return field.unwrap().get(cell(GOAL));
    }
    let field = searcher.field(map, query, FieldKind::Moves);
    field.unwrap().get(cell(GOAL)).map(|moves| moves as f64)
}
