//! The checker names each broken rule, and replays the cost.

mod common;

use common::map;
use gridrun::check::{self, Rule};
use gridrun::{Cell, Charge, Corners, Deadlines, Directions, Map, Minimize, Query, RescueQuery};

fn cells(pairs: &[(i64, i64)]) -> Vec<Cell> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn replay(map: &Map, query: &Query, route: &[(i64, i64)]) -> Result<f64, Rule> {
    check::cost(map, query, &cells(route)).map_err(|violation| violation.rule)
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
