//! Places on a grid of hexagons.

/// Axial coordinates: `q` runs to the right, and `r` down and to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hex {
    pub r: i32,
    pub q: i32,
}

impl Hex {
    /// A grid of so many words has the first so many. Each shares two signs with the first, and with the one before it.
    pub(super) const BLOCKS: [Self; 7] = [
        Self::new(0, 0),
        Self::new(2, -1),
        Self::new(1, 1),
        Self::new(-1, 2),
        Self::new(-2, 1),
        Self::new(-1, -1),
        Self::new(1, -2),
    ];

    pub(crate) const fn new(q: i32, r: i32) -> Self {
        Self { r, q }
    }

    /// Clockwise from the top left.
    pub(crate) fn around(self) -> [Self; 6] {
        [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]
            .map(|(q, r)| Self::new(self.q + q, self.r + r))
    }

    /// How far it is to the right, in halves of a hexagon.
    pub(crate) fn across(self) -> i32 {
        2 * self.q + self.r
    }
}
