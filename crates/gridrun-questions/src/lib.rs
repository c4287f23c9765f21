//! A [`Question`] in, an [`Answer`] out, once, for every front end. Internal to gridrun: nothing
//! here is stable.

mod answer;
pub mod batch;
pub mod json;
mod misfit;
mod question;
mod rules;
mod scenery;
mod sentence;
mod subject;
mod target;

pub use answer::{Answer, Detail, Stuck};
pub use misfit::{Misfit, Rule};
pub use question::Question;
pub use rules::Rules;
pub use scenery::Scenery;
pub use subject::Subject;
pub use target::{RescueTarget, RouteTarget, rescue_query, route_query};
