//! The ground, kept as a few large pictures, which are far quicker to paint than its tiles.

use std::sync::Arc;

use glam::IVec2;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::draw_list::DrawList;
use super::projection::View;
use crate::rules::dice::scatter;
use crate::rules::units::{Point, Tile};
use crate::view::art::{Bitmap, Canvas, Rect, Sprite};

/// A page, in pixels. The painter can pass over a hidden row that is no wider than this.
const PAGE: IVec2 = IVec2::new(112, 144);
/// No tile of ground reaches higher above its place, in pixels.
const TALLEST: i32 = 24;
/// The water's frames a second.
pub(super) const RIPPLES: f32 = 4.0;

/// Those in view. Drawing fills it, which is why it is locked.
#[derive(Default)]
pub(super) struct GroundPages(Mutex<FxHashMap<IVec2, Page>>);

struct Page {
    picture: Arc<Bitmap>,
    /// The water's frame, if it has water.
    ripple: Option<u32>,
    blackouts: usize,
}

impl GroundPages {
    /// `draw_tile` says whether the tile is wet. It may draw differently only once `blackouts` changes.
    pub(super) fn draw(
        &self,
        list: &mut DrawList,
        blackouts: usize,
        draw_tile: impl Fn(&mut DrawList, Tile) -> bool,
    ) {
        let origin = list.view.place(Point::default());
        let corner = -IVec2::new(origin.x, origin.y);
        let first = corner.div_euclid(PAGE);
        let end =
            (corner + IVec2::new(list.view.area.right, list.view.area.bottom)).div_euclid(PAGE) + 1;
        let mut pages = self.0.lock();
        pages.retain(|at, _| at.cmpge(first - 1).all() && at.cmple(end).all());
        for at in (Rect { left: first.x, top: first.y, right: end.x, bottom: end.y }).places() {
            // Each page ripples at a moment of its own, so that no frame has them all to paint.
            let ripple = (list.time * RIPPLES + (scatter(at.x, at.y) % 16) as f32 / 16.0) as u32;
            let is_current = |page: &Page| {
                page.blackouts == blackouts && page.ripple.is_none_or(|it| it == ripple)
            };
            if !pages.get(&at).is_some_and(is_current) {
                pages.insert(at, Page::paint(at, ripple, blackouts, &draw_tile));
            }
            let frame = list.hold(&pages[&at].picture);
            list.ground.push(Sprite::new(frame, origin.offset(at.x * PAGE.x, at.y * PAGE.y)));
        }
    }
}

impl Page {
    fn paint(
        at: IVec2,
        ripple: u32,
        blackouts: usize,
        draw_tile: impl Fn(&mut DrawList, Tile) -> bool,
    ) -> Self {
        let mut canvas = Canvas::new(PAGE.x, PAGE.y);
        let view = View::centred_on(Point::default(), canvas.area()).shifted(at * PAGE + PAGE / 2);
        let mut list = DrawList::new(view, (ripple as f32 + 0.5) / RIPPLES);
        let mut is_wet = false;
        for tile in view.tiles(TALLEST) {
            is_wet |= draw_tile(&mut list, tile);
        }
        canvas.draw(&list.ground);
        let opaque = canvas.pixels().iter().map(|pixel| pixel | 0xff << 24).collect();
        Self {
            picture: Arc::new(Bitmap::of_pixels(canvas.area(), opaque)),
            ripple: is_wet.then_some(ripple),
            blackouts,
        }
    }
}
