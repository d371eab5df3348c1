//! The small map on which a town's square is moved. North is up, and a pixel is about a tile of the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use crate::files::places::{MapTile, TileId, TileStore, in_tiles, metres_a_tile, place_of};
use crate::rules::content::city::Terrain;
use crate::rules::hometown::{METRES_A_TILE, sketch};
use crate::rules::units::{Extent, LatLon};
use crate::view::art::{Bitmap, Color, LoosePictures, Pixel, Rect, Sprite};

pub(crate) struct StreetMap {
    /// The place at its middle.
    focus: LatLon,
    /// Of a tile, in pixels.
    side: i32,
    pictures: BTreeMap<TileId, Arc<Bitmap>>,
}

impl StreetMap {
    pub(crate) const SIZE: i32 = 184;

    pub(crate) fn round(focus: LatLon) -> Self {
        let side = ((metres_a_tile(focus) / METRES_A_TILE) as i32).max(16);
        Self { focus, side, pictures: BTreeMap::new() }
    }

    /// The place that is shown so far from its middle.
    pub(crate) fn place_at(&self, offset: IVec2) -> LatLon {
        place_of(in_tiles(self.focus) + offset.as_dvec2() / f64::from(self.side))
    }

    /// Glides to keep a square of so many metres in view, however it is turned, and paints one tile that has come.
    pub(crate) fn tick(&mut self, square: LatLon, metres: f64, store: &TileStore) {
        let offset = self.offset_of(square);
        let slack = (f64::from(Self::SIZE) / 2.0 - 0.75 * metres / METRES_A_TILE).max(0.0);
        let excess = offset - offset.clamp(DVec2::splat(-slack), DVec2::splat(slack));
        let step = (excess / 4.0).round().as_ivec2();
        if step != IVec2::ZERO {
            self.focus = self.place_at(step);
        }
        let unpainted = self.tiles().filter(|(id, _)| !self.pictures.contains_key(id));
        let tile = unpainted.filter_map(|(id, _)| store.held(id)).next();
        if let Some(tile) = tile {
            self.pictures.insert(tile.id, self.paint(tile).into());
        }
    }

    /// What has not been fetched is dark. The square's side is in metres, and `across` is along it.
    pub(crate) fn draw(
        &self,
        frame: Rect,
        square: (LatLon, f64, DVec2),
        loose: &mut LoosePictures,
        sprites: &mut Vec<Sprite>,
    ) {
        let (centre, metres, across) = square;
        let first = sprites.len();
        let pixel =
            |offset: DVec2| frame.centre().offset(offset.x.floor() as i32, offset.y.floor() as i32);
        sprites.push(Sprite::block(frame, Color::INK));
        for (id, corner) in self.tiles() {
            sprites.extend(
                self.pictures.get(&id).map(|it| Sprite::new(loose.hold(it), pixel(corner))),
            );
        }
        let middle = self.offset_of(centre);
        let half = across * metres / 2.0 / metres_a_tile(centre).max(1.0) * f64::from(self.side);
        let corners =
            [half + half.perp(), half - half.perp(), -half - half.perp(), half.perp() - half];
        for (shift, color) in [(Pixel::new(1, 1), Color::INK), (Pixel::new(0, 0), Color::GOLD)] {
            sprites.extend(Sprite::outline(
                corners.map(|it| pixel(middle + it).offset(shift.x, shift.y)),
                color,
            ));
            let pin = pixel(middle).offset(shift.x, shift.y);
            sprites.extend(
                [[5, 1], [1, 5]]
                    .map(|[width, height]| Sprite::block(Rect::around(pin, width, height), color)),
            );
        }
        sprites[first..].iter_mut().for_each(|sprite| *sprite = sprite.clipped(frame));
    }

    fn offset_of(&self, place: LatLon) -> DVec2 {
        let home = TileId::at(in_tiles(self.focus).floor().as_ivec2());
        (home.offset_of(place) - home.offset_of(self.focus)) * f64::from(self.side)
    }

    /// Those in view, and how far each one's corner is from the middle.
    fn tiles(&self) -> impl Iterator<Item = (TileId, DVec2)> {
        let side = f64::from(self.side);
        let middle = in_tiles(self.focus);
        let reach = f64::from(Self::SIZE) / 2.0 / side;
        let [first, last] = [middle - reach, middle + reach].map(|it| it.floor().as_ivec2());
        let corners =
            (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        corners.map(move |it| (TileId::at(it), it.as_dvec2() * side - (middle * side).round()))
    }

    fn paint(&self, tile: &MapTile) -> Bitmap {
        let extent = Extent::new(self.side, self.side);
        let terrain =
            sketch(&tile.features, extent, |at| tile.id.offset_of(at) * f64::from(self.side));
        let pixels = terrain.cells().iter().map(|&it| 0xff << 24 | color_of(it).0);
        Bitmap::of_pixels(Rect::new(0, 0, self.side, self.side), pixels.collect())
    }
}

fn color_of(terrain: Terrain) -> Color {
    Color(match terrain {
        Terrain::Road => 0xd8_d0_ee,
        Terrain::Rail => 0x20_1a_38,
        Terrain::Building(_) => 0xb0_6a_78,
        Terrain::Water => 0x2c_62_a8,
        Terrain::Park => 0x38_70_58,
        _ => 0x45_3f_68,
    })
}
