use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::bits::{Layout, Zeroed};
use crate::error::{Quantity, Result};
use crate::real::is_value;
use crate::{Cell, Map, table};

/// For each cell, the time from which it may not be entered, as a fire or flood model gives it.
///
/// Clones share the table, so one can serve many queries.
///
/// ```
/// use gridrun::{Deadlines, Map, Query, Searcher};
///
/// let smoke = Deadlines::new(1, 3, &[-1.0, 5.0, f64::INFINITY])?;
/// let query = Query::new().start((0, 0)).goal((0, 2)).deadlines(smoke);
/// let (map, mut searcher) = (Map::new(1, 3)?, Searcher::new());
/// assert_eq!(searcher.cost(&map, &query.clone().start_time(3))?, Some(2.0));
/// // A tie is too late.
/// assert_eq!(searcher.cost(&map, &query.start_time(4))?, None);
/// # Ok::<(), gridrun::Error>(())
/// ```
#[derive(Clone)]
pub struct Deadlines {
    pub(crate) layout: Layout,
    /// Infinity for never.
    times: Arc<Zeroed<f64>>,
    /// The last one that is not never.
    pub(crate) latest: f64,
}

impl Deadlines {
    /// From each cell's time, row after row. A negative one, NaN or infinity means never.
    ///
    /// # Errors
    /// As [`Map::from_slice`], or if a time is finite and above 10¹⁵⁰.
    pub fn new<T: Copy + Into<f64>>(rows: usize, cols: usize, times: &[T]) -> Result<Self> {
        Map::check_size(rows, cols)?;
        let layout = Layout::new(rows, cols);
        table::check_length(layout, times)?;
        let mut table = Zeroed::new(times.len())?;
        let mut latest = 0f64;
        for (place, &time) in table.iter_mut().zip(times) {
            let time = time.into();
            *place = f64::INFINITY;
            if is_value(time) {
                *place = time.abs();
                latest = latest.max(time);
            }
        }
        Quantity::check_entry(latest)?;
        Ok(Self {
            layout,
            times: Arc::new(table),
            latest,
        })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.layout.cols
    }

    /// The cell's deadline, or `None` for never and off the map.
    pub fn get(&self, cell: impl Into<Cell>) -> Option<f64> {
        let cell = cell.into();
        let time = self
            .layout
            .contains(cell)
            .then(|| self.times[self.layout.index(cell)]);
        time.filter(|time| time.is_finite())
    }

    /// Every cell's deadline, row after row, with infinity for never.
    pub fn as_slice(&self) -> &[f64] {
        &self.times
    }

    /// For a map with the outside round it, which has no deadline.
    pub(crate) fn framed(&self) -> Result<Self> {
        Ok(Self {
            layout: Layout::new(self.rows() + 2, self.cols() + 2),
            times: Arc::new(table::framed(&self.times, self.cols(), f64::INFINITY)?),
            latest: self.latest,
        })
    }
}

impl PartialEq for Deadlines {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout && self.as_slice() == other.as_slice()
    }
}

/// The table holds no NaN.
impl Eq for Deadlines {}

impl Hash for Deadlines {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout.hash(state);
    }
}

impl fmt::Debug for Deadlines {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Deadlines")
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .finish_non_exhaustive()
    }
}

/// Stored as its size and its times, with -1 for never, which every format can hold.
#[cfg(feature = "serde")]
mod stored {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Deadlines;

    #[derive(Serialize, Deserialize)]
    struct Stored {
        rows: usize,
        cols: usize,
        times: Vec<f64>,
    }

    impl Serialize for Deadlines {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let finite = |&time: &f64| if time.is_finite() { time } else { -1.0 };
            let times = self.as_slice().iter().map(finite).collect();
            Stored {
                rows: self.rows(),
                cols: self.cols(),
                times,
            }
            .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Deadlines {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { rows, cols, times } = Stored::deserialize(deserializer)?;
            Self::new(rows, cols, &times).map_err(D::Error::custom)
        }
    }
}
