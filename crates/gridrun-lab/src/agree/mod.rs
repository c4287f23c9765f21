//! Holds the engine to the reference solvers. Each check panics with the instance at a difference.

mod changes;
mod cost_fields;
mod engines;
mod expected;
mod fields;
mod no_way;
mod prepared;
mod rescue;
mod routes;
mod seeds;
mod tolerance;
mod ways;

pub use self::engines::Engines;
