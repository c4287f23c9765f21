//! The reason for no way, and the nearest cell.

use gridrun::NoWay;

use super::tolerance::Tolerance;
use crate::Instance;
use crate::reference::Reference;

pub fn check(instance: &Instance, no_way: &NoWay) {
    let reference = Reference::new(instance);
    assert_eq!(
        no_way.reason,
        reference.reason(),
        "the reason on\n{instance}"
    );
    let (nearest, tolerance) = (reference.nearest(), Tolerance::of(instance));
    let cheapest = nearest
        .iter()
        .reduce(|best, other| if other.1 < best.1 { other } else { best });
    let is_right = match cheapest {
        None => no_way.nearest == instance.cell(instance.starts[0]),
        Some(&(cell, _)) if tolerance.is_exact => no_way.nearest == cell,
        // Rounding decides between equal costs.
        Some(&(_, (_, least))) => nearest
            .iter()
            .any(|&(cell, (_, cost))| cell == no_way.nearest && tolerance.admits(cost, least)),
    };
    assert!(is_right, "{no_way:?}, and not {cheapest:?}, on\n{instance}");
}
