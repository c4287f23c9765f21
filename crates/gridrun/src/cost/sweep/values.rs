/// Each cell's value, row after row, stored so that fresh zeroed memory is all infinity. So a
/// search pays only for the cells that it reaches.
pub struct Values<'a>(pub &'a mut [f64]);

/// Turns a value into what is stored, and back.
#[inline(always)]
pub fn recode(number: f64) -> f64 {
    f64::from_bits(number.to_bits() ^ f64::INFINITY.to_bits())
}

impl Values<'_> {
    #[inline(always)]
    pub fn get(&self, index: usize) -> f64 {
        recode(self.0[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: f64) {
        self.0[index] = recode(value);
    }
}
