use std::time::Duration;

use gridrun_contests::Problem;

use crate::{Locale, ResourceLimits};

/// How a submission is judged.
pub struct Options<'a> {
    /// The contest problem.
    pub problem: &'static Problem,
    /// Picks the inputs.
    pub seed: u64,
    /// For one run.
    pub limits: ResourceLimits,
    /// For the whole judging.
    pub budget: Duration,
    /// Told the phase, and how many of how many runs it has made.
    pub progress: &'a (dyn Fn(Phase, usize, usize) + Sync),
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Phase {
    Sifted,
    Small,
    Medium,
    Large,
    Shrinking,
}

impl Phase {
    /// For a progress bar.
    pub fn name(self, locale: Locale) -> &'static str {
        match self {
            Self::Sifted => locale.pick("telling cases", "까다로운 입력"),
            Self::Small => locale.pick("small cases", "작은 입력"),
            Self::Medium => locale.pick("medium cases", "중간 입력"),
            Self::Large => locale.pick("largest cases", "큰 입력"),
            Self::Shrinking => locale.pick("shrinking", "줄이는 중"),
        }
    }
}

/// For native code. It is our own and not the contest's: ample for a right program in C++, and
/// short of a wrong method.
pub fn default_time_limit(problem: &Problem) -> Duration {
    const LONGEST_LIGHT_SIDE: u64 = 100;

    let searches_repeatedly = problem.input.has_many_cases()
        || problem.rules.has_door_budget()
        || problem.rules.is_rescue();
    if searches_repeatedly && *problem.limits.sides.end() > LONGEST_LIGHT_SIDE {
        Duration::from_secs(2)
    } else {
        Duration::from_secs(1)
    }
}
