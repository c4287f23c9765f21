//! What the comparison with the reference solvers does not see: errors, limits and views.

use gridrun::unstable::Search;
use gridrun::{
    Cell, Closure, CostKind, Deadlines, Error, KNIGHT, Key, Map, Mark, Passes, Quantity, Query,
    Searcher, Space, Steps,
};

use crate::common::map;

fn cells(pairs: &[(i64, i64)]) -> Vec<Cell> {
    pairs.iter().map(Cell::from).collect()
}

#[test]
fn numbers_out_of_range_are_errors() {
    let (map, mut searcher) = (map(&["..."]), Searcher::new());
    let query = || Query::new().start((0, 0)).goal((0, 2));
    let (cell, from, until) = (Cell::new(0, 1), 2.0, 1.0);
    for (query, quantity) in [
        (query().steps([]), Quantity::Steps),
        (query().steps([(0, 0)]), Quantity::Steps),
        (
            query().steps((1..=256).map(|col| (0, col))),
            Quantity::Steps,
        ),
        (query().turn_cost(-1.0), Quantity::TurnCost),
        (query().turn_cost(f64::NAN), Quantity::TurnCost),
        (query().size(0), Quantity::Size),
        (
            query().closures([Closure { cell, from, until }]),
            Quantity::Closure,
        ),
    ] {
        assert_eq!(
            searcher.cost(&map, &query),
            Err(Error::OutOfRange(quantity))
        );
    }
}

#[test]
fn extreme_steps_and_sizes_do_not_overflow() {
    let (map, mut searcher) = (map(&["...", "..."]), Searcher::new());
    let query = Query::new().start((0, 0)).goal((0, 2));
    let vast = query.clone().steps([(i64::MIN, i64::MAX), (0, 2)]);
    assert_eq!(searcher.moves(&map, &vast), Ok(Some(1)));
    assert!(map.neighbours((0, 0), &vast).eq([Cell::new(0, 2)]));
    let giant = query.size(u32::MAX);
    let error = searcher.moves(&map, &giant).unwrap_err();
    assert!(matches!(
        error,
        Error::NoRoom {
            mark: Mark::Start,
            ..
        }
    ));
    assert_eq!(map.neighbours((i64::MAX, i64::MAX), &giant).count(), 0);
}

#[test]
fn one_goal_with_room_is_enough() {
    let (map, mut searcher) = (map(&["....", "...."]), Searcher::new());
    let large = Query::new().start((0, 0)).size(2).goal((1, 3));
    let error = searcher.moves(&map, &large).unwrap_err();
    assert!(matches!(
        error,
        Error::NoRoom {
            mark: Mark::Goal,
            ..
        }
    ));
    assert_eq!(searcher.moves(&map, &large.goal((0, 2))), Ok(Some(2)));
}

#[test]
fn goals_that_could_flood_need_no_source() {
    let query = Query::new().start((0, 0)).goal((0, 2));
    let query = query.hazard_passes([Passes::Goals]);
    assert_eq!(Searcher::new().moves(&map(&["..."]), &query), Ok(Some(2)));
}

#[test]
fn waypoints_tell_apart_leaps_that_lean_the_same_way() {
    let query = Query::new().start((0, 0)).goal((3, 3)).steps(KNIGHT);
    let route = Searcher::new().route(&Map::new(4, 4).unwrap(), &query);
    assert_eq!(route.unwrap().unwrap().waypoints().count(), 3);
}

#[test]
fn neighbours_follow_barriers_and_links() {
    let mut map = map(&["...", "..."]);
    map.set_barrier((0, 0), (0, 1), true).unwrap();
    map.set_link((0, 0), (1, 2), None).unwrap();
    let around = |cell, rules: Query| map.neighbours(cell, &rules).collect::<Vec<_>>();
    assert_eq!(around((0, 0), Query::new()), cells(&[(1, 0), (1, 2)]));
    assert_eq!(around((0, 1), Query::new().size(2)), cells(&[(0, 0)]));
}

#[test]
fn a_list_of_goals_is_held_to_the_memory_limit() {
    const LIMIT: u64 = 1 << 20;
    // The outside's 60,000 cells take more than the limit as seeds, while a table of all cells fits.
    let (map, query) = (Map::new(1, 30_000).unwrap(), Query::new().to_outside());
    let field = Searcher::new()
        .memory_limit(LIMIT)
        .cost_field(&map, &query, CostKind::ToGoal);
    assert!(matches!(
        field,
        Err(Error::MemoryLimit { limit: LIMIT, .. })
    ));
}

#[test]
fn many_keys_meet_the_memory_limit() {
    let mut map = Map::new(30, 30).unwrap();
    for key in (0..Key::COUNT).filter_map(Key::new) {
        map.set_key((key.kind(), 0), key).unwrap();
        map.set_lock((key.kind(), 29), key).unwrap();
    }
    let mut searcher = Searcher::new().memory_limit(1 << 20);
    let field = searcher.cost_field(&map, &Query::new().start((15, 15)), CostKind::FromStart);
    assert!(matches!(field, Err(Error::MemoryLimit { .. })));
}

/// Counts up to 9 by steps that take `time`, and says that it has `count` states.
struct Faulty {
    time: f64,
    count: usize,
}

impl Space for Faulty {
    type State = usize;
    type Time = f64;

    fn starts(&self, steps: &mut impl Steps<Self>) {
        steps.add(0, 0.0);
    }

    fn steps(&self, state: usize, time: f64, steps: &mut impl Steps<Self>) {
        steps.add(state + 1, time + self.time);
    }

    fn is_goal(&self, state: usize) -> bool {
        state == 9
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.count)
    }

    fn index(&self, state: usize) -> usize {
        state
    }
}

#[test]
fn a_faulty_space_is_an_error_and_leaves_the_searcher_sound() {
    let mut searcher = Searcher::new();
    let mut time_of = |time, count| {
        Ok(searcher
            .search(&Faulty { time, count })?
            .map(|path| path.time()))
    };
    assert_eq!(time_of(-1.0, 10), Err(Error::BackInTime));
    assert_eq!(time_of(f64::NAN, 10), Err(Error::BackInTime));
    assert_eq!(time_of(1.0, 5), Err(Error::StateIndex));
    assert_eq!(time_of(2.0, 10), Ok(Some(18.0)));
    assert_eq!(time_of(f64::INFINITY, 10), Ok(None));
    // A table that would pass the limit gives way to a hash map.
    assert_eq!(time_of(2.0, usize::MAX), Ok(Some(18.0)));
}

#[test]
fn a_turn_lets_the_runner_leave_a_closing_cell_sooner() {
    let deadlines = Deadlines::new(2, 3, &[-1, -1, -1, -1, 6, -1]).unwrap();
    let query = Query::new().start((1, 0)).goal((1, 2)).turn_cost(1.0);
    let query = query
        .deadlines(deadlines)
        .closures(Closure::new((1, 2), 0.0, 7.0));
    assert_eq!(
        Searcher::new().cost(&map(&["..#", "..."]), &query),
        Ok(Some(7.0))
    );
}

#[test]
fn keys_that_no_route_needs_are_not_searched() {
    let mut map = Map::new(30, 30).unwrap();
    for key in (0..12).filter_map(Key::new) {
        map.set_key((key.kind(), 0), key).unwrap();
        map.set_lock((key.kind(), 29), key).unwrap();
    }
    let (query, mut searcher) = (Query::new().start((15, 15)).goal((29, 29)), Searcher::new());
    assert_eq!(searcher.moves(&map, &query), Ok(Some(28)));
    map.set_lock((29, 29), Key::new(25).unwrap()).unwrap();
    assert_eq!(searcher.moves(&map, &query), Ok(None));
    let ran = searcher.take_searches();
    assert!(!ran.has(Search::KeyStops) && !ran.has(Search::General));
}

#[test]
fn moves_alone_are_counted_past_links_and_barriers() {
    // The walk to the link has a barrier to go round, and the one after it has none.
    let mut map = map(&["...#...", "...#..."]);
    map.set_barrier((0, 0), (0, 1), true).unwrap();
    map.set_link((0, 2), (0, 4), None).unwrap();
    let query = Query::new().start((0, 0)).goal((0, 6));
    assert_eq!(Searcher::new().moves(&map, &query), Ok(Some(7)));
}
