//! From the arguments to a built program, and on to its outcome.

use std::path::{MAIN_SEPARATOR, Path};

use gridrun_formats::{Input, ReadError, decode};
use gridrun_judge::{
    Locale, Note, Options, Outcome, Phase, ResourceLimits, Verdict, default_time_limit,
};
use gridrun_launcher::{BUILD_LIMITS, BuildFailure, Launcher, Program, SourceFile};

use super::error::JudgeError;
use super::submission::LocalSubmission;
use crate::args::Judge;
use crate::progress::Progress;

const MIB: u64 = 1 << 20;
const LARGEST_SOURCE_MIB: u64 = 8;

/// Every process and temporary file is gone when this returns.
pub fn judge(
    arguments: &Judge,
    locale: Locale,
    must_stop: &(dyn Fn() -> bool + Sync),
) -> Result<Outcome, JudgeError> {
    let memory_limit = u64::from(arguments.memory_limit) * MIB;
    // As in a contest, the stack may take all of the memory.
    let launcher = Launcher::new(memory_limit, must_stop)?;
    let native_limits = ResourceLimits {
        time: default_time_limit(arguments.problem),
        memory: memory_limit,
    };

    let Some(path) = &arguments.source else {
        let (executable, rest) = arguments
            .command
            .split_first()
            .expect("clap asks for a source or a command");
        let program = Program::from_command(executable, rest);
        let submission = LocalSubmission::new(&launcher, program, None);
        return test(&submission, arguments, native_limits, locale);
    };

    let text = read_source(path).map_err(|cause| JudgeError::Unreadable(path.clone(), cause))?;
    let source = SourceFile {
        path,
        text: &text,
        flags: &arguments.build_flag,
        memory_limit,
    };
    match launcher.build(source)? {
        Ok(program) => {
            let submission = LocalSubmission::new(&launcher, program, Some(&text));
            test(&submission, arguments, native_limits, locale)
        }
        Err(failure) => {
            let mut outcome = Outcome::new(Verdict::CompileError, arguments.seed, native_limits);
            outcome.notes.push(build_note(failure));
            Ok(outcome)
        }
    }
}

fn test(
    submission: &LocalSubmission<'_>,
    arguments: &Judge,
    native_limits: ResourceLimits,
    locale: Locale,
) -> Result<Outcome, JudgeError> {
    let program = &submission.program;
    let usual_time = program.allowance.time_limit(native_limits.time);
    let bar = Progress::new();
    let options = Options {
        problem: arguments.problem,
        seed: arguments.seed,
        limits: ResourceLimits {
            time: arguments.time_limit.unwrap_or(usual_time),
            ..native_limits
        },
        budget: arguments.budget,
        progress: &|phase: Phase, done, all| bar.show(phase.name(locale), done, all),
    };
    let mut outcome = gridrun_judge::judge(submission, &options)?;
    if let Some(standard) = program.fallback_standard {
        outcome.notes.insert(0, Note::BuiltAs(standard));
    }
    Ok(outcome)
}

/// The text, whatever its encoding and line ends.
fn read_source(path: &Path) -> Result<String, ReadError> {
    let largest = (LARGEST_SOURCE_MIB * MIB) as usize;
    let mut input = Input::open(path)?;
    let bytes = input.peek(largest + 1)?;
    if bytes.len() > largest {
        return Err(ReadError::new(format!(
            "is past the limit of {LARGEST_SOURCE_MIB} MiB for a source file"
        )));
    }
    Ok(decode(bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

fn build_note(failure: BuildFailure) -> Note {
    match failure {
        BuildFailure::Rejected { message, folder } => {
            // The folder will be gone by the time that anyone reads this.
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            Note::CompilerSaid(decode(&message).replace(&prefix, ""))
        }
        BuildFailure::OverLimits => Note::CompilerStopped(ResourceLimits {
            time: BUILD_LIMITS.time,
            memory: BUILD_LIMITS.memory,
        }),
    }
}
