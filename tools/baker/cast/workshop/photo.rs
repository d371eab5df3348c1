//! Draws a machine: tones, cast shadows, glinting edges, seams between parts, and haze over it all.

use glam::{Vec3, vec2, vec3};
use image::{Pixel, RgbaImage};

use super::coat::{CINDER, Coat, Tones};
use super::machine::Machine;
use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::{Finish, SIDES};
use crate::cast::easel::palette::{CHARRED, CLEAR, DANGER, INK, Paint, STEEL, WHITE, mix};
use crate::cast::easel::shape::mottle;
use crate::studio::march::{PIXELS_PER_TILE, Relief, Surface, is_blocked, march};
use crate::studio::shade::tone;
use crate::studio::solid::{Model, Part};

const TO_SUN: Vec3 = vec3(0.05, 0.4, 0.915);
/// A curved surface glints where it faces this way.
const GLINT: Vec3 = vec3(0.2, 0.62, 0.76);
/// Jumps in depth, in pixels, that earn a seam between two parts, and a line of ink.
const STEPS: [f32; 2] = [1.6, 6.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// Weapons glow, and so does a ring round the outline.
    Warning,
    /// Charred, with no danger colour left.
    Wrecked,
}

/// The materials of `model` and `relief` are places in the machine's list of parts.
struct Photo<'a> {
    machine: &'a Machine,
    cell: Cell,
    mood: Mood,
    model: Model<usize>,
    relief: Relief<usize>,
}

/// All of it but its haze.
pub fn solid_parts(machine: &Machine) -> Model<usize> {
    staged(machine, |coat| !matches!(coat, Coat::Haze(_)))
}

pub fn photo(machine: &Machine, cell: Cell, mood: Mood) -> RgbaImage {
    let model = solid_parts(machine);
    let relief = march(&model, cell.heading(), cell.layout);
    let photo = Photo { machine, cell, mood, model, relief };
    let [width, height] = cell.layout.frame;
    let body = RgbaImage::from_fn(width, height, |x, y| {
        photo.relief.at(x as i32, y as i32).map_or(CLEAR, |here| photo.paint(here))
    });
    match mood {
        Mood::Calm => photo.hazed(body.outlined(INK)),
        Mood::Warning => {
            photo.hazed(body.outlined(INK).outlined(DANGER[4]).haloed(DANGER[2], &[0.7, 0.25]))
        }
        Mood::Wrecked => body.outlined(INK),
    }
}

/// The parts whose coats are `wanted`, in the studio's tiles.
fn staged(machine: &Machine, wanted: fn(Coat) -> bool) -> Model<usize> {
    let parts = machine.parts.iter().enumerate().filter(|(_, part)| wanted(part.material.coat));
    let in_tiles = parts.map(|(material, part)| Part {
        solid: part.solid.scaled(1.0 / PIXELS_PER_TILE),
        join: part.join,
        material,
    });
    Model { parts: in_tiles.collect() }
}

impl Photo<'_> {
    /// The coat at a surface, and the point in its part's own space.
    fn coat(&self, here: &Surface<usize>) -> (Coat, Vec3) {
        let skin = self.machine.parts[here.material].material;
        let own = skin.to_own.transform_point3(here.point * PIXELS_PER_TILE);
        let mut coat = skin.coat;
        while let Coat::Pattern(pattern) = coat {
            coat = pattern(own, self.cell.phase());
        }
        (coat, own)
    }

    fn paint(&self, here: &Surface<usize>) -> Paint {
        let step = self.step(here);
        let paint = match (self.coat(here).0, self.mood) {
            (Coat::Weapon(_), Mood::Warning) => {
                return [DANGER[3], DANGER[4], WHITE, WHITE][tone(here.normal)];
            }
            (Coat::Matt(tones) | Coat::Weapon(tones), Mood::Wrecked) => self.char(here, tones),
            (Coat::Matt(tones) | Coat::Weapon(tones), _) => {
                tones[self.light(here).saturating_sub(usize::from(step > STEPS[0]))]
            }
            (Coat::Lit(paint), Mood::Calm | Mood::Warning) => return paint,
            (Coat::Lit(CINDER), _) => CINDER,
            (Coat::Lit(WHITE), _) => STEEL[3],
            _ => INK,
        };
        if step > STEPS[1] { mix(paint, INK, 0.75) } else { paint }
    }

    fn neighbour(&self, here: &Surface<usize>, (dx, dy): (i32, i32)) -> Option<&Surface<usize>> {
        self.relief.at(here.pixel[0] as i32 + dx, here.pixel[1] as i32 + dy)
    }

    /// How many pixels nearer than `here` another part beside it is.
    fn step(&self, here: &Surface<usize>) -> f32 {
        let beside = SIDES.into_iter().filter_map(|side| self.neighbour(here, side));
        let others = beside.filter(|other| other.material != here.material);
        others.map(|other| other.nearness - here.nearness).fold(0.0, f32::max) * PIXELS_PER_TILE
    }

    /// A place in a coat's tones.
    fn light(&self, here: &Surface<usize>) -> usize {
        let tone = tone(here.normal);
        let to_model = glam::Mat3::from_rotation_z(-self.cell.heading());
        let start = here.point + to_model * here.normal * 0.02;
        if tone > 1 && is_blocked(&self.model, start, to_model * TO_SUN) {
            return tone - 1;
        }
        let is_brink = self.neighbour(here, (0, 1)).is_some_and(|below| {
            below.material == here.material && below.normal.z < here.normal.z - 0.55
        });
        if tone == 3 && is_brink || here.normal.dot(GLINT) > 0.985 { 4 } else { tone }
    }

    /// Ivory and bare metal turn gray, and paint burns brown.
    fn char(&self, here: &Surface<usize>, tones: Tones) -> Paint {
        let Vec3 { x, y, z } = here.point * 7.0;
        let is_sooty = mottle(vec2(x + z, y), 3) > 0.66;
        let light = self.light(here).min(3).saturating_sub(usize::from(is_sooty));
        match tones[3].0 {
            [255, _, 192..=255, _] => STEEL[(light + 1).min(3)],
            [red, _, blue, _] if red > blue => CHARRED[light],
            [128..=255, ..] => STEEL[light],
            _ => STEEL[light.div_ceil(2)],
        }
    }

    /// Only opaque haze may hide the outline.
    fn hazed(&self, mut picture: RgbaImage) -> RgbaImage {
        let model = staged(self.machine, |coat| matches!(coat, Coat::Haze(_)));
        let haze = march(&model, self.cell.heading(), self.cell.layout);
        for (x, y, paint) in picture.enumerate_pixels_mut() {
            let Some(here) = haze.at(x as i32, y as i32) else { continue };
            let body = self.neighbour(here, (0, 0));
            let is_outline = body.is_none() && *paint == INK;
            if let (Coat::Haze(pattern), own) = self.coat(here)
                && body.is_none_or(|body| body.nearness < here.nearness)
                && let Some(veil) = pattern(own, self.cell.phase())
                && (!is_outline || veil[3] == u8::MAX)
            {
                paint.blend(&veil);
            }
        }
        picture
    }
}
