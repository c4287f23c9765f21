//! No number makes a search for a least cost panic, hang or break a rule.

use gridrun::{
    Cell, Charge, CostField, CostKind, Deadlines, Directions, Error, Map, Minimize, Query,
    Searcher, Terrain, check,
};

/// More than one tile each way.
const SIDE: usize = 34;
const CELLS: usize = SIDE * SIDE;
const FAR_CORNER: (usize, usize) = (SIDE - 1, SIDE - 1);
const TINIEST: f64 = f64::from_bits(1);
const LARGEST: f64 = 1e150;
const NUMBERS: [f64; 5] = [-0.0, TINIEST, 1.0, 1e140, LARGEST];

/// The two numbers in an irregular pattern.
fn mixed(pair: [f64; 2]) -> Vec<f64> {
    let is_second = |index: usize| index.count_ones().is_multiple_of(3);
    (0..CELLS)
        .map(|index| pair[usize::from(is_second(index))])
        .collect()
}

/// No costs and each pair of numbers as costs, each with a door in the middle.
fn maps() -> Vec<(Option<[f64; 2]>, Map)> {
    let pairs = NUMBERS
        .into_iter()
        .flat_map(|low| NUMBERS.map(|high| [low, high]));
    let pairs = pairs.filter(|[low, high]| low <= high).map(Some);
    let with_costs = |pair: Option<[f64; 2]>| {
        let mut map = Map::new(SIDE, SIDE).unwrap();
        if let Some(pair) = pair {
            map.set_costs(&mixed(pair)).unwrap();
            map.set((SIDE / 2, SIDE / 2), Terrain::Door).unwrap();
        }
        (pair, map)
    };
    pairs.chain([None]).map(with_costs).collect()
}

fn queries() -> Vec<Query> {
    let four = Query::new()
        .minimize(Minimize::Cost)
        .start((0, 0))
        .goal(FAR_CORNER);
    let eight = || four.clone().directions(Directions::Eight);
    let deadlines = |pair| Deadlines::new(SIDE, SIDE, &mixed(pair)).unwrap();
    let late_flood = || eight().source((0, 9)).hazard_delay(u32::MAX);
    vec![
        four.clone(),
        eight(),
        eight().charge(Charge::Mean).to_outside(),
        eight().cell_size(1e-100),
        eight().cell_size(1e100).diagonal(2.0),
        eight().max_doors(u32::MAX),
        eight().priced_goal((5, 31), LARGEST),
        eight()
            .priced_goal((5, 31), -LARGEST)
            .priced_goal((31, 5), LARGEST),
        eight().deadlines(deadlines([-0.0, TINIEST])),
        eight()
            .deadlines(deadlines([LARGEST, f64::NAN]))
            .start_time(u32::MAX),
        late_flood().start_time(u32::MAX).hazard_speed(1, u32::MAX),
        late_flood().cell_size(1e-100).hazard_speed(u32::MAX, 1),
        late_flood().cell_size(1e100),
    ]
}

fn assert_ways_end(field: &CostField, case: &str) {
    assert!(
        !field.as_slice().iter().any(|value| value.is_nan()),
        "{case}"
    );
    for (cell, _) in field.reached().step_by(SIDE + 1) {
        let mut way = std::iter::successors(Some(cell), |&cell| field.next_step(cell));
        assert_eq!(way.nth(CELLS), None::<Cell>, "{case}");
    }
}

#[test]
fn routes_keep_the_rules() {
    let mut searcher = Searcher::new();
    for (costs, map) in maps() {
        for query in queries() {
            let case = format!("costs {costs:?}, {query:?}");
            let cost = searcher.cost(&map, &query).unwrap();
            let route = searcher.route_or_no_way(&map, &query).unwrap().ok();
            assert_eq!(cost.is_some(), route.is_some(), "{case}");
            if let Some(route) = route {
                assert!(route.cost() >= 0.0, "{case}");
                assert_eq!(
                    check::route(&map, &query, route.cells()).err(),
                    None,
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn fields_hold_numbers_and_their_ways_end() {
    let mut searcher = Searcher::new();
    for (costs, map) in maps() {
        for query in queries() {
            let limited =
                [-0.0, f64::MAX, f64::NEG_INFINITY].map(|most| query.clone().within(most));
            for query in limited.iter().chain([&query]) {
                for kind in [CostKind::FromStart, CostKind::ToGoal, CostKind::Spare] {
                    match searcher.cost_field(&map, query, kind) {
                        Ok(field) => assert_ways_end(
                            &field,
                            &format!("{kind:?}, costs {costs:?}, {query:?}"),
                        ),
                        Err(error) => assert!(
                            matches!(error, Error::Conflict(_) | Error::GoalsClosed),
                            "{error}"
                        ),
                    }
                }
            }
        }
    }
}

#[test]
fn the_largest_start_time_rounds_no_cost_away() {
    let nearly_one = 1.0 - 1e-9;
    let map = Map::from_costs(1, 2, &[1.0, nearly_one]).unwrap();
    let one_tick_later = f64::from(u32::MAX) + 1.0;
    let deadlines = Deadlines::new(1, 2, &[one_tick_later; 2]).unwrap();
    let query = Query::new()
        .start((0, 0))
        .goal((0, 1))
        .deadlines(deadlines)
        .start_time(u32::MAX);
    let route = Searcher::new().route(&map, &query).unwrap().unwrap();
    assert_eq!(check::cost(&map, &query, route.cells()), Ok(nearly_one));
}

#[test]
fn numbers_whose_sums_could_overflow_are_refused() {
    let refusal = Err(gridrun::Error::OutOfRange(gridrun::Quantity::TableEntry));
    let mut map = Map::from_costs(1, 3, &[1e150, 1e150, f64::INFINITY]).unwrap();
    let before = map.clone();
    assert_eq!(map.set_costs(&[1.0, -1.0, f64::MAX]), refusal);
    assert_eq!(map.set_cost((0, 2), 2e150), refusal);
    assert_eq!(map, before);
    assert_eq!(gridrun::Deadlines::new(1, 1, &[1e308]).map(drop), refusal);
    let query = Query::new().goal((0, 1)).cell_size(1e100);
    let mut searcher = Searcher::new();
    assert_eq!(
        searcher.cost(&map, &query.clone().start((0, 0))),
        Ok(Some(1e150 * 1e100))
    );
    let spare = searcher.cost_field(&map, &query, CostKind::Spare).unwrap();
    assert_eq!(spare.get((0, 0)), Some(f64::INFINITY));
}

#[test]
fn a_tie_in_decimals_is_a_tie() {
    let mut searcher = Searcher::new();
    for (size, steps, deadline) in [(0.1, 10, 1), (0.8, 5, 4), (0.8, 10, 11), (0.3, 70, 22)] {
        let (rows, cols) = (8, steps + 1);
        let map = Map::new(rows, cols).unwrap();
        let deadlines = Deadlines::new(rows, cols, &vec![deadline; rows * cols]).unwrap();
        let way = Query::new().start((0, 0)).goal((0, steps)).cell_size(size);
        let cost = (size * steps as f64).round();
        let reach = searcher.cost_field(&map, &way.clone().within(cost), CostKind::FromStart);
        assert!(reach.unwrap().get((0, steps)).is_some(), "{size} x {steps}");
        let query = way.deadlines(deadlines);
        let spare = searcher.cost_field(&map, &query, CostKind::Spare).unwrap();
        let tie = f64::from(deadline) - cost;
        assert_eq!(spare.get((0, 0)), Some(tie), "{size} x {steps}");
        assert_eq!(
            searcher.cost(&map, &query.start_time(tie as u32)),
            Ok(None),
            "{size} x {steps}"
        );
    }
}
