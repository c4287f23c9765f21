//! Turns that no best route takes, since a step or two nearby would be shorter.

use crate::cell::{COMPASS, Offset, is_diagonal};

/// Some of [`COMPASS`], a bit for each.
pub type Headings = u8;

#[inline(always)]
pub fn heading_of((down, across): Offset) -> Headings {
    const BY_STEP: [[Headings; 3]; 3] = {
        let mut table = [[0; 3]; 3];
        let mut index = 0;
        while index < COMPASS.len() {
            let (down, across) = COMPASS[index];
            table[(down + 1) as usize][(across + 1) as usize] = 1 << index;
            index += 1;
        }
        table
    };
    BY_STEP[(down + 1) as usize][(across + 1) as usize]
}

/// For each step out of a cell: the steps out of it with which that one makes a needless turn.
#[derive(Clone, Copy)]
pub struct NeedlessTurns([Headings; COMPASS.len()]);

impl NeedlessTurns {
    /// For each set of open neighbours.
    pub fn table(cuts_corners: bool) -> [Self; 1 << COMPASS.len()] {
        std::array::from_fn(|open| {
            Self(COMPASS.map(|step| {
                let is_needless =
                    |&other: &Offset| is_needless(step, other, open as Headings, cuts_corners);
                let others = COMPASS.into_iter().filter(is_needless);
                others.fold(0, |all, other| all | heading_of(other))
            }))
        })
    }

    #[inline(always)]
    pub fn with_any_of(self, headings: Headings) -> Headings {
        let mut all = 0;
        for (index, others) in self.0.into_iter().enumerate() {
            all |= others * (headings >> index & 1);
        }
        all
    }
}

fn is_needless(a: Offset, b: Offset, open: Headings, cuts_corners: bool) -> bool {
    let alignment = a.0 * b.0 + a.1 * b.1;
    if alignment != 0 {
        // At an acute angle, the two neighbours are one cell or touch.
        return alignment > 0;
    }
    let between = ((a.0 + b.0).signum(), (a.1 + b.1).signum());
    open & heading_of(between) != 0 || (cuts_corners && !is_diagonal(a))
}
