//! When a batch prepares its map.

use std::f64::consts::SQRT_2;
use std::time::{Duration, Instant};

use gridrun::{Cell, Corners, Directions, Map, Minimize, PreparedMap, Query, Searcher, Subject};

/// A batch tries one of so many queries, and at most [`MOST_TRIALS`].
const QUERIES_PER_TRIAL: usize = 32;
const MOST_TRIALS: usize = 24;
/// About the most that preparing takes, so that a batch seldom loses by it.
const TIME_PER_CORNER: Duration = Duration::from_micros(16);
const TIME_PER_EDGE: Duration = Duration::from_nanos(300);
const CELLS_PER_MICROSECOND: usize = 1000;

/// The prepared map, if some of the queries show that it would answer them all sooner.
pub fn if_it_pays(
    searcher: &mut Searcher,
    map: &Map,
    rules: &Query,
    ends: impl ExactSizeIterator<Item = (Cell, Cell)>,
    threads: usize,
) -> Option<PreparedMap> {
    let count = ends.len();
    let trials = MOST_TRIALS.min(count / QUERIES_PER_TRIAL);
    let refusal = (map.rules() | rules.rules()).check(Subject::Prepared);
    if trials == 0 || refusal.is_err() || !gives_the_same_digits(map, rules) {
        return None;
    }
    let (corners, edges) = PreparedMap::graph_size(map, rules)?;
    let for_graph = TIME_PER_CORNER
        .mul_f64(corners as f64)
        .max(TIME_PER_EDGE.mul_f64(edges as f64));
    let for_cells = Duration::from_micros((map.rows() * map.cols() / CELLS_PER_MICROSECOND) as u64);
    let preparing = for_graph + for_cells;

    let sample: Vec<_> = ends.step_by(count / trials).collect();
    let unprepared = time_of(&sample, |start, goal| {
        drop(searcher.cost(map, &rules.clone().start(start).goal(goal)))
    });
    let share = count as f64 / (sample.len() * threads) as f64;
    if unprepared.mul_f64(share) < preparing {
        return None;
    }
    let prepared = searcher
        .prepare_without_trials(map.try_clone().ok()?, rules)
        .ok()?;
    // On open ground a search may be as quick as it gets.
    let time = time_of(&sample, |start, goal| {
        drop(prepared.cost(searcher, start, goal))
    });
    (time < unprepared).then_some(prepared)
}

/// What is printed must not depend on a clock. Where ways of other steps tie, or where a search adds
/// its steps one by one, the last digit might.
fn gives_the_same_digits(map: &Map, rules: &Query) -> bool {
    let is_whole = rules.objective(map) != Minimize::Cost
        || rules.get_directions() == Directions::Four
        || rules.get_diagonal() == 1.0;
    is_whole || (rules.get_diagonal() == SQRT_2 && rules.get_corners() == Corners::Keep)
}

fn time_of(sample: &[(Cell, Cell)], mut ask: impl FnMut(Cell, Cell)) -> Duration {
    // The first query also pays for the searcher's tables.
    ask(sample[0].0, sample[0].1);
    let start = Instant::now();
    sample.iter().for_each(|&(start, goal)| ask(start, goal));
    start.elapsed()
}
