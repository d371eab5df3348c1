//! The city that is being painted: where it is seen from, and what it looks like under the hand.

use glam::{IVec2, Vec2};

use super::command::Command;
use super::gesture::Hands;
use super::surface::{Hold, Surface};
use crate::rules::content::city::{City, Drawing, Flaw};
use crate::rules::content::{Direction, Style, Tuning};
use crate::rules::units::{Extent, Heading, Point, Tile};
use crate::view::art::{Pixel, Rect};
use crate::view::iso::{Model, View, project, unproject};

const ZOOMS: [f32; 5] = [1.0, 1.5, 2.0, 3.0, 4.0];
/// Pixels across that the city has in a picture of the usual size.
const ROOM: f32 = 448.0;
/// Pixels at the left that the rows cover.
pub(super) const COVERED: i32 = 192;

/// In tiles. On a larger map, what a drag changes is only sketched until it ends.
const LARGEST_REMODELLED: i32 = 80 * 80;

#[derive(Default)]
pub(super) struct MapView {
    pub hands: Hands,
    /// Whether a press paints, and whether it draws an event's area instead.
    pub is_loaded: bool,
    pub wants_area: bool,
    pub is_flat: bool,
    pub cursor: Tile,
    /// As it was before the press.
    pub drawing: Option<Drawing>,
    pub model: Option<Model>,
    pub flaws: Vec<Flaw>,
    pub preview: Option<Preview>,
    is_preview_stale: bool,
    focus: Point,
    /// A place in `ZOOMS`.
    zoom: usize,
}

/// The drawing as it would be if the hand let go.
pub(super) struct Preview {
    pub drawing: Drawing,
    pub model: Option<Model>,
}

impl MapView {
    pub(super) fn put(&mut self, drawing: Option<Drawing>, tuning: &Tuning, style: Option<&Style>) {
        let flaws = drawing.clone().and_then(|it| City::checked(it, tuning).err());
        self.flaws = flaws.unwrap_or_default();
        self.model = drawing.clone().zip(style).map(|(it, style)| Model::new(it, tuning, style));
        self.drawing = drawing;
        let extent = self.extent();
        self.cursor = extent.clamp(self.cursor, 0);
        self.hands
            .selection
            .take_if(|it| !it.corners.iter().all(|&corner| extent.contains(corner)));
        self.touch();
    }

    /// Call it when what is in hand has changed.
    pub(super) fn touch(&mut self) {
        self.is_preview_stale = true;
    }

    /// Shows as much of the city as it can.
    pub(super) fn frame_all(&mut self) {
        let extent = self.extent();
        self.look_at(extent.middle().tile());
        let span = (extent.columns + extent.rows) as f32 * project(Vec2::X).x;
        self.zoom = ZOOMS.iter().position(|zoom| span / zoom <= ROOM).unwrap_or(ZOOMS.len() - 1);
    }

    pub(super) fn look_at(&mut self, tile: Tile) {
        self.cursor = self.extent().clamp(tile, 0);
        self.focus = self.cursor.centre();
    }

    pub(super) fn zoom(&self) -> f32 {
        ZOOMS[self.zoom]
    }

    /// The tile under the cursor stays where it is.
    pub(super) fn zoom_out(&mut self, steps: i32) {
        let before = self.zoom();
        self.zoom = self.zoom.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1);
        let wanted =
            self.cursor.centre() + (self.focus - self.cursor.centre()) * (self.zoom() / before);
        self.aim(wanted);
    }

    /// Once a tick, so that a quick drag is not slowed by each of its steps.
    pub(super) fn refresh(&mut self, tuning: &Tuning, style: &Style) {
        if std::mem::take(&mut self.is_preview_stale) {
            let base = if self.is_loaded { self.drawing.as_ref() } else { None };
            self.preview = base.and_then(|it| self.hands.preview(it, self.cursor)).map(|drawing| {
                let is_small = drawing.terrain.extent().area() <= LARGEST_REMODELLED;
                Preview {
                    model: is_small.then(|| Model::new(drawing.clone(), tuning, style)),
                    drawing,
                }
            });
        }
    }

    pub(super) fn extent(&self) -> Extent {
        extent_or_least(self.drawing.as_ref())
    }

    pub(super) fn view(&self, area: Rect) -> View {
        View::zoomed(self.focus, area, self.zoom())
            .shifted(IVec2::NEG_X * (COVERED as f32 / 2.0 * self.zoom()) as i32)
    }

    /// Never so far that the city is lost.
    fn aim(&mut self, at: Point) {
        let margin = Vec2::splat(6.0 * self.zoom());
        self.focus = Point(at.0.clamp(-margin, self.extent().vector() + margin));
    }

    fn move_cursor(&mut self, to: Tile) {
        let to = self.extent().clamp(to, 0);
        if std::mem::replace(&mut self.cursor, to) != to {
            self.hands.drag_to(to);
            self.touch();
        }
    }
}

pub(super) fn extent_or_least(drawing: Option<&Drawing>) -> Extent {
    drawing.map_or(Extent::new(8, 8), |drawing| drawing.terrain.extent())
}

impl Surface for MapView {
    fn point(&mut self, at: Pixel, area: Rect) {
        let [x, y] = [at.x, at.y].map(|it| ((it as f32 + 0.5) * self.zoom()) as i32);
        self.move_cursor(self.view(area).point(Pixel::new(x, y)).tile());
    }

    /// Along the grid, as on the minimap.
    fn step(&mut self, direction: Direction, area: Rect) {
        let heading =
            [Heading::North, Heading::South, Heading::West, Heading::East][direction as usize];
        self.move_cursor(self.cursor.step(heading));
        let view = self.view(area);
        let clear = Rect { left: COVERED, ..area }.grown(-50);
        if !clear.contains(view.on_hud(view.place(self.cursor.centre()))) {
            self.focus = self.focus.lerp(self.cursor.centre(), 0.3);
        }
    }

    fn pan(&mut self, by: Pixel) {
        let shift = unproject(Vec2::new(by.x as f32, by.y as f32) * self.zoom());
        self.aim(self.focus + -shift);
    }

    fn press(&mut self) -> Option<Hold> {
        if !self.is_loaded && !self.wants_area {
            return None;
        }
        self.touch();
        Some(self.hands.press(self.drawing.as_ref()?, self.cursor, self.wants_area))
    }

    fn release(&mut self) -> Option<Command> {
        self.touch();
        self.hands.release(self.drawing.as_ref()?, self.cursor)
    }

    fn cancel(&mut self) {
        self.touch();
        self.hands.cancel();
    }
}
