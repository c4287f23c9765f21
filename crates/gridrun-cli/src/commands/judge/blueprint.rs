//! A problem as the arguments describe it, before anything is built.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridrun_contests::Problem;
use gridrun_formats::text;
use gridrun_judge::{ResourceLimits, Spacing};
use gridrun_launcher::Dialect;

use crate::failure::{Failure, Result};

/// For a problem that states none.
const USUAL_LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(2),
    memory: 512 << 20,
};

pub struct Blueprint {
    /// It makes the inputs, if there is one.
    pub contest: Option<&'static Problem>,
    pub reference: Option<PathBuf>,
    pub other_references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub single_generators: Vec<PathBuf>,
    pub fixed_inputs: Vec<PathBuf>,
    /// Whether its one input is empty.
    pub is_output_only: bool,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// Whether several outputs are right, so that it needs a checker.
    pub is_special: bool,
    pub spacing: Spacing,
    /// For native code.
    pub limits: ResourceLimits,
    /// By a file's name.
    pub dialects: HashMap<OsString, Dialect>,
}

impl Blueprint {
    /// With no programs, and with the contest's limits if there is one.
    pub fn new(contest: Option<&'static Problem>) -> Self {
        let limits = contest.map_or(USUAL_LIMITS, |problem| ResourceLimits {
            time: Duration::from_secs(problem.limits.seconds),
            memory: problem.limits.mebibytes << 20,
        });
        Self {
            contest,
            reference: None,
            other_references: Vec::new(),
            generators: Vec::new(),
            single_generators: Vec::new(),
            fixed_inputs: Vec::new(),
            is_output_only: false,
            validator: None,
            checker: None,
            is_special: false,
            spacing: Spacing::Free,
            limits,
            dialects: HashMap::new(),
        }
    }

    /// Only a folder can lack these, as clap asks for the flags.
    pub fn check_is_whole(&self, has_saved_input: bool) -> Result<()> {
        if self.contest.is_some() {
            return Ok(());
        }
        if self.reference.is_none() {
            return Err(Failure::new(text!(
                "the folder has no source named `correct…`\nhint: --reference names a right program",
                "폴더에 이름이 `correct…`인 소스가 없습니다\n도움말: --reference로 정답 코드를 줄 수 있습니다"
            )));
        }
        if self.is_special && self.checker.is_none() {
            return Err(Failure::new(text!(
                "the problem has several right outputs (`isSpecialJudge`), but the folder has no `checker.…` to tell them from wrong ones",
                "정답이 여러 가지인 문제인데(`isSpecialJudge`), 폴더에 출력을 판정할 `checker.…` 파일이 없습니다"
            )));
        }
        let sources_of_inputs = [
            &self.generators,
            &self.single_generators,
            &self.fixed_inputs,
        ];
        if sources_of_inputs.iter().all(|files| files.is_empty())
            && !self.is_output_only
            && !has_saved_input
        {
            return Err(Failure::new(text!(
                "the folder has no `generator…`, `singlegen…`, `testcase…` or `….in`\nhint: --generator names a program that prints inputs",
                "폴더에 `generator…`, `singlegen…`, `testcase…`, `….in` 파일이 없습니다\n도움말: --generator로 입력 생성기를 줄 수 있습니다"
            )));
        }
        Ok(())
    }

    /// `None` where the extension is to tell.
    pub fn dialect_of(&self, path: &Path) -> Option<Dialect> {
        self.dialects.get(path.file_name()?).copied()
    }
}
