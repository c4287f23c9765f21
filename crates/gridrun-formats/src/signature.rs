//! The kinds of file that show in their first bytes.

use crate::error::{ReadError, Result};
use crate::{Input, Phrase, text};

const LONGEST: usize = 12;
const SAVE_AS_IMAGE: Phrase = Phrase::new(
    "save it as PNG; BMP, PBM, PGM and PPM are read too",
    "PNG로 저장하세요. BMP, PBM, PGM, PPM도 읽을 수 있습니다",
);
const SAVE_AS_TABLE: Phrase = Phrase::new(
    "save the table as .npy or CSV",
    "표를 .npy나 CSV로 저장하세요",
);
const SAVE_AS_EITHER: Phrase = Phrase::new(
    "save an image as PNG, or a table of numbers as .npy or CSV",
    "이미지는 PNG로, 숫자 표는 .npy나 CSV로 저장하세요",
);
const UNPACK: Phrase = Phrase::new("unpack it first", "먼저 압축을 푸세요");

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
        return Err(ReadError::new(text!(
            "is {name}, which is not read",
            "읽을 수 없는 형식입니다({name})"
        ))
        .hint(advice));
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
fn foreign_kind(head: &[u8]) -> Option<(&'static str, Phrase)> {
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
        [0x1f, 0x8b, ..] => ("a gzip archive", UNPACK),
        _ => return None,
    })
}
