//! The rules that add to the state, beside the `pathfinding` crate on the same states.

use std::hash::Hash;

use gridrun::{Closure, Key, Map, Query, Searcher};
use gridrun_lab::Rng;
use pathfinding::prelude::{astar, dijkstra};

use crate::grid::{CELLS, GOAL, Grid, START, WIDTH, cell, distance, query};
use crate::timing::{best, checked, heading};

const KEYS: usize = 6;
const TURN_COST: u32 = 3;
const CLOSURES: usize = 1000;

pub fn run() {
    let columns = ["rule and map", "ms", "`dijkstra`", "`astar`"];
    heading(
        "Rules with more states at 1024 x 1024: times as fast as `pathfinding`",
        &columns,
    );
    for (costs, dearest) in [("even costs", 1), ("costs of 1 to 9", 9)] {
        for (place, grid) in Grid::all(dearest).into_iter().enumerate() {
            let name = |rule: &str| format!("{rule}, {}, {costs}", grid.name);
            // The peer takes minutes over each of these, so one map is enough.
            if place == 0 {
                keys(&name("6 keys"), &grid);
            }
            turning(&name("turning"), &grid);
            closures(&name("1,000 closures"), &grid);
        }
    }
}

/// The keys lie anywhere, and the goal is inside a ring of locks of each kind.
fn keys(name: &str, grid: &Grid) {
    let (rng, mut map) = (&mut Rng::new(2), grid.map());
    let (mut gives, mut needs) = (vec![0u8; CELLS], vec![0u8; CELLS]);
    for kind in 0..KEYS {
        let (key, place) = (Key::new(kind).unwrap(), grid.any_open(rng));
        map.set_key(cell(place), key).unwrap();
        gives[place as usize] = 1 << kind;
        let in_ring =
            |&place: &u32| distance(place, GOAL) == 1 + kind as u32 && grid.cost(place) != 0;
        for place in (0..CELLS as u32).filter(in_ring) {
            map.set_lock(cell(place), key).unwrap();
            needs[place as usize] = 1 << kind;
        }
    }
    let (gives, needs) = (&gives, &needs);
    let steps = |&(place, held): &(u32, u8)| {
        let open = grid
            .beside(place)
            .filter(move |&(next, _)| needs[next as usize] & !held == 0);
        open.map(move |(next, _)| ((next, held | gives[next as usize]), grid.cost(next)))
    };
    row(name, &map, &query(), 0, || steps);
}

fn turning(name: &str, grid: &Grid) {
    const NO_HEADING: u8 = 4;
    let steps = |&(place, heading): &(u32, u8)| {
        grid.beside(place).map(move |(next, side)| {
            let turns = heading != NO_HEADING && u32::from(heading) != side;
            (
                (next, side as u8),
                grid.cost(next) + TURN_COST * u32::from(turns),
            )
        })
    };
    let query = query().turn_cost(TURN_COST.into());
    row(name, &grid.map(), &query, NO_HEADING, || steps);
}

/// Each of those cells closes once, near the time at which the runner could be there.
fn closures(name: &str, grid: &Grid) {
    let rng = &mut Rng::new(3);
    let mut closed = vec![(u32::MAX, u32::MAX); CELLS];
    let mut query = query();
    for _ in 0..CLOSURES {
        let place = grid.any_open(rng);
        let from = distance(place, START) * (1 + rng.below(3) as u32);
        let until = from + 1 + rng.below(WIDTH as usize) as u32;
        if closed[place as usize].0 == u32::MAX {
            closed[place as usize] = (from, until);
            query = query.closures(Closure::new(cell(place), from.into(), until.into()));
        }
    }
    // The peer does not tell a state's time, which waiting needs, so it is kept beside.
    let closed = &closed;
    let new_steps = || {
        let mut times = vec![[u32::MAX; 2]; CELLS];
        times[START as usize][0] = 0;
        move |&(place, opening): &(u32, u8)| {
            let now = times[place as usize][usize::from(opening)];
            let stay = [closed[place as usize].0, u32::MAX][usize::from(opening)];
            let mut steps = [None; 8];
            for (next, side) in grid.beside(place) {
                let ((from, until), cost) = (closed[next as usize], grid.cost(next));
                let early = Some(now + cost).filter(|&time| time < from);
                let late = Some(until.max(now + cost));
                let late = late.filter(|&time| time < u32::MAX && time - cost < stay);
                for (opening, arrival) in [early, late].into_iter().enumerate() {
                    steps[2 * side as usize + opening] = arrival.map(|arrival| {
                        let known = &mut times[next as usize][opening];
                        *known = arrival.min(*known);
                        ((next, opening as u8), arrival - now)
                    });
                }
            }
            steps.into_iter().flatten()
        }
    };
    row(name, &grid.map(), &query, 0, new_steps);
}

fn row<Extra, Successors, Steps>(
    name: &str,
    map: &Map,
    query: &Query,
    at_start: Extra,
    new_steps: impl Fn() -> Successors,
) where
    Extra: Copy + Eq + Hash,
    Successors: FnMut(&(u32, Extra)) -> Steps,
    Steps: Iterator<Item = ((u32, Extra), u32)>,
{
    let start = (START, at_start);
    let is_goal = |&(place, _): &(u32, Extra)| place == GOAL;
    let estimate = |&(place, _): &(u32, Extra)| distance(place, GOAL);
    let (by_dijkstra, expected) = best(|| Some(dijkstra(&start, new_steps(), is_goal)?.1));
    assert!(expected.is_some(), "{name}");
    let by_astar = checked(&expected, || {
        Some(astar(&start, new_steps(), estimate, is_goal)?.1)
    });
    let mut searcher = Searcher::new().threads(1);
    let ours = checked(&expected, || {
        Some(searcher.route(map, query).unwrap()?.cost() as u32)
    });
    println!(
        "| {name} | {ours:.1} | {:.1} | {:.1} |",
        by_dijkstra / ours,
        by_astar / ours
    );
}
