//! One way to build a source, and what a language is given to make it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::SourceFile;
use crate::program::Invocation;

/// What is built, and where.
pub struct Context<'a> {
    pub source: SourceFile<'a>,
    /// Empty at first. The compiler runs in it.
    pub folder: &'a Path,
}

impl Context<'_> {
    /// Puts a file in the build's folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// One way to build a source, and to start the result.
pub struct Attempt {
    /// Such as `C++17`, in a language that has several.
    pub standard: Option<&'static str>,
    pub compiler_arguments: Vec<OsString>,
    pub executable: Executable,
    pub run_arguments: Vec<OsString>,
}

/// What is started once the build has passed.
pub enum Executable {
    Named(OsString),
    /// The build prints the interpreter's own path. A version manager's stand-in for it can take
    /// longer to start than a whole run.
    PrintedByBuild,
}

impl Attempt {
    pub fn into_invocation(self, build_output: &[u8]) -> Invocation {
        let executable = match self.executable {
            Executable::Named(name) => name,
            Executable::PrintedByBuild => String::from_utf8_lossy(build_output).trim().into(),
        };
        Invocation::in_utf8(executable, self.run_arguments)
    }
}

/// The arguments in a text, between its spaces.
pub fn split_arguments(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}
