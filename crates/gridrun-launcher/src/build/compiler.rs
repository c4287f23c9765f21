//! One installed compiler, and how it is run.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use super::Toolchain;
use crate::program::{Invocation, environment};
use crate::{Error, GIB, Launcher, ResourceLimits, Run, RunRequest, Termination};

/// What a compiler may use.
pub const BUILD_LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(60),
    memory: 4 * GIB,
};

/// How a shell, and Windows, say "command not found". A stand-in with nothing behind it, such as
/// the `python3` of a new Windows, exits with one of these.
const NOT_FOUND_CODES: [i32; 2] = [127, 9009];

/// Go fetches nothing, needs no C compiler, and works in `TMPDIR`.
const GO_VARIABLES: [(&str, &str); 5] = [
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
    ("GOWORK", "off"),
    ("CGO_ENABLED", "0"),
    ("GOTMPDIR", ""),
];
/// Or a compiler that is killed leaves a file in `/dev/shm`.
const MONO_VARIABLES: [(&str, &str); 1] = [("MONO_DISABLE_SHARED_AREA", "1")];

pub struct Compiler<'a> {
    pub launcher: &'a Launcher<'a>,
    pub toolchain: Toolchain,
    pub path: &'a Path,
    /// It runs in this folder.
    pub folder: &'a Path,
    /// Where Go keeps the packages that it has compiled.
    pub package_cache: &'a Path,
}

impl Compiler<'_> {
    pub fn run(&self, arguments: &[OsString]) -> Result<Run, Error> {
        let mut invocation = Invocation::in_utf8(self.path.into(), arguments.to_vec());
        invocation.folder = Some(self.folder.to_owned());
        invocation.environment.extend(self.variables());
        let request = RunRequest::new("", BUILD_LIMITS);
        let result = self.launcher.invoke(&invocation, request);
        if is_not_installed(&result) {
            return Err(Error::MissingToolchain(self.toolchain));
        }
        result
    }

    /// Whether it cannot even tell its version. macOS has such stand-ins for `javac`, and for `gcc`
    /// and `python3` until the developer tools are installed, and they exit as a refusal does.
    pub fn is_a_stub(&self) -> Result<bool, Error> {
        let run = self.run(&split_arguments(self.toolchain.version_arguments()))?;
        Ok(!run.succeeded())
    }

    /// What changes when the compiler is replaced. Its file alone would not do, as that may be a
    /// version manager's stand-in.
    pub fn identity(&self) -> Result<Vec<u8>, Error> {
        let path = fs::canonicalize(self.path)?;
        let file = fs::metadata(&path)?;
        let description = format!("{path:?} {} {:?}", file.len(), file.modified().ok());
        let mut identity = description.into_bytes();
        // Kotlin's compiler takes seconds to start.
        if self.toolchain != Toolchain::Kotlin {
            let version = self.run(&split_arguments(self.toolchain.version_arguments()))?;
            identity.extend(version.stdout);
            identity.extend(version.stderr);
        }
        Ok(identity)
    }

    fn variables(&self) -> Vec<(&'static str, OsString)> {
        match self.toolchain {
            Toolchain::Go => {
                let mut variables = environment(&GO_VARIABLES);
                variables.push(("GOCACHE", self.package_cache.into()));
                variables
            }
            Toolchain::Mono => environment(&MONO_VARIABLES),
            _ => Vec::new(),
        }
    }
}

fn is_not_installed(result: &Result<Run, Error>) -> bool {
    match result {
        Err(Error::CannotStart { cause, .. }) => cause.kind() == ErrorKind::NotFound,
        Ok(Run {
            termination: Termination::Crashed {
                code: Some(code), ..
            },
            ..
        }) => NOT_FOUND_CODES.contains(code),
        _ => false,
    }
}

/// The arguments in a text, between its spaces.
pub fn split_arguments(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}
