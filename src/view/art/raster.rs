//! Which pixels a shape covers, and with what, before any paint.

use glam::{Mat2, Vec2};

use super::frame::Frame;
use super::screen::{Pixel, Rect};
use super::sprite::Shape;

const WHITE: u32 = u32::MAX;

/// Receives a shape's `0xaarrggbb` pixels. It is given none outside the clip.
pub(crate) trait Target {
    /// Pixels side by side from `at`.
    fn run(&mut self, at: Pixel, pixels: &[u32], is_opaque: bool);
    /// One pixel, `length` times from `at`.
    fn repeat(&mut self, at: Pixel, length: i32, pixel: u32);
}

pub(crate) fn rasterise(shape: Shape, at: Pixel, clip: Rect, target: &mut impl Target) {
    match shape {
        Shape::Frame(frame) => copy(frame, at, clip, target),
        Shape::Warped { frame, scale, angle } => {
            warp(frame, Mat2::from_scale_angle(scale.into(), angle), at, clip, target);
        }
        Shape::Block { width, height } => {
            fill(Rect::new(at.x, at.y, width, height), WHITE, clip, target)
        }
        Shape::Line { to } => line(at, to, clip, target),
        Shape::Ring { radius, thickness } => ring(at, radius, thickness, clip, target),
        Shape::Vignette => vignette(clip, target),
    }
}

fn copy(frame: &Frame, at: Pixel, clip: Rect, target: &mut impl Target) {
    let corner = at.offset(frame.bounds.left, frame.bounds.top);
    if Rect::new(corner.x, corner.y, frame.bounds.width(), frame.bounds.height())
        .overlap(clip)
        .is_empty()
    {
        return;
    }
    for (x, y, pixels, is_opaque) in frame.runs() {
        let start = at.offset(x, y);
        let seen = Rect::new(start.x, start.y, pixels.len() as i32, 1).overlap(clip);
        if !seen.is_empty() {
            target.run(
                seen.corner(),
                &pixels[(seen.left - start.x) as usize..(seen.right - start.x) as usize],
                is_opaque,
            );
        }
    }
}

fn warp(frame: &Frame, matrix: Mat2, at: Pixel, clip: Rect, target: &mut impl Target) {
    let Rect { left, top, right, bottom } = frame.bounds;
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    let corners = corners.map(|(x, y)| matrix * Vec2::new(x as f32, y as f32));
    let low = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor().as_ivec2();
    let high = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_ivec2();
    let area = Rect::new(at.x + low.x, at.y + low.y, high.x - low.x, high.y - low.y).overlap(clip);
    let back = matrix.inverse_or_zero();
    // Shifted so that truncating rounds down, which is much quicker than `floor`.
    const SHIFT: i32 = 4096;
    for y in area.top..area.bottom {
        for x in area.left..area.right {
            let source = (back * (Vec2::new((x - at.x) as f32, (y - at.y) as f32) + 0.5)
                + SHIFT as f32)
                .as_ivec2();
            let pixel = frame.pixel(source.x - SHIFT, source.y - SHIFT);
            if pixel >> 24 > 0 {
                target.repeat(Pixel::new(x, y), 1, pixel);
            }
        }
    }
}

fn fill(rect: Rect, pixel: u32, clip: Rect, target: &mut impl Target) {
    let seen = rect.overlap(clip);
    if !seen.is_empty() {
        (seen.top..seen.bottom)
            .for_each(|y| target.repeat(Pixel::new(seen.left, y), seen.width(), pixel));
    }
}

fn line(from: Pixel, to: Pixel, clip: Rect, target: &mut impl Target) {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    let part =
        |span: i32, step: i32| (span as f32 * step as f32 / steps.max(1) as f32).round() as i32;
    for step in 0..=steps {
        let at = from.offset(part(to.x - from.x, step), part(to.y - from.y, step));
        if clip.contains(at) {
            target.repeat(at, 1, WHITE);
        }
    }
}

fn ring(centre: Pixel, radius: i32, thickness: i32, clip: Rect, target: &mut impl Target) {
    let reach = |radius: i32, y: i32| {
        ((radius.max(0).pow(2) - (2 * y + 1).pow(2)).max(0) as f32).sqrt() as i32
    };
    for y in -radius / 2 - 1..=radius / 2 {
        let (outer, inner) = (reach(radius, y), reach(radius - thickness, y));
        for left in [-outer, inner] {
            fill(Rect::new(centre.x + left, centre.y + y, outer - inner, 1), WHITE, clip, target);
        }
    }
}

/// Nested ellipses, each a little more opaque than the one inside it.
fn vignette(area: Rect, target: &mut impl Target) {
    const BANDS: u32 = 16;
    let (centre, half_width) = (area.centre(), area.width() as f32 / 2.0);
    for y in area.top..area.bottom {
        let down = (y - centre.y) as f32 * 2.0 / area.height() as f32;
        let reach = |band: u32| {
            let radius = 0.62 + 0.82 * band as f32 / BANDS as f32;
            ((radius * radius - down * down).max(0.0).sqrt() * half_width) as i32
        };
        for band in 0..BANDS {
            let (inner, outer) = (reach(band), reach(band + 1));
            let pixel = ((band + 1) * (band + 3) * 255 / (BANDS * (BANDS + 2))) << 24 | 0xff_ff_ff;
            for left in [-outer, inner] {
                fill(Rect::new(centre.x + left, y, outer - inner, 1), pixel, area, target);
            }
        }
    }
}
