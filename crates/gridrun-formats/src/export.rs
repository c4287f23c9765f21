//! Fields as CSV and as NumPy arrays.

use std::io::{self, Write};

use gridrun::Field;

fn signed(value: Option<u64>) -> io::Result<i64> {
    value
        .map_or(Ok(-1), i64::try_from)
        .map_err(|_| io::Error::other("a value is past the limit of 2^63 - 1"))
}

/// A table with no header, and `-1` where a value is absent.
pub fn field_csv(field: &Field, output: &mut dyn Write) -> io::Result<()> {
    let (mut digits, mut output) = (itoa::Buffer::new(), io::BufWriter::new(output));
    for (count, value) in (1..).zip(field.values()) {
        output.write_all(digits.format(signed(value)?).as_bytes())?;
        output.write_all(if count % field.cols() == 0 {
            b"\n"
        } else {
            b","
        })?;
    }
    output.flush()
}

/// A NumPy array of int64, with `-1` where a value is absent.
pub fn field_npy(field: &Field, output: &mut dyn Write) -> io::Result<()> {
    // Version 1.0, then the header's length, which pads the start of the data to 128 bytes.
    let header = format!(
        "{{'descr': '<i8', 'fortran_order': False, 'shape': ({}, {}), }}",
        field.rows(),
        field.cols()
    );
    let mut output = io::BufWriter::new(output);
    output.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(output, "{header:117}")?;
    field
        .values()
        .try_for_each(|value| output.write_all(&signed(value)?.to_le_bytes()))?;
    output.flush()
}
