use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Dialect;

/// A program's source.
#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    /// Its extension tells the language, and its folder may hold headers.
    pub path: &'a Path,
    /// What the file holds, with `\n` for line ends.
    pub text: &'a str,
    /// More arguments for the compiler, or for the interpreter.
    pub flags: &'a [OsString],
    /// Overrides the extension.
    pub dialect: Option<Dialect>,
    /// More folders with headers for C and C++, such as that of `testlib.h`.
    pub include_folders: &'a [PathBuf],
    /// A folder in which compiled programs are kept for later launchers. It is made if need be, and
    /// ignored if it cannot be written.
    pub cache: Option<&'a Path>,
}

impl<'a> SourceFile<'a> {
    /// In the language of its extension, with no flags, include folders or cache.
    pub fn new(path: &'a Path, text: &'a str) -> Self {
        Self {
            path,
            text,
            flags: &[],
            dialect: None,
            include_folders: &[],
            cache: None,
        }
    }
}
