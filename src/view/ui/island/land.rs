//! The ground: lawns along the paths, wild land beyond them, and then the shallows and the deep.

use glam::DVec2;

use super::outlook::Island;
use crate::rules::content::city::Terrain;
use crate::rules::dice::scatter;
use crate::rules::units::Tile;
use crate::view::art::{Color, Paint, Sprite};
use crate::view::iso::{DrawList, Plot, draw_plot};

/// Pixels from a path to the end of the lawn and to the shore, and how much farther capes reach.
const LAWN: f64 = 24.0;
const SHORE: f64 = 40.0;
const CAPES: f64 = 26.0;
/// The land round a stop is this many pixels wider than along a path, to hold its town.
const HEADLAND: f64 = 20.0;
/// Pixels from a level node to the edge of its paving.
const SQUARE: f64 = 32.0;
/// The sea darkens in this many steps, each this many pixels wide, to this tint.
const DEPTHS: f64 = 4.0;
const SHELF: f64 = 20.0;
const DEEP: Color = Color(0xa4_a8_d0);

impl Island<'_> {
    pub(super) fn draw_ground(&self, list: &mut DrawList, tile: Tile) {
        let first = list.ground.len();
        draw_plot(list, &self.tileset, tile, |tile| self.plot(tile));
        let depth = (self.offshore(tile) / SHELF).floor().min(DEPTHS) / DEPTHS;
        if depth > 0.0 {
            list.ground[first].paint = Paint::Tint(Color::WHITE.towards(DEEP, depth as f32));
        }
    }

    /// No prop has its twin close by. In a park, where each stands out, that means farther.
    pub(super) fn draw_prop(&self, list: &mut DrawList, tile: Tile) {
        let (props, apart) = match self.plot(tile) {
            None => (self.tileset.outskirts.props, 1),
            Some(Terrain::Park) => (self.tileset.park.props, 3),
            Some(_) => return,
        };
        let draw = |tile: Tile| scatter(tile.x, !tile.y);
        let luck = draw(tile);
        let rows = (-apart..=apart).map(|y| (-apart..=apart).map(move |x| (x, y)));
        let mut rivals = rows.flatten().map(|(x, y)| Tile::new(tile.x + x, tile.y + y));
        let outranks = |rival: Tile| {
            draw(rival) > luck
                && draw(rival) % props.columns() == luck % props.columns()
                && self.plot(rival) == self.plot(tile)
        };
        if self.is_clear(self.on_chart(tile), 30) && !rivals.any(outranks) {
            let nudge = |bits: u32, most: u32| (bits % (2 * most + 1)) as i32 - most as i32;
            let at =
                self.view.place(tile.centre()).offset(nudge(luck >> 8, 6), nudge(luck >> 16, 2));
            self.stand(list, Sprite::new(props.frame(luck, 0), at));
        }
    }

    pub(super) fn plot(&self, tile: Tile) -> Plot {
        let spot = self.on_chart(tile);
        if self.is_water(tile) {
            Some(Terrain::Water)
        } else if self.towns().any(|town| town.at.distance(spot) < SQUARE) {
            Some(Terrain::Plaza)
        } else {
            (self.inland(spot) < LAWN + cape(tile) * 10.0).then_some(Terrain::Park)
        }
    }

    /// A tile with land on most sides is filled in, which leaves no pinholes.
    pub(super) fn is_water(&self, tile: Tile) -> bool {
        let offshore = self.offshore(tile);
        let wet = tile.neighbors().into_iter().filter(|&next| self.offshore(next) >= 0.0);
        offshore >= 2.0 * SHELF || offshore >= 0.0 && wet.count() >= 2
    }

    /// Pixels out to sea; below zero on land. The shore draws back from bridges.
    fn offshore(&self, tile: Tile) -> f64 {
        let spot = self.on_chart(tile);
        let bridges = self.legs.iter().filter(|leg| leg.is_bridge);
        let room = bridges.map(|leg| leg.distance(spot) / 70.0).fold(1.0, f64::min);
        self.inland(spot) - LAWN - (SHORE - LAWN + cape(tile) * CAPES) * room
    }

    /// Pixels to the nearest thing that land grows round. Bridges are not among them.
    fn inland(&self, spot: DVec2) -> f64 {
        let to_stops = self.stops.iter().map(|stop| stop.at.distance(spot) - HEADLAND);
        let paths = self.legs.iter().filter(|leg| !leg.is_bridge);
        paths.map(|leg| leg.distance(spot)).chain(to_stops).fold(f64::MAX, f64::min)
    }
}

/// From 0 in a bay to 1 on a cape.
fn cape(tile: Tile) -> f64 {
    let x = f64::from(tile.x);
    let y = f64::from(tile.y);
    ((x * 0.7).sin() + (y * 0.55 + 1.0).sin() + 2.0) / 4.0
}
