//! Opening a file, whatever it holds.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use gridrun_formats::{Input, Labels, ReadError};
use pyo3::prelude::*;

use crate::errors::{Failure, Result};
use crate::values::one_of;
use crate::work::reading;

pub fn read<T: Send>(
    python: Python<'_>,
    path: &Path,
    reader: impl FnOnce(&mut Input<'_>) -> Result<T, ReadError> + Send,
) -> Result<T> {
    let name = path.display().to_string();
    let file = fs::metadata(path).ok().filter(|file| !file.is_dir());
    if file.is_none() {
        // It raises the error that users know, with `errno` and `filename`.
        python.import("io")?.call_method1("open", (&name,))?;
    }
    reading(python, file.map_or(0, |file| file.len()), || {
        let file = File::open(path)
            .map_err(|error| io::Error::new(error.kind(), format!("{name}: {error}")))?;
        let contents = Input::from_file(file).and_then(|mut input| reader(&mut input));
        contents.map_err(|error| Failure::unreadable(&name, error))
    })
}

pub fn read_labels(name: Option<Bound<'_, PyAny>>) -> PyResult<Option<Labels>> {
    name.map(|name| one_of("labels", &name, &Labels::NAMED))
        .transpose()
}

/// A path that stays right when the working folder changes.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
