//! boj3055, 탈출

use std::collections::{BTreeMap, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut grid = BTreeMap::new();
    for (row, line) in (0i32..).zip(text.lines().skip(1)) {
        grid.extend(
            (0i32..)
                .zip(line.chars())
                .map(|(col, cell)| ((row, col), cell)),
        );
    }
    let mut queue = VecDeque::new();
    for mark in ['*', 'S'] {
        queue.extend(
            grid.iter()
                .filter(|cell| *cell.1 == mark)
                .map(|cell| (*cell.0, mark, 1)),
        );
    }
    while let Some(((row, col), mark, tick)) = queue.pop_front() {
        for there in [
            (row - 1, col),
            (row + 1, col),
            (row, col - 1),
            (row, col + 1),
        ] {
            match grid.get(&there) {
                Some('D') if mark == 'S' => return println!("{tick}"),
                Some('.') => queue.push_back((there, mark, tick + 1)),
                _ => continue,
            }
            grid.insert(there, mark);
        }
    }
    println!("KAKTUS");
}
