use gridrun_contests::Reply;

/// What a program with some mistake does on a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Prediction {
    /// It prints an answer with this [gist](super::gist::of_reply).
    Says(Reply),
    /// It fails in some way, which differs from one program to the next.
    Fails,
    /// Some such programs pass, and some fail.
    Unknown,
}

impl Prediction {
    /// `right` is the gist of the right answer.
    pub fn is_failure(&self, right: &Reply) -> bool {
        match self {
            Self::Says(gist) => gist != right,
            Self::Fails => true,
            Self::Unknown => false,
        }
    }
}
