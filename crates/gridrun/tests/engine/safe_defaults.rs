//! Doubt never turns into "safe": gaps, grown walls, markers of no data, ties, and the way to take.

use gridrun::{
    Cell, Corners, CostKind, Deadlines, Directions, Error, FieldKind, Map, Minimize, NoData,
    Quantity, Query, Searcher, Terrain, check,
};

const NEVER: f64 = f64::INFINITY;

/// With the marks `S`, `G` and `*`.
fn level(rows: &[&str]) -> (Map, Query) {
    let mut query = Query::new();
    let map = Map::from_fn(rows.len(), rows[0].len(), |row, col| {
        let (glyph, before) = (rows[row].as_bytes()[col], query.clone());
        query = match glyph {
            b'S' => before.start((row, col)),
            b'G' => before.goal((row, col)),
            b'*' => before.source((row, col)),
            _ => before,
        };
        match glyph {
            b'#' => Terrain::Wall,
            b'+' => Terrain::Door,
            _ => Terrain::Floor,
        }
    });
    (map.unwrap(), query)
}

fn cost(map: &Map, query: &Query) -> Option<f64> {
    Searcher::new().cost(map, query).unwrap()
}

fn read(times: &[f64], nodata: NoData) -> Result<Vec<f64>, Error> {
    let deadlines = Deadlines::with_nodata(1, times.len(), times, nodata)?;
    Ok(deadlines.as_slice().to_vec())
}

#[test]
fn no_diagonal_passes_between_two_flooded_cells() {
    let (map, query) = level(&["S*", "*G"]);
    let eight = query.directions(Directions::Eight);
    let slip = [Cell::new(0, 0), Cell::new(1, 1)];
    for query in [
        eight.clone(),
        eight.clone().dash(3),
        eight.minimize(Minimize::Cost),
    ] {
        assert_eq!(cost(&map, &query), None);
        let violation = check::route(&map, &query, &slip).unwrap_err();
        assert_eq!(violation.rule, check::Rule::PassesOpenCell);
        assert!(cost(&map, &query.corners(Corners::Cut)).is_some());
    }
}

#[test]
fn a_diagonal_has_to_end_before_the_later_cell_beside_it_closes() {
    let (map, query) = level(&["S.", ".G"]);
    let rules = query.directions(Directions::Eight).diagonal(1.5);
    let deadlines = Deadlines::new(2, 2, &[NEVER, 0.0, 4.0, NEVER]).unwrap();
    let query = rules.deadlines(deadlines);
    assert_eq!(cost(&map, &query.clone().start_time(2)), Some(1.5));
    // The straight way round is still open.
    assert_eq!(cost(&map, &query.clone().start_time(2.5)), Some(2.0));
    let spare = Searcher::new().cost_field(&map, &query, CostKind::Spare);
    assert_eq!(spare.unwrap().get((0, 0)), Some(3.0));
}

#[test]
fn grown_walls_do_not_keep_the_hazard_out() {
    let (mut map, query) = level(&[
        "...............",
        ".S...........G.",
        "...............",
        "#######.#######",
        ".......*.......",
    ]);
    let flood = |map: &Map| Searcher::new().field(map, &query, FieldKind::Flood);
    let before = flood(&map).unwrap();
    map.grow_walls(1.0).unwrap();
    assert_eq!(flood(&map), Ok(before.clone()));
    assert_eq!(cost(&map, &query), None);
    assert_eq!(cost(&map, &query.clone().minimize(Minimize::Cost)), None);

    // A cost that comes and goes leaves the slit as it was, and a wall that is set plugs it.
    map.set_cost((3, 7), NEVER).unwrap();
    assert_eq!(cost(&map, &query), Some(12.0));
    map.set_cost((3, 7), 1.0).unwrap();
    assert_eq!(
        (map.get((3, 7)), flood(&map)),
        (Some(Terrain::Wall), Ok(before))
    );
    map.set((3, 7), Terrain::Wall).unwrap();
    assert_eq!(cost(&map, &query), Some(12.0));
}

#[test]
fn negative_deadlines_mean_never_only_as_one_usual_marker() {
    let least_single = f64::from(f32::MIN);
    for marker in [
        -1.0,
        -99.0,
        -999.0,
        -9999.0,
        -32768.0,
        -1e30,
        least_single,
        -NEVER,
    ] {
        let times = read(&[marker, 2.0, marker], NoData::Usual);
        assert_eq!(times, Ok(vec![NEVER, 2.0, NEVER]));
    }
    assert_eq!(read(&[-1e30, -3.4e38], NoData::Usual), Ok(vec![NEVER; 2]));
    for times in [[5.0, -3.5, -1.0], [-1.0, -2.0, -3.0], [-9999.0, -1.0, 0.0]] {
        let Err(Error::NegativeDeadline { cell, time, .. }) = read(&times, NoData::Usual) else {
            panic!("{times:?} was read");
        };
        assert_eq!((cell, time), (Cell::new(0, 1), times[1]));
    }
}

#[test]
fn with_nodata_other_negative_deadlines_have_passed() {
    let times = [-1.0, 0.0, -3.5, f64::NAN];
    assert_eq!(
        read(&times, NoData::Nothing),
        Ok(vec![-1.0, 0.0, -3.5, NEVER])
    );
    assert_eq!(
        read(&times, NoData::Value(0.0)),
        Ok(vec![-1.0, NEVER, -3.5, NEVER])
    );
    let single = Deadlines::with_nodata(1, 1, &[1e20f32], NoData::Value(1e20)).unwrap();
    assert_eq!(single.get((0, 0)), None);
    assert_eq!(
        read(&[f32::MIN.into()], NoData::Value(-3.40282e38)),
        Ok(vec![NEVER])
    );

    let (map, query) = level(&["S..G"]);
    for (passed, short_by) in [(-3.5, -4.5), (-NEVER, -1e150)] {
        let past = Deadlines::with_nodata(1, 4, &[50.0, passed, 9.0, 40.0], NoData::Nothing);
        let query = query.clone().deadlines(past.unwrap());
        assert_eq!(cost(&map, &query), None);
        let spare = Searcher::new().cost_field(&map, &query, CostKind::Spare);
        assert_eq!(spare.unwrap().get((0, 0)), Some(short_by));
    }
}

#[test]
fn zero_for_dry_land_is_refused_in_time_to_spare() {
    let (map, query) = level(&["S..G"]);
    let spare = |nodata| {
        let deadlines = Deadlines::with_nodata(1, 4, &[0, 0, 5, 0], nodata).unwrap();
        let query = query.clone().deadlines(deadlines);
        let field = Searcher::new().cost_field(&map, &query, CostKind::Spare)?;
        Ok(field.as_slice().to_vec())
    };
    assert_eq!(spare(NoData::Usual), Err(Error::GoalsClosed));
    assert_eq!(spare(NoData::Nothing), Ok(vec![-3.0, -2.0, -1.0, 0.0]));
    assert_eq!(spare(NoData::Value(0.0)), Ok(vec![3.0, 4.0, 5.0, NEVER]));
}

#[test]
fn fill_values_are_no_value_however_they_were_rounded() {
    let written = [
        3.402_823_466_385_288_6e38,
        3.40282e38,
        3.4e38,
        9.96921e36,
        9.97e36,
        1e37,
    ];
    let as_singles = written.map(|number| f64::from(number as f32));
    for fill in written.into_iter().chain(as_singles) {
        let mut map = Map::from_costs(1, 3, &[2.0, fill, 1e38]).unwrap();
        let costs = |map: &Map| [0, 1, 2].map(|col| map.cost((0, col)));
        assert_eq!(costs(&map), [Some(2.0), None, Some(1e38)]);
        map.set_cost((0, 0), fill).unwrap();
        assert_eq!(costs(&map), [None, None, Some(1e38)]);
        assert_eq!(read(&[fill], NoData::Usual), Ok(vec![NEVER]));
    }
}

#[test]
fn a_tie_is_too_late_at_any_start_time() {
    // Wide enough to be swept, and not only walked cell by cell.
    const SIDE: usize = 40;
    let decimal = |hundredths: u64| hundredths as f64 / 100.0;
    let last = Cell::from((SIDE - 1, SIDE - 1));
    let mut searcher = Searcher::new();
    for start in [
        0,
        7,
        60_010,
        8_640_000,
        8_640_033,
        170_000_000_000,
        1_000_000_000_005,
    ] {
        for step in [1, 2, 7, 30, 110] {
            let walk = step * 2 * (SIDE as u64 - 1);
            let mut costs = vec![decimal(step); SIDE * SIDE];
            costs[0] = 9.0;
            let map = Map::from_costs(SIDE, SIDE, &costs).unwrap();
            let closing_at = |hundredths| {
                let times = vec![decimal(hundredths); SIDE * SIDE];
                let deadlines = Deadlines::new(SIDE, SIDE, &times).unwrap();
                let query = Query::new().start((0, 0)).goal(last).deadlines(deadlines);
                query.start_time(decimal(start))
            };
            let (tie, in_time) = (closing_at(start + walk), closing_at(start + walk + 1));
            assert_eq!(searcher.cost(&map, &tie), Ok(None), "{start} + {walk}");
            let route = searcher.route(&map, &in_time).unwrap().unwrap();
            assert_eq!(route.times().next(), Some(decimal(start)));
            assert!(check::route(&map, &in_time, route.cells()).is_ok());
            assert!(
                check::route(&map, &tie, route.cells()).is_err(),
                "{start} + {walk}"
            );
            let spare = searcher.cost_field(&map, &tie, CostKind::Spare).unwrap();
            assert_eq!(spare.route_leaving((0, 0), decimal(start)), Ok(None));
            if start < 200_000_000_000 {
                assert_eq!(spare.get((0, 0)), Some(decimal(start)), "{start} + {walk}");
            }
        }
    }
}

#[test]
fn a_start_time_is_any_number_where_cost_is_minimised() {
    let (map, query) = level(&["S.G", "...", ".*."]);
    let costs = query.clone().minimize(Minimize::Cost).hazard_delay(1);
    assert_eq!(cost(&map, &costs.clone().start_time(1.5)), Some(2.0));
    assert_eq!(cost(&map, &costs.clone().start_time(2.0 - 1e-15)), None);
    assert_eq!(cost(&map, &costs.clone().start_time(1e20)), None);
    let refusal = Err(Error::OutOfRange(Quantity::StartTime));
    for bad in [
        query.start_time(0.5),
        costs.clone().start_time(-1),
        costs.start_time(f64::NAN),
    ] {
        assert_eq!(Searcher::new().cost(&map, &bad), refusal);
    }
}

#[test]
fn time_to_spare_gives_the_quickest_way_that_is_safe_then() {
    let (map, query) = level(&["G.....G"]);
    let times = [4.0, NEVER, NEVER, NEVER, NEVER, NEVER, 20.0];
    let query = query.deadlines(Deadlines::new(1, 7, &times).unwrap());
    let spare = Searcher::new()
        .cost_field(&map, &query, CostKind::Spare)
        .unwrap();
    let exit = |way: Option<Vec<Cell>>| Some(way?.last()?.col);
    assert_eq!(exit(spare.route_from((0, 1))), Some(0));
    let exits = [2.5, 3.0, 15.0].map(|time| exit(spare.route_leaving((0, 1), time).unwrap()));
    assert_eq!(exits, [Some(0), Some(6), None]);
    assert_eq!(spare.owner((0, 1)), Some(Cell::new(0, 6)));
}

#[test]
fn of_equally_near_cells_no_way_names_the_cheapest_to_reach() {
    let (map, query) = level(&[".....", ".###.", ".#G#.", ".###.", "....."]);
    let nearest = |query: Query| {
        let no_way = Searcher::new().why_no_route(&map, &query).unwrap();
        no_way.map(|no_way| no_way.nearest.into())
    };
    assert_eq!(nearest(query.clone().start((4, 2))), Some((4, 2)));
    assert_eq!(nearest(query.clone().start((3, 4))), Some((2, 4)));
    // Two are as cheap, so reading order decides.
    assert_eq!(
        nearest(query.minimize(Minimize::Cost).start((4, 4))),
        Some((2, 4))
    );
}

#[test]
fn a_tiny_shortfall_keeps_its_digits() {
    let map = Map::from_costs(1, 3, &[1.0, 2.1e-9, 1.0]).unwrap();
    let deadlines = Deadlines::with_nodata(1, 3, &[9.0, 0.0, NEVER], NoData::Nothing).unwrap();
    let query = Query::new().goal((0, 2)).deadlines(deadlines);
    let spare = Searcher::new().cost_field(&map, &query, CostKind::Spare);
    assert_eq!(spare.unwrap().get((0, 0)), Some(-2.1e-9));
}
