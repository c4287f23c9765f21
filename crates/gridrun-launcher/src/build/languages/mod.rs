//! The languages that can be built.

mod managed;
mod native;

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::attempt::{Attempt, Context};
use crate::{Allowance, MIB};

/// What has to be installed to build a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Toolchain {
    C,
    Cpp,
    Rust,
    Jdk,
    Python,
    Node,
}

impl Toolchain {
    /// The names that its compiler goes by, the preferred one first.
    pub fn commands(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Rust => &["rustc"],
            Self::Jdk => &["javac"],
            Self::Python => &["python3", "python", "py"],
            Self::Node => &["node"],
        }
    }
}

pub struct Language {
    extensions: &'static [&'static str],
    /// How the names of the commands that run this language begin.
    runtime_prefixes: &'static [&'static str],
    pub toolchain: Toolchain,
    pub allowance: Allowance,
    /// Writes the source, and gives the ways to build it, the usual one first.
    pub attempts: fn(&Context<'_>) -> io::Result<Vec<Attempt>>,
}

static LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        runtime_prefixes: &[],
        toolchain: Toolchain::Cpp,
        allowance: Allowance::NONE,
        attempts: native::cpp,
    },
    Language {
        extensions: &["c"],
        runtime_prefixes: &[],
        toolchain: Toolchain::C,
        allowance: Allowance::NONE,
        attempts: native::c,
    },
    Language {
        extensions: &["rs"],
        runtime_prefixes: &[],
        toolchain: Toolchain::Rust,
        allowance: Allowance::NONE,
        attempts: native::rust,
    },
    Language {
        extensions: &["java"],
        runtime_prefixes: &["java", "kotlin"],
        toolchain: Toolchain::Jdk,
        allowance: Allowance {
            time_factor: 2,
            extra_time: Duration::from_secs(2),
            extra_memory: 256 * MIB,
        },
        attempts: managed::java,
    },
    Language {
        extensions: &["py"],
        runtime_prefixes: &["py"],
        toolchain: Toolchain::Python,
        allowance: Allowance {
            time_factor: 10,
            extra_time: Duration::from_secs(2),
            extra_memory: 32 * MIB,
        },
        attempts: managed::python,
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        runtime_prefixes: &["node"],
        toolchain: Toolchain::Node,
        allowance: Allowance {
            time_factor: 3,
            extra_time: Duration::from_secs(2),
            extra_memory: 128 * MIB,
        },
        attempts: managed::javascript,
    },
];

impl Language {
    /// By the file's extension, in either case.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language that an executable such as `pypy3` runs.
    pub fn of_runtime(executable: &OsStr) -> Option<&'static Self> {
        let name = Path::new(executable).file_stem()?.to_string_lossy();
        LANGUAGES.iter().find(|language| {
            let mut prefixes = language.runtime_prefixes.iter();
            prefixes.any(|prefix| name.starts_with(prefix))
        })
    }
}
