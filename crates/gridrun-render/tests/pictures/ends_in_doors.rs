//! A start's door is not counted and a goal's is. Every picture agrees.

use gridrun::{Cell, Query, RescueQuery};
use gridrun_questions::Question;
use serde_json::json;

use crate::example::{Example, read_map};
use crate::pixels::{ACCENT, DecodedPng, GOAL, painted_by_frame};

/// In a door's frame. The frame in a picture's key has far fewer.
const FRAME_PIXELS: usize = 400;

/// A route from the first cell of a one-row map to its last.
fn along(row: &str) -> Example {
    let (map, _) = read_map(row);
    let last = Cell::new(0, map.cols() as i64 - 1);
    let query = Query::new().start(Cell::new(0, 0)).goal(last);
    Example::new(map, Question::Route(query))
}

/// A rescue on a one-row map, to its last cell, of people in these columns.
fn rescue_along(row: &str, people: [i64; 2]) -> Example {
    let (map, _) = read_map(row);
    let last = Cell::new(0, map.cols() as i64 - 1);
    let query = RescueQuery::new(people.map(|col| Cell::new(0, col))).goals([last]);
    Example::new(map, Question::Rescue(query))
}

#[test]
fn text_tells_of_the_doors_that_it_hides() {
    let text = along("+.+").text();
    assert!(text.starts_with("S o G\n"), "{text}");
    assert!(text.contains("S at 0,0 is in a door"), "{text}");
    assert!(text.contains("G at 0,2 is in a door"), "{text}");

    let text = along(".+.").text();
    assert!(!text.contains("in a door"), "{text}");
}

#[test]
fn text_tells_of_a_goals_door_that_is_out_of_reach() {
    let text = along(".#+").text();
    assert!(text.contains("G at 0,2 is in a door"), "{text}");
}

#[test]
fn text_only_counts_many_hidden_doors() {
    let (map, _) = read_map(".++++");
    let goals = (1..=4).map(|col| Cell::new(0, col));
    let query = Query::new().start(Cell::new(0, 0)).goals(goals);
    let text = Example::new(map, Question::Route(query)).text();
    assert!(text.contains("4 starts or goals are in doors"), "{text}");
    assert!(!text.contains("is in a door"), "{text}");
}

#[test]
fn the_page_opens_only_the_goals_door() {
    let opened = json!([{"at": [0, 2], "time": 2.0, "isShared": false}]);
    assert_eq!(along("+.+").page_data()["doors"], opened);
}

#[test]
fn svg_opens_only_the_goals_door() {
    assert!(along("..+").svg().contains(">opened<"));
    assert!(!along("+..").svg().contains(">opened<"));
}

#[test]
fn a_png_shows_the_goal_inside_its_doors_frame() {
    let in_door = DecodedPng::new(&along(".++").png());
    let on_floor = DecodedPng::new(&along(".+.").png());
    assert!(in_door.count(ACCENT) > on_floor.count(ACCENT) + FRAME_PIXELS);
    assert_eq!(in_door.count(GOAL), on_floor.count(GOAL));
}

#[test]
fn a_gif_opens_the_goals_door_on_arrival() {
    let painted = painted_by_frame(&along("+.+").gif(), ACCENT);
    assert!(painted[1] < FRAME_PIXELS, "{painted:?}");
    assert!(painted[2] > FRAME_PIXELS, "{painted:?}");
}

#[test]
fn a_door_in_which_someone_starts_is_opened_by_nobody() {
    let example = rescue_along(".+.+", [0, 1]);
    let opened = json!([{"at": [0, 3], "time": 2.0, "isShared": true}]);
    assert_eq!(example.page_data()["doors"], opened);
    let text = example.text();
    assert!(text.starts_with("1 2 & G\n"), "{text}");
    assert!(text.contains("2 at 0,1 is in a door"), "{text}");
    assert_eq!(text.matches("G at 0,3 is in a door").count(), 1, "{text}");
}

#[test]
fn a_stuck_person_does_not_open_anothers_door() {
    let example = rescue_along(".++.#+", [0, 1]);
    let opened = json!([{"at": [0, 2], "time": 2.0, "isShared": false}]);
    assert_eq!(example.page_data()["doors"], opened);
}
