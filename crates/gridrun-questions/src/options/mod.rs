//! A runner's options, each declared once in [`DECLARED`].
//!
//! The command's flags, Python's keywords and the page's controls are made from that list as they
//! run. `tests/generated.rs` writes the docs' tables and Python's types from it.
//!
//! ```
//! use gridrun_questions::options::Options;
//!
//! let mut options = Options::default();
//! options.set_named("hazard-speed", "0.5")?;
//! assert_eq!(options.query().get_hazard_speed(), (1, 2));
//! # Ok::<(), gridrun_formats::Text>(())
//! ```

mod declaration;
mod declared;
mod dialect;
mod given;
mod parse;

pub use declaration::{Choice, Declaration, Kind, Table};
pub use declared::DECLARED;
pub use dialect::Dialect;
pub use given::Options;
