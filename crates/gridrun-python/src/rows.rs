//! Links, barriers and closures. One reader serves files and arrays, so names of columns mean the
//! same in both.

use std::path::PathBuf;

use gridrun::Map;
use gridrun_formats::{Input, Labels, Listed, ReadError, queries};
use pyo3::prelude::*;

use crate::errors::{Failure, Result, note_in_words, warn};
use crate::input::{self, read_labels};
use crate::work::guarded;

/// The header is line 1, and a list counts from 0.
const LINE_OF_FIRST_ROW: usize = 2;

/// The package's `Rows`.
pub struct Rows {
    keyword: String,
    /// An array's rows as CSV, under a header.
    text: String,
    /// If there is one, it is read instead.
    pub path: Option<PathBuf>,
    labels: Option<Labels>,
}

type Reader<T> = fn(&mut Input<'_>, &Map, &queries::Options<'_>) -> Result<Listed<T>, ReadError>;

impl<'py> FromPyObject<'_, 'py> for Rows {
    type Error = PyErr;

    fn extract(rows: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (keyword, text, path, labels) = rows.extract()?;
        let labels = read_labels(labels)?;
        Ok(Self {
            keyword,
            text,
            path,
            labels,
        })
    }
}

impl Rows {
    pub fn read<T: Send>(
        &self,
        python: Python<'_>,
        map: &Map,
        reader: Reader<T>,
    ) -> Result<Vec<T>> {
        let options = queries::Options {
            frame: None,
            labels: self.labels,
        };
        let read = |input: &mut Input<'_>| reader(input, map, &options);
        let listed = match &self.path {
            Some(path) => input::read(python, path, read)?,
            None => guarded(|| {
                let input = Input::from_bytes(self.text.as_bytes());
                input
                    .and_then(|mut input| read(&mut input))
                    .map_err(|error| self.blame(error))
            })?,
        };
        for note in &listed.warnings {
            warn(
                python,
                &format!("{}: {}", self.keyword, note_in_words(note)),
            )?;
        }
        if let Some(path) = self.path.as_ref().filter(|_| listed.items.is_empty()) {
            warn(
                python,
                &format!("{} holds no row, so it changes nothing", path.display()),
            )?;
        }
        Ok(listed.items)
    }

    /// Names the row of the array, as its user has seen no lines.
    fn blame(&self, mut error: ReadError) -> Failure {
        let line = error.place.take().map(|place| place.line);
        let name = match line.and_then(|line| line.checked_sub(LINE_OF_FIRST_ROW)) {
            Some(index) => format!("{}[{index}]", self.keyword),
            None => self.keyword.clone(),
        };
        Failure::unreadable(&name, error)
    }
}
