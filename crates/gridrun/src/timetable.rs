/// When the hazard comes to a cell that lies some steps from a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Timetable {
    /// It advances `cells` cells every `ticks` ticks.
    pub cells: u32,
    pub ticks: u32,
    /// The ticks before it leaves its sources.
    pub delay: u32,
}

impl Timetable {
    /// In step with a runner who takes single steps: one cell a tick, with no delay.
    pub const IN_STEP: Self = Self {
        cells: 1,
        ticks: 1,
        delay: 0,
    };

    /// When a cell this many steps from a source floods.
    #[inline]
    pub fn tick_of(self, steps: u64) -> u64 {
        let delay = u64::from(self.delay);
        match steps {
            0 => 0,
            _ if self.cells == self.ticks => delay + steps,
            _ => delay + (steps * u64::from(self.ticks)).div_ceil(self.cells.into()),
        }
    }
}
