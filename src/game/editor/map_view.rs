//! The city that is being painted, with its flaws marked on it.

use glam::{IVec2, Vec2};

use super::command::{Command, Group, Question};
use super::palette::{AREA, Palette, color_of};
use super::surface::{Hold, Surface};
use crate::game::screen::Page;
use crate::game::workshop::Survey;
use crate::rules::bot::BotKind;
use crate::rules::content::city::{City, Drawing, Flaw};
use crate::rules::content::{Direction, Style, Text, Tuning};
use crate::rules::drafting::{Ink, Stroke, Tool};
use crate::rules::units::{Extent, Heading, Lot, Point, Tile};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{Model, View, frame_tiles, project, tint, unproject};
use crate::view::ui::widgets;

const ZOOMS: [f32; 5] = [1.0, 1.5, 2.0, 3.0, 4.0];
/// Pixels across that the city has in a picture of the usual size.
const ROOM: f32 = 448.0;
/// Pixels at the left that the rows cover.
pub(super) const COVERED: i32 = 192;

#[derive(Default)]
pub(super) struct MapView {
    pub palette: Palette,
    /// Whether a press paints.
    pub is_loaded: bool,
    pub is_flat: bool,
    pub cursor: Tile,
    /// As it was before the stroke.
    pub drawing: Option<Drawing>,
    stroke: Option<Stroke>,
    shown: Option<Shown>,
    is_stale: bool,
    focus: Point,
    /// A place in `ZOOMS`.
    zoom: usize,
}

/// The drawing with the stroke on it.
struct Shown {
    drawing: Drawing,
    model: Model,
    flaws: Vec<Flaw>,
}

impl MapView {
    pub(super) fn put(&mut self, drawing: Option<Drawing>) {
        self.drawing = drawing;
        self.cursor = self.extent().clamp(self.cursor, 0);
        self.is_stale = true;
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

    pub(super) fn flaws(&self) -> &[Flaw] {
        self.shown.as_ref().map_or(&[], |shown| &shown.flaws)
    }

    /// Once a tick, so that a quick drag is not slowed by each of its steps.
    pub(super) fn refresh(&mut self, tuning: &Tuning, style: &Style) {
        if std::mem::take(&mut self.is_stale) {
            self.shown = self.drawing.as_ref().map(|base| {
                let drawing =
                    self.stroke.as_ref().map_or_else(|| base.clone(), |it| it.laid_on(base));
                let flaws = City::checked(drawing.clone(), tuning).err().unwrap_or_default();
                Shown { model: Model::new(drawing.clone(), tuning, style), drawing, flaws }
            });
        }
    }

    pub(super) fn extent(&self) -> Extent {
        extent_or_least(self.drawing.as_ref())
    }

    fn view(&self, area: Rect) -> View {
        View::zoomed(self.focus, area, self.zoom())
            .shifted(IVec2::NEG_X * (COVERED as f32 / 2.0 * self.zoom()) as i32)
    }

    /// Never so far that the city is lost.
    fn aim(&mut self, at: Point) {
        let margin = Vec2::splat(6.0 * self.zoom());
        self.focus = Point(at.0.clamp(-margin, self.extent().vector() + margin));
    }

    fn move_cursor(&mut self, to: Tile) {
        self.cursor = self.extent().clamp(to, 0);
        self.is_stale |= self.stroke.as_mut().is_some_and(|stroke| stroke.drag_to(self.cursor));
    }

    pub(super) fn draw(&self, survey: Option<&Survey>, text: &Text, page: &mut Page<'_>) {
        let Some(Shown { drawing, model, flaws }) = &self.shown else {
            return page.sprites.push(Sprite::block(page.area, Color::INK));
        };
        let view = self.view(page.area);
        let world = &mut page.world.sprites;
        page.world.zoom = self.zoom();
        let inside = view.tiles(0).filter(|&tile| drawing.terrain.contains(tile));
        if self.is_flat {
            world.push(Sprite::block(view.area, Color::INK));
            let color = |tile: Tile| color_of(Ink::Ground(drawing.terrain[tile]));
            world.extend(inside.clone().map(|tile| tint(view, tile, color(tile))));
        } else {
            model.draw(view, world);
        }
        if let Some(layout) = &drawing.layout
            && self.is_loaded
            && self.palette.group == Group::Districts
        {
            world.extend(inside.map(|tile| {
                tint(view, tile, color_of(Ink::District(layout.districts[tile]))).faded(0.55)
            }));
        }
        self.draw_marks(drawing, view, text, page.sprites);
        for trial in survey.iter().flat_map(|it| &it.trials).filter(|trial| !trial.is_won) {
            let at = view.on_hud(view.place(trial.ended_at));
            let skull = Sprite::new(sheet("map/skull").frame(0, 0), at);
            page.sprites.extend(skull.outlined(bot_color(trial.bot)));
        }
        for tile in flaws.iter().flat_map(Flaw::tiles).copied().take(200) {
            let bob = (page.age * 6.0).sin() as i32;
            let top = view.on_hud(view.place(tile.centre())).offset(0, bob - 12);
            frame_tiles(view, [tile; 2], Color::DANGER, page.sprites);
            page.sprites.push(Sprite::new(sheet("fx/alert").frame(0, 0), top));
        }
        frame_tiles(view, self.reach(), Color::WHITE, page.sprites);
    }

    fn draw_marks(&self, drawing: &Drawing, view: View, text: &Text, sprites: &mut Vec<Sprite>) {
        let mut mark = |corners: [Tile; 2], color: Color, name: &str| {
            let middle = corners[0].centre().lerp(corners[1].centre(), 0.5);
            frame_tiles(view, corners, color, sprites);
            if !name.is_empty() && view.shows(middle) {
                let at = view.on_hud(view.place(middle)).offset(0, 15);
                widgets::caption(Label::small(name).color(color).within(90), at, 0.9, sprites);
            }
        };
        let far = Tile::new(self.extent().columns - 1, self.extent().rows - 1);
        mark([Tile::new(0, 0), far], Color::DIM, "");
        drawing.names.areas.iter().take(200).for_each(|area| {
            mark([area.first, area.last].map(|it| self.extent().clamp(it, -2)), AREA, &area.name)
        });
        if self.is_flat {
            for post in &drawing.posts {
                mark([post.at; 2], Color::DANGER, "");
            }
        }
        if self.is_loaded {
            for &entry in drawing.connections.iter().take(64) {
                mark([entry; 2], Color::AMBER, text.get("editor.entry"));
            }
            if let Some(start) = drawing.start {
                mark([start; 2], Color::MINT, text.get("ink.start"));
            }
        }
        if let Some(layout) = &drawing.layout
            && self.is_loaded
            && self.palette.ink == Ink::Centre
        {
            mark([layout.centre; 2], Color::GOLD, text.get("ink.centre"));
        }
    }

    /// The tiles that the cursor stands for.
    fn reach(&self) -> [Tile; 2] {
        let Palette { tool, size, ink, .. } = self.palette;
        let side = match (&self.stroke, ink) {
            (Some(stroke), _) if ink == Ink::Area || ink.spreads() && tool == Tool::Box => {
                return stroke.corners();
            }
            _ if !self.is_loaded => 1,
            (_, Ink::Monument(site)) => site.side,
            _ if ink.spreads() && matches!(tool, Tool::Brush | Tool::Line) => size,
            _ => 1,
        };
        let lot = Lot::about(self.cursor, side);
        [lot.corner, lot.far_corner()]
    }
}

pub(super) fn extent_or_least(drawing: Option<&Drawing>) -> Extent {
    drawing.map_or(Extent::new(8, 8), |drawing| drawing.terrain.extent())
}

pub(super) fn bot_color(bot: BotKind) -> Color {
    match bot {
        BotKind::Idle | BotKind::Novice => Color(0x88_c0_ff),
        BotKind::Casual => Color::GOLD,
        BotKind::Expert | BotKind::Ace => Color::DANGER,
    }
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
        let Palette { tool, size, ink, .. } = self.palette;
        self.stroke = self.is_loaded.then(|| Stroke::new(ink, tool, size, self.cursor));
        self.is_stale = true;
        self.stroke.as_ref().map(|_| match (ink.spreads(), tool) {
            (true, Tool::Brush) => Hold::WhileDown,
            (true, Tool::Line | Tool::Box) => Hold::UntilPressed,
            _ if matches!(ink, Ink::Area | Ink::Railway) => Hold::UntilPressed,
            _ => Hold::Tap,
        })
    }

    fn release(&mut self) -> Option<Command> {
        let stroke = self.stroke.take()?;
        let base = self.drawing.as_ref()?;
        self.is_stale = true;
        if stroke.ink == Ink::Area {
            return Some(Command::Ask(Question::Area(stroke.corners())));
        }
        Some(stroke.laid_on(base)).filter(|it| it != base).map(|it| Command::Paint(Box::new(it)))
    }

    fn cancel(&mut self) {
        self.is_stale |= self.stroke.take().is_some();
    }
}
