use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use crate::build::Language;

/// What online judges define.
const JUDGE_VARIABLES: [(&str, &str); 2] = [("ONLINE_JUDGE", "1"), ("BOJ", "1")];
/// What makes compilers and runtimes read and write UTF-8.
const UTF8_VARIABLES: [(&str, &str); 2] = [("PYTHONUTF8", "1"), ("LC_ALL", UTF8_LOCALE)];
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// Something that can be run.
#[derive(Debug)]
pub struct Program {
    pub(crate) invocation: Invocation,
    /// What its language needs beyond the limits for native code.
    pub allowance: Allowance,
    /// The standard or edition with which it built, if the usual one failed.
    pub fallback_standard: Option<&'static str>,
}

impl Program {
    /// A command that is run as it is, in the current folder. It gets the allowance of the runtime
    /// that it names.
    pub fn from_command(executable: &OsStr, arguments: &[OsString]) -> Self {
        let language = Language::of_runtime(executable);
        Self {
            invocation: Invocation {
                executable: executable.to_owned(),
                arguments: arguments.to_vec(),
                environment: JUDGE_VARIABLES.to_vec(),
                folder: Some(".".into()),
            },
            allowance: language.map_or(Allowance::NONE, |language| language.allowance),
            fallback_standard: None,
        }
    }
}

/// The time and memory that a language's runtime needs beyond the limits for native code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub(crate) time_factor: u32,
    pub(crate) extra_time: Duration,
    pub(crate) extra_memory: u64,
}

impl Allowance {
    pub(crate) const NONE: Self = Self {
        time_factor: 1,
        extra_time: Duration::ZERO,
        extra_memory: 0,
    };

    /// This language's time limit, given that for native code.
    pub fn time_limit(self, native: Duration) -> Duration {
        native * self.time_factor + self.extra_time
    }

    /// This language's memory limit in bytes, given that for native code.
    pub fn memory_limit(self, native: u64) -> u64 {
        native + self.extra_memory
    }
}

/// How to start a process.
#[derive(Debug)]
pub(crate) struct Invocation {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// The working folder; `None` for a new, empty one each time.
    pub folder: Option<PathBuf>,
}

impl Invocation {
    /// For a compiler or what it built, whose source is always in UTF-8.
    pub fn in_utf8(executable: OsString, arguments: Vec<OsString>) -> Self {
        Self {
            executable,
            arguments,
            environment: [JUDGE_VARIABLES, UTF8_VARIABLES].concat(),
            folder: None,
        }
    }
}
