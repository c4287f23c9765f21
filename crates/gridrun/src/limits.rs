//! Limits that errors name too.

pub const MOST_CELLS: u64 = u32::MAX as u64;
pub const MOST_PEOPLE: usize = 8;
