//! What a preview's colours and marks mean, and how much of its cities each colour covers.

use polterex::internal::art::Color;
use polterex::internal::mapgen::{City, Terrain};

/// A shape drawn on a tile, or beside a line of the legend.
#[derive(Clone, Copy)]
pub enum Mark {
    Swatch(Color),
    Start,
    Connection,
}

impl Mark {
    pub fn color(self) -> Color {
        match self {
            Self::Swatch(color) => color,
            Self::Start => Color::MINT,
            Self::Connection => Color::WHITE,
        }
    }

    /// A swatch lies on the dark page, and the others on bright buildings.
    pub fn rim(self) -> Color {
        if matches!(self, Self::Swatch(_)) { Color::DIM } else { Color::INK }
    }

    /// A square, a disc or a diamond, round the origin.
    pub fn covers(self, [x, y]: [i32; 2], radius: i32) -> bool {
        match self {
            Self::Swatch(_) => x.abs().max(y.abs()) <= radius,
            Self::Start => x * x + y * y <= radius * (radius + 1),
            Self::Connection => x.abs() + y.abs() <= radius,
        }
    }
}

pub struct Entry {
    pub mark: Mark,
    pub name: String,
    /// Of all tiles, from 0 to 1.
    pub share: Option<f64>,
}

/// How many tiles there are of each of [`Terrain::ALL`].
pub struct Legend([u64; Terrain::ALL.len()]);

impl Legend {
    pub fn empty() -> Self {
        Self([0; _])
    }

    pub fn count(&mut self, city: &City) {
        for (tiles, terrain) in self.0.iter_mut().zip(Terrain::ALL) {
            *tiles += city.terrain().cells().iter().filter(|&&tile| tile == terrain).count() as u64;
        }
    }

    /// Every size of building, any other terrain that is there, and the marks.
    pub fn entries(&self) -> Vec<Entry> {
        let total = self.0.iter().sum::<u64>() as f64;
        let terrains = Terrain::ALL
            .into_iter()
            .zip(self.0)
            .filter(|&(terrain, tiles)| tiles > 0 || matches!(terrain, Terrain::Building(_)))
            .map(|(terrain, tiles)| Entry {
                mark: Mark::Swatch(Color::from_channels(terrain.color().0)),
                name: terrain.name(),
                share: Some(tiles as f64 / total),
            });
        let marks = [(Mark::Start, "start"), (Mark::Connection, "connection")]
            .map(|(mark, name)| Entry { mark, name: name.to_owned(), share: None });
        terrains.chain(marks).collect()
    }
}
