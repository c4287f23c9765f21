//! From one source file to a program that can be run. The user's folder is only read.

mod attempt;
mod cache;
mod compiler;
mod dialect;
mod languages;
mod source;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Error, Launcher, Program, Run, Termination};
use attempt::{Attempt, Context, OUTPUT_FOLDER};
use cache::Cache;
pub use compiler::BUILD_LIMITS;
use compiler::Compiler;
pub use dialect::{Dialect, extensions, is_source};
pub use source::SourceFile;
pub use toolchain::Toolchain;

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

type Built = Result<Program, BuildFailure>;

impl Launcher<'_> {
    /// Builds with the first of the language's compilers that is installed. Unless the dialect or
    /// the flags pick a standard, it tries each until one builds. If none does, the failure is that
    /// of the usual one.
    pub fn build(&self, source: SourceFile<'_>) -> Result<Result<Program, BuildFailure>, Error> {
        let Some(dialect) = source.dialect.or_else(|| Dialect::of_file(source.path)) else {
            return Err(Error::UnknownLanguage(source.path.to_owned()));
        };
        let cache = source.cache.and_then(Cache::open);
        let folder = self.new_build_folder()?;
        fs::create_dir(folder.join(OUTPUT_FOLDER))?;
        let package_cache = cache
            .as_ref()
            .map_or(self.folder(), Cache::folder)
            .join("go");

        for path in dialect.toolchain.installed() {
            let compiler = Compiler {
                launcher: self,
                toolchain: dialect.toolchain,
                path: &path,
                folder: &folder,
                package_cache: &package_cache,
            };
            let context = Context {
                source,
                standard: dialect.standard,
                compiler: &compiler,
            };
            match make_attempts(&context, cache.as_ref()) {
                Err(Error::MissingToolchain(_)) => (),
                result => return result,
            }
        }
        Err(Error::MissingToolchain(dialect.toolchain))
    }
}

fn make_attempts(context: &Context<'_>, cache: Option<&Cache>) -> Result<Built, Error> {
    let mut first_failure = None;
    for attempt in languages::attempts(context)? {
        match make_attempt(context, &attempt, cache)? {
            Ok(program) => return Ok(Ok(program)),
            // Another standard would only take as long again.
            Err(BuildFailure::OverLimits) => break,
            Err(failure) => _ = first_failure.get_or_insert(failure),
        }
    }
    if context.compiler.is_a_stub()? {
        return Err(Error::MissingToolchain(context.compiler.toolchain));
    }
    Ok(Err(first_failure.unwrap_or(BuildFailure::OverLimits)))
}

fn make_attempt(
    context: &Context<'_>,
    attempt: &Attempt,
    cache: Option<&Cache>,
) -> Result<Built, Error> {
    let compiler = context.compiler;
    let entry = match cache {
        Some(cache) => cache.entry(context, attempt)?,
        None => None,
    };
    if let Some(entry) = &entry
        && entry.exists()
    {
        return Ok(Ok(program(compiler, attempt, &entry.folder, &[])));
    }

    let run = compiler.run(&attempt.compiler_arguments)?;
    if !run.succeeded() {
        return Ok(Err(failure(run, compiler.folder)));
    }
    let output_folder = compiler.folder.join(OUTPUT_FOLDER);
    if let Some(entry) = &entry {
        // If another judge was first, or the disk is full, the program is as good.
        let _ = entry.store(&output_folder);
    }
    Ok(Ok(program(compiler, attempt, &output_folder, &run.stdout)))
}

fn program(
    compiler: &Compiler<'_>,
    attempt: &Attempt,
    output_folder: &Path,
    printed_by_build: &[u8],
) -> Program {
    let runtime = languages::runtime(compiler.toolchain);
    let mut invocation = attempt.product.invocation(output_folder, printed_by_build);
    invocation.runtime = runtime;
    Program {
        invocation,
        runtime,
        fallback_standard: attempt.fallback_standard,
        source_folder: Some(compiler.folder.to_owned()),
    }
}

fn failure(run: Run, folder: &Path) -> BuildFailure {
    match run.termination {
        Termination::Crashed { .. } => BuildFailure::Rejected {
            message: [run.stderr, run.stdout].concat(),
            folder: folder.to_owned(),
        },
        _ => BuildFailure::OverLimits,
    }
}
