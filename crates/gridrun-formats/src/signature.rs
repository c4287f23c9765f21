//! The kinds of file that show in their first bytes.

use crate::Input;
use crate::error::{ReadError, Result};

const LONGEST: usize = 12;
const SAVE_AS_IMAGE: &str = "save it as PNG; BMP, PBM, PGM and PPM are read too";
const SAVE_AS_TABLE: &str = "save the table as .npy or CSV";
const SAVE_AS_EITHER: &str = "save an image as PNG, or a table of numbers as .npy or CSV";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signature {
    Image(ImageKind),
    Npy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ImageKind {
    Png,
    Pgm,
    Pbm,
    Ppm,
    Bmp,
}

/// `None` for what may be text. A kind that is known, but not read, is an error that names it.
pub fn of(input: &mut Input<'_>) -> Result<Option<Signature>> {
    let head = input.peek(LONGEST)?;
    if let Some((name, advice)) = foreign_kind(head) {
        return Err(ReadError::new(format!("is {name}, which is not read")).hint(advice));
    }
    Ok(match head {
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Signature::Npy),
        _ => image_kind(head).map(Signature::Image),
    })
}

fn image_kind(head: &[u8]) -> Option<ImageKind> {
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageKind::Png),
        [b'B', b'M', _, _, _, _, 0, ..] => Some(ImageKind::Bmp),
        [b'P', digit, b' ' | b'\t' | b'\n' | b'\r' | b'#', ..] => match digit {
            b'1' | b'4' => Some(ImageKind::Pbm),
            b'2' | b'5' => Some(ImageKind::Pgm),
            b'3' | b'6' => Some(ImageKind::Ppm),
            _ => None,
        },
        _ => None,
    }
}

/// Its name, and what to do about it.
fn foreign_kind(head: &[u8]) -> Option<(&'static str, &'static str)> {
    Some(match head {
        [0xff, 0xd8, 0xff, ..] => ("a JPEG image", SAVE_AS_IMAGE),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => ("a GIF image", SAVE_AS_IMAGE),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => ("a WebP image", SAVE_AS_IMAGE),
        [b'%', b'P', b'D', b'F', b'-', ..] => ("a PDF document", SAVE_AS_IMAGE),
        [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => {
            ("a TIFF image", SAVE_AS_EITHER)
        }
        [b'P', b'K', 3, 4, ..] => ("a ZIP archive, such as .npz or .xlsx", SAVE_AS_TABLE),
        [0x89, b'H', b'D', b'F', ..] => ("an HDF5 file", SAVE_AS_TABLE),
        [b'C', b'D', b'F', 1 | 2 | 5, ..] => ("a NetCDF file", SAVE_AS_TABLE),
        [0x1f, 0x8b, ..] => ("a gzip archive", "unpack it first"),
        _ => return None,
    })
}
