//! What a tile or an object of a Tiled map can stand for, and the class that says so.

use crate::rules::content::city::{District, Lane, Terrain};
use crate::rules::content::{EnemyId, MonumentId, Tuning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Terrain(Terrain),
    District(District),
    Lane(Lane),
    Start,
    LandEntry,
    WaterEntry,
    /// What the camera shows as a level opens.
    Centre,
    Monument(MonumentId),
    Enemy(EnemyId),
}

impl Brush {
    /// Pixels on a side of a tile in the maps that are written, and tiles in a row of their tileset.
    pub(crate) const SIDE: u32 = 16;
    pub(crate) const COLUMNS: u32 = 8;

    /// Those that no data file changes.
    fn fixed() -> impl Iterator<Item = Self> {
        (Terrain::ALL.map(Self::Terrain).into_iter())
            .chain(District::ALL.iter().copied().map(Self::District))
            .chain(Lane::ALL[1..].iter().copied().map(Self::Lane))
            .chain([Self::Start, Self::LandEntry, Self::WaterEntry, Self::Centre])
    }

    /// In the order of the tileset.
    pub(crate) fn all(tuning: &Tuning) -> Vec<Self> {
        let monuments = tuning.monuments.iter().map(|monument| Self::Monument(monument.id));
        let enemies = tuning.enemies.iter().map(|kind| Self::Enemy(kind.id));
        Self::fixed().chain(monuments).chain(enemies).collect()
    }

    pub(super) fn class(self) -> String {
        match self {
            Self::Terrain(terrain) => terrain.name(),
            Self::District(district) => format!("district {}", district.name()),
            Self::Lane(Lane::OneWay(heading)) => format!("lane {heading:?}").to_lowercase(),
            Self::Lane(_) => "junction".into(),
            Self::Start => "start".into(),
            Self::LandEntry => "land entry".into(),
            Self::WaterEntry => "water entry".into(),
            Self::Centre => "centre".into(),
            Self::Monument(id) => format!("monument {}", id.0),
            Self::Enemy(id) => format!("enemy {}", id.0),
        }
    }

    pub(super) fn of_class(class: &str) -> Option<Self> {
        let class = class.trim().to_lowercase();
        let id = |noun: &str| class.strip_prefix(noun)?.trim().parse().ok();
        (id("monument").map(|id| Self::Monument(MonumentId(id))))
            .or_else(|| id("enemy").map(|id| Self::Enemy(EnemyId(id))))
            .or_else(|| Self::fixed().find(|brush| brush.class() == class))
    }
}
