//! What a preview's colours and marks mean, and how much of its cities each colour covers.

use crate::rules::content::city::{City, District, Terrain};
use crate::view::art::Color;

/// A shape drawn on a tile, or beside a line of the legend.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Swatch(Color),
    Start,
    Connection,
}

impl Mark {
    pub(super) fn color(self) -> Color {
        match self {
            Self::Swatch(color) => color,
            Self::Start => Color::MINT,
            Self::Connection => Color::WHITE,
        }
    }

    /// A swatch lies on the dark page, and the others on bright buildings.
    pub(super) fn rim(self) -> Color {
        if matches!(self, Self::Swatch(_)) { Color::DIM } else { Color::INK }
    }

    /// A square, a disc or a diamond, round the origin.
    pub(super) fn covers(self, [x, y]: [i32; 2], radius: i32) -> bool {
        match self {
            Self::Swatch(_) => x.abs().max(y.abs()) <= radius,
            Self::Start => x * x + y * y <= radius * (radius + 1),
            Self::Connection => x.abs() + y.abs() <= radius,
        }
    }
}

pub(super) struct Entry {
    pub mark: Mark,
    pub name: String,
    /// Of all tiles, from 0 to 1.
    pub share: Option<f64>,
}

pub(super) struct Legend {
    /// How many there are of each of [`Terrain::ALL`].
    tiles: [u64; Terrain::ALL.len()],
    pub has_districts: bool,
}

impl Legend {
    pub(super) fn empty() -> Self {
        Self { tiles: [0; _], has_districts: false }
    }

    pub(super) fn count(&mut self, city: &City) {
        for (tiles, terrain) in self.tiles.iter_mut().zip(Terrain::ALL) {
            *tiles += city.terrain().cells().iter().filter(|&&tile| tile == terrain).count() as u64;
        }
    }

    /// Every size of building, any other terrain that is there, and the marks.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let total = self.tiles.iter().sum::<u64>() as f64;
        let terrains = Terrain::ALL
            .into_iter()
            .zip(self.tiles)
            .filter(|&(terrain, tiles)| tiles > 0 || matches!(terrain, Terrain::Building(_)))
            .map(|(terrain, tiles)| Entry {
                mark: Mark::Swatch(Color::from_channels(terrain.color().0)),
                name: terrain.name(),
                share: Some(tiles as f64 / total),
            });
        let marks = [(Mark::Start, "start"), (Mark::Connection, "connection")]
            .map(|(mark, name)| Entry { mark, name: name.to_owned(), share: None });
        let districts: &[District] = if self.has_districts { &District::ALL[1..] } else { &[] };
        let districts = districts.iter().map(|it| Entry {
            mark: Mark::Swatch(Color::from_channels(it.color().0)),
            name: it.name().to_owned(),
            share: None,
        });
        terrains.chain(marks).chain(districts).collect()
    }
}
