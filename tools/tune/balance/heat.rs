//! `--heat`: where the bots were hurt and where they lost, over each game's energy and meter.
//!
//! A generated level has another city on each seed, so each seed has a panel. A drawn one has one for all.

use image::RgbImage;
use polterex::internal::art::{Canvas, Color, Label, Pixel, Rect, Sprite};
use polterex::internal::mapgen::City;
use polterex::internal::sim::state::Outcome;
use polterex::internal::units::Tile;

use super::trial::Trial;

pub const MOST_PANELS: usize = 24;
/// Of a panel's map, and of its curves.
const SIDE: i32 = 200;
const CURVES: i32 = 44;
const PITCH: [i32; 2] = [SIDE + 16, SIDE + CURVES + 40];
const TOP: i32 = 40;
/// A hurt glows this many pixels away, and is at its brightest from this much energy a game.
const GLOW: i32 = 6;
const SEARING: f32 = 25.0;

pub struct Panel {
    pub caption: String,
    pub city: City,
    /// Not empty.
    pub trials: Vec<Trial>,
}

pub fn draw(panels: &[Panel]) -> RgbImage {
    let columns = (panels.len() as i32).clamp(2, 6);
    let rows = (panels.len() as i32 + columns - 1) / columns;
    let mut sprites = Vec::new();
    Label::small("Where the bots were hurt, and where they lost")
        .color(Color::GOLD)
        .draw(Pixel::new(16, 16), &mut sprites);
    let key = [
        ("hurt", Color::DANGER),
        ("X lost here", Color::WHITE),
        ("energy", Color::MINT),
        ("meter", Color::GOLD),
    ];
    for (index, (name, color)) in (0..).zip(key) {
        Label::small(name).color(color).draw(Pixel::new(16 + 70 * index, 30), &mut sprites);
    }
    for (index, panel) in (0..).zip(panels) {
        let corner = Pixel::new(16 + index % columns * PITCH[0], TOP + index / columns * PITCH[1]);
        Label::small(&panel.caption).within(SIDE).draw(corner.offset(0, 12), &mut sprites);
        panel.draw_map(corner.offset(0, 18), &mut sprites);
        panel.draw_curves(Rect::new(corner.x, corner.y + SIDE + 22, SIDE, CURVES), &mut sprites);
    }
    let mut canvas = Canvas::new(16 + columns * PITCH[0], TOP + rows * PITCH[1]);
    canvas.draw(&sprites);
    canvas.to_image(2)
}

impl Panel {
    /// The pixel at a tile's middle.
    fn place(&self, tile: Tile) -> Pixel {
        let along = |axis: i32| (2 * axis + 1) * SIDE / (2 * self.city.extent().longer());
        Pixel::new(along(tile.x), along(tile.y))
    }

    /// For each pixel, row by row, from 0 to 1.
    fn heat(&self) -> Vec<f32> {
        let mut heat = vec![0.0; (SIDE * SIDE) as usize];
        for &(tile, damage) in self.trials.iter().flat_map(|trial| &trial.trace.hurts) {
            let at = self.place(tile);
            for y in (at.y - GLOW).max(0)..(at.y + GLOW).min(SIDE) {
                for x in (at.x - GLOW).max(0)..(at.x + GLOW).min(SIDE) {
                    let nearness = 1.0 - ((x - at.x) as f32).hypot((y - at.y) as f32) / GLOW as f32;
                    heat[(y * SIDE + x) as usize] += damage * nearness.max(0.0);
                }
            }
        }
        let hottest = heat.iter().copied().fold(SEARING, f32::max);
        heat.into_iter().map(|it| (it / hottest).sqrt()).collect()
    }

    fn draw_map(&self, corner: Pixel, sprites: &mut Vec<Sprite>) {
        let tiles = self.city.image();
        let tile_at = |pixel: i32| (pixel * self.city.extent().longer() / SIDE) as u32;
        for (index, heat) in (0..).zip(self.heat()) {
            let [x, y] = [index % SIDE, index / SIDE];
            let Some(ground) = tiles.get_pixel_checked(tile_at(x), tile_at(y)) else { continue };
            let fire = Color::DANGER.mix(Color::GOLD, (heat * heat * heat * 255.0) as u8);
            let color =
                Color::from_channels(ground.0).mix(Color::INK, 150).mix(fire, (heat * 400.0) as u8);
            sprites.push(Sprite::block(Rect::new(corner.x + x, corner.y + y, 1, 1), color));
        }
        for trial in self.trials.iter().filter(|trial| trial.outcome != Some(Outcome::Won)) {
            let at = self.place(trial.last_tile).offset(corner.x, corner.y);
            sprites.extend(
                [3, -3].map(|rise| {
                    Sprite::line(at.offset(-3, rise), at.offset(3, -rise), Color::WHITE)
                }),
            );
        }
    }

    fn draw_curves(&self, rect: Rect, sprites: &mut Vec<Sprite>) {
        sprites.push(Sprite::block(rect, Color::PANEL));
        let longest = self.trials.iter().map(|trial| trial.seconds).fold(1.0, f32::max);
        let opacity = 1.0 / (self.trials.len() as f32).sqrt();
        for trial in &self.trials {
            for (curve, color) in [Color::MINT, Color::GOLD].into_iter().enumerate() {
                let point = |(second, shares): (u16, &[f32; 2])| {
                    let along = (f32::from(second) / longest).min(1.0) * (rect.width() - 1) as f32;
                    Pixel::new(
                        rect.left + along as i32,
                        rect.bottom - 1 - (shares[curve] * (rect.height() - 1) as f32) as i32,
                    )
                };
                let points: Vec<_> = (0..=u16::MAX).zip(&trial.trace.course).map(point).collect();
                sprites.extend(
                    points
                        .windows(2)
                        .map(|ends| Sprite::line(ends[0], ends[1], color).faded(opacity)),
                );
            }
        }
        let length = format!("{longest:.0} s");
        let label = Label::small(&length).color(Color::DIM);
        label.draw(Pixel::new(rect.right - label.width(), rect.bottom + 11), sprites);
    }
}
