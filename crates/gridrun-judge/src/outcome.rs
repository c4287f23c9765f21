use std::io;
use std::time::Duration;

use gridrun_contests::Case;
use gridrun_formats::printable;

use crate::Tongue;
use crate::mistakes::Mistake;
use crate::tongue::say;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
/// What the judge found.
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

/// A verdict, and all that supports it.
#[derive(Debug)]
pub struct Outcome {
    /// The verdict.
    pub verdict: Verdict,
    /// The inputs that were run up to the verdict, the failing one included.
    pub cases: usize,
    /// The seed that picked them.
    pub seed: u64,
    /// The time that one case was allowed.
    pub time_limit: Duration,
    /// The bytes that one case was allowed.
    pub memory_limit: u64,
    /// Present if a case failed.
    pub failure: Option<Counterexample>,
    /// What else the author should know.
    pub notes: Vec<Note>,
}

/// A valid input on which the program fails.
#[derive(Debug)]
pub struct Counterexample {
    /// Its text.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The program's output; only its start, if it had no end.
    pub actual: String,
    /// Its cases.
    pub cases: Vec<Case>,
    /// The first of them that is answered wrongly, from 0.
    pub failing_case: usize,
}

impl Counterexample {
    /// Whether it is small enough to print.
    pub fn fits_a_screen(&self) -> bool {
        self.input.lines().count() <= 32 && self.input.lines().all(|line| line.len() <= 50)
    }
}

/// A remark on a verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// What the compiler said.
    CompilerSaid(String),
    /// The usual standard or edition failed, and this one built.
    BuiltAs(&'static str),
    /// The program's answers match this wrong rule on so many inputs.
    Likely(&'static Mistake, usize),
    /// The right answer is there, with other text round it.
    ExtraText,
    /// There is no way, and this word is not what was printed.
    NoWayWord(&'static str),
    /// The output is not a right route, for this reason.
    BadRoute(String),
    /// Each case is answered rightly when it comes alone.
    LeftOverState,
    /// The program reads this file and not standard input.
    ReadsFile(String),
    /// It was stopped for printing too much.
    EndlessOutput,
    /// How it ended, and the start of its standard error.
    Crashed(String, String),
    /// It recursed past its stack.
    DeepRecursion,
    /// All smaller inputs passed, and this one is large.
    OnlyWhenLarge,
    /// The budget ran out before the largest inputs were done.
    BudgetSpent,
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// The source file cannot be read: its name, and why.
    Unreadable(String, String),
    /// The source file's extension is not known.
    UnknownLanguage(String),
    /// A compiler is missing: its name, and what to install.
    MissingTool(&'static str, &'static str),
    /// The command cannot be started.
    CannotStart(String, io::Error),
    /// The judge's own files or processes failed.
    System(io::Error),
    /// It was told to stop.
    Stopped,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Error {
    /// For people.
    pub fn message(&self, tongue: Tongue) -> String {
        printable(&match self {
            Self::Unreadable(name, cause) => {
                say!(
                    tongue,
                    "{name}: {cause}",
                    "{name} 파일을 읽을 수 없습니다: {cause}"
                )
            }
            Self::UnknownLanguage(name) => say!(
                tongue,
                "{name} is not a .c, .cpp, .java, .py, .js or .rs file; for any other program, put its command after --",
                "{name} 파일의 언어를 알 수 없습니다. .c, .cpp, .java, .py, .js, .rs 파일을 주거나 -- 뒤에 실행 명령을 적으세요",
            ),
            Self::MissingTool(name, remedy) => say!(
                tongue,
                "`{name}` was not found; install {remedy}, and put it on the PATH",
                "`{name}` 명령을 찾을 수 없습니다. 설치한 뒤 PATH에 추가하세요: {remedy}",
            ),
            Self::CannotStart(name, cause) => {
                say!(
                    tongue,
                    "cannot start `{name}`: {cause}",
                    "`{name}` 명령을 실행할 수 없습니다: {cause}"
                )
            }
            Self::System(cause) => {
                say!(
                    tongue,
                    "the judge cannot go on: {cause}",
                    "채점을 계속할 수 없습니다: {cause}"
                )
            }
            Self::Stopped => say!(tongue, "stopped", "중단했습니다"),
        })
    }
}
