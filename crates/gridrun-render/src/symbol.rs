use crate::colours::Rgb;

/// A kind of thing that pictures show. Graphics have an icon for each, and text has a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Wall,
    Door,
    /// A door that one person passes.
    Opened,
    /// A door that several people pass.
    Shared,
    Source,
    /// Flooded, or past its deadline.
    Closed,
    /// Still open, but with no time to spare.
    Trapped,
    /// Ground with this shade of cost.
    Cost(u8),
    /// A value of a field, which has this colour.
    Value(Rgb),
    /// With no way: a place where the runner could have been.
    Reached,
    Start,
    /// The start of one of a rescue's people.
    Person(usize),
    /// The runner's moves.
    Route,
    Goal,
    /// With no way: the reachable place that is nearest to a goal.
    Nearest,
}
