//! The fast path: rows of exactly the right length, with one byte a cell.

use std::fs::File;
use std::io;
use std::ops::Range;

use gridrun::Cell;
use gridrun::internal::{BAND_ROWS, Band};

use super::Reader;
use crate::error::Result;
use crate::{Glyph, Input, Legend};

/// The most text that is held at once, unless one row is longer.
const WINDOW: usize = 2 << 20;
/// What a thread reads with one call. It stays in the cache until it is painted.
const SHARE: usize = 64 << 10;
/// A smaller grid is read before a thread has started.
const BYTES_FOR_THREADS: usize = 2 << 20;

/// How clean rows lie in the text.
#[derive(Clone, Copy)]
struct Rows<'a> {
    cols: usize,
    ending: &'static [u8],
    legend: &'a Legend,
}

impl<'a> Rows<'a> {
    /// Those that are like the input's next row, if that one has a line end in the right place.
    fn ahead(input: &mut Input<'_>, cols: usize, legend: &'a Legend) -> Result<Option<Self>> {
        let ending: &[u8] = match input.peek(cols + 2)?.get(cols..) {
            Some([b'\n', ..]) => b"\n",
            Some([b'\r', b'\n', ..]) => b"\r\n",
            _ => return Ok(None),
        };
        Ok(Some(Self {
            cols,
            ending,
            legend,
        }))
    }

    fn pitch(self) -> usize {
        self.cols + self.ending.len()
    }

    /// How many rows at the start of `text`, up to `most`, end where they should.
    fn count(self, text: &[u8], most: usize) -> usize {
        let is_clean =
            |row: &&[u8]| row[self.cols] == self.ending[0] && row[row.len() - 1] == b'\n';
        text.chunks_exact(self.pitch())
            .take(most)
            .take_while(is_clean)
            .count()
    }

    /// Paints the rows and adds their marks. `None` if a byte is not in the legend.
    fn paint(
        self,
        band: &mut Band<'_>,
        rows: Range<usize>,
        text: &[u8],
        marks: &mut Vec<(Cell, Glyph)>,
    ) -> Option<()> {
        let (mut others, first_mark) = (Vec::new(), marks.len());
        let alphabet = self
            .legend
            .alphabet()
            .filter(|alphabet| alphabet.floor.is_ascii() || !text.contains(&alphabet.floor))?;
        band.paint(rows.clone(), text, self.pitch(), alphabet, &mut others);
        for (row, col) in others {
            let byte = Some(text[(row - rows.start) * self.pitch() + col]).filter(u8::is_ascii)?;
            let glyph = self.legend.glyph(byte.into())?;
            band.set(row, col, glyph.terrain());
            if glyph.is_mark() {
                marks.push((Cell::new(row as i64, col as i64), glyph));
            }
        }
        marks[first_mark..].sort_by_key(|mark| mark.0.row);
        Some(())
    }
}

impl Reader<'_> {
    /// Reads one or more rows, up to the end of a band, if the next one is clean.
    pub(super) fn read_clean_rows(
        &mut self,
        input: &mut Input<'_>,
        most_rows: usize,
    ) -> Result<bool> {
        let Some(rows) = Rows::ahead(input, self.shape.cols, self.shape.legend)? else {
            return Ok(false);
        };
        let wanted = (BAND_ROWS - self.row % BAND_ROWS)
            .min(most_rows - self.row)
            .min(WINDOW / rows.pitch())
            .max(1);
        let text = input.peek(wanted * rows.pitch())?;
        let count = rows.count(text, wanted);
        let is_read = self.paint(rows, count, text)?;
        if is_read {
            input.consume(count * rows.pitch(), count);
        }
        Ok(is_read)
    }

    /// Reads one row, if it is clean now that it has been trimmed.
    pub(super) fn read_trimmed_row(&mut self, text: &[u8]) -> Result<bool> {
        let rows = Rows {
            cols: self.shape.cols,
            ending: b"",
            legend: self.shape.legend,
        };
        Ok(text.len() == rows.cols && self.paint(rows, 1, text)?)
    }

    fn paint(&mut self, rows: Rows<'_>, count: usize, text: &[u8]) -> Result<bool> {
        let (range, mut marks) = (self.row..self.row + count, Vec::new());
        let painted = self
            .canvas
            .bands(range.clone())?
            .next()
            .and_then(|mut band| rows.paint(&mut band, range, text, &mut marks));
        let is_read = painted.is_some() && self.admit(&marks);
        self.row += if is_read { count } else { 0 };
        Ok(is_read)
    }

    /// Where a large file holds the whole grid, reads its leading clean bands on all threads.
    pub(super) fn read_file_in_parallel(&mut self, input: &mut Input<'_>) -> Result<()> {
        let Some(height) = self
            .shape
            .rows
            .filter(|rows| rows * self.shape.cols >= BYTES_FOR_THREADS)
        else {
            return Ok(());
        };
        let Some(rows) = Rows::ahead(input, self.shape.cols, self.shape.legend)? else {
            return Ok(());
        };
        let Some((file, offset, left)) = input.in_file() else {
            return Ok(());
        };
        let band_bytes = BAND_ROWS * rows.pitch();
        if left < ((height - 1) * rows.pitch()) as u64 || band_bytes > WINDOW {
            return Ok(());
        }
        self.canvas.reserve(height)?;
        // The last row may lack its line end, so its band is left to the other paths.
        let mut bands: Vec<Band<'_>> = self
            .canvas
            .bands(0..(height - 1) / BAND_ROWS * BAND_ROWS)?
            .collect();
        let share = SHARE.div_ceil(band_bytes);
        let buffer = || vec![0; share * band_bytes + 64];
        let shares = input.threads.map(
            bands.chunks_mut(share).enumerate(),
            buffer,
            |text, (index, bands)| {
                let (first, mut marks) = (index * share, Vec::new());
                read_at(
                    file,
                    &mut text[..bands.len() * band_bytes],
                    offset + (first * band_bytes) as u64,
                )
                .ok()?;
                for (index, band) in bands.iter_mut().enumerate() {
                    let (row, text) = ((first + index) * BAND_ROWS, &text[index * band_bytes..]);
                    (rows.count(text, BAND_ROWS) == BAND_ROWS).then_some(())?;
                    rows.paint(band, row..row + BAND_ROWS, text, &mut marks)?;
                }
                Some((bands.len() * BAND_ROWS, marks))
            },
        );
        for (count, marks) in shares.into_iter().map_while(|share| share) {
            if !self.admit(&marks) {
                break;
            }
            self.row += count;
        }
        input.skip_to(offset + (self.row * rows.pitch()) as u64, self.row)
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    let count = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
    if count == buffer.len() {
        Ok(())
    } else {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

#[cfg(not(any(unix, windows)))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
