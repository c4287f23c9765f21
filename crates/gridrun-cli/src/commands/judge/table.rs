//! Several programs, one row each.

use std::path::PathBuf;

use gridrun_formats::{Locale, Text, text};
use gridrun_judge::{Verdict, report};
use gridrun_launcher::is_source;

use super::examiner::Examiner;
use super::files;
use super::hints::HINTS;
use super::reporter::exit_code;
use crate::console::{self, padded, width};
use crate::failure::{Failure, Result};

/// A folder stands for the sources in it and below it, as Windows' shells expand no `*`. Other
/// files are named, so that no pupil goes missing unseen.
pub fn sources_in(paths: &[PathBuf], locale: Locale) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in paths {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let files = files::files_below(path).map_err(Failure::new)?;
        let (found, others): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| is_source(file));
        if found.is_empty() {
            let name = files::name_of(path);
            return Err(Failure::new(text!(
                "the folder {name} has no source file",
                "{name} 폴더에 소스 파일이 없습니다"
            )));
        }
        for name in others.iter().map(|file| files::name_of(file)) {
            console::note(
                text!(
                    "skipped {name}, which is no source file",
                    "소스 파일이 아니어서 건너뜀: {name}"
                )
                .in_locale(locale),
            );
        }
        sources.extend(found);
    }
    Ok(sources)
}

/// Each row is printed as soon as it is known. A source that cannot be judged, such as one whose
/// compiler is missing, does not stop the others. It returns the exit code.
pub fn judge_all(
    examiner: &Examiner<'_>,
    sources: &[PathBuf],
    must_stop: &dyn Fn() -> bool,
) -> Result<u8> {
    let locale = examiner.locale;
    let names: Vec<String> = sources.iter().map(|path| files::name_of(path)).collect();
    let name_width = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let verdict_width = width(report::verdict_name(Verdict::MemoryLimit).in_locale(locale));
    let mut worst_code = 0;
    let mut accepted = 0;

    for (path, name) in sources.iter().zip(&names) {
        let outcome = match examiner.build(path).and_then(|built| examiner.judge(built)) {
            Ok(outcome) => outcome,
            Err(message) if must_stop() => return Err(Failure::new(message)),
            Err(message) => {
                let named = text!(
                    "{name} was not judged: {message}",
                    "{name} 채점하지 못함: {message}",
                    message
                );
                worst_code = Failure::new(named).report(locale);
                continue;
            }
        };
        worst_code = worst_code.max(exit_code(outcome.verdict));
        accepted += usize::from(outcome.verdict == Verdict::Accepted);
        if examiner.arguments.json {
            console::print(&report::json(
                &outcome,
                Some(&path.to_string_lossy()),
                &HINTS,
            ))?;
            continue;
        }
        let verdict = report::verdict_name(outcome.verdict).in_locale(locale);
        let detail = report::detail(&outcome);
        let row = [
            &*padded(name, name_width),
            &padded(verdict, verdict_width),
            detail.in_locale(locale),
        ]
        .join("  ");
        console::print(&format!("{}\n", row.trim_end()))?;
    }
    if !examiner.arguments.json {
        console::print(summary(accepted, sources.len()).in_locale(locale))?;
        if let Some(note) = examiner.task.note_on_reference() {
            let note = report::note_text(&note, &HINTS);
            console::print(&format!("{}\n", note.in_locale(locale)))?;
        }
    }
    Ok(worst_code)
}

fn summary(accepted: usize, all: usize) -> Text {
    text!(
        "\n{accepted} of {all} accepted. Judge a source alone for its whole report.\n",
        "\n{all}개 중 {accepted}개가 맞았습니다. 소스를 하나만 주면 자세한 결과가 나옵니다.\n"
    )
}
