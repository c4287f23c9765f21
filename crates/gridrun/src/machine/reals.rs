/// Four lanes of `f64`. Holding a value of the type proves that its instructions exist.
///
/// A mask has all bits of a lane set, or none. `min_reals` and `max_reals` are never given NaN.
pub(crate) trait SimdReals: Copy {
    type Reals: Copy;

    fn load_reals(self, numbers: [f64; 4]) -> Self::Reals;
    fn store_reals(self, a: Self::Reals) -> [f64; 4];
    fn add_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn mul_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn min_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn max_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn and_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn or_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn xor_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    /// The mask of `a < b`.
    fn less_reals(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    fn select_reals(self, mask: Self::Reals, set: Self::Reals, clear: Self::Reals) -> Self::Reals;
    fn any_reals(self, mask: Self::Reals) -> bool;

    /// The mask of the words that have this bit.
    #[inline(always)]
    fn mask_of_bit(self, words: [u64; 4], bit: u32) -> Self::Reals {
        self.load_reals(words.map(|word| f64::from_bits((word >> bit & 1).wrapping_neg())))
    }

    /// Moves lanes away from lane 0, which becomes infinity.
    #[inline(always)]
    fn rise_reals(self, a: Self::Reals) -> Self::Reals {
        let [a, b, c, _] = self.store_reals(a);
        self.load_reals([f64::INFINITY, a, b, c])
    }

    /// Moves lanes towards lane 0. The last becomes infinity.
    #[inline(always)]
    fn fall_reals(self, a: Self::Reals) -> Self::Reals {
        let [_, b, c, d] = self.store_reals(a);
        self.load_reals([b, c, d, f64::INFINITY])
    }

    #[inline(always)]
    fn transpose_reals(self, rows: [Self::Reals; 4]) -> [Self::Reals; 4] {
        let [a, b, c, d] = rows.map(|row| self.store_reals(row));
        [0, 1, 2, 3].map(|lane| self.load_reals([a[lane], b[lane], c[lane], d[lane]]))
    }
}
