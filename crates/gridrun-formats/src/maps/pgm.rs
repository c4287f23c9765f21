use gridrun::Map;

use super::image::{IsWall, Pixel, Raster};
use crate::Input;
use crate::error::{ReadError, Result};

pub fn read(input: &mut Input<'_>, is_wall: IsWall<'_>) -> Result<Map> {
    let is_binary = input.peek(2)?[1] == b'5';
    input.consume(2, 0);
    let mut header = |name: &str| {
        number(input)?.ok_or_else(|| ReadError::new(format!("the PGM stops before its {name}")))
    };
    let (cols, rows, white) = (
        header("width")? as usize,
        header("height")? as usize,
        header("largest value")?,
    );
    let mut raster = Raster::new(rows, cols)?;
    let white @ 1..=0xffff = white else {
        return Err(ReadError::new(format!(
            "the PGM's largest value is {white}, outside the limit of 1 to 65535"
        )));
    };
    let walls: Vec<bool> = (0..=white as u32)
        .map(|grey| {
            is_wall(Pixel {
                channels: [grey; 3],
                white: white as u32,
            })
        })
        .collect();
    let sample_bytes = if white > 0xff { 2 } else { 1 };
    if is_binary {
        skip_comment(input)?;
        // One space ends the header. A CR LF there counts as one only if a byte is otherwise left over.
        let size = (rows * cols).saturating_mul(sample_bytes);
        let is_pair = input.peek(2)?.starts_with(b"\r\n")
            && input.peek(size.saturating_add(2))?.len() >= size + 2;
        let space = if is_pair {
            2
        } else {
            input.peek(1)?.len().min(1)
        };
        input.consume(space, 0);
    }
    for index in 0..rows * cols {
        let grey = if is_binary {
            sample(input, sample_bytes)?
        } else {
            number(input)?
        };
        let grey = grey.ok_or_else(|| {
            ReadError::new(format!(
                "the PGM stops after {index} pixels, short of the {rows} x {cols} that its header claims"
            ))
        })?;
        raster.push(*walls.get(grey as usize).ok_or_else(|| {
            ReadError::new(format!(
                "pixel {},{} is {grey}, above the PGM's largest value of {white}",
                index / cols,
                index % cols
            ))
        })?)?;
    }
    if !is_binary && number(input)?.is_some() {
        return Err(ReadError::new(format!(
            "the PGM has more pixels than the {rows} x {cols} of its header"
        )));
    }
    raster.finish()
}

fn sample(input: &mut Input<'_>, bytes: usize) -> Result<Option<u64>> {
    let value = input.peek(bytes)?.get(..bytes).map(|bytes| {
        bytes
            .iter()
            .fold(0, |value, &byte| value << 8 | u64::from(byte))
    });
    input.consume(if value.is_some() { bytes } else { 0 }, 0);
    Ok(value)
}

fn skip_comment(input: &mut Input<'_>) -> Result<()> {
    if input.peek(1)?.starts_with(b"#") {
        while input
            .peek(1)?
            .first()
            .is_some_and(|byte| !b"\r\n".contains(byte))
        {
            input.consume(1, 0);
        }
    }
    Ok(())
}

/// The next decimal number, past spaces and comments.
fn number(input: &mut Input<'_>) -> Result<Option<u64>> {
    let mut value: Option<u64> = None;
    while let Some(&byte) = input.peek(1)?.first() {
        match byte {
            b'0'..=b'9' => {
                value = Some(
                    value
                        .unwrap_or(0)
                        .saturating_mul(10)
                        .saturating_add((byte - b'0').into()),
                )
            }
            b'#' | b' ' | b'\t'..=b'\r' if value.is_some() => break,
            b'#' => {
                skip_comment(input)?;
                continue;
            }
            b' ' | b'\t'..=b'\r' => (),
            _ => {
                return Err(ReadError::new(format!(
                    "the PGM has `{}` where a number should be",
                    byte.escape_ascii()
                )));
            }
        }
        input.consume(1, 0);
    }
    Ok(value)
}
