//! A prepared map: its costs and its routes.

use gridrun::{Cell, Searcher, Terrain, check};

use super::engines::Engines;
use super::tolerance::Tolerance;
use crate::reference::Reference;
use crate::{Instance, Rng};

impl Engines {
    /// From the instance's one start to so many goals. It has plain rules, and no other mark.
    pub fn prepared(&mut self, instance: &Instance, goals: usize, rng: &mut Rng) {
        let start = instance.cell(instance.starts[0]);
        let rules = instance.query().without_marks();
        let prepare = match rng.percent(80) {
            true => Searcher::prepare_without_trials,
            false => Searcher::prepare,
        };
        let prepared = prepare(&self.0[0].1, instance.map(), &rules).unwrap();
        let costs = Reference::new(instance).earliest();
        let is_right = |found: Option<f64>, goal: Cell| {
            Tolerance::of(instance).admits(found.unwrap_or(f64::INFINITY), costs[goal])
        };
        let places = (0..goals).map(|_| rng.below(instance.cells.len()));
        for goal in places.filter(|&goal| instance.cells[goal] != Terrain::Wall) {
            let goal = instance.cell(goal);
            for (name, searcher) in &mut self.0 {
                let cost = prepared.cost(searcher, goal, start).unwrap();
                assert!(
                    is_right(cost, goal),
                    "{name}: {cost:?} from {goal} on\n{instance}"
                );
                let route = prepared.route(searcher, start, goal).unwrap();
                let cost = route.as_ref().map(|route| route.cost());
                assert!(
                    is_right(cost, goal),
                    "{name}: {route:?} to {goal} on\n{instance}"
                );
                let Some(route) = route else { continue };
                let query = rules.clone().start(start).goal(goal);
                let doors = check::route(prepared.map(), &query, route.cells());
                assert_eq!(
                    doors.as_deref(),
                    Ok(route.doors()),
                    "{route:?} on\n{instance}"
                );
                let replayed = check::cost(prepared.map(), &query, route.cells()).ok();
                assert!(
                    is_right(replayed, goal),
                    "{route:?} costs {replayed:?} on\n{instance}"
                );
            }
        }
    }
}
