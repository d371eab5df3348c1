//! The order of drawing: all ground, then everything that stands from back to front, then the air.

use std::sync::Arc;

use super::accessibility::Accessibility;
use super::projection::View;
use crate::rules::units::Point;
use crate::view::art::{
    Bitmap, Color, Frame, LoosePictures, Paint, Pixel, Shape, Sprite, Subject, sheet,
};

/// The sizes of the pools of shadow and of light that things cast.
#[derive(Clone, Copy)]
pub(crate) enum Pool {
    Tiny,
    Small,
    Wide,
    Huge,
}

/// One frame's sprites, while they are being gathered.
pub(crate) struct DrawList {
    pub view: View,
    pub access: Accessibility,
    /// Seconds, for whatever loops.
    pub time: f32,
    pub ground: Vec<Sprite>,
    /// What lies on the ground: marks, shadows and light.
    pub litter: Vec<Sprite>,
    standing: Vec<(f32, Sprite)>,
    /// What shows of the litter through the buildings in front of it.
    traces: Vec<Sprite>,
    pub air: Vec<Sprite>,
    pub loose: LoosePictures,
}

impl DrawList {
    pub(crate) fn new(view: View, time: f32) -> Self {
        // About what a busy street has, so that the lists are seldom moved as they grow.
        let tiles = (view.area.width() / 24 * view.area.height() / 24).max(0) as usize;
        Self {
            view,
            access: Accessibility::default(),
            time,
            ground: Vec::with_capacity(2 * tiles),
            litter: Vec::with_capacity(2 * tiles),
            standing: Vec::with_capacity(6 * tiles),
            traces: Vec::new(),
            air: Vec::with_capacity(2 * tiles),
            loose: LoosePictures::default(),
        }
    }

    /// Adds sprites that stand on a footprint centred at `footing`.
    pub(crate) fn stand(&mut self, footing: Point, sprites: impl IntoIterator<Item = Sprite>) {
        self.standing.extend(sprites.into_iter().map(|sprite| (footing.0.x + footing.0.y, sprite)));
    }

    /// Adds a sign that lies under the monsters and under what is falling. Where a building hides
    /// it, it shows with a share `through` of its opacity.
    pub(crate) fn lay(&mut self, sprite: Sprite, through: f32) {
        self.litter.push(sprite);
        self.trace(sprite.faded(through));
    }

    /// Adds a sign that shows only where a building stands in front of it.
    pub(crate) fn trace(&mut self, sprite: Sprite) {
        let paint = match sprite.paint {
            Paint::Tint(color) | Paint::Light(color) => Paint::Hidden(color, u8::MAX),
            _ => Paint::Hidden(Color::WHITE, 0),
        };
        let is_warning = sprite.subject == Subject::Warning;
        let subject = if is_warning { Subject::Warning } else { Subject::Effect };
        self.traces.push(sprite.painted(paint).showing(subject));
    }

    pub(crate) fn sprite(&self, frame: Frame, point: Point) -> Sprite {
        self.sprite_above(frame, point, 0.0)
    }

    /// `height` is in tiles.
    pub(crate) fn sprite_above(&self, frame: Frame, point: Point, height: f32) -> Sprite {
        Sprite::new(frame, self.view.place_above(point, height))
    }

    /// A frame for a picture that is in no sheet.
    pub(crate) fn hold(&mut self, picture: &Arc<Bitmap>) -> Frame {
        self.loose.hold(picture)
    }

    /// Stands one frame on the ground.
    pub(crate) fn plant(&mut self, frame: Frame, point: Point) {
        self.stand(point, [self.sprite(frame, point)]);
    }

    /// A thickness that looks the same however far the camera has pulled back.
    pub(crate) fn thick(&self, pixels: i32) -> i32 {
        (pixels * self.view.area.width() / self.view.hud.width().max(1)).max(pixels)
    }

    /// The number of the frame that a loop at this rate has reached.
    pub(crate) fn beat(&self, per_second: f32) -> u32 {
        (self.time * per_second) as u32
    }

    pub(crate) fn shadow(&mut self, at: Pixel, size: Pool) {
        let shadow = Sprite::new(sheet("fx/shadow").frame(0, size as u32), at);
        self.litter.push(shadow.faded(0.3).showing(Subject::Film));
    }

    pub(crate) fn light(&mut self, at: Pixel, size: Pool, color: Color, strength: f32) {
        self.litter.push(glow(at, size, color, strength));
    }

    /// What `draw` adds shows this subject, unless it names another.
    pub(crate) fn showing(&mut self, subject: Subject, draw: impl FnOnce(&mut Self)) {
        let [litter, standing, air] = [self.litter.len(), self.standing.len(), self.air.len()];
        draw(self);
        let standing = self.standing[standing..].iter_mut().map(|(_, sprite)| sprite);
        let added = self.litter[litter..].iter_mut().chain(standing).chain(&mut self.air[air..]);
        for sprite in added.filter(|sprite| sprite.subject == Subject::Ground) {
            sprite.subject = subject;
        }
    }

    /// All that is earthbound or falling so far, each after the place on the ground that it is over.
    pub(super) fn scenery(&mut self) -> impl Iterator<Item = (Point, &mut Sprite)> {
        let view = self.view;
        let under = move |sprite: &Sprite| match sprite.shape {
            Shape::Frame(frame) if sprite.subject == Subject::Ruin => {
                view.point(frame.bounds.moved(sprite.at).overlap(sprite.clip).centre())
            }
            _ => view.point(sprite.at),
        };
        let loads = self.air.iter_mut().filter(|sprite| sprite.subject == Subject::Falling);
        let flat = self.ground.iter_mut().chain(&mut self.litter).chain(loads);
        // Height moves a sprite up the picture, which its depth undoes.
        let standing = self.standing.iter_mut().map(move |(depth, sprite)| {
            let seen = view.point(sprite.at).0;
            (Point(seen + (*depth - seen.element_sum()) / 2.0), sprite)
        });
        flat.map(move |sprite| (under(sprite), sprite)).chain(standing)
    }

    /// The parts of one thing stay in their order. The sprites may show the
    /// pictures that it returns.
    pub(crate) fn finish(self, sprites: &mut Vec<Sprite>) -> LoosePictures {
        // Sprites are large, so only their numbers are sorted.
        let depths = self.standing.iter().map(|&(depth, _)| depth);
        let mut order: Vec<(f32, u32)> = depths.zip(0..).collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        sprites.extend_from_slice(&self.ground);
        sprites.extend_from_slice(&self.litter);
        sprites.extend(order.iter().map(|&(_, index)| self.standing[index as usize].1));
        sprites.extend_from_slice(&self.traces);
        sprites.extend_from_slice(&self.air);
        self.loose
    }
}

pub(crate) fn glow(at: Pixel, size: Pool, color: Color, strength: f32) -> Sprite {
    Sprite::new(sheet("fx/glow").frame(0, size as u32), at)
        .painted(Paint::Light(color))
        .faded(strength)
}
