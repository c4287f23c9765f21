//! Builds programs with the launcher, and lets the judge run them. Neither knows the other.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use gridrun_formats::{Text, decode};
use gridrun_judge::{Allowance, Note, Program, ResourceLimits, Run, RunRequest};
use gridrun_launcher::{
    self as launcher, BUILD_LIMITS, BuildFailure, Dialect, Launcher, Runtime, SourceFile,
};

use super::{error, files};

/// Where a folder above a problem's keeps `testlib.h`.
const TESTLIB_FOLDER: &str = "third_party/testlib";

/// Every process and temporary file goes with it.
pub struct Workshop<'a>(Launcher<'a>);

/// A program that runs as a process on this machine.
pub struct LocalProgram<'a> {
    launcher: &'a Launcher<'a>,
    program: launcher::Program,
    source: Option<String>,
}

/// A program, or the note that says why there is none.
pub type Built<'a> = Result<LocalProgram<'a>, Note>;

impl<'a> Workshop<'a> {
    pub fn new(must_stop: &'a (dyn Fn() -> bool + Sync)) -> Result<Self, Text> {
        Launcher::new(must_stop).map(Self).map_err(error::in_words)
    }

    pub fn command(&self, words: &[OsString]) -> LocalProgram<'_> {
        let (executable, arguments) = words
            .split_first()
            .expect("clap asks for a source or a command");
        LocalProgram {
            launcher: &self.0,
            program: launcher::Program::from_command(executable, arguments),
            source: None,
        }
    }

    pub fn build_submission(
        &self,
        path: &Path,
        dialect: Option<Dialect>,
        flags: &[OsString],
    ) -> Result<Built<'_>, Text> {
        let text = files::read_source(path)?;
        self.build(SourceFile {
            dialect,
            flags,
            ..SourceFile::new(path, &text)
        })
    }

    /// A problem's programs change seldom and build slowly, so they are kept.
    pub fn build_helper(&self, path: &Path, dialect: Option<Dialect>) -> Result<Built<'_>, Text> {
        let text = files::read_source(path)?;
        let testlib = testlib_above(path);
        let cache = dirs::cache_dir().map(|folder| folder.join("gridrun"));
        self.build(SourceFile {
            dialect,
            include_folders: testlib.as_slice(),
            cache: cache.as_deref(),
            ..SourceFile::new(path, &text)
        })
    }

    fn build(&self, source: SourceFile<'_>) -> Result<Built<'_>, Text> {
        Ok(match self.0.build(source).map_err(error::in_words)? {
            Ok(program) => Ok(LocalProgram {
                launcher: &self.0,
                program,
                source: Some(source.text.to_owned()),
            }),
            Err(failure) => Err(build_note(failure)),
        })
    }
}

fn testlib_above(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let mut candidates = path.ancestors().map(|folder| folder.join(TESTLIB_FOLDER));
    candidates.find(|folder| folder.is_dir())
}

fn build_note(failure: BuildFailure) -> Note {
    match failure {
        BuildFailure::Rejected { message, folder } => {
            Note::CompilerSaid(without_folder(&message, Some(&folder)))
        }
        BuildFailure::OverLimits => Note::CompilerStopped(BUILD_LIMITS),
    }
}

/// The temporary folder will be gone by the time that anyone reads the message.
fn without_folder(message: &[u8], folder: Option<&Path>) -> String {
    let message = decode(message);
    match folder {
        Some(folder) => message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), ""),
        None => message.into_owned(),
    }
}

impl LocalProgram<'_> {
    /// Its language's limits, given those for native code.
    pub fn limits(&self, native: ResourceLimits) -> ResourceLimits {
        let allowance = match self.program.runtime {
            Runtime::Native => Allowance::NONE,
            Runtime::Rust => Allowance::RUST,
            Runtime::Go => Allowance::GO,
            Runtime::Jvm | Runtime::Mono => Allowance::VIRTUAL_MACHINE,
            Runtime::Node => Allowance::NODE,
            Runtime::Python => Allowance::PYTHON,
            Runtime::PyPy => Allowance::PYPY,
        };
        allowance.limits(native)
    }

    pub fn note_on_build(&self) -> Option<Note> {
        self.program.fallback_standard.map(Note::BuiltAs)
    }
}

impl Program for LocalProgram<'_> {
    fn run(&self, request: RunRequest<'_>) -> Result<Run, Text> {
        let run = self
            .launcher
            .run(&self.program, request)
            .map_err(error::in_words)?;
        Ok(Run {
            termination: run.termination,
            usage: run.usage,
            stdout: decode(&run.stdout).into_owned(),
            stderr: without_folder(&run.stderr, self.program.source_folder.as_deref()),
        })
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }
}
