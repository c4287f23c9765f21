//! Python's numbers and words, as exact types.

use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;

pub type Value<'a, 'py> = &'a Bound<'py, PyAny>;

pub fn whole(name: &str, value: Value<'_, '_>, range: RangeInclusive<u32>) -> PyResult<u32> {
    let complaint = || {
        format!(
            "{name} is a whole number from {} to {}, not {value:?}",
            range.start(),
            range.end()
        )
    };
    let number = match value.extract::<f64>() {
        Ok(number) if number.fract() == 0.0 => number,
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => f64::INFINITY,
        _ => return Err(PyTypeError::new_err(complaint())),
    };
    match (f64::from(*range.start())..=f64::from(*range.end())).contains(&number) {
        true => Ok(number as u32),
        false => Err(PyValueError::new_err(complaint())),
    }
}

pub fn real(name: &str, value: Value<'_, '_>) -> PyResult<f64> {
    let complaint = || format!("{name} is a number from 0 up, not {value:?}");
    match value.extract::<f64>() {
        Ok(number) if number >= 0.0 => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyTypeError::new_err(complaint()))
        }
        _ => Err(PyValueError::new_err(complaint())),
    }
}

/// The meaning of one of these words.
pub fn one_of<T: Copy>(name: &str, value: Value<'_, '_>, words: &[(&str, T)]) -> PyResult<T> {
    let given = value.extract::<&str>().ok();
    if let Some(&(_, meaning)) = words.iter().find(|(word, _)| Some(*word) == given) {
        return Ok(meaning);
    }
    let known: Vec<String> = words.iter().map(|(word, _)| format!("'{word}'")).collect();
    let complaint = format!("{name} is one of {}, not {value:?}", known.join(", "));
    Err(match given {
        Some(_) => PyValueError::new_err(complaint),
        None => PyTypeError::new_err(complaint),
    })
}
