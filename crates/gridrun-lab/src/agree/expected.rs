use std::fmt::Debug;

use crate::Instance;

/// Above this many cells the reference is slow, and the plain solvers take the cases that they know.
const MOST_CELLS: usize = 400;

/// The right answer. On a small map that both solvers know, they have to agree.
pub fn expected<T: PartialEq + Debug>(
    instance: &Instance,
    by_plain: impl Fn() -> T,
    by_reference: impl Fn() -> T,
) -> T {
    if instance.cost_rules.is_some() || !instance.extras.is_empty() {
        return by_reference();
    }
    let answer = by_plain();
    if instance.cells.len() <= MOST_CELLS {
        assert_eq!(
            answer,
            by_reference(),
            "the references differ on\n{instance}"
        );
    }
    answer
}
