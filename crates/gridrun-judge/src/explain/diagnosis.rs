//! Names a wrong rule. Every mutant is a suspect at first, and each probe, which is a run on one
//! small case, clears those that answer otherwise than the submission.

use std::time::Duration;

use gridrun::Searcher;
use gridrun_contests::{Problem, Wording};

use crate::inputs::Draft;
use crate::mistakes::{self, Mutant, ORDER_COUNT};
use crate::test::{Test, TestResult};
use crate::tester::Tester;
use crate::{Note, Submission};

const MOST_PROBES: usize = 24;
/// A rule is named only on this many probes, of which the submission got some wrong.
const FEWEST_PROBES: usize = 8;
const FEWEST_WRONG_PROBES: usize = 3;
/// No probe's answer is this large. It is a table's "infinity", printed where there is no way.
const INFINITY: i64 = 1000;

/// The part of an output that can be compared with a model's.
#[derive(Clone, Copy, PartialEq)]
enum Gist {
    NoWay,
    Number(i64),
    /// Where routes of several lengths are right.
    SomeWay,
}

impl Gist {
    fn of_number(problem: &Problem, number: Option<i64>) -> Self {
        match number {
            None => Self::NoWay,
            // A wrong solver may come to -1, which is also what some contests print for no way.
            Some(number) if number.to_string() == problem.output.no_way => Self::NoWay,
            Some(_) if problem.output.wording == Wording::YesAndSteps => Self::SomeWay,
            Some(number) => Self::Number(number),
        }
    }

    /// `None` if the output is no answer at all.
    fn of_output(problem: &Problem, output: &str) -> Option<Self> {
        let words: Vec<&str> = output.split_whitespace().collect();
        match words[..] {
            [word] if word == problem.output.no_way => Some(Self::NoWay),
            [word] => match word.parse().ok()? {
                INFINITY.. => Some(Self::NoWay),
                number => Some(Self::Number(number)),
            },
            ["YES", ..] if problem.output.wording == Wording::YesAndSteps => Some(Self::SomeWay),
            _ => None,
        }
    }
}

struct Probe<'a> {
    draft: &'a Draft,
    right: Gist,
}

/// How much a probe promises. An earlier field outweighs the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    tells_suspects_apart: bool,
    shows_the_mistake: bool,
    tie_break: usize,
}

struct Diagnosis {
    problem: &'static Problem,
    suspects: Vec<Mutant>,
    probes: usize,
    wrong_probes: usize,
}

/// The one rule that matches the submission on every probe, if there is such a rule.
pub fn likely_mistake<S: Submission>(
    tester: &Tester<'_, S>,
    failure: &TestResult,
    sifted: &[Draft],
    deadline: Duration,
) -> Result<Option<Note>, S::Error> {
    let problem = tester.problem;
    let mut searcher = Searcher::new();
    let mut new_probe = |draft| Probe {
        draft,
        right: Gist::of_number(problem, draft.right_number(problem, &mut searcher)),
    };
    let failed = new_probe(&failure.test.drafts[0]);
    let others = sifted.iter().filter(|&draft| draft != failed.draft);
    let mut unused: Vec<Probe<'_>> = others.map(new_probe).collect();

    let mut diagnosis = Diagnosis {
        problem,
        suspects: mistakes::mutants(problem, ORDER_COUNT),
        probes: 0,
        wrong_probes: 0,
    };
    diagnosis.observe(&failed, &failure.run.stdout);
    while diagnosis.is_open() && tester.now() < deadline {
        let best = (0..unused.len()).max_by_key(|&index| diagnosis.worth(&unused[index]));
        let Some(best) = best else {
            break;
        };
        let probe = unused.swap_remove(best);
        if let Some(test) = Test::of_draft(problem, probe.draft) {
            diagnosis.observe(&probe, &tester.run(test)?.run.stdout);
        }
    }
    Ok(diagnosis.conclusion())
}

impl Diagnosis {
    fn is_open(&self) -> bool {
        !self.suspects.is_empty() && self.probes < MOST_PROBES
    }

    fn observe(&mut self, probe: &Probe<'_>, output: &str) {
        let observed = Gist::of_output(self.problem, output);
        self.suspects
            .retain(|suspect| Some(predict(self.problem, suspect, probe)) == observed);
        self.probes += 1;
        if observed != Some(probe.right) {
            self.wrong_probes += 1;
        }
    }

    fn worth(&self, probe: &Probe<'_>) -> Worth {
        let leading = &self.suspects[0];
        let predicted = predict(self.problem, leading, probe);
        let tells_suspects_apart = self.suspects.iter().any(|other| {
            other.mistake != leading.mistake && predict(self.problem, other, probe) != predicted
        });
        // Only every other probe looks for the mistake, since the submission also has to be right
        // where the suspect is.
        let seeks_the_mistake = self.probes % 2 == 1;
        Worth {
            tells_suspects_apart,
            shows_the_mistake: seeks_the_mistake && predicted != probe.right,
            tie_break: scramble(probe.draft.cells.len()),
        }
    }

    fn conclusion(&self) -> Option<Note> {
        let mistake = self.suspects.first()?.mistake;
        let is_only_suspect = self.suspects.iter().all(|other| other.mistake == mistake);
        let has_evidence = self.probes >= FEWEST_PROBES && self.wrong_probes >= FEWEST_WRONG_PROBES;
        (is_only_suspect && has_evidence).then_some(Note::LikelyMistake {
            mistake,
            inputs: self.probes,
        })
    }
}

fn predict(problem: &Problem, suspect: &Mutant, probe: &Probe<'_>) -> Gist {
    Gist::of_number(problem, suspect.number(problem, probe.draft))
}

/// Puts sizes in a fixed order that favours neither small nor large cases.
fn scramble(cells: usize) -> usize {
    /// Any two small numbers with no common factor would do.
    const MULTIPLIER: usize = 7;
    const MODULUS: usize = 11;
    cells * MULTIPLIER % MODULUS
}
