//! The district as real buildings, each cropped to its height. They stand in rows across the
//! picture, far enough apart that none hides another.

use glam::Vec2;

use crate::game::bonus::games::set::{Board, Scenery, Set, falling_inward};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::city::District as Quarter;
use crate::rules::content::{Build, Form, Size};
use crate::rules::puzzles::skyline::{District, Round, TOO_TALL};
use crate::rules::sim::{Demise, Plot};
use crate::rules::units::{Heading, Lot, Seconds, Tile};
use crate::view::art::{Color, Paint, Rect, Sprite};
use crate::view::iso::{Crop, Tileset, figure, project, unproject};

/// A tower's cell, in the world's pixels from its foot.
const CELL: Rect = Rect::new(-26, -59, 96, 72);
/// Dots that the greatest height has, which is less than any tower that is too tall.
const TALLEST: i32 = 33;
const LISTED: Paint = Paint::Dye(Color::CREAM, 170);
const CLASHING: Paint = Paint::Dye(Color::DANGER, 130);
/// Seconds for which the ghost is seen at a tower that it bites.
const SNAP: f32 = 0.35;

pub(super) struct Towers {
    pub set: Set,
    tiles: Vec<Tile>,
    /// The latest tower to be bitten, and when.
    bite: Option<(Tile, f32)>,
}

impl Towers {
    pub(super) fn new(round: &Round, scenery: Scenery<'_>) -> Self {
        let side = round.district.side() as i32;
        let tile = |tower: i32| {
            let column = tower % side - side / 2;
            let row = tower / side - side / 2;
            Tile::new(Plot::MIDDLE.x + 2 * column + 3 * row, Plot::MIDDLE.y - 2 * column + 3 * row)
        };
        let tiles: Vec<Tile> = (0..side * side).map(tile).collect();
        let middle = tile(0).centre().lerp(tile(side * side - 1).centre(), 0.5);
        let board = Board {
            centre: middle + unproject(Vec2::new(CELL.centre().x as f32, CELL.centre().y as f32)),
            size: Vec2::new(CELL.width() as f32, CELL.height() as f32) * side as f32,
        };
        let mut plot = Plot::new(Quarter::Downtown, scenery.seed, |tile| board.needs_clear(tile));
        let tileset = Tileset::new(scenery.style);
        for &tile in &tiles {
            let fits =
                |size: &Size| tileset.building(tile, *size, size.get()).bounds.top >= CELL.top - 2;
            plot.build(
                Lot::single(tile),
                Size::ALL.into_iter().rfind(fits).unwrap_or(Size::ALL[0]),
            );
        }

        let mut towers = Self { set: Set::new(scenery, plot, board, None), tiles, bite: None };
        for tower in (0..towers.tiles.len()).filter(|&tower| round.is_listed(tower)) {
            let crop = Crop { height: dots(&round.district, tower), is_seen: false };
            towers.set.crop(towers.tiles[tower], crop, false);
            // A tick crops only so much.
            towers.set.tick(&mut Vec::new());
        }
        towers.follow(round, &round.district);
        towers
    }

    pub(super) fn follow(&mut self, round: &Round, before: &District) {
        for (tower, &tile) in self.tiles.iter().enumerate() {
            let [old, new] = [before, &round.district].map(|it| dots(it, tower));
            if old != new {
                let grows = new.unwrap_or(i32::MAX) > old.unwrap_or(i32::MAX);
                self.set.crop(tile, Crop { height: new, is_seen: true }, grows);
                self.bite = (!grows).then(|| (tile, self.set.time(0.0)));
            }
            let paint = match round.district.clash(tower) {
                Some(_) => CLASHING,
                None if round.is_listed(tower) => LISTED,
                None => Paint::Own,
            };
            self.set.paint(tile, paint);
        }
    }

    /// A wave of blasts crosses the district, and then the city falls in on it.
    pub(super) fn bring_down(&mut self) {
        let first = self.tiles[0].centre();
        let span = project(self.tiles[self.tiles.len() - 1].centre() - first).element_sum();
        self.set.bring_down(|lot, away| {
            if !self.tiles.contains(&lot.corner) {
                return Some(falling_inward(0.6, away));
            }
            let share = project(lot.centre() - first).element_sum() / span;
            Some((Seconds(0.4 + 1.6 * share), Demise::Blast(Heading::East)))
        });
    }

    /// Gives each tower's cell on the HUD.
    pub(super) fn draw(&self, ui: &Ui, room: Rect, blend: f32, page: &mut Page<'_>) -> Vec<Rect> {
        let view = self.set.draw(ui, room, blend, page);
        if let Some((tile, since)) = self.bite
            && let share @ ..1.0 = (self.set.time(blend) - since) / SNAP
        {
            const FACING_RIGHT: u32 = 7;
            let jaws = figure(Build::Rex, Form::Ghost, "smash").facing(share, FACING_RIGHT);
            let at = view.place(tile.centre()).offset(-34, 2);
            page.world.sprites.push(Sprite::new(jaws, at).faded(2.5 * (1.0 - share)));
        }
        let cell = |tile: &Tile| {
            let rect = CELL.moved(view.place(tile.centre()));
            let [first, last] = [rect.corner(), rect.corner().offset(CELL.width(), CELL.height())]
                .map(|it| view.on_hud(it));
            Rect { left: first.x, top: first.y, right: last.x, bottom: last.y }
        };
        let cells: Vec<Rect> = self.tiles.iter().map(cell).collect();
        let last = cells[cells.len() - 1];
        self.set.dim_around(Rect { right: last.right, bottom: last.bottom, ..cells[0] }, page);
        cells
    }
}

fn dots(district: &District, tower: usize) -> Option<i32> {
    let height = district.heights[tower];
    (height != TOO_TALL).then(|| TALLEST * i32::from(height) / district.side() as i32)
}
