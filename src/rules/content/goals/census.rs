//! How many of each thing a city has, whatever the tuning.

use crate::rules::content::building::Size;
use crate::rules::content::city::District;
use crate::rules::content::special::Special;
use crate::rules::units::Extent;

/// Exact for a drawn city. For a generated one, `most` holds on every seed.
#[derive(Clone, Copy)]
pub struct Census {
    pub extent: Extent,
    /// Ordinary buildings of each size.
    pub most_by_size: [u32; Size::ALL.len()],
    /// The same on an ordinary seed, counted low.
    pub usual_by_size: [u32; Size::ALL.len()],
    /// Of every kind, walls included.
    pub most_buildings: u32,
    pub most_walls: u32,
    pub most_roads: u32,
    /// Each of [`Special::ALL`].
    pub specials: [u32; Special::ALL.len()],
    /// The side of the widest lot.
    pub widest: i32,
    pub may_have_railway: bool,
    /// Whether it may have each of [`District::ALL`].
    pub districts: [bool; District::ALL.len()],
}

impl Census {
    pub fn count(&self, special: Special) -> u32 {
        self.specials[special as usize]
    }

    /// Monuments are landmarks too.
    pub fn landmarks(&self) -> u32 {
        self.count(Special::Landmark) + self.count(Special::Monument)
    }

    pub(crate) fn may_have(&self, district: District) -> bool {
        self.districts[district as usize]
    }
}
