//! Where input comes from: a named file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, Cursor, IsTerminal};
use std::path::Path;

use gridrun_formats::{Input, Locale, Note, ReadError, ReadErrorKind, Text, text};

use crate::console;
use crate::failure::{Failure, Result};
use crate::remedy::{note_in_words, remedy_in_words};

const END_KEY: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

#[derive(Clone, Copy)]
pub struct InputFile<'a> {
    /// `None` for standard input.
    pub path: Option<&'a Path>,
}

impl<'a> InputFile<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self {
            path: path.filter(|path| path.as_os_str() != "-"),
        }
    }

    pub fn name(self) -> String {
        match self.path {
            Some(path) => path.display().to_string(),
            None => "standard input".to_owned(),
        }
    }

    /// The name without its folders, which a picture's reader has no use for.
    pub fn title(self) -> String {
        match self.path.and_then(Path::file_name) {
            Some(name) => name.display().to_string(),
            None => self.name(),
        }
    }

    /// An error in this file, with its remedies as hints.
    pub fn report(self, mut error: ReadError) -> Text {
        error
            .hints
            .extend(error.remedies.iter().map(remedy_in_words));
        let name = match self.path {
            Some(_) => self.name().into(),
            None => text!("standard input", "표준 입력"),
        };
        error.report(name)
    }

    pub fn blame(self, error: ReadError) -> Failure {
        Failure::new(self.report(error))
    }

    /// Prints a warning about this file.
    pub fn warn(self, note: &Note) {
        console::warning(&format!("{}: {}", self.name(), note_in_words(note)));
    }

    fn is_terminal(self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    pub fn open(self) -> Result<Input<'static>> {
        let input = match self.path {
            Some(path) => Input::open(path),
            None if self.is_terminal() => {
                console::note(&format!(
                    "Waiting for input. Paste it here, and end it with {END_KEY}."
                ));
                Input::from_reader(io::stdin())
            }
            // As a file, a redirected input can be read by several threads.
            None => match standard_input() {
                Ok(file) => Input::from_file(file),
                Err(_) => Input::from_reader(io::stdin()),
            },
        };
        input.map_err(|error| self.blame(error))
    }

    /// The input and its buffer are gone when this returns.
    pub fn read<T>(self, reader: impl FnOnce(&mut Input<'_>) -> Result<T, ReadError>) -> Result<T> {
        reader(&mut self.open()?).map_err(|error| self.blame(error))
    }

    /// As [`Self::open`], but at a terminal the input ends as soon as `read` finds it complete.
    pub fn open_until_complete(
        self,
        locale: Locale,
        read: impl Fn(&mut Input<'_>) -> Result<(), ReadError>,
    ) -> Result<Input<'static>> {
        if !self.is_terminal() {
            return self.open();
        }
        console::note(locale.pick(
            "Waiting for input. Paste it here; the answer follows as soon as it is complete.",
            "입력을 기다립니다. 여기에 붙여 넣으면 입력이 끝나는 대로 답이 나옵니다.",
        ));
        let text = paste_until_complete(read).map_err(|error| self.blame(error.into()))?;
        discard_typed_input();
        Input::from_reader(Cursor::new(text)).map_err(|error| self.blame(error))
    }
}

/// Takes lines from the terminal for as long as `read` finds that they stop early.
fn paste_until_complete(
    read: impl Fn(&mut Input<'_>) -> Result<(), ReadError>,
) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut terminal = io::stdin().lock();
    while terminal.read_until(b'\n', &mut text)? > 0 {
        let outcome = Input::from_bytes(&text).and_then(|mut input| read(&mut input));
        let wants_more = outcome.is_err_and(|error| error.kind == ReadErrorKind::StopsEarly);
        if !wants_more {
            break;
        }
    }
    Ok(text)
}

/// The rest of a paste would otherwise reach the shell as commands.
fn discard_typed_input() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
}

#[cfg(unix)]
fn standard_input() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin())
        .try_clone_to_owned()
        .map(File::from)
}

#[cfg(not(unix))]
fn standard_input() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
