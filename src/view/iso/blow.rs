//! How a building answers a hit: it flashes and rocks, sinks, or topples.

use std::f32::consts::PI;

use glam::Vec2;

use super::draw_list::DrawList;
use super::projection::{View, project};
use crate::rules::units::{Heading, Lot, Ticks};
use crate::view::art::{Color, Paint, Rect, Sprite};

/// Seconds that a hit rocks a building, and that a fallen one of one tile takes to sink.
const ROCK: f32 = 0.25;
pub(super) const SINK: f32 = 0.55;

/// The latest hit on a building, for as long as it shows.
pub(super) struct Blow {
    pub heading: Heading,
    pub lot: Lot,
    pub age: f32,
    /// If it brought the building down sideways, the seconds that the fall takes.
    pub topple: Option<f32>,
}

impl Blow {
    /// Says whether it still shows.
    pub(super) fn grow_older(&mut self) -> bool {
        self.age += Ticks::STEP;
        self.age < self.topple.unwrap_or(self.sinking())
    }

    fn sinking(&self) -> f32 {
        SINK * (self.lot.side as f32).sqrt()
    }

    /// Which way the blow pushes across the picture.
    fn side(&self) -> f32 {
        project(self.heading.vector()).x.signum()
    }

    /// The wider the building, the fainter, or a row of bites would strobe the whole picture.
    pub(super) fn flash(&self, sprite: Sprite) -> Sprite {
        let glare = (1.0 - self.age / 0.1) * 200.0 / (self.lot.side as f32).powf(1.5);
        if glare > 0.0 && sprite.alpha == u8::MAX {
            sprite.painted(Paint::Wash(Color::CREAM, glare as u8))
        } else {
            sprite
        }
    }

    /// A wide building only shudders.
    pub(super) fn rock(&self, mut sprite: Sprite, size: u8) -> Sprite {
        let swing =
            self.side() * (1.0 - self.age / ROCK).max(0.0) * (self.age / ROCK * 3.0 * PI).cos();
        if self.lot.side == 1 {
            return sprite.warped([1.0; 2], swing * 0.3 / f32::from(size + 1));
        }
        sprite.at.x += (2.5 * swing) as i32;
        sprite
    }

    /// It sways, and slides down into its own dust.
    pub(super) fn sink(&self, mut sprite: Sprite, height: i32) -> Sprite {
        let share = self.age / self.sinking();
        let front = 9 * self.lot.side;
        let floor = Rect { bottom: sprite.at.y + front, ..Rect::EVERYWHERE };
        sprite.at.y += (share * share * (height + front) as f32) as i32;
        let sway = self.side() * (0.16 * (share * 2.5 * PI).cos() * (1.0 - share) + 0.12 * share);
        sprite
            .warped([1.0, 1.0 - 0.3 * share], sway / self.lot.side as f32)
            .clipped(floor)
            .faded(6.0 - 6.0 * share)
    }

    /// It turns about its foot, faster and faster. It is drawn over all that stands, brighter and
    /// with a dark edge, so that it can be picked out in any crowd of towers.
    pub(super) fn topple(&self, list: &mut DrawList, sprite: Sprite, fall: f32) {
        let share = (self.age / fall).min(1.0);
        let falling =
            leaning(list.view, sprite, self.lot, self.heading, 0.25 * share + 0.75 * share.powi(3));
        list.air.extend(falling.outlined(Color::INK));
        list.air.push(falling.painted(Paint::Light(Color::CREAM)).faded(0.65));
    }
}

/// A building that is `lean` of the way from standing to lying along the ground.
pub(super) fn leaning(view: View, sprite: Sprite, lot: Lot, heading: Heading, lean: f32) -> Sprite {
    let way = heading.vector();
    let side = lot.side as f32;
    let at = view.place_above(lot.centre() + way * 0.45 * side * lean, 0.2 * side * lean);
    let lying = Vec2::NEG_Y.angle_to(project(way));
    Sprite { at, ..sprite }.warped([1.0 - 0.3 * lean, 1.0], lying * lean)
}
