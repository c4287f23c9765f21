/// Each cell's value, row after row.
pub struct Values<'a> {
    pub table: &'a mut [f64],
    /// A mask, with whose bits each value is XORed in the table.
    pub flipped: f64,
}

impl<'a> Values<'a> {
    pub fn plain(table: &'a mut [f64]) -> Self {
        Self {
            table,
            flipped: 0.0,
        }
    }

    /// Stored so that zeros are infinity. A search in fresh memory then pays only for what it reaches.
    pub fn zero_for_infinity(table: &'a mut [f64]) -> Self {
        Self {
            table,
            flipped: f64::INFINITY,
        }
    }

    /// Turns a value into what is stored, and back.
    #[inline(always)]
    pub fn recode(&self, number: f64) -> f64 {
        f64::from_bits(number.to_bits() ^ self.flipped.to_bits())
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> f64 {
        self.recode(self.table[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: f64) {
        self.table[index] = self.recode(value);
    }
}
