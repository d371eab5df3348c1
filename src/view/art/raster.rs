//! Which pixels a shape covers, and with what, before any paint.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use glam::{I64Vec2, Mat2, Vec2};

use super::bitmap::Bitmap;
use super::cover::Cover;
use super::frame::{Frame, Pictures};
use super::lanes::LANES;
use super::runs::{Run, Runs, Source};
use super::screen::{Pixel, Rect};
use super::sprite::Shape;

const WHITE: u32 = u32::MAX;
/// A warp's bits after the point.
const FRACTION: u32 = 16;

/// Cuts shapes into runs, none of which is outside the clip.
pub(super) struct Rasteriser<'a> {
    pub runs: &'a mut Runs,
    /// What will be painted over the shape.
    pub cover: &'a mut Cover,
    pub clip: Rect,
}

/// All the rows that it may cover.
#[inline]
pub(super) fn rows(shape: Shape, at: Pixel) -> Range<i32> {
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

impl Rasteriser<'_> {
    /// A vignette frames the `whole`. A frame that `covers` hides the shapes that are added later.
    #[inline]
    pub(super) fn add<'a>(
        &mut self,
        shape: Shape,
        at: Pixel,
        whole: Rect,
        covers: bool,
        pictures: &'a Pictures<'_>,
    ) -> Option<Source<'a>> {
        match shape {
            Shape::Frame(frame) => {
                // Most of a dense city ends here, before its pictures are fetched from memory.
                let seen = self.seen(frame.bounds.moved(at))?;
                return Some(self.copy(frame.bitmap(pictures)?, at, seen, covers));
            }
            Shape::Warped { frame, scale: [-1.0, 1.0], angle: 0.0 } => {
                let mirrored = frame.bitmap(pictures)?.mirrored();
                let seen = self.seen(mirrored.bounds.moved(at))?;
                return Some(self.copy(mirrored, at, seen, covers));
            }
            Shape::Warped { frame, scale, angle } => {
                self.warp(frame.bitmap(pictures)?, Mat2::from_scale_angle(scale.into(), angle), at);
                return Some(Source::Samples);
            }
            Shape::Block { width, height } => {
                let seen = self.seen(Rect::new(at.x, at.y, width, height))?;
                let ink = self.runs.ink(WHITE);
                self.runs.fill(seen, ink, self.clip);
            }
            Shape::Line { to } => self.line(at, to),
            Shape::Ring { radius, thickness } => {
                self.clip = self.seen(Rect::around(at, 2 * radius + 2, radius + 4))?;
                self.ring(at, radius, thickness)
            }
            Shape::Vignette => self.vignette(whole),
        }
        Some(Source::Repeats)
    }

    /// The part of a rectangle that is inside the clip, less the rows at its foot that are hidden.
    #[inline]
    fn seen(&self, placed: Rect) -> Option<Rect> {
        let mut seen = placed.overlap(self.clip);
        if seen.is_empty() {
            return None;
        }
        seen.bottom = self.cover.lowest_gap(seen);
        (seen.top < seen.bottom).then_some(seen)
    }

    fn copy<'a>(&mut self, frame: &'a Bitmap, at: Pixel, seen: Rect, covers: bool) -> Source<'a> {
        // The processors that have wider vectors also count bits far more quickly.
        dispatch!(Level::new(), _ => self.copy_rows(frame, at, seen, covers));
        frame.source()
    }

    #[inline(always)]
    fn copy_rows(&mut self, frame: &Bitmap, at: Pixel, seen: Rect, covers: bool) {
        let placed = frame.bounds.moved(at);
        // A frame that was kept through a reload may have other bounds than its picture.
        let seen = seen.overlap(placed);
        if seen.is_empty() {
            return;
        }
        let rows = &frame.rows()[(seen.top - placed.top) as usize..][..seen.height() as usize];
        let within = |x: u16| (placed.left + i32::from(x)).max(seen.left).min(seen.right);
        // Every run is written, and only those with pixels are counted: a branch would be a guess.
        let mut count = self.runs.list.len();
        self.runs.list.resize(count + rows.len(), Run::default());
        let list = &mut self.runs.list[..];
        for ((y, row), mut cover) in (seen.top..).zip(rows).zip(self.cover.rows(seen.top)) {
            let left = within(row.visible[0]);
            let from = ((y - placed.top) * placed.width() + left - placed.left) as u32;
            let run = cover.trim(Run { y, left, right: within(row.visible[1]), from });
            list[count] = run;
            count += usize::from(run.left < run.right);
            if covers {
                cover.add(within(row.solid[0]), within(row.solid[1]));
            }
        }
        self.runs.list.truncate(count);
    }

    fn warp(&mut self, frame: &Bitmap, matrix: Mat2, at: Pixel) {
        let Rect { left, top, right, bottom } = frame.bounds;
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        let corners = corners.map(|(x, y)| matrix * Vec2::new(x as f32, y as f32));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor().as_ivec2();
        let high = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_ivec2();
        let area = Rect::new(at.x + low.x, at.y + low.y, high.x - low.x, high.y - low.y);
        let area = area.overlap(self.clip);
        if area.is_empty() {
            return;
        }
        let back = matrix.inverse_or_zero();
        // Places in the frame are in fixed point, so that a step along a row is two additions.
        let fixed = |place: Vec2| (place * (1 << FRACTION) as f32).as_i64vec2();
        let step = fixed(back.x_axis);
        for (y, cover) in (area.top..area.bottom).zip(self.cover.rows(area.top)) {
            let origin = back * Vec2::new(0.5, (y - at.y) as f32 + 0.5);
            let [first, last] = crossing(frame.bounds, origin, back.x_axis);
            let left = area.left.max(at.x.saturating_add(first));
            let right = area.right.min(at.x.saturating_add(last));
            if left >= right {
                continue;
            }
            let Run { left, right, .. } = cover.trim(Run { y, left, right, from: 0 });
            self.runs.list.push(Run {
                y,
                left,
                right: right.max(left),
                from: self.runs.samples.len() as u32,
            });
            let mut source =
                fixed(origin).wrapping_add(step.wrapping_mul(I64Vec2::splat((left - at.x).into())));
            self.runs.samples.extend((left..right).map(move |_| {
                let pixel =
                    frame.pixel((source.x >> FRACTION) as i32, (source.y >> FRACTION) as i32);
                source = source.wrapping_add(step);
                pixel
            }));
        }
    }

    fn line(&mut self, from: Pixel, to: Pixel) {
        let ink = self.runs.ink(WHITE);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        // `round` would be a call to the library, for every pixel.
        let part = |span: i32, step: i32| {
            (span.abs() as f32 * step as f32 / steps.max(1) as f32 + 0.5) as i32 * span.signum()
        };
        let first = self.runs.list.len();
        for step in 0..=steps {
            let at = from.offset(part(to.x - from.x, step), part(to.y - from.y, step));
            if !self.clip.contains(at) {
                continue;
            }
            match self.runs.list[first..].last_mut() {
                Some(run) if run.y == at.y && run.right == at.x => run.right += 1,
                _ => self.runs.list.push(Run { y: at.y, left: at.x, right: at.x + 1, from: ink }),
            }
        }
    }

    fn ring(&mut self, centre: Pixel, radius: i32, thickness: i32) {
        let ink = self.runs.ink(WHITE);
        let reach = |radius: i32, y: i32| {
            ((radius.max(0).pow(2) - (2 * y + 1).pow(2)).max(0) as f32).sqrt() as i32
        };
        let top = (-radius / 2 - 1).max(self.clip.top - centre.y);
        for y in top..(radius / 2 + 1).min(self.clip.bottom - centre.y) {
            let outer = reach(radius, y);
            let inner = reach(radius - thickness, y);
            for left in [-outer, inner] {
                let side = Rect::new(centre.x + left, centre.y + y, outer - inner, 1);
                self.runs.fill(side, ink, self.clip);
            }
        }
    }

    /// Nested ellipses, each a little more opaque than the one inside it. They go in steps of a
    /// vector's width and a few rows, which are too faint to see.
    fn vignette(&mut self, area: Rect) {
        const BANDS: usize = 13;
        const ROWS: i32 = 4;
        let inks: [u32; BANDS] = std::array::from_fn(|band| {
            let alpha = (band + 1) * (band + 3) * 255 / (BANDS * (BANDS + 2));
            self.runs.ink((alpha as u32) << 24 | 0xff_ff_ff)
        });
        let centre = area.centre();
        let half_width = area.width() as f32 / 2.0;
        let first = self.clip.top - (self.clip.top - area.top) % ROWS;
        for y in (first..self.clip.bottom).step_by(ROWS as usize) {
            let down = (y + ROWS / 2 - centre.y) as f32 * 2.0 / area.height() as f32;
            let reaches: [i32; BANDS + 1] = std::array::from_fn(|band| {
                let radius = 0.85 + 0.59 * band as f32 / BANDS as f32;
                let reach = (radius * radius - down * down).max(0.0).sqrt() * half_width;
                (reach as u32).next_multiple_of(LANES as u32) as i32
            });
            for (&ink, pair) in inks.iter().zip(reaches.windows(2)) {
                for left in [-pair[1], pair[0]] {
                    let step = Rect::new(centre.x + left, y, pair[1] - pair[0], ROWS);
                    self.runs.fill(step, ink, self.clip);
                }
            }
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
