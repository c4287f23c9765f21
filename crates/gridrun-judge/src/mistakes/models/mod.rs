//! Plain solvers, written as a learner would write them, each with the mutations that make it wrong.

pub mod dash;
pub mod door_budget;
pub mod doors;
pub mod flood;

use gridrun_contests::Problem;

use super::Order;
use crate::inputs::Draft;

/// A solver, and what is wrong with it.
#[derive(Clone, Copy, Debug)]
pub enum Model {
    Flood(flood::Mutation),
    Dash(dash::Mutation),
    Doors(doors::Mutation),
    DoorBudget(door_budget::Mutation),
}

impl Model {
    /// The contest's number as this solver finds it; `None` if it finds no way.
    pub fn number(self, problem: &Problem, draft: &Draft, order: Order) -> Option<i64> {
        match self {
            Self::Flood(mutation) => flood::moves(problem, draft, order, mutation),
            Self::Dash(mutation) => dash::moves(problem, draft, order, mutation),
            Self::Doors(mutation) => doors::opened(problem, draft, order, mutation),
            Self::DoorBudget(mutation) => door_budget::cells(draft, order, mutation),
        }
    }
}

#[cfg(test)]
mod tests {
    use gridrun::Searcher;
    use gridrun_contests::PROBLEMS;

    use super::*;
    use crate::inputs::Family;
    use crate::mistakes::{ORDER_COUNT, order};

    fn right_model(problem: &Problem) -> Model {
        if problem.rules.has_dash() {
            Model::Dash(dash::Mutation::None)
        } else if problem.rules.has_door_budget() {
            Model::DoorBudget(door_budget::Mutation::None)
        } else if problem.rules.minimizes_doors() {
            Model::Doors(doors::Mutation::None)
        } else {
            Model::Flood(flood::Mutation::None)
        }
    }

    #[test]
    fn each_model_without_a_mutation_agrees_with_the_engine() {
        let family = Family::named("random").unwrap();
        for problem in &PROBLEMS {
            for seed in 0..400 {
                let draft = &family.drafts(problem, seed, None)[0];
                let order = order::nth(seed as usize % ORDER_COUNT);
                assert_eq!(
                    right_model(problem).number(problem, draft, order),
                    draft.right_number(problem, &mut Searcher::new()),
                    "{} {draft:?}",
                    problem.id
                );
            }
        }
    }
}
