//! Costs, deadlines and time to spare, in each kind of picture.

use gridrun::{Deadlines, Directions, Map, Minimize, Query, RescueQuery};
use gridrun_questions::Question;

use crate::example::Example;
use crate::pixels::{DEAREST, DecodedPng, RUNNER, TRAPPED, painted_by_frame};

const NEVER: f64 = -1.0;
const WALL: f64 = -1.0;
/// A small map's tile is 56 pixels a side, and lines cover some of it.
const MOST_OF_A_TILE: usize = 2000;

/// From the first cell of a map of one row to its last.
fn along(costs: &[f64], rules: Query) -> Example {
    let map = Map::from_costs(1, costs.len(), costs).unwrap();
    let query = rules.start((0, 0)).goal((0, costs.len() as i64 - 1));
    Example::new(map, Question::Route(query))
}

fn deadlines(times: &[f64]) -> Query {
    Query::new().deadlines(Deadlines::new(1, times.len(), times).unwrap())
}

/// The runner passes the third cell just before it closes, and the two behind it are cut off.
fn narrow_escape() -> Example {
    let rules = deadlines(&[NEVER, NEVER, 3.0, NEVER, NEVER, NEVER]);
    let query = rules.start((0, 3)).goal((0, 5));
    let map = Map::from_costs(1, 6, &[1.0, 1.0, 1.0, 1.0, 1.0, 2.5]).unwrap();
    Example::new(map, Question::Route(query))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text}");
}

#[test]
fn text_shades_costs_and_explains_them() {
    let costs = [1.0, 1.0, 0.0, 1.0, 1e9, WALL];
    let map = Map::from_costs(1, costs.len(), &costs).unwrap();
    let query = Query::new().start((0, 0)).goal((0, 1));
    let text = Example::new(map.clone(), Question::Route(query.clone())).text();
    assert_has(&text, "S G . \" W #\n");
    assert_has(&text, ". cost 0   \" cost 1   W cost 1000000000");

    let by_moves = Question::Route(query.minimize(Minimize::Moves));
    assert_has(&Example::new(map, by_moves).text(), "S G . . . #\n");
}

#[test]
fn a_rescue_with_no_way_pays_no_heed_to_costs() {
    let map = Map::from_costs(1, 5, &[9.0, 1.0, 5.0, WALL, 1.0]).unwrap();
    let query = RescueQuery::new([(0, 0)]).goals([(0, 4)]);
    assert_has(
        &Example::new(map, Question::Rescue(query)).text(),
        "1 a X # G\n",
    );
}

#[test]
fn every_still_shows_who_is_cut_off() {
    let example = narrow_escape();
    assert_has(&example.text(), "! ! ~ S o G\n");
    assert_has(&example.text(), "~ past its deadline   ! no time to spare");
    for label in [">no time to spare<", ">cost 2.5<", ">3.5<"] {
        assert_has(&example.svg(), label);
    }
    let png = DecodedPng::new(&example.png());
    assert!(png.count(TRAPPED) > 2 * MOST_OF_A_TILE);
    assert!(png.count(DEAREST) > MOST_OF_A_TILE / 2);
}

#[test]
fn cells_are_trapped_one_after_another() {
    let painted = painted_by_frame(&narrow_escape().gif(), TRAPPED);
    let frames = (0..painted.len()).filter(|&frame| painted[frame] > MOST_OF_A_TILE);
    // A frame is 0.2, and the two have 1 and 2 to spare.
    assert_eq!(frames.collect::<Vec<_>>(), [5, 10]);
}

#[test]
fn the_runner_moves_by_time_and_not_by_move() {
    let gif = along(&[1.0, 1.0, 5.0, 1.0], Query::new().start_time(100)).gif();
    let painted = painted_by_frame(&gif, RUNNER);
    let moves = (1..painted.len()).filter(|&frame| painted[frame] > 0);
    assert_eq!(moves.collect::<Vec<_>>(), [1, 6, 7]);
}

#[test]
fn a_route_that_costs_nothing_is_one_frame() {
    // More steps at one time than a track keeps.
    let example = along(&vec![0.0; 30_000], Query::new());
    assert_eq!(painted_by_frame(&example.gif(), RUNNER).len(), 1);
    assert_has(&example.text(), "oooG\n");
}

#[test]
fn a_late_start_finds_the_hazard_spread() {
    let late = Query::new().start_time(3);
    let text = Example::route("*......SG\n", late).text();
    assert_has(&text, "* ~ ~ ~ ~ . . S G\n");
    assert_has(&text, "The runner sets out at 3.");
}

#[test]
fn no_way_ends_when_the_way_closes() {
    let rules = deadlines(&[NEVER, NEVER, NEVER, 40.0, 41.0, NEVER]);
    let example = along(&[1.0, 1.0, 1.0, 50.0, 1.0, 1.0], rules);
    assert_has(&example.text(), "S o X ~ . G\n");
    assert_eq!(example.page_data()["clock"]["end"], 40.0);
}

#[test]
fn a_closed_goal_does_not_block_the_corner_that_it_lies_on() {
    let times = Deadlines::new(2, 2, &[NEVER, 0.0, NEVER, NEVER]).unwrap();
    let rules = Query::new().deadlines(times).directions(Directions::Eight);
    let query = rules.start((1, 0)).goal((0, 1));
    let text = Example::new(Map::new(2, 2).unwrap(), Question::Route(query)).text();
    assert_has(&text, "X g\nS :\n");
}

#[test]
fn a_start_that_has_closed_gets_nowhere() {
    let by_cost = along(&[1.0; 3], deadlines(&[2.0, NEVER, NEVER]).start_time(2));
    let by_moves = Example::route("*S.G\n", Query::new().start_time(1));
    for example in [by_cost, by_moves] {
        assert_eq!(
            painted_by_frame(&example.gif(), RUNNER)[1..]
                .iter()
                .sum::<usize>(),
            0
        );
        assert!(!example.svg().contains(">reachable<"));
    }
}

#[test]
fn a_door_budget_leaves_out_time_to_spare() {
    let rules = deadlines(&[NEVER, 5.0, NEVER]);
    let has_spare = |rules| along(&[1.0; 3], rules).page_data()["fields"]["spare"].is_object();
    assert!(has_spare(rules.clone()));
    assert!(!has_spare(rules.max_doors(1)));
}
