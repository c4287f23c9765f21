//! What a picture shows besides the route follows the question's own rules.

use gridrun::{Cell, Key, Map, Passes, Query, Searcher, Terrain};
use gridrun_questions::{Answer, Detail, Question};

fn answer(map: &Map, query: Query) -> Answer {
    let question = Question::Route(query);
    question
        .answer(&mut Searcher::new(), map, Detail::Layers)
        .unwrap()
}

#[test]
fn a_wide_runners_attempt_may_cover_a_goal() {
    let mut walled = Map::new(3, 7).unwrap();
    for row in 0..3 {
        walled.set((row, 4), Terrain::Wall).unwrap();
    }
    walled.set((2, 1), Terrain::Wall).unwrap();
    // The first goal has no room, and lies under the runner at 0,1.
    let query = Query::new().size(2).start((0, 0)).goals([(1, 1), (0, 5)]);
    let attempt = answer(&walled, query).scenery.attempt.unwrap();
    assert_eq!(attempt.cells(), [Cell::new(0, 0), Cell::new(0, 1)]);
}

#[test]
fn a_hazard_that_passes_goals_comes_round_by_the_outside() {
    let mut map = Map::new(1, 3).unwrap();
    map.set((0, 1), Terrain::Wall).unwrap();
    let query = Query::new().start((0, 2)).source((0, 0)).to_outside();
    let tick = |query| answer(&map, query).scenery.flood.unwrap().get((0, 2));
    assert_eq!(tick(query.clone()), None);
    assert_eq!(tick(query.hazard_passes([Passes::Goals])), Some(4));
}

#[test]
fn with_keys_there_is_no_time_to_spare_and_locks_are_no_doors() {
    let mut map = Map::new(2, 4).unwrap();
    map.set_lock((0, 2), Key::new(0).unwrap()).unwrap();
    map.set_cost((0, 1), 2.0).unwrap();
    let query = Query::new().start((0, 0)).goal((0, 1)).source((1, 3));
    let scenery = answer(&map, query).scenery;
    assert!(scenery.cost.is_some() && scenery.spare.is_none() && scenery.doors.is_none());
}
