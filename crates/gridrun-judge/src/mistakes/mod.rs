//! Wrong rules that learners write, each as a small solver. They pick the inputs worth running,
//! and they name a program's mistake when its answers match theirs.

mod catalogue;
mod dash;
mod doors;
mod flood;
pub mod sift;

use gridrun_contests::{Problem, Promise};

use crate::inputs::Draft;

/// A change of row and of column.
type Step = (isize, isize);

/// The directions, in the order in which a program tries them.
type Order = [Step; 4];

/// A wrong rule.
#[derive(Debug)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What it is and how to mend it, in English and in Korean.
    pub advice: [&'static str; 2],
    applies: fn(&Problem) -> bool,
    /// Whether its answers depend on the order of the directions.
    is_ordered: bool,
    model: fn(&Problem, &Draft, Order) -> Option<i64>,
}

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

impl Mistake {
    /// How many orders of the directions it has to be tried with.
    pub(crate) fn orders(&self) -> usize {
        if self.is_ordered { 24 } else { 1 }
    }

    /// The number that a program with this mistake prints; `None` for the "no way" word.
    pub(crate) fn answer(&self, problem: &Problem, draft: &Draft, order: usize) -> Option<i64> {
        (self.model)(problem, draft, nth_order(order))
            .filter(|number| number.to_string() != problem.output.no_way)
    }

    /// Whether the case keeps the contest's promise of a way, and this mistake gets it wrong.
    pub(crate) fn is_shown_by(
        &self,
        problem: &Problem,
        draft: &Draft,
        right: Option<i64>,
        order: usize,
    ) -> bool {
        (right.is_some() || !problem.limits.promises.contains(&Promise::Solvable))
            && (self.model)(problem, draft, nth_order(order)) != right
    }
}

/// Turning and mirroring the first three orders gives all 24.
const DISTINCT_ORDERS: usize = 3;

fn nth_order(index: usize) -> Order {
    let (up, down, left, right) = ((-1, 0), (1, 0), (0, -1), (0, 1));
    let (order, way) = (
        [
            [up, down, left, right],
            [up, left, down, right],
            [up, left, right, down],
        ][index % 3],
        index / 3,
    );
    order.map(|(down, across): Step| {
        let (down, across) = (
            if way & 1 == 0 { down } else { -down },
            if way & 2 == 0 { across } else { -across },
        );
        if way & 4 == 0 {
            (down, across)
        } else {
            (across, down)
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridrun::Searcher;
    use gridrun_contests::PROBLEMS;

    use super::*;
    use crate::inputs::Family;

    #[test]
    fn the_orders_are_all_different() {
        assert_eq!((0..24).map(nth_order).collect::<HashSet<_>>().len(), 24);
    }

    #[test]
    fn each_model_without_its_slip_agrees_with_the_engine() {
        for problem in &PROBLEMS {
            for seed in 0..400 {
                let (draft, order) = (
                    &Family::named("random").unwrap().cases(problem, seed, None)[0],
                    nth_order(seed as usize % 24),
                );
                let answer = if problem.rules.has_dash() {
                    dash::moves(problem, draft, order, dash::Slip::None)
                } else if problem.rules.has_door_budget() {
                    doors::cells(draft, order, draft.k, true)
                } else if problem.rules.minimizes_doors() {
                    doors::opened(problem, draft, order, doors::Slip::None)
                } else {
                    flood::moves(problem, draft, order, flood::Slip::None)
                };
                assert_eq!(
                    answer,
                    draft.answer(problem, &mut Searcher::new()),
                    "{} {draft:?}",
                    problem.id
                );
            }
        }
    }

    #[test]
    fn sifting_shows_every_mistake_in_every_order_within_30_cells() {
        for problem in &PROBLEMS {
            let drafts = sift::telling_cases(problem, 1);
            let answers: Vec<_> = drafts
                .iter()
                .map(|draft| draft.answer(problem, &mut Searcher::new()))
                .collect();
            for mistake in of(problem) {
                for order in 0..mistake.orders() {
                    let shows = |(draft, &right): (&Draft, _)| {
                        draft.cells.len() <= 30 && mistake.is_shown_by(problem, draft, right, order)
                    };
                    assert!(
                        drafts.iter().zip(&answers).any(shows),
                        "{} {} {order}",
                        problem.id,
                        mistake.name
                    );
                }
            }
        }
    }
}
