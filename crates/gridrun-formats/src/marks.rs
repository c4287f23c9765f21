use gridrun::Cell;

/// The cells that a file marks, each kind in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Where a runner or a person begins.
    pub starts: Vec<Cell>,
    /// Where a route may end.
    pub goals: Vec<Cell>,
    /// Where the hazard begins.
    pub sources: Vec<Cell>,
}
