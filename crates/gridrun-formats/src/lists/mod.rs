//! Files with a row for each query, link, barrier or closure, as spreadsheets save them.

pub mod barriers;
pub mod closures;
mod columns;
mod header;
mod labelling;
mod layout;
pub mod links;
mod names;
pub mod queries;
mod record;
mod row;
mod scenario;
mod table;

pub use table::Listed;
