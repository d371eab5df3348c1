//! The real city round a bonus game: seen, heard, and in the end brought down.

use glam::{IVec2, Vec2};

use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Style, Tuning};
use crate::rules::sim::{Demise, Diorama, Plot};
use crate::rules::units::{Heading, Lot, Point, Seconds, Ticks, Tile};
use crate::view::art::{Color, Paint, Rect, Sprite};
use crate::view::audio::{Cue, listen_to_falls};
use crate::view::iso::{Crop, Scene, View, project};

/// The room that a picture of the usual size has for a board, and the most that one is shrunk by.
const USUAL_ROOM: Vec2 = Vec2::new(640.0, 324.0);
const WIDEST: f32 = 4.0;
/// Pixels that the tallest of the surroundings would reach up over the board.
const LOOM: f32 = 170.0;

/// What any set is made from.
#[derive(Clone, Copy)]
pub(super) struct Scenery<'a> {
    pub tuning: &'a Tuning,
    pub style: &'a Style,
    pub seed: u64,
}

/// The part of the city that is always in view.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub centre: Point,
    /// In the world's pixels.
    pub size: Vec2,
}

pub(super) struct Set {
    pub diorama: Diorama,
    scene: Scene,
    board: Board,
    /// The share of the picture's width by which the board is off its middle.
    pub aside: f32,
    /// When the great collapse began.
    began_to_fall: Option<Ticks>,
}

impl Board {
    /// Whether a building there would stand on it, or in front of it.
    pub(super) fn needs_clear(self, tile: Tile) -> bool {
        let offset = project(tile.centre() - self.centre);
        let half = self.size / 2.0;
        offset.x.abs() < half.x + 36.0 && (-half.y..half.y + LOOM).contains(&offset.y)
    }

    fn zoom(self, room: Vec2) -> f32 {
        (((self.size / room.max(Vec2::ONE)).max_element() * 4.0).ceil() / 4.0).clamp(1.0, WIDEST)
    }
}

impl Set {
    pub(super) fn new(
        scenery: Scenery<'_>,
        plot: Plot,
        board: Board,
        monster: Option<Tile>,
    ) -> Self {
        let diorama = Diorama::new(plot, scenery.tuning, monster);
        let scene =
            Scene::of_a_set(diorama.game(), scenery.style, board.centre, board.zoom(USUAL_ROOM));
        Self { diorama, scene, board, aside: 0.0, began_to_fall: None }
    }

    pub(super) fn tick(&mut self, cues: &mut Vec<Cue>) {
        self.diorama.step();
        self.scene.observe(self.diorama.game());
        listen_to_falls(&self.scene, self.board.centre, 2.0 * self.scene.zoom(), cues);
    }

    /// Seconds since it was built.
    pub(super) fn time(&self, blend: f32) -> f32 {
        self.diorama.game().state().now.seconds() + blend * Ticks::STEP
    }

    pub(super) fn crop(&mut self, tile: Tile, crop: Crop, grows: bool) {
        if let Some(building) = self.diorama.standing(tile) {
            self.scene.crop(self.diorama.game(), building, crop, grows);
        }
    }

    pub(super) fn paint(&mut self, tile: Tile, paint: Paint) {
        if let Some(building) = self.diorama.standing(tile) {
            self.scene.paint(building, paint);
        }
    }

    /// The great collapse, of the buildings that are in view. `fate` is given each one's lot, and the
    /// way to it from the middle.
    pub(super) fn bring_down(&mut self, fate: impl Fn(Lot, Vec2) -> Option<(Seconds, Demise)>) {
        let centre = self.board.centre;
        let seen = USUAL_ROOM * Vec2::new(0.56 + self.aside, 0.56) * self.scene.zoom();
        self.began_to_fall = Some(self.diorama.game().state().now);
        self.diorama.doom_all(|lot| {
            let away = lot.centre() - centre;
            let is_seen = (project(away) - Vec2::Y * 50.0).abs().cmplt(seen + Vec2::Y * 50.0).all();
            if is_seen { fate(lot, away) } else { None }
        });
    }

    /// Seconds since that began; 0 until it has.
    pub(super) fn fallen_for(&self) -> f32 {
        self.began_to_fall.map_or(0.0, |since| (self.diorama.game().state().now - since).seconds())
    }

    /// With the board in the middle of `room`, and as large as fits there.
    pub(super) fn draw(&self, ui: &Ui, room: Rect, blend: f32, page: &mut Page<'_>) -> View {
        let zoom = self.board.zoom(IVec2::new(room.width(), room.height()).as_vec2());
        let [middle, wanted] = [page.area, room].map(|it| IVec2::new(it.centre().x, it.centre().y));
        let view = self.scene.view(page.area, zoom, blend, ui.access());
        let view = view.shifted(((middle - wanted).as_vec2() * zoom).as_ivec2());
        page.world.zoom = zoom;
        page.world.loose =
            self.scene.draw(self.diorama.game(), view, blend, ui.access(), &mut page.world.sprites);
        view
    }

    /// The opacity of all that explains the game, which gives way to the collapse.
    pub(super) fn chrome(&self) -> f32 {
        (1.0 - 2.0 * self.fallen_for()).max(0.0)
    }

    /// Darkens the city round a rectangle, until the collapse.
    pub(super) fn dim_around(&self, lit: Rect, page: &mut Page<'_>) {
        let area = page.area;
        let beside = Rect { top: lit.top, bottom: lit.bottom, ..area };
        let sides = [
            Rect { bottom: lit.top, ..area },
            Rect { top: lit.bottom, ..area },
            Rect { right: lit.left, ..beside },
            Rect { left: lit.right, ..beside },
        ];
        let shade = |side: Rect| Sprite::block(side, Color::INK).faded(0.55 * self.chrome());
        page.sprites.extend(sides.into_iter().filter(|side| !side.is_empty()).map(shade));
    }
}

/// The towers round a board fall in on it, the nearest first.
pub(super) fn falling_inward(after: f32, away: Vec2) -> (Seconds, Demise) {
    (Seconds(after + 0.09 * away.length()), Demise::Topple(Heading::nearest(-away)))
}
