//! The least cost, and its route.

use gridrun::{Map, Route, check};

use super::tolerance::Tolerance;
use super::ways::Way;
use super::{Engines, no_way};
use crate::Instance;
use crate::dijkstra::Graph;

impl Engines {
    /// The cost, the route, and the reason where there is none. `map` is the instance's.
    pub fn cheapest(&mut self, map: &Map, instance: &Instance) {
        let (query, graph) = (instance.query(), Graph::new(instance));
        let mut answers = Vec::new();
        for (_, searcher) in &mut self.0 {
            let cost = searcher.cost(map, &query).unwrap();
            answers.push((cost, searcher.route_or_no_way(map, &query).unwrap()));
        }
        let is_unanimous = answers.iter().all(|answer| *answer == answers[0]);
        assert!(is_unanimous, "back ends give {answers:?} on\n{instance}");
        match (&answers[0], graph.best_total(instance.max_doors)) {
            ((Some(cost), Ok(route)), Some(total)) => {
                let doors = check::route(map, &query, route.cells());
                assert_eq!(
                    doors.as_deref(),
                    Ok(route.doors()),
                    "{route:?} on\n{instance}"
                );
                let replayed = check::cost(map, &query, route.cells()).unwrap();
                for cost in [*cost, replayed] {
                    let is_same = Tolerance::of(instance).admits(cost, route.cost());
                    assert!(is_same, "{cost} for {route:?} on\n{instance}");
                }
                check_route(instance, &graph, route, total);
            }
            ((None, Err(no_way)), None) => no_way::check_for_costs(instance, &graph, no_way),
            (answer, total) => panic!("{answer:?}, and not {total:?}, on\n{instance}"),
        }
    }
}

fn check_route(instance: &Instance, graph: &Graph, route: &Route, best_total: f64) {
    let tolerance = Tolerance::of(instance);
    let way = Way::new(instance, graph, route.cells());
    let total = route.cost() + graph.prices[way.end()];
    let is_best = tolerance.beside(&graph.prices).admits(total, best_total);
    assert!(is_best, "{route:?}, and not {best_total}, on\n{instance}");
    assert_eq!(route.times().len(), way.arrivals.len());
    for (time, (_, cost)) in route.times().zip(way.arrivals) {
        let is_right = tolerance.admits(time, f64::from(instance.start_time) + cost);
        assert!(is_right, "the times of {route:?} on\n{instance}");
    }
}
