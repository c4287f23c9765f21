use super::{Draft, Offset};

/// One of the eight ways to turn and mirror a grid.
#[derive(Clone, Copy)]
pub struct Symmetry {
    reverses_rows: bool,
    reverses_cols: bool,
    /// Whether rows then become columns.
    transposes: bool,
}

impl Symmetry {
    pub const COUNT: usize = 8;
    pub const TRANSPOSE: Self = Self {
        reverses_rows: false,
        reverses_cols: false,
        transposes: true,
    };

    /// Each bit of the index is one choice, so 0 changes nothing.
    pub fn nth(index: usize) -> Self {
        Self {
            reverses_rows: index & 0b001 != 0,
            reverses_cols: index & 0b010 != 0,
            transposes: index & 0b100 != 0,
        }
    }

    pub fn of_offset(self, (down, across): Offset) -> Offset {
        let down = if self.reverses_rows { -down } else { down };
        let across = if self.reverses_cols { -across } else { across };
        self.swap_if_transposing((down, across))
    }

    pub fn of_draft(self, draft: &Draft) -> Draft {
        let size = self.swap_if_transposing((draft.rows, draft.cols));
        let mut image = Draft::from_fn(size, |row, col| {
            let (mut row, mut col) = self.swap_if_transposing((row, col));
            if self.reverses_rows {
                row = draft.rows - 1 - row;
            }
            if self.reverses_cols {
                col = draft.cols - 1 - col;
            }
            draft.at(row, col)
        });
        image.k = draft.k;
        image
    }

    fn swap_if_transposing<T>(self, (first, second): (T, T)) -> (T, T) {
        if self.transposes {
            (second, first)
        } else {
            (first, second)
        }
    }
}
