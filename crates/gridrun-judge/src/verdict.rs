use serde::Serialize;

/// What the judge found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Verdict {
    Accepted,
    /// No run failed, but the budget ended before those that matter most had passed.
    Unfinished,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Whether the program was run, and no run failed.
    pub fn has_no_failure(self) -> bool {
        matches!(self, Self::Accepted | Self::Unfinished)
    }
}
