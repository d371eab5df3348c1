//! A building: one thing, however many tiles it stands on.

use serde::Serialize;

use crate::rules::content::{MonumentId, Size, Special};
use crate::rules::units::Lot;

/// It stays the same for a whole game, through the building's fall and regrowth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct BuildingId(pub(crate) u32);

/// What never changes about one. The ground knows how many hits it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Building {
    pub id: BuildingId,
    pub lot: Lot,
    /// Whose rewards it has, for each tile.
    pub size: Size,
    /// When it is whole.
    pub hits: u8,
    pub special: Option<Special>,
    pub monument: Option<MonumentId>,
    pub is_wall: bool,
}

impl Building {
    /// Its size, if its colour tells that.
    pub(crate) fn dyed_size(self) -> Option<Size> {
        (self.special.is_none() && !self.is_wall).then_some(self.size)
    }

    /// Landmarks, monuments and power plants do, even where the city grows back.
    pub(crate) fn stays_down(self) -> bool {
        matches!(self.special, Some(Special::Landmark | Special::Monument | Special::Plant))
    }
}
