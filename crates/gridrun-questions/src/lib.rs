//! A [`Question`] in, an [`Answer`] out, once, for every front end. Internal to gridrun: nothing
//! here is stable.

mod answer;
pub mod batch;
pub mod json;
mod question;
mod scenery;
mod sentence;
mod target;

pub use answer::{Answer, Detail, Stuck};
pub use question::Question;
pub use scenery::Scenery;
pub use target::{RescueTarget, RouteTarget, rescue_query, route_query};
