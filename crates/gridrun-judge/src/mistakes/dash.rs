use std::collections::VecDeque;

use gridrun_contests::Problem;
use gridrun_formats::Glyph::Wall;

use super::Order;
use crate::inputs::Draft;

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    #[cfg(test)]
    None,
    StopsAtVisited,
    JumpsWalls,
    TooShort,
    TooLong,
    AlwaysFarthest,
}

pub fn moves(problem: &Problem, draft: &Draft, order: Order, slip: Slip) -> Option<i64> {
    let (starts, goals) = draft.ends(problem);
    let reach =
        draft.k as usize + usize::from(slip == Slip::TooLong) - usize::from(slip == Slip::TooShort);
    let (mut moves, mut queue) = (
        vec![None; draft.cells.len()],
        VecDeque::from([(starts[0], 0)]),
    );
    moves[starts[0]] = Some(0);
    while let Some((cell, count)) = queue.pop_front() {
        for step in order {
            let mut line =
                std::iter::successors(draft.beside(cell, step), |&cell| draft.beside(cell, step))
                    .take(reach)
                    .peekable();
            while let Some(next) = line.next() {
                let is_last = line.peek().is_none_or(|&after| draft.cells[after] == Wall);
                match (draft.cells[next] == Wall, moves[next]) {
                    (true, _) if slip == Slip::JumpsWalls => (),
                    (true, _) => break,
                    (false, Some(_)) if slip == Slip::StopsAtVisited => break,
                    (false, None) if is_last || slip != Slip::AlwaysFarthest => {
                        moves[next] = Some(count + 1);
                        queue.push_back((next, count + 1));
                    }
                    (false, _) => (),
                }
            }
        }
    }
    moves[goals[0]]
}
