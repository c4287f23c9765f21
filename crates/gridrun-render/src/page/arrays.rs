//! A scene's arrays, laid end to end so that the viewer can read each in place as a typed array.

use serde::Serialize;

/// A typed array must begin at a multiple of its element's size.
const ALIGNMENT: usize = size_of::<f64>();

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Element {
    U8,
    F32,
    F64,
}

/// Where an array lies in the bytes.
#[derive(Serialize)]
pub struct Span {
    element: Element,
    /// In bytes.
    offset: usize,
    /// In elements.
    length: usize,
}

#[derive(Default)]
pub struct Arrays {
    bytes: Vec<u8>,
}

impl Arrays {
    pub fn add_bytes(&mut self, values: &[u8]) -> Span {
        let span = self.begin(Element::U8, values.len());
        self.bytes.extend_from_slice(values);
        span
    }

    /// In single precision if that loses nothing.
    pub fn add_numbers(&mut self, values: &[f64]) -> Span {
        let fits_single = |&value: &f64| f64::from(value as f32) == value || value.is_nan();
        if values.iter().all(fits_single) {
            self.add(Element::F32, values, |value| (value as f32).to_le_bytes())
        } else {
            self.add(Element::F64, values, f64::to_le_bytes)
        }
    }

    pub fn add_each<T>(&mut self, items: &[T], number_of: fn(&T) -> f64) -> Span {
        let numbers: Vec<f64> = items.iter().map(number_of).collect();
        self.add_numbers(&numbers)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    fn add<const WIDTH: usize>(
        &mut self,
        element: Element,
        values: &[f64],
        encode: impl Fn(f64) -> [u8; WIDTH],
    ) -> Span {
        let span = self.begin(element, values.len());
        self.bytes
            .extend(values.iter().flat_map(|&value| encode(value)));
        span
    }

    fn begin(&mut self, element: Element, length: usize) -> Span {
        let offset = self.bytes.len().next_multiple_of(ALIGNMENT);
        self.bytes.resize(offset, 0);
        Span {
            element,
            offset,
            length,
        }
    }
}
