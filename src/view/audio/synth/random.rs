//! A xorshift generator: cheap enough to call for every sample of noise.

#[derive(Clone, Debug)]
pub(crate) struct Random(u32);

impl Default for Random {
    fn default() -> Self {
        Self(0x2545_f491)
    }
}

impl Random {
    /// An unrelated stream, so that two noises at once do not ring against each other.
    pub(crate) fn fork(&mut self) -> Self {
        Self(self.bits().wrapping_mul(0x9e37_79b1) | 1)
    }

    /// From -1 to 1.
    pub(crate) fn signed(&mut self) -> f32 {
        self.bits() as i32 as f32 / i32::MAX as f32
    }

    fn bits(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}
