//! Builds a program and runs it under limits. This is not a sandbox. Internal to gridrun: nothing
//! here is stable.
//!
//! A [`Launcher`] builds a [`SourceFile`] into a [`Program`], and runs that on one input at a time,
//! from as many threads as the caller likes.

mod build;
mod error;
mod launcher;
mod process;
mod program;
mod runtime;
mod sizes;

pub use build::{
    BUILD_LIMITS, BuildFailure, Dialect, SourceFile, Toolchain, extensions, is_source,
};
pub use error::Error;
pub use gridrun_runs::{ResourceLimits, RunRequest, Termination};
pub use launcher::Launcher;
pub use process::Run;
pub use program::Program;
pub use runtime::Runtime;

use sizes::{GIB, KIB, MIB};
