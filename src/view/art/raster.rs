//! Which pixels a shape covers, and with what, before any paint.

use std::ops::Range;

use glam::{I64Vec2, Mat2, Vec2};

use super::bitmap::Bitmap;
use super::frame::{Frame, Pictures};
use super::screen::{Pixel, Rect};
use super::sprite::Shape;

const WHITE: u32 = u32::MAX;
/// A warp's bits after the point, and the most pixels that it samples before it paints them.
const FRACTION: u32 = 16;
const STRETCH: i32 = 64;

/// Receives a shape's `0xaarrggbb` pixels. It is given none outside the clip.
pub(crate) trait Target {
    /// Pixels side by side from `at`.
    fn run(&mut self, at: Pixel, pixels: &[u32], is_opaque: bool);
    /// One pixel, `length` times from `at`.
    fn repeat(&mut self, at: Pixel, length: i32, pixel: u32);
}

/// All the rows that it may cover.
pub(crate) fn rows(shape: Shape, at: Pixel) -> Range<i32> {
    let about = |reach: i32| at.y.saturating_sub(reach)..at.y.saturating_add(reach);
    match shape {
        Shape::Frame(frame) => at.y + frame.bounds.top..at.y + frame.bounds.bottom,
        Shape::Warped { frame: Frame { bounds, .. }, scale, .. } => {
            let [across, down] = [bounds.right.max(-bounds.left), bounds.bottom.max(-bounds.top)];
            about((across as f32 * scale[0].abs() + down as f32 * scale[1].abs() + 2.0) as i32)
        }
        Shape::Block { height, .. } => at.y..at.y + height,
        Shape::Line { to } => at.y.min(to.y)..at.y.max(to.y) + 1,
        Shape::Ring { radius, .. } => about(radius / 2 + 2),
        Shape::Vignette => i32::MIN..i32::MAX,
    }
}

/// A vignette frames the `whole`.
pub(crate) fn rasterise(
    shape: Shape,
    at: Pixel,
    whole: Rect,
    clip: Rect,
    pictures: &Pictures<'_>,
    target: &mut impl Target,
) {
    match shape {
        Shape::Frame(frame) => {
            if let Some(bitmap) = frame.bitmap(pictures) {
                copy(bitmap, at, clip, target);
            }
        }
        Shape::Warped { frame, scale, angle } => {
            if let Some(bitmap) = frame.bitmap(pictures) {
                warp(bitmap, Mat2::from_scale_angle(scale.into(), angle), at, clip, target);
            }
        }
        Shape::Block { width, height } => {
            fill(Rect::new(at.x, at.y, width, height), WHITE, clip, target)
        }
        Shape::Line { to } => line(at, to, clip, target),
        Shape::Ring { radius, thickness } => ring(at, radius, thickness, clip, target),
        Shape::Vignette => vignette(whole, clip, target),
    }
}

fn copy(frame: &Bitmap, at: Pixel, clip: Rect, target: &mut impl Target) {
    if !frame.bounds.moved(at).meets(clip) {
        return;
    }
    for (x, y, pixels, is_opaque) in frame.runs(clip.top - at.y..clip.bottom - at.y) {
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

fn warp(frame: &Bitmap, matrix: Mat2, at: Pixel, clip: Rect, target: &mut impl Target) {
    let Rect { left, top, right, bottom } = frame.bounds;
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    let corners = corners.map(|(x, y)| matrix * Vec2::new(x as f32, y as f32));
    let low = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor().as_ivec2();
    let high = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_ivec2();
    let area = Rect::new(at.x + low.x, at.y + low.y, high.x - low.x, high.y - low.y).overlap(clip);
    let back = matrix.inverse_or_zero();
    // Places in the frame are in fixed point, so that a step along a row is two additions.
    let fixed = |place: Vec2| (place * (1 << FRACTION) as f32).as_i64vec2();
    let step = fixed(back.x_axis);
    let mut samples = [0; STRETCH as usize];
    for y in area.top..area.bottom {
        let origin = back * Vec2::new(0.5, (y - at.y) as f32 + 0.5);
        let [first, last] = crossing(frame.bounds, origin, back.x_axis);
        let end = area.right.min(at.x.saturating_add(last));
        for start in (area.left.max(at.x.saturating_add(first))..end).step_by(samples.len()) {
            let samples = &mut samples[..(end - start).min(STRETCH) as usize];
            let mut source = fixed(origin)
                .wrapping_add(step.wrapping_mul(I64Vec2::splat((start - at.x).into())));
            for sample in samples.iter_mut() {
                *sample = frame.pixel((source.x >> FRACTION) as i32, (source.y >> FRACTION) as i32);
                source = source.wrapping_add(step);
            }
            send_visible(samples, Pixel::new(start, y), target);
        }
    }
}

/// The steps along a line before which and from which it is outside a rectangle.
fn crossing(rect: Rect, origin: Vec2, step: Vec2) -> [i32; 2] {
    let [near, far] = [(rect.left, rect.top), (rect.right, rect.bottom)]
        .map(|(x, y)| (Vec2::new(x as f32, y as f32) - origin) / step);
    // An axis that the line runs across sets no limit.
    let is_limit = step.cmpne(Vec2::ZERO);
    let enters = Vec2::select(is_limit, near.min(far), Vec2::MIN).max_element();
    let leaves = Vec2::select(is_limit, near.max(far), Vec2::MAX).min_element();
    [(enters - 1.0) as i32, (leaves + 2.0) as i32]
}

fn send_visible(pixels: &[u32], mut at: Pixel, target: &mut impl Target) {
    let is_clear = |pixel: &u32| pixel >> 24 == 0;
    for run in pixels.chunk_by(|a, b| is_clear(a) == is_clear(b)) {
        if !is_clear(&run[0]) {
            target.run(at, run, false);
        }
        at.x += run.len() as i32;
    }
}

fn fill(rect: Rect, pixel: u32, clip: Rect, target: &mut impl Target) {
    let seen = rect.overlap(clip);
    if !seen.is_empty() {
        for y in seen.top..seen.bottom {
            target.repeat(Pixel::new(seen.left, y), seen.width(), pixel);
        }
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
        let outer = reach(radius, y);
        let inner = reach(radius - thickness, y);
        for left in [-outer, inner] {
            fill(Rect::new(centre.x + left, centre.y + y, outer - inner, 1), WHITE, clip, target);
        }
    }
}

/// Nested ellipses, each a little more opaque than the one inside it.
fn vignette(area: Rect, clip: Rect, target: &mut impl Target) {
    const BANDS: u32 = 16;
    let centre = area.centre();
    let half_width = area.width() as f32 / 2.0;
    for y in clip.top..clip.bottom {
        let down = (y - centre.y) as f32 * 2.0 / area.height() as f32;
        let reach = |band: u32| {
            let radius = 0.62 + 0.82 * band as f32 / BANDS as f32;
            ((radius * radius - down * down).max(0.0).sqrt() * half_width) as i32
        };
        for band in 0..BANDS {
            let inner = reach(band);
            let outer = reach(band + 1);
            let pixel = ((band + 1) * (band + 3) * 255 / (BANDS * (BANDS + 2))) << 24 | 0xff_ff_ff;
            for left in [-outer, inner] {
                fill(Rect::new(centre.x + left, y, outer - inner, 1), pixel, area, target);
            }
        }
    }
}
