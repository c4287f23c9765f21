//! The best route, by moves, doors or cost.

use gridrun::{Map, Query, Route, StepKind, check};

use super::engines::Engines;
use super::expected::expected;
use super::no_way;
use super::tolerance::Tolerance;
use crate::reference::{Effort, Reference};
use crate::{Instance, plain};

impl Engines {
    /// The number, the route, and the reason where there is none.
    pub fn route(&mut self, instance: &Instance) {
        self.route_on(&instance.map(), instance);
    }

    /// As [`Self::route`], on a map that is the instance's.
    pub fn route_on(&mut self, map: &Map, instance: &Instance) {
        let query = instance.query();
        let number = self.unanimous(instance, |searcher| match instance.cost_rules {
            Some(_) => searcher.cost(map, &query),
            None => Ok(searcher.moves(map, &query)?.map(|moves| moves as f64)),
        });
        let outcome = self.unanimous(instance, |searcher| searcher.route_or_no_way(map, &query));
        match (number, outcome, least_effort(instance)) {
            (Some(number), Ok(route), Some(effort)) => {
                let is_same = Tolerance::of(instance).admits(number, route.cost());
                assert!(is_same, "{number} for {route:?} on\n{instance}");
                check_replay(map, &query, instance, &route);
                check_effort(instance, &route, effort);
            }
            (None, Err(no_way), None) => no_way::check(instance, &no_way),
            (number, outcome, effort) => {
                panic!("{number:?} and {outcome:?}, but not {effort:?}, on\n{instance}")
            }
        }
    }
}

fn least_effort(instance: &Instance) -> Option<Effort> {
    let by_reference = || Reference::new(instance).best();
    let by_plain = || {
        let (moves, doors) = plain::route(&instance.walled())?;
        Some((doors.unwrap_or(0), moves.into()))
    };
    expected(instance, by_plain, by_reference)
}

fn check_replay(map: &Map, query: &Query, instance: &Instance, route: &Route) {
    let tolerance = Tolerance::of(instance);
    let start = route.cells()[0];
    let replay = check::steps(map, query, start, route.steps());
    let is_right = replay.as_ref().is_ok_and(|replay| {
        replay.doors == route.doors() && tolerance.admits(replay.cost, route.cost())
    });
    assert!(is_right, "{replay:?} for {route:?} on\n{instance}");
    let at_start = instance.extras.keys.get(&start).copied();
    assert!(
        route.keys_at_start().iter().eq(at_start),
        "the keys of {route:?} on\n{instance}"
    );

    let moves = route.steps().filter(|step| step.kind != StepKind::Wait);
    let arrivals = moves.map(|step| (step.to, step.time));
    let arrivals = [(start, instance.start_time.into())]
        .into_iter()
        .chain(arrivals);
    let views = route.cells().iter().copied().zip(route.times());
    let is_same = views.eq(arrivals) && route.moves() as usize + 1 == route.cells().len();
    assert!(is_same, "the cells and times of {route:?} on\n{instance}");

    // The route is the best, so no other reading of its cells is cheaper.
    let of_cells = check::cost(map, query, route.cells());
    let is_same = of_cells.is_ok_and(|cost| tolerance.admits(cost, route.cost()));
    assert!(
        is_same,
        "{of_cells:?} for the cells of {route:?} on\n{instance}"
    );
}

fn check_effort(instance: &Instance, route: &Route, (doors, total): Effort) {
    let end = route.cells()[route.cells().len() - 1];
    let price = match instance.prices() {
        [] => 0.0,
        _ => Reference::new(instance).price(end),
    };
    let tolerance = Tolerance::of(instance).beside(instance.prices().iter().copied());
    let is_best = tolerance.admits(route.cost() + price, total)
        && (!instance.fewest_doors || route.doors().len() == doors as usize);
    assert!(
        is_best,
        "{route:?}, and not {total} with {doors} doors, on\n{instance}"
    );
}
