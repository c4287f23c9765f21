use std::f64::consts::SQRT_2;

use super::rules::Charge;
use crate::real::Real;

/// What a step costs, apart from the costs of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Tariff {
    pub diagonal: Real,
    pub cell_size: Real,
    pub charge: Charge,
}

impl Tariff {
    pub const USUAL: Self = Self {
        diagonal: Real(SQRT_2),
        cell_size: Real(1.0),
        charge: Charge::Entered,
    };
}
