//! From one source file to a program that can be run. The user's folder is only read.

mod attempt;
mod java_names;
mod languages;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::program::Invocation;
use crate::{Error, GIB, Launcher, Program, ResourceLimits, Run, RunRequest, Termination};
use attempt::{Attempt, Context};
pub(crate) use languages::Language;
pub use languages::Toolchain;

/// What a compiler may use.
pub const BUILD_LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(60),
    memory: 4 * GIB,
};
/// How a shell, and Windows, say "command not found". A stand-in with nothing behind it, such as
/// the `python3` of a new Windows, exits with one of these.
const NOT_FOUND_CODES: [i32; 2] = [127, 9009];

/// A program's source.
#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    /// Its extension tells the language, and its folder may hold headers.
    pub path: &'a Path,
    /// What the file holds, with `\n` for line ends.
    pub text: &'a str,
    /// More arguments for the compiler, or for the interpreter.
    pub flags: &'a [OsString],
    /// The bytes that a run will be allowed, from which a virtual machine's heap is sized.
    pub memory_limit: u64,
}

/// Why a source did not build.
#[derive(Debug)]
pub enum BuildFailure {
    /// The compiler refused it.
    Rejected {
        /// What the compiler printed.
        message: Vec<u8>,
        /// The temporary folder of the source's copy, which the message may name.
        folder: PathBuf,
    },
    /// The compiler was stopped at [`BUILD_LIMITS`].
    OverLimits,
}

impl Launcher<'_> {
    /// Tries each standard of the language until one builds. If none does, the failure is that of
    /// the usual one.
    pub fn build(&self, source: SourceFile<'_>) -> Result<Result<Program, BuildFailure>, Error> {
        let Some(language) = Language::of_file(source.path) else {
            return Err(Error::UnknownLanguage(source.path.to_owned()));
        };
        let folder = self.new_build_folder()?;
        let context = Context {
            source,
            folder: &folder,
        };

        let mut first_failure = None;
        for attempt in (language.attempts)(&context)? {
            let run = self.compile(language, &attempt, &folder)?;
            let failure = match run.termination {
                Termination::Exited(status) if status.success() => {
                    let is_fallback = first_failure.is_some();
                    return Ok(Ok(Program {
                        fallback_standard: attempt.standard.filter(|_| is_fallback),
                        invocation: attempt.into_invocation(&run.stdout),
                        allowance: language.allowance,
                    }));
                }
                Termination::Exited(_) => BuildFailure::Rejected {
                    message: [run.stderr, run.stdout].concat(),
                    folder: folder.clone(),
                },
                _ => BuildFailure::OverLimits,
            };
            first_failure.get_or_insert(failure);
        }
        Ok(Err(first_failure.expect("every language has an attempt")))
    }

    /// Runs the first of the language's compilers that is installed.
    fn compile(&self, language: &Language, attempt: &Attempt, folder: &Path) -> Result<Run, Error> {
        let request = RunRequest {
            input: "",
            input_file: None,
            limits: BUILD_LIMITS,
            is_cancelled: &|| false,
        };
        for compiler in language.toolchain.commands() {
            let arguments = attempt.compiler_arguments.clone();
            let mut invocation = Invocation::in_utf8(compiler.into(), arguments);
            invocation.folder = Some(folder.to_owned());
            let result = self.invoke(&invocation, request);
            if !is_not_installed(&result) {
                return result;
            }
        }
        Err(Error::MissingToolchain(language.toolchain))
    }
}

fn is_not_installed(result: &Result<Run, Error>) -> bool {
    match result {
        Err(Error::CannotStart { cause, .. }) => cause.kind() == ErrorKind::NotFound,
        Ok(Run {
            termination: Termination::Exited(status),
            ..
        }) => status
            .code()
            .is_some_and(|code| NOT_FOUND_CODES.contains(&code)),
        _ => false,
    }
}
