//! Where input comes from: a named file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, Cursor, IsTerminal};
use std::path::Path;

use gridrun::internal::Threads;
use gridrun_formats::{Fault, Input, ReadError};

use crate::console;
use crate::failure::{Failure, Result};

const END_KEY: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// `None` for standard input.
    pub path: Option<&'a Path>,
}

impl<'a> Source<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self {
            path: path.filter(|path| path.as_os_str() != "-"),
        }
    }

    pub fn name(self) -> String {
        self.path.map_or("standard input".to_owned(), |path| {
            path.display().to_string()
        })
    }

    /// The name without its folders, which a picture's reader has no use for.
    pub fn title(self) -> String {
        self.path
            .and_then(Path::file_name)
            .map_or_else(|| self.name(), |name| name.display().to_string())
    }

    pub fn blame(self, error: ReadError) -> Failure {
        Failure::new(error.report(&self.name()))
    }

    fn is_terminal(self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    pub fn open(self, threads: Threads) -> Result<Input<'static>> {
        let input = match self.path {
            Some(path) => Input::open(path),
            None if self.is_terminal() => {
                console::note(&format!(
                    "Waiting for input. Paste it here, and end it with {END_KEY}."
                ));
                Input::from_reader(io::stdin())
            }
            // As a file, a redirected input can be read by several threads.
            None => {
                standard_input().map_or_else(|_| Input::from_reader(io::stdin()), Input::from_file)
            }
        };
        let mut input = input.map_err(|error| self.blame(error))?;
        input.threads = threads;
        Ok(input)
    }

    /// As [`Self::open`], but at a terminal the input ends as soon as `read` finds it complete.
    pub fn open_until_complete(
        self,
        threads: Threads,
        read: impl Fn(&mut Input<'_>) -> Result<(), ReadError>,
    ) -> Result<Input<'static>> {
        if !self.is_terminal() {
            return self.open(threads);
        }
        console::note(
            "Waiting for input. Paste it here; the answer follows as soon as it is complete.",
        );
        let mut text = Vec::new();
        while io::stdin()
            .lock()
            .read_until(b'\n', &mut text)
            .map_err(|error| self.blame(error.into()))?
            > 0
        {
            match Input::from_bytes(&text).and_then(|mut input| read(&mut input)) {
                Err(error) if error.fault == Fault::StopsEarly => (),
                _ => break,
            }
        }
        discard_typed_input();
        Input::from_reader(Cursor::new(text)).map_err(|error| self.blame(error))
    }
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
