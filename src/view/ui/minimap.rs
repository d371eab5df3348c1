//! The minimap: the flat world that the rules run on, drawn directly.

use std::sync::Arc;

use glam::IVec2;

use super::gestures::Gestures;
use super::widgets::{casing, corners};
use crate::rules::content::city::Terrain;
use crate::rules::sim::state::Ground;
use crate::rules::sim::{Game, Seat};
use crate::rules::units::{Point, Tile};
use crate::view::art::{Bitmap, Color, LoosePictures, Pixel, Rect, Sprite};
use crate::view::iso::{Accessibility, View, WARD, ghost_color, tide_color};

/// The most pixels on a side, by the number of players, whose gauges need room too. A city that
/// does not fit at two pixels a tile scrolls.
const SIDES: [i32; Seat::COUNT] = [78, 72, 66, 66];
const FENCE: Color = Color(0xc0_b8_ff);
const FLAME: Color = Color(0xff_e0_80);
const RUBBLE: Color = Color(0x45_3f_5c);

/// Which part of the flat map is drawn, and where.
struct Viewport {
    rect: Rect,
    /// Where the city's corner is, or would be.
    origin: Pixel,
    scale: i32,
    /// The tiles and the crowd, which are too many to be a sprite each.
    pixels: Vec<u32>,
}

impl Viewport {
    /// At most `side` pixels from `corner`, as near to centred on `focus` as the city's edge allows.
    fn new(corner: Pixel, side: i32, ground: &Ground, focus: Point, least_scale: i32) -> Self {
        let extent = ground.terrain().extent();
        let scale = (side / extent.longer()).max(least_scale);
        let whole = IVec2::new(extent.columns, extent.rows) * scale;
        let seen = whole.min(IVec2::splat(side));
        let scroll =
            ((focus.0 * scale as f32).as_ivec2() - seen / 2).clamp(IVec2::ZERO, whole - seen);
        Self {
            rect: Rect::new(corner.x, corner.y, seen.x, seen.y),
            origin: corner.offset(-scroll.x, -scroll.y),
            scale,
            pixels: vec![0; seen.element_product() as usize],
        }
    }

    fn place(&self, point: Point) -> Pixel {
        let at = (point.0 * self.scale as f32).floor().as_ivec2();
        self.origin.offset(at.x, at.y)
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let tile_at = |x: i32, y: i32| {
            Tile::new((x - self.origin.x) / self.scale, (y - self.origin.y) / self.scale)
        };
        tile_at(self.rect.left, self.rect.top)
            .through(tile_at(self.rect.right - 1, self.rect.bottom - 1))
    }

    fn fill(&mut self, rect: Rect, color: Color) {
        let Rect { left, top, right, bottom } = rect.overlap(self.rect);
        for y in top..bottom {
            let row = (y - self.rect.top) * self.rect.width() - self.rect.left;
            (left..right).for_each(|x| self.pixels[(row + x) as usize] = 0xff << 24 | color.0);
        }
    }

    fn fill_tile(&mut self, tile: Tile, color: Color) {
        let corner = self.origin.offset(tile.x * self.scale, tile.y * self.scale);
        self.fill(Rect::new(corner.x, corner.y, self.scale, self.scale), color);
    }

    fn paint_ground(&mut self, ground: &Ground, access: Accessibility) {
        for tile in self.tiles() {
            let terrain = ground.terrain()[tile];
            let is_rubble = terrain.is_built() && ground.is_open(tile);
            let color = match terrain {
                Terrain::Building(size) => access.size_color(size),
                other => Color::from_channels(other.color().0),
            };
            let color = if is_rubble { RUBBLE } else { color.mix(Color::PANEL, 60) };
            let color = if ground.is_fenced(tile) { color.mix(FENCE, 130) } else { color };
            self.fill_tile(tile, color);
        }
    }

    /// Takes all that has been painted.
    fn sprite(&mut self, loose: &mut LoosePictures) -> Sprite {
        let bounds = Rect::new(0, 0, self.rect.width(), self.rect.height());
        let picture = Bitmap::of_pixels(bounds, std::mem::take(&mut self.pixels));
        Sprite::new(loose.hold(&Arc::new(picture)), self.rect.corner())
    }

    fn dot(&self, point: Point, side: i32, color: Color) -> Option<Sprite> {
        let at = self.place(point);
        self.rect
            .contains(at)
            .then(|| Sprite::block(Rect::around(at, side, side), color).clipped(self.rect))
    }
}

/// A city's middle, or all of it if it fits in `room`.
pub(crate) fn flat_city(ground: &Ground, room: Rect, loose: &mut LoosePictures) -> Sprite {
    let middle = ground.terrain().extent().middle();
    let seen = Viewport::new(room.corner(), room.height(), ground, middle, 1).rect;
    let corner = Rect::around(room.centre(), seen.width(), seen.height()).corner();
    let mut viewport = Viewport::new(corner, room.height(), ground, middle, 1);
    viewport.paint_ground(ground, Accessibility::default());
    viewport.sprite(loose)
}

/// In the top left corner.
pub(crate) fn draw_minimap(
    game: &Game,
    view: View,
    access: Accessibility,
    gestures: &Gestures,
    loose: &mut LoosePictures,
    sprites: &mut Vec<Sprite>,
) {
    let state = game.state();
    let side = SIDES[state.party().count().max(1) - 1];
    let mut window = Viewport::new(Pixel::new(6, 6), side, &state.ground, state.focus(), 2);
    casing(window.rect, sprites);
    window.paint_ground(&state.ground, access);
    if let Some(mark) = &state.tide {
        for tile in window.tiles().filter(|&tile| mark.covers(tile) && state.ground.is_open(tile)) {
            window.fill_tile(tile, tide_color(mark.tide.of));
        }
    }
    for at in state.people.places().chain(state.traffic.cars.places()) {
        window.fill(Rect::around(window.place(at), 1, 1), Color::DIM);
    }
    sprites.push(window.sprite(loose));

    let burning = state.fires.blazes.values().map(|blaze| blaze.building.lot);
    sprites
        .extend(burning.filter_map(|lot| window.dot(lot.centre(), lot.side * window.scale, FLAME)));
    let train = state.train.iter().flat_map(|train| train.vehicles());
    let vehicles = train.chain(state.fires.engines.iter().map(|engine| engine.at));
    sprites.extend(vehicles.filter_map(|at| window.dot(at, 3, Color(0x70_b0_ff))));

    let seen = corners(view.area).map(|corner| window.place(view.point(corner)));
    let outline = Sprite::outline(seen, Color::CREAM);
    sprites.extend(outline.map(|side| side.faded(0.6).clipped(window.rect)));

    let mut marker = |at: Point, layers: [(i32, Color); 2]| {
        sprites.extend(layers.into_iter().filter_map(|(side, color)| window.dot(at, side, color)));
    };
    state.shells.iter().for_each(|shell| marker(shell.at, [(3, Color::DANGER), (1, Color::WHITE)]));
    for enemy in &state.army.enemies {
        marker(enemy.at, [(5, Color::WHITE), (3, Color::DANGER)]);
    }
    for pickup in &state.pickups {
        marker(pickup.tile.centre(), [(3, Color::MINT), (1, Color::INK)]);
    }
    game.wards().for_each(|ward| marker(ward.lot.centre(), [(5, Color::INK), (3, WARD)]));
    game.objectives().for_each(|at| marker(at, [(7, Color::GOLD), (3, Color::INK)]));
    game.crown().into_iter().for_each(|at| marker(at, [(9, Color::GOLD), (3, Color::INK)]));
    for monster in state.party() {
        marker(monster.at, [(7, Color::INK), (5, ghost_color(monster.seat))]);
    }
    for (seat, at, spread) in gestures.pings() {
        let square = Rect::around(window.place(at), 1, 1).grown(3 + (12.0 * spread) as i32);
        let ripple = Sprite::outline(corners(square), ghost_color(seat));
        sprites.extend(ripple.map(|side| side.clipped(window.rect)));
    }
}
