use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use gridrun_judge::report::{self, Extras};
use gridrun_judge::{Counterexample, Options, Outcome, Subject, Tongue, Verdict};
use gridrun_questions::Detail;
use gridrun_render::{Replay, terminal};

use crate::args::{Judge, Resources};
use crate::console;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::pictures::Pictures;
use crate::progress::Progress;

pub fn run(arguments: &Judge, resources: Resources) -> Result<ExitCode> {
    let pictures = Pictures::prepare(&arguments.pictures, arguments.json)?;
    let tongue = arguments.lang.unwrap_or_else(locale);
    let subject = match &arguments.source {
        Some(path) => Subject::Source(path, &arguments.build_flag),
        None => Subject::Command(&arguments.command),
    };
    let Judge {
        problem,
        seed,
        time_limit,
        budget,
        ..
    } = *arguments;
    let outcome = interrupt::deferred(|must_stop| {
        let bar = Progress::new();
        let progress = |stage: gridrun_judge::Stage, done: usize, all: usize| {
            bar.show(stage.name(tongue), done, all)
        };
        let (memory_limit, threads) =
            (u64::from(arguments.memory_limit) << 20, resources.threads());
        gridrun_judge::judge(
            subject,
            &Options {
                problem,
                seed,
                time_limit,
                memory_limit,
                budget,
                threads,
                must_stop,
                progress: &progress,
            },
        )
    });
    let outcome = outcome.map_err(|error| Failure::new(error.message(tongue)))?;
    let text = match arguments.json {
        true => report::json(&outcome),
        false => report::text(
            &outcome,
            &extras(&outcome, pictures.as_ref(), resources)?,
            tongue,
        ),
    };
    // The verdict is in the exit code, so a closed pipe must not change it.
    match console::print(&text)
        .map_err(Failure::from)
        .and_then(|()| draw(arguments, &outcome, pictures, resources))
    {
        Ok(()) | Err(Failure::PipeClosed) if outcome.verdict == Verdict::Accepted => {
            Ok(ExitCode::SUCCESS)
        }
        Ok(()) | Err(Failure::PipeClosed) => Ok(ExitCode::FAILURE),
        Err(failure) => Err(failure),
    }
}

fn locale() -> Tongue {
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty());
    Tongue::of_locale(&set.or_else(sys_locale::get_locale).unwrap_or_default())
}

fn extras(outcome: &Outcome, pictures: Option<&Pictures>, resources: Resources) -> Result<Extras> {
    let mut extras = Extras {
        command: repeat_command(outcome.seed),
        ..Extras::default()
    };
    match &outcome.failure {
        Some(failure) if !failure.fits_a_screen() => extras.saved_input = Some(save(failure)?),
        Some(failure) if !pictures.is_some_and(Pictures::shows) => {
            let case = &failure.cases[failure.failing_case];
            let answer =
                case.question
                    .answer(&mut resources.searcher(), &case.map, Detail::Picture)?;
            extras.picture = Some(terminal::plain(&Replay::new(&case.map, &answer, "")));
        }
        _ => (),
    }
    Ok(extras)
}

fn draw(
    arguments: &Judge,
    outcome: &Outcome,
    pictures: Option<Pictures>,
    resources: Resources,
) -> Result<()> {
    let Some((pictures, failure)) = pictures.zip(outcome.failure.as_ref()) else {
        return Ok(());
    };
    pictures.check_case(failure.cases.len() as u64)?;
    let case = &failure.cases[arguments
        .pictures
        .case
        .map_or(failure.failing_case, |case| case as usize - 1)];
    let answer = case
        .question
        .answer(&mut resources.searcher(), &case.map, pictures.detail())?;
    pictures.draw(
        &case.map,
        &answer,
        &format!("{}: counterexample", arguments.problem.id),
    )
}

/// Under a new name in the temporary folder, where it overwrites nothing.
fn save(failure: &Counterexample) -> Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("gridrun-counterexample-")
        .suffix(".txt")
        .tempfile()?;
    file.write_all(failure.input.as_bytes())?;
    Ok(file.keep().map_err(|error| error.error)?.1)
}

/// This command line, quoted for a shell, with its seed.
fn repeat_command(seed: u64) -> String {
    let mut words: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let end = words
        .iter()
        .position(|word| word == "--")
        .unwrap_or(words.len());
    if !words[..end]
        .iter()
        .any(|word| word == "--seed" || word.starts_with("--seed="))
    {
        words.splice(end..end, ["--seed".to_owned(), seed.to_string()]);
    }
    let quoted = |word: &String| match word
        .chars()
        .all(|character| character.is_alphanumeric() || "-_./=:+".contains(character))
    {
        true if !word.is_empty() => word.clone(),
        _ => format!(
            "'{}'",
            word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" })
        ),
    };
    format!(
        "gridrun {}",
        words.iter().map(quoted).collect::<Vec<_>>().join(" ")
    )
}
