//! A window that slides over a file, a pipe or a slice. It hides encodings and line ends.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gridrun::internal::Threads;

use crate::error::{Fault, Place, ReadError, Result};
use crate::line::{self, Line};

/// A buffer grows to this as data comes, and past it only for a longer line. It stays in cache.
const USUAL_BUFFER: usize = 128 << 10;

/// Text as people save it: UTF-8 if it is valid, and otherwise CP949.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(|_| EUC_KR.decode(bytes).0, Cow::Borrowed)
}

enum Source<'a> {
    /// A regular file with its length; threads can read parts of it.
    File(File, u64),
    Stream(Box<dyn Read + 'a>),
    Ended,
}

/// Something to read.
pub struct Input<'a> {
    source: Source<'a>,
    /// The unread bytes are `start..end`.
    buffer: Cow<'a, [u8]>,
    start: usize,
    end: usize,
    /// The lines consumed.
    pub line: usize,
    /// The threads that may read a large file.
    pub threads: Threads,
}

impl<'a> Input<'a> {
    /// A file by name.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Err(ReadError::new("is a folder, not a file"));
        }
        Self::from_file(File::open(path)?)
    }

    /// An open file, pipe or device, from where it stands.
    pub fn from_file(file: File) -> Result<Self> {
        match file.metadata() {
            Ok(metadata) if metadata.is_file() => {
                Self::new(Source::File(file, metadata.len()), &[])
            }
            _ => Self::from_reader(file),
        }
    }

    /// Any stream.
    pub fn from_reader(reader: impl Read + 'a) -> Result<Self> {
        Self::new(Source::Stream(Box::new(reader)), &[])
    }

    /// Bytes in memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::new(Source::Ended, bytes)
    }

    fn new(source: Source<'a>, bytes: &'a [u8]) -> Result<Self> {
        let mut input = Self {
            source,
            buffer: Cow::Borrowed(bytes),
            start: 0,
            end: bytes.len(),
            line: 0,
            threads: Threads::ONE,
        };
        match input.peek(4)? {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(ReadError::new("is in UTF-32").hint("save it as UTF-8"));
            }
            [0xef, 0xbb, 0xbf, ..] => input.start += 3,
            [0xff, 0xfe, ..] | [1..128, 0, 1..128, 0, ..] => input.transcode(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..128, 0, 1..128, ..] => input.transcode(UTF_16BE),
            _ => (),
        }
        Ok(input)
    }

    fn transcode(&mut self, encoding: &'static Encoding) {
        let head = Cursor::new(self.buffer[self.start..self.end].to_vec());
        let rest: Box<dyn Read + 'a> = match std::mem::replace(&mut self.source, Source::Ended) {
            Source::File(file, _) => Box::new(file),
            Source::Stream(reader) => reader,
            Source::Ended => Box::new(io::empty()),
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(head.chain(rest));
        (self.source, self.start, self.end) = (Source::Stream(Box::new(decoder)), 0, 0);
    }

    /// The unread bytes at hand: `wanted` or more, unless the input ends first.
    pub fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && !matches!(self.source, Source::Ended) {
            self.read_more(wanted)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// The buffer at most doubles, so memory follows the bytes that come and not those `wanted`.
    fn read_more(&mut self, wanted: usize) -> Result<()> {
        let buffer = self.buffer.to_mut();
        if self.end == buffer.len() {
            buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            if buffer.len() < USUAL_BUFFER.max(wanted.saturating_mul(2)) {
                let more = buffer.len().max(8 << 10);
                buffer
                    .try_reserve_exact(more)
                    .map_err(|_| ReadError::new("has a line too long for the memory"))?;
                buffer.resize(buffer.len() + more, 0);
            }
        }
        let read = match &mut self.source {
            Source::File(file, _) => file.read(&mut buffer[self.end..]),
            Source::Stream(reader) => reader.read(&mut buffer[self.end..]),
            Source::Ended => Ok(0),
        };
        match read {
            Ok(0) => self.source = Source::Ended,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => (),
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Everything that is left.
    pub fn rest(&mut self) -> Result<&[u8]> {
        self.peek(usize::MAX)
    }

    /// Consumes bytes that [`Self::peek`] has shown, which hold this many lines.
    pub(crate) fn consume(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines;
    }

    /// For a regular file: the file, the offset of the next unread byte, and the bytes left.
    pub(crate) fn in_file(&self) -> Option<(&File, u64, u64)> {
        let Source::File(file, length) = &self.source else {
            return None;
        };
        let mut cursor: &File = file;
        let offset = cursor
            .stream_position()
            .ok()?
            .checked_sub((self.end - self.start) as u64)?;
        Some((file, offset, length.saturating_sub(offset)))
    }

    /// For a regular file: goes on at `offset`, past this many lines.
    pub(crate) fn skip_to(&mut self, offset: u64, lines: usize) -> Result<()> {
        if let Source::File(file, _) = &mut self.source {
            file.seek(SeekFrom::Start(offset))?;
            (self.start, self.end, self.line) = (0, 0, self.line + lines);
        }
        Ok(())
    }

    /// The next line's length without and with its ending.
    fn measure_line(&mut self) -> Result<Option<(usize, usize)>> {
        let mut searched = 0;
        loop {
            let bytes = self.peek(searched + 1)?;
            if bytes.len() == searched {
                return Ok((searched > 0).then_some((searched, searched)));
            }
            match memchr::memchr3(b'\n', b'\r', 0, &bytes[searched..]).map(|found| searched + found)
            {
                None => searched = bytes.len(),
                Some(length) if bytes[length] == b'\n' => return Ok(Some((length, length + 1))),
                Some(length) if bytes[length] == b'\r' => {
                    let is_pair = self.peek(length + 2)?.get(length + 1) == Some(&b'\n');
                    return Ok(Some((length, length + 1 + usize::from(is_pair))));
                }
                Some(length) => {
                    let before = decode(&bytes[..length]).into_owned();
                    let place = Place::new(self.line + 1, &before, before.chars().count());
                    return Err(ReadError::new("a zero byte")
                        .at(place)
                        .hint("this is probably not a text file"));
                }
            }
        }
    }

    /// Skips blank lines and code fences, and shows the next line without consuming it.
    /// Characters for which `matters` holds are never blank.
    pub(crate) fn peek_line(&mut self, matters: impl Fn(char) -> bool) -> Result<Option<Line<'_>>> {
        while let Some((length, size)) = self.measure_line()? {
            if !line::is_filler(&decode(&self.buffer[self.start..][..length]), &matters) {
                let text = decode(&self.buffer[self.start..][..length]);
                return Ok(Some(Line {
                    number: self.line + 1,
                    text,
                    size,
                }));
            }
            self.consume(size, 1);
        }
        Ok(None)
    }

    /// The next line that says something.
    pub fn next_line(&mut self) -> Result<Option<Line<'static>>> {
        let line = self.peek_line(|_| false)?.map(Line::into_owned);
        line.iter().for_each(|line| self.consume(line.size, 1));
        Ok(line)
    }

    /// The error for an input that ends here, where `expected` should come.
    pub fn stops_early(&self, expected: &str) -> ReadError {
        let state = if self.line == 0 {
            "is empty"
        } else {
            "stops early"
        };
        let message = format!("the input {state}: {expected} should come here");
        ReadError::new(message)
            .at(Place::new(self.line + 1, "", 0))
            .of_kind(Fault::StopsEarly)
    }
}
