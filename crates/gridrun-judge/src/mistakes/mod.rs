//! Wrong rules that learners write, each as a small solver. They pick the inputs worth running,
//! and they name a program's mistake when its answers match theirs.

mod catalogue;
mod models;
mod order;

use gridrun_contests::{Problem, Promise};

use crate::Phrase;
use crate::inputs::Draft;
pub(crate) use catalogue::is_jailbreak;
use models::Model;
use order::Order;
pub(crate) use order::{BASIC_ORDER_COUNT, ORDER_COUNT};

/// A wrong rule.
#[derive(Debug)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What it is and how to mend it.
    pub advice: Phrase,
    applies: fn(&Problem) -> bool,
    /// Whether its answers depend on the order in which a program tries the directions.
    pub(crate) depends_on_order: bool,
    model: Model,
}

/// The ways in which one mistake is written share a name, and are equal.
impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mistake {}

/// The mistakes that can be made in a problem.
pub fn of(problem: &Problem) -> impl Iterator<Item = &'static Mistake> {
    catalogue::MISTAKES
        .iter()
        .filter(|mistake| (mistake.applies)(problem))
}

/// Each of the problem's mistakes. One that depends on the order of the directions comes with each
/// of the first `order_count` orders.
pub fn mutants(problem: &Problem, order_count: usize) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for mistake in of(problem) {
        let count = if mistake.depends_on_order {
            order_count
        } else {
            1
        };
        mutants.extend((0..count).map(|order| Mutant::new(mistake, order)));
    }
    mutants
}

/// One wrong solver, as in mutation testing: a mistake, and an order of the directions.
#[derive(Clone, Copy, Debug)]
pub struct Mutant {
    pub mistake: &'static Mistake,
    order: Order,
}

impl Mutant {
    pub fn new(mistake: &'static Mistake, order_index: usize) -> Self {
        Self {
            mistake,
            order: order::nth(order_index),
        }
    }

    /// The number that it finds; `None` if it finds no way.
    pub fn number(&self, problem: &Problem, draft: &Draft) -> Option<i64> {
        self.mistake.model.number(problem, draft, self.order)
    }

    /// Whether the case keeps the contest's promise of a way, and this solver gets it wrong.
    pub fn is_exposed_by(&self, problem: &Problem, draft: &Draft, right: Option<i64>) -> bool {
        let breaks_promise =
            right.is_none() && problem.limits.promises.contains(&Promise::Solvable);
        !breaks_promise && self.number(problem, draft) != right
    }
}
