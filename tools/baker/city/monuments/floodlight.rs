//! Draws a showpiece: the workshop's photo, then floodlight, cracks, and a bloom round each lamp.

use glam::{IVec2, Vec2, vec2};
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
        let reach = moment.pick([0.0, 10.0, 14.0]);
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
    for paint in picture.pixels_mut().filter(|paint| paint[3] == u8::MAX && **paint != INK) {
        *paint = mix(*paint, PANEL, if LIGHTS.contains(paint) { 0.7 } else { 0.3 });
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

/// A stain that streaks upwards from `centre`.
fn soot(picture: &mut RgbaImage, centre: IVec2, radius: f32) {
    for offset in (-16..=16).flat_map(|x| (-24..=24).map(move |y| IVec2::new(x, y))) {
        let at = (centre + offset).as_vec2();
        let ragged = 0.55 + mottle(at / vec2(2.5, 7.0), 4) + 0.05 * chequer(at);
        let reach = (offset.as_vec2() + Vec2::Y * 3.0) / vec2(radius, 1.4 * radius);
        let share = match reach.length() * ragged {
            ..0.5 => 0.34,
            ..1.0 => 0.16,
            _ => continue,
        };
        stain(picture, centre + offset, PANEL, share);
    }
}

/// A crooked fissure through `centre`, widest there, with a fork on either side.
fn crack(picture: &mut RgbaImage, centre: IVec2, reach: f32, seed: i32) {
    let slant = 0.25 + 0.2 * (chance(&[seed]) - 0.5);
    for (half, way) in [(0, slant), (1, slant + 0.5)] {
        let path = crooked(centre, way, reach as usize, seed + 50 * half);
        let fork = crooked(path[path.len() / 3], way + 0.16, reach as usize / 2, seed + half + 9);
        for (step, &at) in path.iter().enumerate() {
            let width = if 2 * step < path.len() { 2 } else { 1 };
            for across in 0..width {
                stain(picture, at + IVec2::X * across, INK, 0.8);
            }
            stain(picture, at + IVec2::X * width, FLOODLIGHT, 0.3);
        }
        for at in fork {
            stain(picture, at, INK, 0.6);
        }
    }
}

/// The pixels of a line that zigzags from `from`, heading `way` turns clockwise from the right.
fn crooked(from: IVec2, way: f32, length: usize, seed: i32) -> Vec<IVec2> {
    let walk = (0..length as i32).scan(from.as_vec2() + 0.5, |at, step| {
        let leg = step / 3;
        let veer = (0.02 + 0.11 * chance(&[seed, leg])) * if leg % 2 == 0 { 1.0 } else { -1.0 };
        let here = at.floor().as_ivec2();
        let stride = spoke(way + veer);
        *at += stride / stride.abs().max_element();
        Some(here)
    });
    walk.collect()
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
