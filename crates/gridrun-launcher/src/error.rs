use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use crate::Toolchain;

/// Why a program could not be built or run, through no fault of its own. The caller words it.
#[derive(Debug)]
pub enum Error {
    /// No language has this file's extension.
    UnknownLanguage(PathBuf),
    /// The language's compiler or interpreter is not installed.
    MissingToolchain(Toolchain),
    /// The system would not start an executable.
    CannotStart {
        /// As it was given.
        executable: OsString,
        /// What the system said.
        cause: io::Error,
    },
    /// The launcher's own files or processes failed.
    System(io::Error),
    /// The caller asked to stop.
    Stopped,
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}
