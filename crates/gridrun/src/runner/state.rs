/// All that decides what a runner may do next. A rule that is not in use leaves its part at 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// The cell's index.
    pub place: u32,
    /// A bit for each key held that has a lock to open.
    pub keys: u32,
    /// Which of the spans of time in which the cell is open.
    pub opening: u32,
    /// The last step's offset, by its number from 1; or 0 where the next step is no turn.
    pub heading: u8,
    /// It decides nothing, and only tells the route how the runner came.
    pub by_link: bool,
}
