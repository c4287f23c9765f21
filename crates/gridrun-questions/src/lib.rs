//! A [`Question`] in, an [`Answer`] out, once, for every front end. Internal to gridrun: nothing
//! here is stable.

mod answer;
pub mod batch;
mod cells;
mod fault;
pub mod json;
mod level;
mod misfit;
mod notation;
pub mod options;
pub mod point;
mod preparing;
mod question;
mod rounding;
mod rules;
mod scenery;
mod sentence;
mod shortage;
mod stuck;
mod subject;
mod target;
mod units;
mod values;

pub use answer::{Answer, Detail};
pub use cells::cells_of;
pub use fault::{Fault, WallCause};
pub use level::Level;
pub use misfit::{Misfit, Rule};
pub use notation::{CellKind, Notation};
pub use question::Question;
pub use rounding::rounded;
pub use rules::Rules;
pub use scenery::Scenery;
pub use stuck::Stuck;
pub use subject::{Measure, Subject};
pub use target::{RescueTarget, RouteTarget, rescue_query, route_query};
pub use units::Units;
pub use values::Values;
