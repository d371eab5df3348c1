//! Draws a showpiece: the workshop's photo, then floodlight, cracks, and a bloom round each lamp.

use glam::{IVec2, Vec2};
use image::{Pixel, RgbaImage};

use super::design::{Design, Moment};
use super::paints::LIGHTS;
use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{INK, PANEL, Paint, faded, mix, rgb};
use crate::cast::easel::shape::{chequer, mottle, spoke};
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::{Mood, photo};
use crate::recipe::Layout;
use crate::studio::color::chance;

const FLOODLIGHT: Paint = rgb(0xfff0c0);
/// The opacity of a lamp's bloom, by the square of the distance from it in pixels.
const BLOOM: [f32; 6] = [0.0, 0.36, 0.2, 0.0, 0.12, 0.08];
/// Every loop's number of frames divides this.
const TICKS: u32 = 12;

pub fn standing(design: &Design, moment: Moment, layout: Layout) -> RgbaImage {
    let mut picture = rimmed(&plain(&(design.build)(moment), moment.phase, layout));
    let cracks = &design.cracks[..design.cracks.len() * moment.harm / 2];
    for (seed, &[right, up]) in (0..).zip(cracks) {
        let centre = IVec2::from(layout.anchor) + IVec2::new(right, -up);
        let reach = moment.pick([0.0, 11.0, 15.0]);
        soot(&mut picture, centre, 0.7 * reach);
        crack(&mut picture, centre, reach, seed + right);
    }
    bloomed(&picture)
}

pub fn loose(machine: &Machine, phase: f32, layout: Layout) -> RgbaImage {
    bloomed(&rimmed(&plain(machine, phase, layout)))
}

/// With its floodlights out, a ruin is as calm as the city.
pub fn ruin(machine: &Machine, layout: Layout) -> RgbaImage {
    let mut picture = plain(machine, 0.0, layout);
    for paint in picture.pixels_mut().filter(|paint| is_surface(**paint)) {
        *paint = mix(*paint, PANEL, 0.36);
    }
    picture
}

fn plain(machine: &Machine, phase: f32, layout: Layout) -> RgbaImage {
    let column = (phase * TICKS as f32).round() as u32;
    photo(machine, Cell { layout: Layout { columns: TICKS, ..layout }, column, row: 0 }, Mood::Calm)
}

/// Neither a lamp, nor haze, nor a line.
fn is_surface(paint: Paint) -> bool {
    paint[3] == u8::MAX && paint != INK && !LIGHTS.contains(&paint)
}

/// The floodlight catches the edges that face left.
fn rimmed(picture: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let beside = |dx| picture.painted(x as i32 + dx, y as i32);
        let paint = picture[(x, y)];
        let is_rim = is_surface(paint) && beside(-1) == Some(INK) && beside(-2).is_none();
        if is_rim { mix(paint, FLOODLIGHT, 0.45) } else { paint }
    })
}

fn stain(picture: &mut RgbaImage, at: IVec2, with: Paint, share: f32) {
    if let Some(paint) = picture.get_pixel_mut_checked(at.x as u32, at.y as u32)
        && paint[3] == u8::MAX
        && *paint != INK
    {
        *paint = mix(*paint, with, share);
    }
}

fn soot(picture: &mut RgbaImage, centre: IVec2, radius: f32) {
    for offset in (-14..=14).flat_map(|x| (-14..=14).map(move |y| IVec2::new(x, y))) {
        let at = (centre + offset).as_vec2();
        let ragged = 0.6 + 0.9 * mottle(at / 3.0, 4) + 0.05 * chequer(at);
        let share = match offset.as_vec2().length() * ragged / radius {
            ..0.3 => 0.9,
            ..0.55 => 0.45,
            ..1.0 => 0.2,
            _ => continue,
        };
        stain(picture, centre + offset, PANEL, share);
    }
}

/// Crooked lines that run out from `centre`.
fn crack(picture: &mut RgbaImage, centre: IVec2, reach: f32, seed: i32) {
    for branch in 0..4 {
        let luck = |key| chance(&[seed, branch, key]);
        let way = branch as f32 / 4.0 + 0.2 * luck(-1);
        let mut at: Vec2 = centre.as_vec2() + 0.5;
        for step in 0..(reach * (0.6 + 0.6 * luck(-2))) as i32 {
            let stride = spoke(way + 0.3 * (luck(step / 3) - 0.5));
            at += stride / stride.abs().max_element();
            stain(picture, at.floor().as_ivec2(), INK, 0.78);
        }
    }
}

fn bloomed(picture: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let around = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
        let lamps = around.filter_map(|(dx, dy)| {
            let paint = picture.painted(x as i32 + dx, y as i32 + dy)?;
            LIGHTS.contains(&paint).then_some(((dx * dx + dy * dy) as usize, paint))
        });
        let mut paint = picture[(x, y)];
        if let Some((distance, light)) = lamps.min_by_key(|&(distance, _)| distance)
            && let Some(&opacity) = BLOOM.get(distance)
        {
            // Glazing bars and window frames must outlast the light beside them.
            let cover = if paint[3] == u8::MAX { 0.5 } else { 1.0 };
            let alpha = paint[3];
            paint.blend(&faded(light, opacity * cover));
            paint[3] = paint[3].max(alpha);
        }
        paint
    })
}
