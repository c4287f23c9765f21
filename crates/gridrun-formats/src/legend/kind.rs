use crate::{Glyph, Text, text};

/// What a cell costs unless a legend says otherwise.
pub const USUAL_COST: f64 = 1.0;
/// The kinds that have no usual character, before they are [`numbered`].
pub const NUMBERED: [Glyph; 2] = [Glyph::Key(0), Glyph::Lock(0)];

/// What a legend calls a cell: a glyph, or floor of some cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    pub glyph: Glyph,
    pub cost: Option<f64>,
}

impl Kind {
    pub fn wall_if(is_wall: bool) -> Self {
        Self::from(if is_wall { Glyph::Wall } else { Glyph::Floor })
    }

    pub fn cost_or_usual(self) -> f64 {
        self.cost.unwrap_or(USUAL_COST)
    }

    pub fn name(self) -> Text {
        match (self.cost, self.glyph) {
            (Some(cost), _) => text!("floor of cost {cost}", "비용이 {cost}인 칸"),
            (_, Glyph::Key(kind) | Glyph::Lock(kind)) => {
                let (name, number) = (self.glyph.name(), usize::from(kind) + 1);
                text!("{name} {number}", "{number}번 {name}", name)
            }
            _ => self.glyph.name().into(),
        }
    }
}

/// Gives the keys their kinds in the order in which they stand, and the locks likewise.
pub fn numbered<T>(mut entries: Vec<(T, Kind)>) -> Vec<(T, Kind)> {
    let (mut keys, mut locks) = (0_u8, 0_u8);
    for (_, kind) in &mut entries {
        let (number, count) = match &mut kind.glyph {
            Glyph::Key(number) => (number, &mut keys),
            Glyph::Lock(number) => (number, &mut locks),
            _ => continue,
        };
        *number = *count;
        *count = count.saturating_add(1);
    }
    entries
}

impl From<Glyph> for Kind {
    fn from(glyph: Glyph) -> Self {
        Self { glyph, cost: None }
    }
}
