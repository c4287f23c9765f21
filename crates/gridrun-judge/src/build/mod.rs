//! From one source file to a program that can be started. The user's files are only read.

mod java;
mod languages;
mod source;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use gridrun_contests::Problem;

use crate::outcome::Result;
use crate::process::{End, Launch, Limits, Runner};
use crate::{Error, Note, Options, Subject};
use languages::{Attempt, LANGUAGES, Language, Site};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
};
/// What online judges define, and what makes a runtime read and write UTF-8.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("ONLINE_JUDGE", "1"),
    ("BOJ", "1"),
    ("PYTHONUTF8", "1"),
    ("LC_ALL", UTF8_LOCALE),
];
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

pub struct Program {
    pub launch: Launch,
    pub time_limit: Duration,
    /// Bytes on top of the memory limit, for a virtual machine's own use.
    pub runtime_memory: u64,
    /// Data files that the source mentions.
    pub named_files: Vec<String>,
    /// Whether it may read them only away from a judge.
    pub has_guard: bool,
}

/// `None` for a compile error, whose message joins `notes`.
pub fn build(
    subject: Subject<'_>,
    options: &Options<'_>,
    runner: &Runner<'_>,
    notes: &mut Vec<Note>,
) -> Result<Option<Program>> {
    let program = |language: &Language, launch: Launch, text: &str| {
        let (factor, extra_seconds, mebibytes) = language.allowance;
        let usual = usual_time_limit(options.problem) * factor + Duration::from_secs(extra_seconds);
        Program {
            launch,
            time_limit: options.time_limit.unwrap_or(usual),
            runtime_memory: mebibytes << 20,
            named_files: source::named_files(text),
            has_guard: source::has_guard(text),
        }
    };
    let (path, flags) = match subject {
        Subject::Source(path, flags) => (path, flags),
        Subject::Command(words) => {
            let name = words
                .first()
                .and_then(|word| Path::new(word).file_stem())
                .unwrap_or_default()
                .to_string_lossy();
            let language = LANGUAGES.iter().find(|language| {
                language
                    .runtimes
                    .iter()
                    .any(|runtime| name.starts_with(runtime))
            });
            let launch = Launch {
                words: words.to_vec(),
                environment: ENVIRONMENT[..2].to_vec(),
                folder: Some(".".into()),
            };
            return Ok(Some(program(language.unwrap_or(&LANGUAGES[0]), launch, "")));
        }
    };
    let (name, extension) = (
        path.display().to_string(),
        path.extension().unwrap_or_default(),
    );
    let text =
        source::read(path).map_err(|error| Error::Unreadable(name.clone(), error.message))?;
    let language = LANGUAGES.iter().find(|language| {
        language
            .extensions
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    });
    let language = language.ok_or(Error::UnknownLanguage(name))?;
    let origin = std::path::absolute(path)?
        .parent()
        .map(Path::to_owned)
        .unwrap_or_default();
    let site = Site {
        folder: runner.folder(),
        origin: &origin,
        text: &text,
        flags,
        memory: options.memory_limit,
    };
    let mut first_message = None;
    for (index, attempt) in (language.attempts)(&site)?.into_iter().enumerate() {
        match compile(language, &attempt, runner)? {
            Ok(printed) => {
                notes.extend(attempt.standard.filter(|_| index > 0).map(Note::BuiltAs));
                let launch = Launch {
                    words: attempt.run_words(&printed),
                    environment: ENVIRONMENT.to_vec(),
                    folder: None,
                };
                return Ok(Some(program(language, launch, &text)));
            }
            Err(message) => drop(first_message.get_or_insert(message)),
        }
    }
    let folder = format!("{}{}", runner.folder().display(), std::path::MAIN_SEPARATOR);
    notes.extend(first_message.map(|message| Note::CompilerSaid(message.replace(&folder, ""))));
    Ok(None)
}

/// Our own, not the contests': ample for a right program in C++, and short of a wrong method.
fn usual_time_limit(problem: &Problem) -> Duration {
    let is_heavy = problem.input.has_many_cases()
        || problem.rules.has_door_budget()
        || problem.rules.is_rescue();
    Duration::from_secs(if is_heavy && *problem.limits.sides.end() > 100 {
        2
    } else {
        1
    })
}

/// What the tool printed, or why it failed. The first of the language's tools that exists is used.
fn compile(
    language: &Language,
    attempt: &Attempt,
    runner: &Runner<'_>,
) -> Result<Result<String, String>> {
    for tool in language.tools {
        let words = std::iter::once(OsString::from(tool))
            .chain(attempt.arguments.iter().cloned())
            .collect();
        let launch = Launch {
            words,
            environment: ENVIRONMENT.to_vec(),
            folder: Some(runner.folder().to_owned()),
        };
        let run = match runner.run(&launch, "", None, BUILD_LIMITS, &|| false) {
            Err(Error::CannotStart(_, error)) if error.kind() == ErrorKind::NotFound => continue,
            run => run?,
        };
        return Ok(match run.end {
            End::Exited(status) if status.success() => Ok(run.stdout),
            // A stand-in, such as the `python3` of a new Windows, with nothing behind it.
            End::Exited(status) if matches!(status.code(), Some(127 | 9009)) => continue,
            End::Exited(_) => Err(run.stderr + &run.stdout),
            _ => Err("the compiler was stopped at its limit of 60 s and 4 GiB".to_owned()),
        });
    }
    Err(Error::MissingTool(language.tools[0], language.remedy))
}
