use gridrun::Cell;
use gridrun_formats::Frame;

/// What the places and lengths of a question and its answer count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Units {
    /// Rows and columns.
    #[default]
    Cells,
    /// Rows and columns of a ROS map, whose reader may expect metres.
    RosCells,
    /// Metres, in this frame.
    Metres(Frame),
}

impl Units {
    /// The frame, if they are metres.
    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Metres(frame) => Some(frame),
            Self::Cells | Self::RosCells => None,
        }
    }

    /// A cell as `row,col`, or its centre as `x,y`.
    pub(crate) fn name(&self, cell: Cell) -> String {
        match self.frame().map(|frame| frame.centre_of(cell)) {
            Some([x, y]) => format!("{x},{y}"),
            None => cell.to_string(),
        }
    }
}
