use gridrun::NoWay;

/// Who has no way, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// An index into a rescue's people; 0 for a runner.
    pub person: usize,
    /// The reason, and how near one can get.
    pub no_way: NoWay,
}
