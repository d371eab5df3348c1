//! The tilemap of a level.
//!
//! The generator makes a [`City`] outright. Anything else (a painted picture, a Tiled map, a real
//! town, a replay) is first a [`Drawing`], which becomes a city if it has no [`Flaw`].

mod drawing;
mod flaw;
mod islands;
mod layout;
mod legend;
mod names;
mod painting;
mod place;
mod regions;
mod roads;

pub use drawing::Drawing;
pub(crate) use drawing::{Post, extent_of};
pub(crate) use flaw::{Flaw, Spots};
pub(crate) use islands::{landing, within_a_phase};
pub use layout::District;
pub(crate) use layout::{Lane, Layout, Railway};
pub use legend::Terrain;
pub(crate) use names::{Area, Names, Street};
pub use painting::START_COLOR;
pub(crate) use painting::{enlargement, picture};
pub(crate) use place::Place;
pub(crate) use regions::{flood, regions};
pub(crate) use roads::one_gate_a_road;

use image::RgbImage;
use serde::Serialize;

use super::enemy::Movement;
use super::monument::Monument;
use super::tuning::Tuning;
use crate::rules::units::{Extent, Grid, Lot, Tile};

/// A map with one network of roads that the army can enter. Only an island may have its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct City {
    /// With all filled in that was not marked.
    drawing: Drawing,
    start: Tile,
    has_islands: bool,
}

impl TryFrom<Drawing> for City {
    /// Never empty.
    type Error = Vec<Flaw>;

    fn try_from(mut drawing: Drawing) -> Result<Self, Self::Error> {
        let start = drawing.settle()?;
        drawing.names.name_the_licence();
        let has_islands = islands::has_any(&drawing.terrain, start);
        Ok(Self { has_islands, ..Self::unchecked(drawing, start) })
    }
}

impl City {
    pub fn from_image(image: &RgbImage) -> Result<Self, Vec<Flaw>> {
        let (drawing, smears) = painting::read(image).map_err(|flaw| vec![flaw])?;
        match (Self::try_from(drawing), smears) {
            (city, None) => city,
            (city, Some(smears)) => {
                Err([smears].into_iter().chain(city.err().unwrap_or_default()).collect())
            }
        }
    }

    /// A few rows as they are drawn, unchecked and with water all round. `M` is the start.
    #[cfg(test)]
    pub fn sketch(rows: &[&str]) -> Self {
        let size = rows.iter().map(|row| row.len()).chain([rows.len()]).max().unwrap() as i32;
        let letter =
            |tile: Tile| rows.get(tile.y as usize).and_then(|row| row.chars().nth(tile.x as usize));
        let terrain = Grid::from_fn(Extent::new(size, size), |tile| {
            letter(tile).map_or(Terrain::Water, |letter| {
                Terrain::from_letter(letter).unwrap_or(Terrain::Road)
            })
        });
        let start = terrain.tiles().find(|&tile| letter(tile) == Some('M')).unwrap();
        let is_gate = |&tile: &Tile| terrain[tile].is_road() && [0, size - 1].contains(&tile.x);
        let connections = terrain.tiles().filter(is_gate).collect();

        Self::unchecked(Drawing { connections, ..Drawing::of(terrain) }, start)
    }

    fn unchecked(drawing: Drawing, start: Tile) -> Self {
        Self { drawing: Drawing { start: Some(start), ..drawing }, start, has_islands: false }
    }

    /// From the generator, which keeps the guarantees itself.
    pub(in crate::rules) fn generated(drawing: Drawing, start: Tile) -> Self {
        let river_mouths = drawing::mouths(&drawing.terrain);
        Self::unchecked(Drawing { river_mouths, ..drawing }, start)
    }

    /// The drawing that gives this city back. Water entries are left unmarked if all the edge's are.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.drawing.clone();
        if drawing.river_mouths == drawing::mouths(&drawing.terrain) {
            drawing.river_mouths.clear();
        }
        drawing
    }

    /// Makes one building of the tiles of each lot.
    #[cfg(test)]
    pub(crate) fn with_lots(self, wide_lots: Vec<Lot>, layout: Option<Layout>) -> Self {
        Self { drawing: Drawing { wide_lots, layout, ..self.drawing }, ..self }
    }

    /// From a drawing that may name monuments and enemies.
    pub(crate) fn checked(drawing: Drawing, tuning: &Tuning) -> Result<Self, Vec<Flaw>> {
        let city = Self::try_from(drawing)?;
        let misfits = city.misfits(tuning);
        if misfits.is_empty() { Ok(city) } else { Err(misfits) }
    }

    /// To be looked at and never played: it keeps its flaws, less those that could not be drawn.
    pub(crate) fn for_show(mut drawing: Drawing, tuning: &Tuning) -> Self {
        drawing.drop_bad_lots();
        let extent = drawing.terrain.extent();
        drawing.posts.retain(|post| {
            extent.contains(post.at) && tuning.enemies.iter().any(|it| it.id == post.enemy)
        });
        let start = extent.clamp(drawing.start.unwrap_or(extent.middle().tile()), 0);
        Self::generated(drawing, start)
    }

    /// What it names that the tuning lacks, or that cannot stand where it is put.
    fn misfits(&self, tuning: &Tuning) -> Vec<Flaw> {
        let monuments = self.drawing.layout.iter().flat_map(|layout| &layout.monuments);
        let unknown = monuments.filter(|&&(_, id)| tuning.monument(id).is_none());
        let unknown = unknown.map(|&(lot, id)| {
            Flaw::Marker(format!("monument {}", id.0), lot.corner, "is not in monuments.json")
        });
        let misplaced = self.drawing.posts.iter().filter_map(|&Post { enemy, at }| {
            let kind = tuning.enemies.iter().find(|kind| kind.id == enemy);
            let terrain = self.drawing.terrain[at];
            let fault = match kind.map(|kind| kind.moves) {
                None => "is not in enemies.json",
                Some(Movement::Flees) => "flees, so it can only come in a convoy",
                Some(Movement::Sails) if terrain != Terrain::Water => {
                    "sails, so it must be on water"
                }
                Some(Movement::Drives) if !terrain.is_open() => {
                    "drives, so it must be on open ground"
                }
                Some(_) => return None,
            };
            Some(Flaw::Marker(format!("enemy {}", enemy.0), at, fault))
        });
        unknown.chain(misplaced).collect()
    }

    pub fn wide_lots(&self) -> &[Lot] {
        &self.drawing.wide_lots
    }

    /// The lot of every building, row by row of their corners.
    pub fn lots(&self) -> impl Iterator<Item = Lot> {
        let mut sides = self.drawing.terrain.map(|terrain| u8::from(terrain.is_built()));
        for lot in &self.drawing.wide_lots {
            lot.tiles().for_each(|tile| sides[tile] = 0);
            sides[lot.corner] = lot.side as u8;
        }
        let lots = self
            .drawing
            .terrain
            .tiles()
            .map(move |corner| Lot { corner, side: sides[corner].into() });
        lots.filter(|lot| lot.side > 0)
    }

    pub fn extent(&self) -> Extent {
        self.drawing.terrain.extent()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.drawing.layout.as_ref()
    }

    /// Nothing if the city is not planned, or the tile is outside it.
    pub fn district(&self, tile: Tile) -> Option<District> {
        self.layout()?.districts.get(tile).copied()
    }

    pub fn lane(&self, tile: Tile) -> Lane {
        self.layout().and_then(|layout| layout.lanes.get(tile)).copied().unwrap_or(Lane::None)
    }

    /// The monument on a lot, if it has one.
    pub fn monument<'a>(&self, lot: Lot, tuning: &'a Tuning) -> Option<&'a Monument> {
        let &(_, id) = self.layout()?.monuments.iter().find(|(own, _)| *own == lot)?;
        tuning.monument(id)
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.drawing.terrain
    }

    /// Where the monster appears.
    pub fn start(&self) -> Tile {
        self.start
    }

    /// Whether it starts where it would if that were not marked.
    pub fn starts_in_the_middle(&self) -> bool {
        Self::try_from(Drawing { start: None, ..self.drawing() })
            .is_ok_and(|it| it.start == self.start)
    }

    /// Its central square, or else its middle.
    pub fn centre(&self) -> Tile {
        self.layout().map_or(self.extent().middle().tile(), |layout| layout.centre)
    }

    /// The road tiles where the army comes in.
    pub fn connections(&self) -> &[Tile] {
        &self.drawing.connections
    }

    /// The water tiles where boats come in.
    pub fn river_mouths(&self) -> &[Tile] {
        &self.drawing.river_mouths
    }

    /// The enemies that are there from the start.
    pub fn posts(&self) -> &[Post] {
        &self.drawing.posts
    }

    pub fn names(&self) -> &Names {
        &self.drawing.names
    }

    /// Whether any building cannot be walked to.
    pub(crate) fn has_islands(&self) -> bool {
        self.has_islands
    }

    /// What the building on a lot would add to the Destruct-O-Meter.
    pub(crate) fn worth(&self, lot: Lot, tuning: &Tuning) -> u32 {
        let size = self.drawing.terrain[lot.corner].size(tuning);
        let usual =
            size.map_or(0, |size| tuning.building(size).destruction * tuning.worth(lot.side));
        self.monument(lot, tuning).map_or(usual, |monument| monument.destruction)
    }

    /// What all its buildings would.
    pub fn destruction(&self, tuning: &Tuning) -> u32 {
        self.lots().map(|lot| self.worth(lot, tuning)).fold(0, u32::saturating_add)
    }

    /// The map as text, with `spell` giving each tile's character.
    pub fn rows(&self, spell: fn(Terrain) -> char) -> Vec<String> {
        self.drawing.terrain.rows(spell)
    }

    /// Its tiles, one pixel each.
    pub fn image(&self) -> RgbImage {
        picture(self.extent(), |tile| self.drawing.terrain[tile].color())
    }
}
