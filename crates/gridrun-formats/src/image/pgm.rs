//! Grey images in the PGM format, with pixels as decimal numbers (`P2`) or as bytes (`P5`).

use super::{Pixel, PixelSink, pixel};
use crate::Input;
use crate::error::{ReadError, Result};

const BINARY_SIGNATURE: &[u8] = b"P5";

pub fn read<S: PixelSink>(
    input: &mut Input<'_>,
    open: impl FnOnce(usize, usize) -> Result<S>,
) -> Result<S> {
    let is_binary = input
        .peek(BINARY_SIGNATURE.len())?
        .starts_with(BINARY_SIGNATURE);
    input.consume(BINARY_SIGNATURE.len(), 0);
    let cols = header_number(input, "width")? as usize;
    let rows = header_number(input, "height")? as usize;
    let white = header_number(input, "largest value")?;
    let mut sink = open(rows, cols)?;
    check_white(white)?;
    let sample_bytes = if white > u8::MAX.into() { 2 } else { 1 };
    if is_binary {
        skip_end_of_header(input, (rows * cols).saturating_mul(sample_bytes))?;
    }
    for index in 0..rows * cols {
        let grey = match is_binary {
            true => binary_sample(input, sample_bytes)?,
            false => number(input)?,
        };
        let Some(grey) = grey else {
            return Err(ReadError::new(format!(
                "the PGM stops after {index} pixels, short of the {rows} x {cols} that its header claims"
            )));
        };
        if grey > white {
            return Err(ReadError::new(format!(
                "pixel {},{} is {grey}, above the PGM's largest value of {white}",
                index / cols,
                index % cols
            )));
        }
        sink.push(Pixel::opaque_grey(grey as u32, white as u32))?;
    }
    if !is_binary && number(input)?.is_some() {
        return Err(ReadError::new(format!(
            "the PGM has more pixels than the {rows} x {cols} of its header"
        )));
    }
    Ok(sink)
}

fn header_number(input: &mut Input<'_>, name: &str) -> Result<u64> {
    number(input)?.ok_or_else(|| ReadError::new(format!("the PGM stops before its {name}")))
}

fn check_white(white: u64) -> Result<()> {
    if !(1..=u16::MAX.into()).contains(&white) {
        return Err(ReadError::new(format!(
            "the PGM's largest value is {white}, outside the limit of 1 to 65535"
        )));
    }
    Ok(())
}

/// One byte of space ends a binary header. CR LF counts as one only if a byte is otherwise left
/// over, as the LF could be the first pixel.
fn skip_end_of_header(input: &mut Input<'_>, pixel_bytes: usize) -> Result<()> {
    const CR_LF: &[u8] = b"\r\n";
    skip_comment(input)?;
    let with_cr_lf = pixel_bytes.saturating_add(CR_LF.len());
    if input.peek(CR_LF.len())?.starts_with(CR_LF) && input.peek(with_cr_lf)?.len() >= with_cr_lf {
        input.consume(CR_LF.len(), 0);
    } else if peek_byte(input)?.is_some() {
        input.consume(1, 0);
    }
    Ok(())
}

fn binary_sample(input: &mut Input<'_>, size: usize) -> Result<Option<u64>> {
    let Some(bytes) = input.peek(size)?.get(..size) else {
        return Ok(None);
    };
    let grey = pixel::sample(bytes);
    input.consume(size, 0);
    Ok(Some(grey.into()))
}

fn peek_byte(input: &mut Input<'_>) -> Result<Option<u8>> {
    Ok(input.peek(1)?.first().copied())
}

/// If a comment begins here, goes on to its line end.
fn skip_comment(input: &mut Input<'_>) -> Result<()> {
    if peek_byte(input)? != Some(b'#') {
        return Ok(());
    }
    while !matches!(peek_byte(input)?, None | Some(b'\r' | b'\n')) {
        input.consume(1, 0);
    }
    Ok(())
}

/// The next decimal number, past spaces and comments.
fn number(input: &mut Input<'_>) -> Result<Option<u64>> {
    let mut value: Option<u64> = None;
    while let Some(byte) = peek_byte(input)? {
        match byte {
            b'0'..=b'9' => {
                let tens = value.unwrap_or(0).saturating_mul(10);
                value = Some(tens.saturating_add((byte - b'0').into()));
                input.consume(1, 0);
            }
            b'#' | b' ' | b'\t'..=b'\r' if value.is_some() => break,
            b'#' => skip_comment(input)?,
            b' ' | b'\t'..=b'\r' => input.consume(1, 0),
            _ => {
                let shown = byte.escape_ascii();
                return Err(ReadError::new(format!(
                    "the PGM has `{shown}` where a number should be"
                )));
            }
        }
    }
    Ok(value)
}
