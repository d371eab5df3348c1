//! The one piece of chance that no seed decides.

/// A seed that nobody chose, short enough to type again.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..100_000)
}
