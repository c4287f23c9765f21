use std::fmt::Debug;
use std::time::{Duration, Instant};

use gridrun::Terrain;
use gridrun_lab::Instance;

pub const SIDE: usize = 1024;

/// The best time in milliseconds, of as many runs as fit in a third of a second, and the answer.
pub fn best<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (start, mut fastest) = (Instant::now(), Duration::MAX);
    loop {
        let lap = Instant::now();
        let answer = std::hint::black_box(work());
        fastest = fastest.min(lap.elapsed());
        if start.elapsed() > Duration::from_millis(333) {
            return (fastest.as_secs_f64() * 1e3, answer);
        }
    }
}

/// The best time of each piece of work. They take turns, so that a slow spell of the machine falls on all.
pub fn in_turns<const COUNT: usize>(mut works: [&mut dyn FnMut(); COUNT]) -> [f64; COUNT] {
    const ROUNDS: usize = 3;
    let mut times = [f64::INFINITY; COUNT];
    for _ in 0..ROUNDS {
        for (time, work) in times.iter_mut().zip(&mut works) {
            *time = time.min(best(work).0);
        }
    }
    times
}

/// As [`best`], for work that has to give `expected`.
#[track_caller]
pub fn checked<T: PartialEq + Debug>(expected: &T, work: impl FnMut() -> T) -> f64 {
    let (time, answer) = best(work);
    assert!(answer == *expected, "the answers differ");
    time
}

pub fn geometric_mean(ratios: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = ratios.len() as f64;
    (ratios.map(f64::ln).sum::<f64>() / count).exp()
}

pub fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n{title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
}

/// Makes a small clearing at these shares of the height and width, and returns its centre.
pub fn clearing(instance: &mut Instance, (down, across): (f64, f64), radius: usize) -> usize {
    let (row, col) = (
        (instance.rows as f64 * down) as usize,
        (instance.cols as f64 * across) as usize,
    );
    for row in row - radius..=row + radius {
        instance.cells[row * instance.cols + col - radius..][..=2 * radius].fill(Terrain::Floor);
    }
    row * instance.cols + col
}

/// Puts a start low on the left and a goal high on the right, off the corners and the diagonal.
pub fn with_ends(mut instance: Instance, radius: usize) -> Instance {
    instance.starts = vec![clearing(&mut instance, (0.85, 0.11), radius)];
    instance.goals = vec![clearing(&mut instance, (0.14, 0.9), radius)];
    instance
}
