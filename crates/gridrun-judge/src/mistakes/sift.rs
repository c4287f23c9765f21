//! Starting a program costs as much as solving thousands of cases, so the engine sifts for the
//! few small cases that tell each wrong rule from the right one.

use gridrun::Searcher;
use gridrun_contests::{Ends, Problem};

use super::{DISTINCT_ORDERS, Mistake};
use crate::inputs::{Bounds, Dice, Draft, scattered};
use crate::{shrink, trial};

const MOST_CANDIDATES: usize = 150_000;
/// A counterexample of this size can be checked by hand.
pub const SMALL: usize = 30;
/// Cases for each mistake: a program never is quite like its model.
const QUOTA: usize = 4;

/// Valid cases, the smallest first.
pub fn telling_cases(problem: &'static Problem, seed: u64) -> Vec<Draft> {
    let (bounds, dice, searcher) = (
        Bounds::of(problem),
        &mut Dice::new(seed),
        &mut Searcher::new().threads(1),
    );
    // Turning a case gives one for another order of the directions. That fails where a search
    // begins in a corner, or at a region's first cell, so there every order is sifted for.
    let can_turn = !matches!(problem.input.ends, Ends::Corners | Ends::Regions);
    let (most_orders, ordered_quota) = if can_turn {
        (DISTINCT_ORDERS, 2)
    } else {
        (usize::MAX, 1)
    };
    let orders = |mistake: &'static Mistake| {
        (0..mistake.orders().min(most_orders)).map(move |order| (mistake, order))
    };
    // Each mistake and order, with the number of cases that it still lacks.
    let lacking = |(mistake, order): (&'static Mistake, usize)| {
        (
            mistake,
            order,
            if mistake.is_ordered {
                ordered_quota
            } else {
                QUOTA
            },
        )
    };
    let mut wanted: Vec<_> = super::of(problem).flat_map(orders).map(lacking).collect();
    let mut cases = Vec::new();
    for _ in 0..MOST_CANDIDATES {
        let size = bounds.between(2, 8, dice);
        let draft = scattered(problem, size, dice).fitted(problem);
        let right = draft.answer(problem, searcher);
        for (mistake, order, lacks) in &mut wanted {
            if !mistake.is_shown_by(problem, &draft, right, *order) {
                continue;
            }
            let small = shrink::quickly(problem, draft.clone(), |draft| {
                trial::is_valid(problem, draft, searcher)
                    && mistake.is_shown_by(problem, draft, draft.answer(problem, searcher), *order)
            });
            if small.cells.len() <= SMALL {
                *lacks -= 1;
                let turns = 0..if mistake.is_ordered && can_turn { 8 } else { 1 };
                cases.extend(turns.map(|way| small.turned(way)));
                cases.extend(Some(draft.clone()).filter(|draft| draft.cells.len() <= SMALL));
            }
        }
        wanted.retain(|&(.., lacks)| lacks > 0);
        if wanted.is_empty() {
            break;
        }
    }
    let mut known = std::collections::HashSet::new();
    cases.retain(|draft| trial::is_valid(problem, draft, searcher) && known.insert(draft.clone()));
    cases.sort_by_key(|draft| draft.cells.len());
    cases
}
