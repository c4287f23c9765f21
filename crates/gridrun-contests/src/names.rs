//! The names and addresses by which people know a problem.

use crate::{PROBLEMS, Problem};

/// UVa's pages know a problem by a second number, as in `problem=2671`.
const UVA_PAGES: [(&str, &str); 1] = [("problem=2671", "uva11624")];

impl Problem {
    /// The problem with this id, name or web address. Case, spaces and hyphens do not count.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().to_lowercase();
        if let Some(id) = id_at(&name) {
            // A bare number would be another site's problem.
            return PROBLEMS.iter().find(|problem| problem.id == id);
        }
        let wanted = without_gaps(&name);
        PROBLEMS.iter().find(|problem| {
            let mut names = problem.other_names().chain([problem.id]);
            names.any(|known| without_gaps(known) == wanted)
        })
    }

    /// Every problem's id, with commas between them.
    pub fn listed_ids() -> String {
        // Not `join`: LLVM unrolls its sum of the lengths, and then takes minutes to optimise it.
        let mut list = String::new();
        for problem in PROBLEMS.iter() {
            if !list.is_empty() {
                list += ", ";
            }
            list += problem.id;
        }
        list
    }

    /// Every name but the id.
    pub fn other_names(&self) -> impl Iterator<Item = &'static str> {
        let bare_number = self.id.strip_prefix("boj");
        bare_number.into_iter().chain(self.names.iter().copied())
    }
}

fn without_gaps(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}

/// The id that a problem at this address would have.
fn id_at(address: &str) -> Option<String> {
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let address = address.split('#').next()?.trim_start_matches("www.");
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let parts: Vec<&str> = path.split_terminator('/').collect();
    Some(match parts[..] {
        ["acmicpc.net", "problem" | "submit", number]
        | ["boj.kr", number]
        | ["testcase.ac", "problems", number]
        | ["testcase.ac", "problems", "boj", number] => format!("boj{number}"),
        ["codeforces.com", "problemset", "problem", contest, letter]
        | ["codeforces.com", "contest", contest, "problem", letter] => {
            format!("cf{contest}{letter}")
        }
        ["atcoder.jp", "contests", _, "tasks", task] => without_gaps(task),
        ["cses.fi", "problemset", "task", number] => format!("cses{number}"),
        ["onlinejudge.org", "external", _, file] => format!("uva{}", file.split('.').next()?),
        ["onlinejudge.org" | "uva.onlinejudge.org", "index.php"] => {
            let is_asked = |page: &str| query.split('&').any(|pair| pair == page);
            let (_, id) = UVA_PAGES.into_iter().find(|(page, _)| is_asked(page))?;
            id.to_owned()
        }
        _ => return None,
    })
}
