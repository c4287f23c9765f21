//! The checker names each broken rule, and replays the cost.

mod common;

use common::map;
use gridrun::StepKind::{Link, Move, Wait};
use gridrun::check::{self, Rule};
use gridrun::{
    Cell, Charge, Closure, Corners, Deadlines, Directions, KNIGHT, Key, Keys, Map, Minimize,
    Passes, Query, RescueQuery, Step, StepKind, Terrain,
};

fn cells(pairs: &[(i64, i64)]) -> Vec<Cell> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn replay(map: &Map, query: &Query, route: &[(i64, i64)]) -> Result<f64, Rule> {
    check::cost(map, query, &cells(route)).map_err(|violation| violation.rule)
}

fn step(kind: StepKind, to: (i64, i64), time: f64) -> Step {
    Step {
        kind,
        to: to.into(),
        time,
        keys: Keys::NONE,
    }
}

/// From the query's first start.
fn follow(map: &Map, query: &Query, steps: &[Step]) -> Result<f64, Rule> {
    let replay = check::steps(map, query, query.get_starts()[0], steps.iter().copied());
    replay
        .map(|replay| replay.cost)
        .map_err(|violation| violation.rule)
}

fn closure(cell: (i64, i64), from: f64, until: f64) -> Closure {
    Closure::new(Cell::from(cell), from, until).unwrap()
}

#[test]
fn the_checker_names_each_broken_rule_of_a_route() {
    let map = map(&["....", ".#+.", "...."]);
    let base = Query::new().start((0, 0)).goal((0, 2)).dash(3);
    let eight = base.clone().directions(Directions::Eight);
    let faults: [(_, &[_], _); 13] = [
        (&base, &[], Rule::BeginsOnStart),
        (&base, &[(0, 1), (0, 2)], Rule::BeginsOnStart),
        (&base, &[(0, 0), (0, 0)], Rule::StraightLine),
        (&base, &[(0, 0), (1, 1)], Rule::StraightLine),
        (&eight, &[(0, 0), (2, 1)], Rule::StraightLine),
        (&base, &[(0, 0), (0, i64::MIN)], Rule::DashLength),
        (&base, &[(0, 0), (-1, 0)], Rule::StaysOnMap),
        (&base, &[(0, 0), (1, 0), (1, 3)], Rule::NoWall),
        (&eight, &[(0, 0), (1, 0), (0, 1)], Rule::NoCornerCut),
        (
            &base.clone().source((2, 0)),
            &[(0, 0), (1, 0)],
            Rule::StaysDry,
        ),
        (
            &base.clone().max_doors(0),
            &[(0, 0), (2, 0), (2, 2), (0, 2)],
            Rule::DoorBudget,
        ),
        (&base, &[(0, 0), (0, 3)], Rule::StopsAtGoal),
        (&base, &[(0, 0), (0, 1)], Rule::ReachesDestination),
    ];
    for (query, route, rule) in faults {
        assert_eq!(
            check::route(&map, query, &cells(route)).map_err(|violation| violation.rule),
            Err(rule),
            "{route:?}"
        );
    }
    assert_eq!(
        check::route(&map, &base, &cells(&[(0, 0), (2, 0), (2, 2), (0, 2)])),
        Ok(cells(&[(1, 2)]))
    );
}

#[test]
fn the_checker_names_each_broken_rule_of_a_rescue() {
    let (map, query) = (map(&[".+."]), RescueQuery::new([(0, 0), (0, 2)]));
    let (door, routes) = (
        cells(&[(0, 1)]),
        [cells(&[(0, 0)]), cells(&[(0, 2), (0, 1), (0, 0)])],
    );
    let rule = |doors: &[Cell], routes: &[Vec<Cell>]| {
        check::rescue(&map, &query, doors, routes).map_err(|violation| violation.rule)
    };
    assert_eq!(rule(&door, &routes), Ok(()));
    assert_eq!(rule(&[], &routes), Err(Rule::DoorIsOpen));
    assert_eq!(
        rule(&cells(&[(0, 1), (0, 1)]), &routes),
        Err(Rule::ListsDoors)
    );
    assert_eq!(rule(&cells(&[(0, 0)]), &routes), Err(Rule::ListsDoors));
    assert_eq!(rule(&door, &routes[..1]), Err(Rule::RouteEach));
    assert_eq!(
        rule(&door, &[cells(&[(0, 0)]), cells(&[(0, 2)])]),
        Err(Rule::ReachesDestination)
    );
}

#[test]
fn a_corner_may_be_cut_only_if_the_query_says_so() {
    let (map, route) = (map(&[".#", "+."]), [(0, 0), (1, 1)]);
    let query = Query::new()
        .start((0, 0))
        .goal((1, 1))
        .directions(Directions::Eight);
    assert_eq!(replay(&map, &query, &route), Err(Rule::NoCornerCut));
    assert_eq!(replay(&map, &query.corners(Corners::Cut), &route), Ok(1.0));
}

#[test]
fn moves_are_timed_from_the_start_time() {
    // The start floods at tick 4, and the next cell at tick 2.
    let (map, route) = (map(&["...", "#.#"]), [(0, 0), (0, 1), (0, 2)]);
    let query = Query::new()
        .start((0, 0))
        .goal((0, 2))
        .source((1, 1))
        .hazard_speed(1, 2);
    let at = |time: u32| replay(&map, &query.clone().start_time(time), &route);
    let expected = [Ok(2.0), Err(Rule::StaysDry), Err(Rule::StartsInTime)];
    assert_eq!([0, 1, 4].map(at), expected);
}

#[test]
fn cost_is_time_and_a_tie_is_too_late() {
    let map = Map::from_costs(1, 3, &[9.0, 1.5, 2.5]).unwrap();
    let route = [(0, 0), (0, 1), (0, 2)];
    let deadlines = Deadlines::new(1, 3, &[7.0, -1.0, 6.0]).unwrap();
    let query = Query::new().start((0, 0)).goal((0, 2)).deadlines(deadlines);
    let at = |time: u32| replay(&map, &query.clone().start_time(time), &route);
    let expected = [Ok(4.0), Err(Rule::MeetsDeadline), Err(Rule::StartsInTime)];
    assert_eq!([1, 2, 7].map(at), expected);
}

#[test]
fn a_dear_step_loses_a_race_with_the_hazard() {
    let map = Map::from_costs(1, 5, &[1, 3, 1, 1, 1]).unwrap();
    let route = [(0, 2), (0, 1), (0, 0)];
    let query = Query::new().start((0, 2)).goal((0, 0)).source((0, 4));
    assert_eq!(replay(&map, &query, &route), Err(Rule::StaysDry));
    assert_eq!(
        replay(&map, &query.clone().hazard_delay(1), &route),
        Ok(4.0)
    );
    assert_eq!(
        replay(&map, &query.minimize(Minimize::Moves), &route),
        Ok(2.0)
    );
}

#[test]
fn a_step_costs_its_length_times_its_charge() {
    let map = Map::from_costs(2, 2, &[2, 9, 9, 4]).unwrap();
    let route = [(0, 0), (1, 1), (1, 2)];
    let query = Query::new()
        .start((0, 0))
        .to_outside()
        .directions(Directions::Eight);
    let query = query.diagonal(1.5).cell_size(10.0);
    assert_eq!(replay(&map, &query, &route), Ok(60.0 + 10.0));
    assert_eq!(
        replay(&map, &query.charge(Charge::Mean), &route),
        Ok(45.0 + 25.0)
    );
}

#[test]
fn a_route_may_pass_a_goal_where_goals_have_prices() {
    let (map, route) = (map(&["..."]), [(0, 0), (0, 1), (0, 2)]);
    let query = Query::new()
        .minimize(Minimize::Cost)
        .start((0, 0))
        .goal((0, 1));
    assert_eq!(
        replay(&map, &query.clone().goal((0, 2)), &route),
        Err(Rule::StopsAtGoal)
    );
    assert_eq!(
        replay(&map, &query.priced_goal((0, 2), -5.0), &route),
        Ok(2.0)
    );
}

#[test]
fn a_lock_needs_its_key_and_is_no_door() {
    let (mut map, key) = (map(&["...."]), Key::new(25).unwrap());
    map.set_key((0, 0), key).unwrap();
    map.set_lock((0, 2), key).unwrap();
    let query = Query::new().start((0, 1)).goal((0, 3)).dash(3).max_doors(0);
    assert_eq!(replay(&map, &query, &[(0, 1), (0, 3)]), Err(Rule::HasKey));
    assert_eq!(replay(&map, &query, &[(0, 1), (0, 0), (0, 3)]), Ok(2.0));
    let (fetch, dash) = (step(Move, (0, 0), 1.0), step(Move, (0, 3), 2.0));
    let with_key = |step| Step {
        keys: Keys::NONE.with(key),
        ..step
    };
    assert_eq!(follow(&map, &query, &[with_key(fetch), dash]), Ok(2.0));
    assert_eq!(follow(&map, &query, &[fetch, dash]), Err(Rule::TellsKeys));
    assert_eq!(
        follow(&map, &query, &[with_key(fetch), with_key(dash)]),
        Err(Rule::TellsKeys)
    );
}

#[test]
fn a_link_goes_one_way_at_its_own_cost() {
    let mut map = map(&[".#+"]);
    map.set_link((0, 0), (0, 2), Some(2.5)).unwrap();
    let there = Query::new().start((0, 0)).goal((0, 2)).cell_size(10.0);
    let back = Query::new().start((0, 2)).goal((0, 0));
    assert_eq!(follow(&map, &there, &[step(Link, (0, 2), 2.5)]), Ok(2.5));
    assert_eq!(
        follow(&map, &there, &[step(Link, (0, 2), 1.0)]),
        Err(Rule::TellsTime)
    );
    assert_eq!(
        follow(&map, &there, &[step(Move, (0, 2), 2.5)]),
        Err(Rule::DashLength)
    );
    assert_eq!(
        follow(&map, &back, &[step(Link, (0, 0), 2.5)]),
        Err(Rule::FollowsLink)
    );
    let route = [(0, 0), (0, 2)];
    assert_eq!(replay(&map, &there, &route), Ok(2.5));
    assert_eq!(
        replay(&map, &there.clone().max_doors(0), &route),
        Err(Rule::DoorBudget)
    );
    map.set((0, 2), Terrain::Wall).unwrap();
    assert_eq!(replay(&map, &there, &route), Err(Rule::NoWall));
}

#[test]
fn bare_cells_are_read_in_the_way_that_is_cheapest_in_the_end() {
    let mut map = map(&["..", ".."]);
    map.set_link((0, 0), (0, 1), Some(3.0)).unwrap();
    let (query, route) = (
        Query::new().start((0, 0)).goal((1, 1)),
        [(0, 0), (0, 1), (1, 1)],
    );
    let with_turn = |cost: f64| replay(&map, &query.clone().turn_cost(cost), &route);
    // After the link, the turn is free.
    assert_eq!([0.5, 9.0].map(with_turn), [Ok(2.5), Ok(4.0)]);
}

#[test]
fn a_barrier_stops_one_way_and_a_diagonal_needs_its_ways_round() {
    let mut map = map(&["..", ".."]);
    map.set_barrier((0, 0), (0, 1), true).unwrap();
    let keep = Query::new().directions(Directions::Eight);
    let cut = keep.clone().corners(Corners::Cut);
    let go = |map: &Map, query: &Query, from, to| {
        replay(map, &query.clone().start(from).goal(to), &[from, to])
    };
    assert_eq!(go(&map, &keep, (0, 0), (0, 1)), Err(Rule::NoBarrier));
    assert_eq!(go(&map, &keep, (0, 1), (0, 0)), Ok(1.0));
    assert_eq!(go(&map, &keep, (0, 0), (1, 1)), Err(Rule::NoBarrier));
    assert_eq!(go(&map, &cut, (0, 0), (1, 1)), Ok(1.0));
    map.set_barrier((1, 0), (1, 1), true).unwrap();
    assert_eq!(go(&map, &cut, (0, 0), (1, 1)), Err(Rule::NoBarrier));
    assert_eq!(
        go(&map, &Query::new().steps([(0, 1)]), (0, 0), (0, 1)),
        Ok(1.0)
    );
    map.set((0, 1), Terrain::Wall).unwrap();
    assert_eq!(go(&map, &cut, (0, 0), (1, 1)), Err(Rule::NoBarrier));
    map.set_barrier((0, 0), (0, 1), false).unwrap();
    assert_eq!(go(&map, &cut, (0, 0), (1, 1)), Ok(1.0));
}

#[test]
fn the_runner_waits_only_in_an_open_cell_and_enters_only_one() {
    let map = map(&[".."]);
    let open = Query::new().start((0, 0)).goal((0, 1));
    let gate = open.clone().closures([closure((0, 1), 1.0, 5.0)]);
    let guard = |from: f64| gate.clone().closures([closure((0, 0), from, from + 0.5)]);
    let after = |wait: f64| [step(Wait, (0, 0), wait), step(Move, (0, 1), wait + 1.0)];
    assert_eq!(follow(&map, &gate, &after(4.0)), Ok(5.0));
    assert_eq!(follow(&map, &guard(4.5), &after(4.0)), Ok(5.0));
    let faults: [(_, &[_], _); 9] = [
        (&gate, &[step(Move, (0, 1), 1.0)], Rule::AvoidsClosures),
        (&gate, &after(3.9), Rule::AvoidsClosures),
        (&open, &after(4.0), Rule::WaitNeedsClosures),
        (&gate, &after(-1.0), Rule::WaitsInPlace),
        (&gate, &after(f64::NAN), Rule::WaitsInPlace),
        (&gate, &[step(Wait, (0, 1), 5.0)], Rule::WaitsInPlace),
        (&guard(2.0), &after(4.0), Rule::WaitsWhileOpen),
        (&guard(4.0), &after(4.0), Rule::WaitsWhileOpen),
        (&guard(0.0), &after(4.0), Rule::StartsInTime),
    ];
    for (query, steps, rule) in faults {
        assert_eq!(follow(&map, query, steps), Err(rule), "{steps:?}");
    }
    let route = [(0, 0), (0, 1)];
    assert_eq!(replay(&map, &gate, &route), Ok(5.0));
    assert_eq!(replay(&map, &guard(4.0), &route), Err(Rule::AvoidsClosures));
}

#[test]
fn a_diagonal_waits_for_a_cell_beside_it_to_open() {
    let (map, route) = (map(&["..", ".."]), [(0, 0), (1, 1)]);
    let query = Query::new()
        .start((0, 0))
        .goal((1, 1))
        .directions(Directions::Eight);
    let query = query
        .diagonal(1.0)
        .closures([closure((0, 1), 0.0, 7.0), closure((1, 0), 0.0, 3.0)]);
    assert_eq!(
        follow(&map, &query, &[step(Move, (1, 1), 1.0)]),
        Err(Rule::PassesOpenCell)
    );
    assert_eq!(replay(&map, &query, &route), Ok(3.0));
}

#[test]
fn own_steps_leap_and_have_no_opposites() {
    let map = map(&[".##", "##."]);
    let query = Query::new()
        .start((0, 0))
        .goal((1, 2))
        .minimize(Minimize::Cost);
    let leap = |steps: &[(i64, i64)], to| {
        replay(
            &map,
            &query.clone().steps(steps.iter().copied()),
            &[(0, 0), to],
        )
    };
    assert_eq!(leap(&KNIGHT, (1, 2)), Ok(5f64.sqrt()));
    assert_eq!(leap(&KNIGHT, (2, 1)), Err(Rule::StaysOnMap));
    assert_eq!(leap(&KNIGHT, (i64::MIN, 1)), Err(Rule::OwnStep));
    assert_eq!(leap(&[(-1, -2)], (1, 2)), Err(Rule::OwnStep));
}

#[test]
fn a_large_runner_needs_room_and_pays_for_its_dearest_cell() {
    let map = Map::from_costs(3, 3, &[1, 1, 1, 1, 1, 6, 1, -1, 1]).unwrap();
    let query = Query::new().start((0, 0)).goal((0, 1)).size(2);
    let route = [(0, 0), (0, 1)];
    assert_eq!(replay(&map, &query, &route), Ok(6.0));
    assert_eq!(replay(&map, &query, &[(0, 0), (1, 0)]), Err(Rule::HasRoom));
    assert_eq!(
        replay(&map, &query.clone().size(u32::MAX), &route),
        Err(Rule::HasRoom)
    );
    let guarded = query.closures([closure((1, 2), 0.0, f64::INFINITY)]);
    assert_eq!(replay(&map, &guarded, &route), Err(Rule::AvoidsClosures));
}

#[test]
fn the_hazard_goes_diagonally_and_burns_through_only_if_told_to() {
    let mut map = map(&["...", "#.."]);
    let (query, route) = (
        Query::new().start((0, 0)).goal((0, 2)),
        [(0, 0), (0, 1), (0, 2)],
    );
    let query = query.source((1, 2));
    let diagonal = query.clone().hazard_directions(Directions::Eight);
    let cut = diagonal.clone().corners(Corners::Cut);
    // The goal beside the diagonal does not flood, so that corner has to be cut.
    assert_eq!(replay(&map, &diagonal, &route), Ok(2.0));
    assert_eq!(replay(&map, &cut, &route), Err(Rule::StaysDry));
    let burning = query.hazard_passes([Passes::Goals]);
    assert_eq!(replay(&map, &burning, &route), Err(Rule::StaysDry));
    map.set_barrier((1, 2), (0, 2), true).unwrap();
    assert_eq!(replay(&map, &burning, &route), Err(Rule::StaysDry));
    map.set_barrier((0, 2), (1, 2), true).unwrap();
    assert_eq!(replay(&map, &burning, &route), Ok(2.0));
    map.set((0, 1), Terrain::Door).unwrap();
    assert_eq!(replay(&map, &cut, &route), Ok(2.0));
    assert_eq!(
        replay(&map, &cut.hazard_passes([Passes::Doors]), &route),
        Err(Rule::StaysDry)
    );
}

#[test]
fn a_tie_after_a_wait_is_too_late_on_a_late_clock() {
    let (map, route) = (map(&["..."]), [(0, 0), (0, 1), (0, 2)]);
    let query = Query::new()
        .start((0, 0))
        .goal((0, 2))
        .cell_size(0.1)
        .start_time(86_400);
    let shuts_at = |time: f64| {
        let gates = [
            closure((0, 1), 0.0, 86_400.9),
            closure((0, 2), time, f64::INFINITY),
        ];
        replay(&map, &query.clone().closures(gates), &route).is_ok()
    };
    assert_eq!([86_401.0, 86_401.001].map(shuts_at), [false, true]);
}
