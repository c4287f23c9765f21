//! A case and a question from one seed, with sides from a list.

use super::engines::Engines;
use super::rescue::TINY_CELLS;
use crate::{Instance, Rng, random};

impl Engines {
    /// With no costs and no extras.
    pub fn check_seed(&mut self, seed: u64, sides: &[usize]) {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (rng.pick(sides), rng.pick(sides));
        let most_people = if rows * cols < TINY_CELLS { 8 } else { 4 };
        match rng.below(10) {
            0..=6 => self.route(&random::any_route(rows, cols, rng)),
            7 => self.fields(&random::limited(random::any_route(rows, cols, rng), rng)),
            _ => self.rescue(&random::rescue(rows, cols, most_people, rng)),
        }
    }

    /// With costs, and no extras.
    pub fn check_cost_seed(&mut self, seed: u64, sides: &[usize]) {
        const GOALS: usize = 6;
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (rng.pick(sides), rng.pick(sides));
        match rng.percent(10) {
            true => self.prepared(&random::for_preparing(rows, cols, rng), GOALS, rng),
            false => self.any_question(random::any_cost(rows, cols, rng), rng),
        }
    }

    /// With extras.
    pub fn check_mixed_seed(&mut self, seed: u64, sides: &[usize]) {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (rng.pick(sides), rng.pick(sides));
        self.any_question(random::mix(rows, cols, rng), rng);
    }

    /// A route, or fields, or both on a map that changes.
    pub fn any_question(&mut self, instance: Instance, rng: &mut Rng) {
        const CHANGES: usize = 4;
        match rng.below(40) {
            0..30 => self.route(&instance),
            30..39 => self.any_fields(&instance.map(), &random::limited(instance, rng), rng),
            _ => self.changes(instance, CHANGES, rng),
        }
    }
}
