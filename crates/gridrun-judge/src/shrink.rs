//! Makes a failing input smaller, one edit at a time, for as long as it still fails.

use std::ops::Range;

use gridrun_contests::Problem;
use gridrun_formats::Glyph::{self, Door, Goal, Region, Start, Wall};

use crate::inputs::{Draft, plain_glyph};

/// On a larger grid, single cells are not worth a run each.
const CELL_BY_CELL: usize = 150;

#[derive(Clone, Debug)]
pub enum Edit {
    DropCases(Range<usize>),
    /// A case, and a change to it.
    Case(usize, Change),
    /// A row or a column goes from every case that has it, so that the cases stay in line.
    Everywhere(Change),
}

#[derive(Clone, Debug)]
pub enum Change {
    DropRows(Range<usize>),
    DropCols(Range<usize>),
    /// Rows go, and K falls with them, so that a dash keeps its meaning.
    DropRowAndLowerK(usize),
    DropColAndLowerK(usize),
    LowerK(u64),
    /// These cells become plain, unless they are required marks.
    Clear(Range<usize>),
    DoorToWall(usize),
    /// A mark changes places with an earlier cell.
    Move(usize, usize),
}

/// Each edit that makes the input simpler, the boldest first.
pub fn edits(problem: &Problem, cases: &[Draft]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = pieces(cases.len()).map(Edit::DropCases).collect();
    if let [first, _, ..] = cases {
        let lines = |count: usize| (0..count.min(12)).map(|line| line..line + 1);
        let changes = lines(first.rows)
            .map(Change::DropRows)
            .chain(lines(first.cols).map(Change::DropCols));
        edits.extend(changes.map(Edit::Everywhere));
    }
    for (index, draft) in cases.iter().enumerate().take(4) {
        let (rows, cols, count) = (draft.rows, draft.cols, draft.cells.len());
        let mut changes: Vec<Change> = pieces(rows)
            .map(Change::DropRows)
            .chain(pieces(cols).map(Change::DropCols))
            .collect();
        changes.sort_by_key(|change| match change {
            Change::DropRows(range) => count - range.len() * cols,
            Change::DropCols(range) => count - range.len() * rows,
            _ => count,
        });
        let lower = [
            1,
            draft.k.min(rows.max(cols) as u64),
            draft.k / 2,
            draft.k - 1,
        ];
        changes.extend(
            lower
                .into_iter()
                .filter(|k| (1..draft.k).contains(k))
                .map(Change::LowerK),
        );
        changes.extend(
            pieces(count)
                .take(if count > CELL_BY_CELL { 30 } else { 6 })
                .map(Change::Clear),
        );
        if count <= CELL_BY_CELL {
            if draft.k > 1 {
                changes.extend(
                    (0..rows)
                        .map(Change::DropRowAndLowerK)
                        .chain((0..cols).map(Change::DropColAndLowerK)),
                );
            }
            changes.extend((0..count).map(|cell| Change::Clear(cell..cell + 1)));
            let has_simpler_wall =
                problem.input.character(Wall).is_some() && plain_glyph(problem) != Door;
            changes.extend(
                draft
                    .find(Door)
                    .filter(|_| has_simpler_wall)
                    .map(Change::DoorToWall),
            );
            for mark in (0..count).filter(|&cell| draft.cells[cell].is_mark()) {
                let earlier = draft
                    .neighbours(mark)
                    .filter(|&other| other < mark && !draft.cells[other].is_mark());
                changes.extend(earlier.map(|other| Change::Move(mark, other)));
            }
        }
        edits.extend(changes.into_iter().map(|change| Edit::Case(index, change)));
    }
    edits
}

/// Halves, then quarters and so on. Of very many pieces, only those at either end.
fn pieces(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = std::iter::successors(Some(count.div_ceil(2)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    lengths
        .filter(move |&length| length < count)
        .flat_map(move |length| {
            let all = count.div_ceil(length);
            let chosen = (0..all).filter(move |&piece| all <= 16 || piece < 2 || piece + 2 >= all);
            chosen
                .rev()
                .map(move |piece| piece * length..count.min((piece + 1) * length))
        })
}

impl Edit {
    /// `None` if it changes nothing. The result may break the contest's rules.
    pub fn apply(&self, problem: &Problem, cases: &[Draft]) -> Option<Vec<Draft>> {
        let mut edited = cases.to_vec();
        match self {
            Self::DropCases(range) => drop(edited.drain(range.clone())),
            Self::Everywhere(change) => {
                for case in &mut edited {
                    *case = change
                        .apply(problem, case)
                        .map_or_else(|| case.clone(), |case| case.fitted(problem));
                }
            }
            Self::Case(index, change) => {
                edited[*index] = change.apply(problem, &cases[*index])?.fitted(problem)
            }
        }
        (edited != cases).then_some(edited)
    }
}

impl Change {
    fn apply(&self, problem: &Problem, draft: &Draft) -> Option<Draft> {
        let mut changed = draft.clone();
        match self {
            Self::DropRows(rows) => return without_rows(draft, rows.clone()),
            Self::DropCols(cols) => {
                return Some(without_rows(&draft.turned(4), cols.clone())?.turned(4));
            }
            Self::DropRowAndLowerK(row) => {
                changed = Draft {
                    k: draft.k - 1,
                    ..without_rows(draft, *row..row + 1)?
                }
            }
            Self::DropColAndLowerK(col) => {
                changed = Draft {
                    k: draft.k - 1,
                    ..Self::DropCols(*col..col + 1).apply(problem, draft)?
                }
            }
            Self::LowerK(k) => changed.k = *k,
            Self::Clear(cells) => {
                // One cell of a region may go; if it was needed, the input is found invalid.
                let may_go = |glyph: Glyph| {
                    !is_required(glyph) || (cells.len() == 1 && matches!(glyph, Region(_)))
                };
                changed.cells[cells.clone()]
                    .iter_mut()
                    .filter(|cell| may_go(**cell))
                    .for_each(|cell| *cell = plain_glyph(problem));
            }
            Self::DoorToWall(cell) => changed.cells[*cell] = Wall,
            Self::Move(from, to) => changed.cells.swap(*from, *to),
        }
        Some(changed)
    }
}

fn is_required(glyph: Glyph) -> bool {
    matches!(glyph, Start | Goal | Region(_))
}

/// A required mark in the dropped rows moves to the row beside them.
fn without_rows(draft: &Draft, rows: Range<usize>) -> Option<Draft> {
    let mut rest = Draft {
        rows: draft
            .rows
            .checked_sub(rows.len())
            .filter(|&left| left > 0 && rows.end <= draft.rows)?,
        ..draft.clone()
    };
    let dropped: Vec<Glyph> = rest
        .cells
        .drain(rows.start * draft.cols..rows.end * draft.cols)
        .collect();
    for (index, &glyph) in dropped
        .iter()
        .enumerate()
        .filter(|(_, glyph)| is_required(**glyph))
    {
        if matches!(glyph, Region(_)) && rest.cells.contains(&glyph) {
            continue;
        }
        let beside = [rows.start, rows.start.wrapping_sub(1)]
            .into_iter()
            .filter(|&row| row < rest.rows);
        let place = beside
            .map(|row| row * draft.cols + index % draft.cols)
            .find(|&place| !is_required(rest.cells[place]))?;
        rest.cells[place] = glyph;
    }
    Some(rest)
}

/// Shrinks until `first_failing` accepts no edit. It is given the input and the edits to try, and
/// returns the index of the first that still fails, with the edited input.
pub fn shrink<E>(
    problem: &Problem,
    mut cases: Vec<Draft>,
    mut first_failing: impl FnMut(&[Draft], &[Edit]) -> Result<Option<(usize, Vec<Draft>)>, E>,
) -> Result<Vec<Draft>, E> {
    // Going on from the last success, and not from the start, spares runs that would fail again.
    let mut resume = 0;
    loop {
        let mut edits = edits(problem, &cases);
        let skipped = resume.min(edits.len());
        edits.rotate_left(skipped);
        let Some((index, smaller)) = first_failing(&cases, &edits)? else {
            return Ok(cases);
        };
        let cells = |cases: &[Draft]| cases.iter().map(|case| case.cells.len()).sum::<usize>();
        resume = if cells(&smaller) < cells(&cases) {
            0
        } else {
            (skipped + index) % edits.len()
        };
        cases = smaller;
    }
}

/// [`shrink`] for one case and a test that is quick.
pub fn quickly(problem: &Problem, draft: Draft, mut fails: impl FnMut(&Draft) -> bool) -> Draft {
    let Ok(mut cases) = shrink::<std::convert::Infallible>(problem, vec![draft], |cases, edits| {
        let edited = edits
            .iter()
            .enumerate()
            .filter_map(|(index, edit)| Some((index, edit.apply(problem, cases)?)));
        Ok(edited.into_iter().find(|(_, cases)| fails(&cases[0])))
    });
    cases.swap_remove(0)
}
