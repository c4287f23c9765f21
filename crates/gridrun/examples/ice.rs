//! Rules of your own: sliding on ice, on a map that wraps round. `cargo run --example ice`

use gridrun::{Error, Searcher, Space, Steps};

type Place = (usize, usize);

/// A push slides the puck until a rock stops it. It has to come to rest on the goal.
struct Rink([&'static str; 5]);

impl Rink {
    /// `None` if no rock is in the way, so that it would slide round for ever.
    fn slide(&self, start: Place, (down, across): Place) -> Option<Place> {
        let mut place = start;
        loop {
            let next = ((place.0 + down) % 5, (place.1 + across) % 8);
            match self.0[next.0].as_bytes()[next.1] {
                b'#' => return Some(place),
                _ if next == start => return None,
                _ => place = next,
            }
        }
    }
}

impl Space for Rink {
    type State = Place;
    type Time = u32;

    fn starts(&self, steps: &mut impl Steps<Self>) {
        steps.add((0, 0), 0);
    }

    fn steps(&self, place: Place, pushes: u32, steps: &mut impl Steps<Self>) {
        // Where the map wraps, a step back is as many forward as it has cells, less one.
        for push in [(1, 0), (0, 1), (4, 0), (0, 7)] {
            if let Some(end) = self.slide(place, push) {
                steps.add(end, pushes + 1);
            }
        }
    }

    fn is_goal(&self, (row, col): Place) -> bool {
        self.0[row].as_bytes()[col] == b'G'
    }
}

fn main() -> Result<(), Error> {
    let rink = Rink(["S.......", "....G#..", "...#....", "..###...", "#.#....."]);
    let path = Searcher::new().search(&rink)?.expect("there is a way");
    assert_eq!(path.time(), 8);
    println!("{:?}", path.stops());
    Ok(())
}
